/** Invented tenders, for seeing the page at work with no network. */

import type { LocalTime } from "../../files/types";
import { addDays } from "../../parts/days";
import type { Listing } from "../list/entry";
import type { Details } from "./types";

/** Each is an objeto, then after a bar the items of a general purchase. */
const NOTICES =
  `Registro de preços para aquisição de pneus, câmaras de ar e protetores para a frota municipal
Aquisição de pneus novos para os ônibus do transporte escolar
Serviços de recapagem e vulcanização de pneus de máquinas pesadas
Aquisição de peças e acessórios para a frota|Pneu 215/75 R17,5 borrachudo|Bateria automotiva 150 Ah|Filtro de óleo do motor|Câmara de ar 1000x20|Pastilha de freio dianteira
Aquisição de gêneros alimentícios para a merenda escolar|Arroz branco tipo 1, pacote de 5 kg|Carne bovina moída congelada|Coxa e sobrecoxa de frango|Banana prata|Pão francês de 50 g|Leite integral UHT
Fornecimento de carnes bovina, suína e de frango para o hospital municipal
Chamada pública para compra de frutas, verduras e legumes da agricultura familiar
Fornecimento diário de pães, bolos e salgados para as secretarias
Aquisição de cestas básicas para famílias em situação de vulnerabilidade
Fornecimento de refeições prontas, tipo marmitex, para as equipes de plantão
Serviços de dedetização, desratização e descupinização dos prédios públicos
Controle de pragas e limpeza de caixas d'água nas escolas municipais
Aquisição de medicamentos para a farmácia básica
Aquisição de medicamentos para cumprimento de ordens judiciais
Aquisição de material médico-hospitalar|Luva de procedimento em látex|Seringa descartável de 5 ml|Compressa de gaze estéril|Fralda geriátrica tamanho G
Aquisição de materiais odontológicos para as equipes de saúde bucal
Recarga de cilindros de oxigênio medicinal
Aquisição de material de limpeza e higiene|Água sanitária, galão de 5 litros|Papel higiênico folha dupla|Saco de lixo de 100 litros|Copo descartável de 200 ml
Aquisição de papel A4 e material de expediente
Aquisição de toners e cartuchos para impressoras
Aquisição de computadores, notebooks e monitores para as escolas
Locação de sistema de gestão pública, com implantação, treinamento e suporte
Fornecimento de link de internet por fibra óptica
Aquisição e instalação de câmeras de videomonitoramento
Aquisição de uniformes escolares para os alunos da rede municipal
Aquisição de equipamentos de proteção individual para a secretaria de obras
Aquisição de mesas, cadeiras e armários para a nova sede da câmara
Instalação e manutenção de aparelhos de ar-condicionado
Aquisição de materiais de construção|Cimento CP II, saco de 50 kg|Areia média lavada|Tinta acrílica fosca, lata de 18 litros|Tubo de PVC soldável de 25 mm
Aquisição de luminárias de LED para a iluminação pública
Execução de pavimentação asfáltica e drenagem em ruas do centro
Reforma e ampliação da unidade básica de saúde
Fornecimento de gasolina comum e óleo diesel S10
Fornecimento de gás de cozinha em botijões de 13 kg e de 45 kg
Aquisição de uma ambulância de simples remoção, zero quilômetro
Serviços de transporte escolar na zona rural
Serviços gráficos de impressão de cartilhas, folders e banners
Locação de palco, som e iluminação para a festa do município
Coleta, transporte e destinação final de resíduos sólidos urbanos
Serviços de vigilância patrimonial desarmada`.split("\n");

const CITIES = ["Vale do Exemplo", "Vila Fictícia", "Campo Inventado"];
const MODALITIES = ["Pregão - Eletrônico", "Dispensa", "Pregão - Eletrônico"];
const PREFIX = "exemplo-";

/** With deadlines in the coming days. `trades` are names of niches that should each have one. */
export function exampleRows(now: LocalTime, states: string[], trades: string[]): Listing[] {
  const places = states.length > 0 ? states : ["SP", "MG", "RS", "BA"];
  const own = trades.map((trade) => `Registro de preços: ${trade.toLowerCase()}`);
  return [...NOTICES, ...own].map((notice, at) => ({
    id: PREFIX + at,
    text: notice.split("|")[0] as string,
    buyer: `Prefeitura de ${CITIES[at % 3]}`,
    city: CITIES[at % 3],
    state: places[at % places.length],
    modality: MODALITIES[(at >> 1) % 3],
    deadline: `${addDays(now, 1 + ((at * 7) % 19))}T${at % 2 ? "09:00" : "14:30"}`,
    value: at % 11 === 5 ? "confidential" : 18_400 + ((at * 37_517 + 90_000) % 480_000),
    status: "published",
  }));
}

export function exampleDetails({ id, text }: Listing): Details {
  const [, ...listed] = NOTICES[Number(id.slice(PREFIX.length))]?.split("|") ?? [];
  const items = (listed.length > 0 ? listed : [text]).map((item, at) => ({
    number: at + 1,
    text: item,
    quantity: 40 * (at + 1),
    unit: "unidade",
    value: null,
    smallBusiness: at % 2 === 0,
  }));
  return { items, files: [], failure: null };
}
