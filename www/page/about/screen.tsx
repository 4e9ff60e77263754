/** The user's data, the model in use and the page's limits. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { percent } from "../../parts/wording";
import { Button, FileButton } from "../controls/fields";
import { Definitions, focusScreen, Intro } from "../controls/layout";
import { save } from "../files/download";
import { formatInteger } from "../format";
import { LIMITS } from "../limits";
import { openModel } from "../shell/intake";
import { clearBanners, confirmed, showProblem } from "../store/messages";
import {
  type Bundle,
  chooseOwnModel,
  forgetOwnModel,
  labels,
  type Model,
  model,
  ownBundle,
} from "../store/model";
import { PNCP_ADDRESS } from "../tenders/pncp";
import { downloadBackup, importBackup } from "./backup";

export function AboutScreen() {
  return (
    <>
      <Intro title="Sobre o Crivo">
        Um classificador de editais de licitação que roda inteiro no seu navegador.
      </Intro>
      <div class="notice">
        <div class="card stack">
          <h2>Privacidade</h2>
          <p>
            Textos e arquivos são lidos no seu aparelho e não são enviados a ninguém. A página não
            usa cookies e não mede o que você faz.
          </p>
          <p>
            Ela só fala com um outro endereço, {PNCP_ADDRESS}, e só quando você pede as licitações
            ou abre uma delas. Ele vê o seu IP, os estados pedidos e o número das licitações
            abertas. Os seus ramos, palavras, buscas e documentos nunca vão.
          </p>
          <p>Depois da primeira visita, só buscar licitações e itens novos precisa de internet.</p>
        </div>
        <UserData />
        <div class="card stack">
          <h2>Modelo</h2>
          {model.value && <ModelFacts {...model.value} />}
          <div class="row">
            <FileButton
              accept=".crivo"
              onFiles={([file]) => {
                clearBanners();
                openModel(file);
              }}
            >
              Usar o meu modelo
            </FileButton>
            <Button
              disabled={!model.value}
              onClick={() =>
                model.value && save("modelo.crivo", new Blob([model.value.bundle.bytes]))
              }
            >
              Baixar o modelo em uso
            </Button>
          </div>
          {ownBundle.value && !model.value?.isOwn && <ShelvedModel {...ownBundle.value} />}
          <p class="hint">
            Um modelo é um arquivo <code>.crivo</code>, treinado em{" "}
            <a href="#categorias">Categorias</a> ou com <code>crivo train</code>.
          </p>
        </div>
        <div class="card stack">
          <h2>Limites</h2>
          <Definitions
            entries={[
              ["Texto", `${formatInteger(LIMITS.text)} de caracteres por edital`],
              ["Arquivo", `${LIMITS.fileBytes / 1e6} MB cada, ${LIMITS.files} de uma vez`],
              [
                "Lista",
                `${formatInteger(LIMITS.rows)} linhas; se colada, ${LIMITS.pastedCells / 1e6} milhões de caracteres`,
              ],
              ["PDF", `São lidas as primeiras ${formatInteger(LIMITS.pdfPages)} páginas`],
            ]}
          />
          <p class="hint">PDFs digitalizados (só imagens) ou com senha não são lidos.</p>
        </div>
        <div class="card stack">
          <h2>Como ler a resposta</h2>
          <p>
            A confiança é uma taxa de acerto: de 100 respostas com 90%, cerca de 90 estão certas.
            Quando ela é baixa, ou o objeto não é encontrado, a resposta pede revisão.
          </p>
          <p>O Crivo ajuda na triagem e pode errar. Leia o edital antes de decidir.</p>
        </div>
      </div>
    </>
  );
}

function UserData() {
  const lasting = useSignal(false);
  useEffect(() => {
    navigator.storage?.persisted().then((granted) => {
      lasting.value = granted;
    });
  }, []);
  return (
    <div class="card stack">
      <h2>Seus dados</h2>
      <p>
        Perfis, correções, categorias e o seu modelo ficam só neste navegador.{" "}
        {lasting.value
          ? "Ele os guarda até você apagar os dados do site."
          : "Ele pode apagá-los se faltar espaço e, no Safari, depois de uma semana sem visita."}{" "}
        A cópia de segurança guarda tudo num arquivo, que também serve para levá-los a outro
        aparelho.
      </p>
      <div class="row">
        <Button look="button primary" onClick={downloadBackup}>
          Baixar cópia de segurança
        </Button>
        <FileButton
          accept=".json"
          onFiles={([file]) => {
            clearBanners();
            importBackup(file);
          }}
        >
          Restaurar uma cópia
        </FileButton>
      </div>
    </div>
  );
}

function ShelvedModel({ name, bytes }: Bundle) {
  const fail = (error: unknown) => showProblem(`Modelo “${name}”:`, error);
  async function forget(): Promise<void> {
    if (await confirmed(`Apagar “${name}” deste navegador?`, "Apagar")) await forgetOwnModel();
  }
  return (
    <div class="note">
      <p>
        O seu modelo <strong>{name}</strong> está guardado.
      </p>
      <Button look="link" onClick={() => chooseOwnModel({ name, bytes }).then(focusScreen, fail)}>
        Usar de novo
      </Button>
      <Button look="link" onClick={() => forget().then(focusScreen, fail)}>
        Apagar
      </Button>
    </div>
  );
}

function ModelFacts({ classifier: { info }, bundle, isOwn }: Model) {
  const { areas, niches } = labels.value;
  return (
    <Definitions
      id="model-facts"
      entries={[
        ["Modelo", isOwn ? bundle.name : "O padrão desta página"],
        ["Áreas", formatInteger(areas.length)],
        ["Ramos", niches.length > 0 ? formatInteger(niches.length) : "Nenhum"],
        ["Pede revisão", `Com confiança abaixo de ${percent(info.threshold)}`],
        ["Identificação", `${info.checksum} (${info.algorithm})`],
      ]}
    />
  );
}
