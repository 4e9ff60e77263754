//! Each fact, in the wordings that editais use for it. The places and figures are made up.

use serde_json::{Value, json};

use super::find;

const TITLE: &str = "EDITAL DE PREGÃO ELETRÔNICO Nº 7/2027\n";

/// The fact's value as JSON gives it, or "-".
fn stated(fact: &str, text: &str) -> String {
    match &json!(find(text).facts)[fact]["value"] {
        Value::Null => "-".to_owned(),
        Value::String(value) => value.clone(),
        value => value.to_string(),
    }
}

/// Each case is a line `expected <= text`, in which ⏎ breaks the line.
#[track_caller]
fn check(opening: &str, cases: &str, read: impl Fn(&str) -> String) {
    let cases = cases.lines().filter_map(|case| case.trim().split_once(" <= "));
    let misread = cases.filter_map(|(expected, text)| {
        let found = read(&format!("{opening}{}", text.replace('⏎', "\n")));
        (found != expected).then(|| format!("{found}, not {expected} <= {text}\n"))
    });
    let misread: String = misread.collect();
    assert!(misread.is_empty(), "\n{misread}");
}

#[track_caller]
fn check_fact(fact: &str, opening: &str, cases: &str) {
    check(opening, cases, |text| stated(fact, text));
}

#[test]
fn the_deadline_and_the_session() {
    let cases = "
        19T09:00 19T09:00 <= DATA DA SESSÃO PÚBLICA⏎Dia 19/03/2027 às 9h (horário de Brasília)
        19T09:00 19T09:00 <= DATA DE ABERTURA: 19 de março de 2027⏎HORÁRIO: 09:00 horas
        19T09:00 19T09:00 <= Data: 19.03.2027⏎Horário: 09h00min⏎Local: sala de licitações
        19T09:00 19T09:00 <= HORÁRIO: 09:00⏎DATA DA ABERTURA: 19/03/27
        19T09:30 19T09:30 <= O Município fará realizar, às 09h30min (nove horas e trinta minutos) do dia 19 (dezenove) de março de 2027, licitação.
        19T09:30 19T09:30 <= torna público que às 9 horas e 30 minutos do dia 19 de março de 2027, na sala de reuniões, serão recebidos os envelopes e aberta a sessão.
        19T09:00 19T09:00 <= Os envelopes deverão ser entregues no setor de licitações, onde a sessão terá início às 09:00 do dia 19/03/2027.
        19T09:00 19T09:00 <= Abertura: sexta-feira, 19 de março de 2027, às 09:00h.⏎Impugnações até 16/03/2027 às 23:59.
        19T08:00 19T09:00 <= RECEBIMENTO DAS PROPOSTAS: das 08:00 do dia 05/03/2027 às 08:00 do dia 19/03/2027⏎ABERTURA E JULGAMENTO DAS PROPOSTAS: das 08:01 às 08:59 do dia 19/03/2027⏎INÍCIO DA SESSÃO DE DISPUTA DE PREÇOS: 09:00 do dia 19/03/2027
        19T08:00 19T09:00 <= Início do cadastro das propostas: 05/03/2027 08:00⏎Fim do cadastro das propostas: 19/03/2027 08:00⏎Início da disputa: 19/03/2027 09:00
        19T08:00 19T09:00 <= Abertura das propostas: 19/03/2027 às 8h⏎Início da disputa: 19/03/2027 às 9h
        19T08:00 19T09:00 <= As propostas serão recebidas até as 8h do dia 19/03/2027, e a sessão pública terá início às 9h do mesmo dia.
        19T08:00 19T09:00 <= DATA: 19/03/2027⏎Recebimento das propostas até: 08h00⏎Início da disputa: 09h00
        19T08:30 19T09:00 <= ENTREGA DOS ENVELOPES: até as 08:30 do dia 19/03/2027⏎ABERTURA DOS ENVELOPES: 09:00 do dia 19/03/2027
        19T08:59 19T09:00 <= Recebimento de propostas: de 05/03/2027 a 19/03/2027 às 08:59⏎Data da sessão: 19/03/2027 às 09:00
        18T23:59 19T09:00 <= Limite para acolhimento das propostas: 18/03/2027 às 23h59⏎Sessão de lances: 19/03/2027, 9h
        19T08:00 19T08:00 <= Data da sessão: 19/03/2027⏎Link: www.gov.br/compras⏎Horário da Fase de Lances: 8:00 às 14:00
        19T07:59 19T08:00 <= PERÍODO DE PROPOSTAS⏎De 15/03/2027 às 8h⏎Até 19/03/2027 às 7h59⏎PERÍODO DE LANCES⏎De 19/03/2027 às 8h⏎Até 19/03/2027 às 14h
        19T08:00 19T08:01 <= INÍCIO DAS PROPOSTAS:⏎LIMITE PARA IMPUGNAÇÃO:⏎DATA FINAL DAS PROPOSTAS:⏎ABERTURA DA SESSÃO:⏎05/03/2027 08:00⏎16/03/2027 23:59⏎19/03/2027 08:00⏎19/03/2027 08:01
        19T09:00 19T09:00 <= DATA DA SESSÃO\tHORÁRIO⏎19/03/2027\t09:00
        19T09:00 19T09:00 <= DATA DA REALIZAÇÃO: 19/03/2027⏎HORÁRIO DE INÍCIO DA DISPUTA: 09h00⏎MODO DE DISPUTA: aberto
        19T09:00 19T09:00 <= DATA DO INÍCIO DO PRAZO PARA ENVIO DA PROPOSTA ELETRÔNICA: 05/03/2027⏎DATA E HORA DA ABERTURA DA SESSÃO PÚBLICA: 19/03/2027 – às 09h00min
        19T09:00 19T09:00 <= Data: 19 de março de 2027.⏎Credenciamento: às 8h45.⏎Abertura das propostas: às 9h00.
        19T09:00 19T09:00 <= comunica que às 9:00 horas do dia 19 do mês de março do ano de 2027, no setor de compras, serão recebidas e abertas as propostas.
        19T09:00 19T09:00 <= DATA DA ABERTURA : 19 de março de 2027 HORA DA ABERTURA : 09:00 h (nove horas) LOCAL : sala 2
        19T09:00 19T09:00 <= Data da Abertura 19/03/2027⏎Horário da Abertura 09:00⏎Fuso Horário Horário de Brasília
        19T08:00 19T08:00 <= Atualizado em 12/03/2027 10:21⏎Horário da fase de lances: 19/03 às 08:00
        19T08:00 19T08:00 <= Data da sessão: 19/03/2027⏎Fase de lances: das 08:00h às 14:00h⏎Tempo de disputa: 06 horas⏎Os documentos serão enviados em até 02 (duas) horas.
        19T14:00 19T14:15 <= Sessão pública: 19/03/2027; recebimento das propostas até 14h; início da sessão de disputa 14h15
        19T08:00 19T09:00 <= LIMITE PARA RECEBIMENTO DAS PROPOSTAS:⏎Às 08h00min do dia 05/03/2027 até as 08h00min do dia 19/03/2027⏎INÍCIO DA SESSÃO DE DISPUTA:⏎Às 09h00min do dia 19/03/2027
        19T08:00 19T09:00 <= Data Inicial: 05/03/2027 08:00⏎Data Final de Propostas: 19/03/2027 08:00⏎Limite para Impugnação: 16/03/2027 23:59⏎Abertura das Propostas: 19/03/2027 09:00
        19T08:00 19T09:00 <= RECEBIMENTO DAS PROPOSTAS⏎INÍCIO: 05/03/2027 às 08h⏎TÉRMINO: 19/03/2027 às 08h⏎DISPUTA: 19/03/2027 às 09h
        19T08:00 19T09:00 <= RECEBIMENTO DAS PROPOSTAS ATÉ: 08h do dia 19/03/2027⏎ABERTURA DAS PROPOSTAS: 08h30 do dia 19/03/2027⏎INÍCIO DO PREGÃO: 09h do dia 19/03/2027
        19T08:00 19T09:00 <= Início do acolhimento⏎Fim do acolhimento⏎Início da disputa⏎05/03/2027 às 8h⏎19/03/2027 às 8h⏎19/03/2027 às 9h
        19T08:00 19T09:00 <= Início das propostas\tFim das propostas\tInício da disputa⏎05/03/2027 8h\t19/03/2027 8h\t19/03/2027 9h
        19T08:00 19T09:00 <= Os envelopes devem ser protocolados até as 8h do dia 19/03/2027. A abertura será no mesmo dia, às 9h.
        19T09:00 19T09:00 <= DIA: 19 de março de 2027⏎HORÁRIO: 9 horas (horário de Brasília/DF)⏎ENDEREÇO ELETRÔNICO: www.gov.br/compras
        19T09:00 19T09:00 <= No dia 19/03/2027, às 09:00 horas, no endereço eletrônico abaixo, será realizada licitação.
        19T09:00 19T09:00 <= Às 09:00 horas do dia 19 de março de 2027, o Município fará realizar licitação.
        19T09:00 19T09:00 <= Os envelopes serão recebidos até as 09:00 horas do dia 19/03/2027, quando serão abertos em sessão pública.
        19T09:00 19T09:00 <= DATA E HORA DE ABERTURA: 19/03/2027 – 09H:00MIN⏎A visita técnica será realizada em 12/03/2027, às 10h.
        19T09:00 19T09:00 <= Publicação do edital: 05/03/2027⏎Data do certame: 19/03/2027⏎Hora: 9h
        19T09:00 19T09:00 <= ABERTURA DA SESSÃO: 19/03/2027, 09:00:00
        19T23:59 - <= DATA DO AVISO: 15/03/2027⏎DATA LIMITE PARA APRESENTAÇÃO DA PROPOSTA: 19/03/2027, até 23:59h
        19T23:59 - <= As propostas serão recebidas do dia 15/03/2027 até às 23h59 do dia 19/03/2027.
        19T13:30 - <= PERÍODO DE RECEBIMENTO DE PROPOSTAS⏎De 15/03/2027 às 12:00h⏎Até 19/03/2027 às 13:30h⏎Local de entrega das cotações: Setor de Compras das 08:00 às 12:00 hs
        19T09:00 19T09:00 <= Início da sessão: 19/03/2027, às 9h⏎Impugnações: 16/03/2027 às 23h59⏎Responsável pelo certame: o pregoeiro⏎Contato: (00) 3000-0000 (das 12h às 18h)
        19T09:00 19T09:00 <= A sessão pública será realizada em 19/03/2027, na sala de licitações da Prefeitura, com início às 9h.
        19T08:30 19T09:00 <= Data da licitação: 19/03/2027⏎Horário limite para entrega dos envelopes: 08h30⏎Horário de abertura: 09h00
        19T08:00 19T09:00 <= Cadastro de propostas no site: a partir de 05/03/2027 até 19/03/2027, às 8h⏎Abertura da sala de disputa: 19/03/2027, às 9h
        19T08:00 19T09:00 <= Propostas: de 05/03/2027, às 10h, a 19/03/2027, às 8h. Lances: 19/03/2027, das 9h às 15h.
        19T08:00 19T09:00 <= DATA/HORA FINAL PARA ENVIO DAS PROPOSTAS: 19/03/2027 - 08:00⏎DATA/HORA DA DISPUTA: 19/03/2027 - 09:00
        19T09:00 19T09:00 <= RECEBIMENTO E ABERTURA DOS ENVELOPES: 19 de março de 2027, às 09 (nove) horas
        19T09:00 19T09:00 <= Data de início da etapa de lances: 19/03/2027 às 9h⏎Data de término da etapa de lances: 19/03/2027 às 15h
        19T17:00 - <= As propostas serão recebidas por e-mail até o dia 19/03/2027, às 17:00 horas.
        19T17:00 - <= Os interessados devem enviar até as 17h do dia 19/03/2027 a sua proposta.
        19 - <= Período para envio de propostas: 15/03/2027 a 19/03/2027
        19 - <= Período para envio de propostas: de 15 a 19 de março de 2027
        19 - <= Prazo final para propostas: 19/03/2027. Atendimento das 8h às 14h.
        - - <= Emitido em 03/03/2027⏎Data da sessão: xx/03/2027⏎Horário da fase de lances: 8h
        - - <= Início das propostas: 05/03/2027⏎Abertura da sessão: 19/032027 às 9h
        - - <= Impugnações até 16/03/2027 às 23h59⏎Início da disputa: às 9h do dia a definir
        - - <= PERÍODO DAS PROPOSTAS⏎DE: 15 de março de 2027⏎ATÉ: conforme o aviso
        - - <= ANEXO III – Modelo de proposta⏎Vila Serena, 3 de março de 2027
        - - <= A sessão será regida pela Lei nº 14.133, de 1º de abril de 2021, e pelo Decreto nº 12, de 02/01/2024.
        - - <= Data da sessão: xx/xx/2027⏎Assinado digitalmente em 03/03/2027 16:53:12
        - - <= Data da sessão: 19/03/2027 às 9h⏎Data da sessão: 26/03/2027 às 9h
        - - <= Fim do recebimento das propostas: 19/03/2026 às 8h⏎Início da disputa: 19/03/2027 às 9h
        - - <= Início do recebimento das propostas: 05/03/2027 às 8h⏎Data da disputa: conforme o aviso
        - - <= A entrega dos produtos será realizada até 19/04/2027.
        - - <= Comissão designada em reunião pela Portaria de 04/01/2027.⏎Vila Serena, 3 de março de 2027.";
    check(TITLE, cases, |text| {
        format!("{} {}", stated("deadline", text), stated("session", text)).replace("2027-03-", "")
    });
}

#[test]
fn a_months_end_between_the_deadline_and_the_session_changes_nothing() {
    let cases = "
        2030-09-30T16:00 <= Abertura das propostas: 30/09/2030 às 16:00⏎Início da disputa de preços: 01/10/2030 às 09:00
        2030-02-20T16:00 <= Recebimento das propostas até 20/02/2030 às 16:00⏎Abertura da sessão pública: 06/03/2030 às 09:00
    ";
    check_fact("deadline", "EDITAL DE PREGÃO ELETRÔNICO\n", cases);
}

#[test]
fn the_value() {
    let cases = "
        1250000.5 <= VALOR TOTAL DA CONTRATAÇÃO⏎R$ 1.250.000,50
        98000.0 <= O custo estimado total da contratação é de R$ 98.000,00 (noventa e oito mil reais).
        98000.0 <= Valor máximo: R$98.000,00. A multa é de R$ 500.000,00.
        98000.0 <= O valor mensal é de R$ 8.166,67, perfazendo o valor global de R$ 98.000,00.
        98000.0 <= Valor estimado do lote 1: R$ 60.000,00⏎Valor estimado do lote 2: R$ 38.000,00⏎Valor total estimado: R$ 98.000,00
        98000.0 <= ORÇAMENTO SIGILOSO: ( ) SIM (X) NÃO⏎VALOR ESTIMADO: R$ 98.000,00
        98000.0 <= A obra está orçada em R$ 98.000,00 (noventa e oito mil reais).
        1500000.0 <= Valor estimado: R$ 1,5 milhão
        130.0 <= Item Descrição Qtd Valor unitário Valor total⏎1 Arroz 10 5,00 50,00⏎2 Feijão 10 8,00 80,00⏎TOTAL 130,00
        confidential <= VALOR ESTIMADO: Sigiloso
        confidential <= O custo estimado da contratação possui caráter sigiloso e será tornado público após o julgamento.
        confidential <= ORÇAMENTO SIGILOSO? SIM
        confidential <= Valor: ( ) Estimado (X) Orçamento sigiloso
        99007.0 <= Valor Estimado (R$) 99.007,00
        98000.0 <= VALOR DE REFERÊNCIA: R$ 98.000,00
        98000.0 <= O preço máximo admitido para esta licitação é de R$ 98.000,00, sendo R$ 90.000,00 de repasse.
        98000.0 <= Estima-se a contratação em R$ 98.000,00 (noventa e oito mil reais).
        98000.0 <= O valor estimado da contratação, que não é sigiloso, é de R$ 98.000,00.
        confidential <= VALOR TOTAL DA CONTRATAÇÃO⏎R$ SIGILOSO
        confidential <= A Administração optou pelo sigilo do orçamento estimado, conforme o art. 24.
        - <= Capital social mínimo de 10% do valor estimado, ou seja, R$ 9.800,00 (nove mil e oitocentos reais).
        - <= É dispensável a licitação para contratação que envolva valores inferiores a R$ 59.906,02 (cinquenta e nove mil reais).
        - <= A garantia da proposta, de 1% do valor estimado da contratação, é de R$ 980,00 (novecentos e oitenta reais).
        - <= ORÇAMENTO SIGILOSO⏎NÃO
        - <= Caso o orçamento seja sigiloso, será divulgado após os lances.
        - <= O valor final mínimo parametrizado possui caráter sigiloso.
        - <= Valor estimado do lote 1: R$ 60.000,00⏎Valor estimado do lote 2: R$ 38.000,00
        - <= LOTE 1⏎Valor estimado: R$ 60.000,00 (sessenta mil reais)⏎LOTE 2⏎Valor estimado: R$ 38.000,00 (trinta e oito mil reais)
        - <= Itens de valor total de até R$ 80.000,00 (oitenta mil reais) são exclusivos.
        - <= O intervalo mínimo de valor entre os lances é de R$ 10,00 (dez reais).
        - <= O valor total da contratação é de R$ ........ (.....)";
    check_fact("value", TITLE, cases);
}

#[test]
fn the_modality_and_its_number() {
    let cases = "
        pregao 031/2027 <= PROCESSO Nº 88/2027⏎PREGÃO ELETRÔNICO (SRP) N.º 031/2027⏎AMPLA CONCORRÊNCIA
        pregao 90004/2027 <= PREGÃO⏎ELETRÔNICO⏎90004/2027
        pregao 12/2027 <= EDITAL Nº 40/2027⏎PREGÃO PRESENCIAL PARA REGISTRO DE PREÇOS Nº 12 / 2027
        pregao 40/2027 <= EDITAL DE LICITAÇÃO Nº 40/2027⏎Modalidade: pregão
        pregao 2027.03.05.1 <= Pregão Eletrônico nº 2027.03.05.1
        pregao 12/2027 <= PREGÃO ELETRÔNICO Nº PE-12/2027
        pregao 4/2027 <= PREGÃO ELETRÔNICO Nº PGE/SMA-4/2027
        pregao - <= PREGÃO ELETRÔNICO Nº XX/2027⏎Processo de licitação nº 5/2027
        pregao 080/PMX/2027 <= PREGÃO ELETRÔNICO Nº. 080/PMX/2027
        pregao 02/2027 <= PREGÃO Nº 02/2027-CPL/PMX
        pregao 9/2027-004 <= PREGÃO ELETRÔNICO Nº 9/2027-004
        dispensa 14/2027 <= DISPENSA DE LICITAÇÃO POR VALOR N° 14/2027, conforme o art. 75
        dispensa 8/2027 <= AVISO DE CONTRATAÇÃO DIRETA Nº 8/2027
        dispensa - <= Modalidade: ( ) Pregão eletrônico (X) Dispensa ( ) Concorrência
        concorrencia 02/2027 <= CONCORRÊNCIA PÚBLICA Nº 02/2027⏎3. DO CREDENCIAMENTO
        tomada-de-precos 5/21 <= TOMADA DE PREÇO N° 5/21
        credenciamento 3/2027 <= CHAMAMENTO PÚBLICO Nº 3/2027 para credenciamento de empresas de saúde
        chamada-publica 1/2027 <= CHAMADA PÚBLICA Nº 1/2027, para a agricultura familiar
        leilao 1/2027 <= EDITAL DE LEILÃO Nº 1/2027
        - - <= Recebi um convite para o concurso de dança.";
    check("", cases, |text| format!("{} {}", stated("modality", text), stated("number", text)));
}

#[test]
fn the_buyer() {
    let cases = "
        Município de Vila Serena <= O Município de Vila Serena, Estado do Piauí, por meio da Secretaria de Saúde, torna público o edital.
        PREFEITURA MUNICIPAL DE VILA SERENA <= A PREFEITURA MUNICIPAL DE VILA⏎SERENA/PI TORNA PÚBLICO o edital.
        Universidade Federal do Vale Azul <= Torna-se público que o(a) Universidade Federal do Vale Azul, por meio do setor de compras, realizará licitação.
        Secretaria de Estado da Saúde <= O Estado do Piauí, por intermédio da Secretaria de Estado da Saúde, torna público o edital.
        Município de Vila Serena <= O Prefeito do Município de Vila Serena, no uso de suas atribuições, torna público o edital.
        Câmara Municipal de Embu-Mirim <= Órgão: Câmara Municipal de Embu-Mirim - SP⏎Objeto: café
        PREFEITURA DE VILA SERENA <= PREFEITURA DE VILA SERENA⏎SECRETARIA MUNICIPAL DE SAÚDE⏎A Secretaria Municipal de Saúde torna público o edital.
        12º Batalhão de Infantaria <= Torna-se público que o 12º Batalhão de Infantaria, sediado na capital, realizará licitação.
        Tribunal Regional do Trabalho da 30ª Região <= O Tribunal Regional do Trabalho da 30ª Região (TRT30), com sede na capital, torna público o edital.
        Fundo Municipal de Saúde de Vila Serena <= O Fundo Municipal de Saúde de Vila Serena, inscrito no CNPJ, torna público o edital.
        Município de Vila Serena <= O Município de Vila Serena torna público que a Secretaria de Obras realizará licitação.
        Prefeitura Municipal de Vila Serena <= A Comissão Permanente de Licitação da Prefeitura Municipal de Vila Serena - PI torna público o edital.
        - <= A Prefeitura Municipal torna público o edital.";
    check_fact("buyer", TITLE, cases);
}

#[test]
fn the_state() {
    let cases = "
        PI <= Vila Serena/PI. Horário de Brasília/DF, sempre no horário de Brasília - DF.
        MS <= ESTADO DE MATO GROSSO DO SUL
        SC <= Rua das Flores, 10, CEP 89.340-000
        PB <= www.vilaserena.pb.gov.br
        - <= APLICANDO-SE, NO QUE COUBER, A LEI. ACEITA A PROPOSTA, SE INICIARÁ A HABILITAÇÃO.
        - <= TORNA-SE PÚBLICO, conforme a Portaria GM/MS nº 5.";
    check_fact("state", TITLE, cases);
}

#[test]
fn the_criterion() {
    let cases = "
        lowest-price <= do tipo MENOR PREÇO POR ITEM
        highest-discount <= Critério de julgamento: ( ) Menor preço ( X ) Maior desconto
        highest-discount <= Critério de julgamento: Menor preço ☐ Maior desconto ☒
        highest-discount <= Critério: menor preço, apurado pelo maior percentual de desconto sobre a tabela
        technique-and-price <= Tipo: técnica e preço
        lowest-price <= Critério de julgamento: menor preço⏎Ponderação de técnica e preço: Não
        highest-bid <= Critério de julgamento: maior lance
        - <= Critério de julgamento: [menor preço] / [maior desconto]";
    check_fact("criterion", TITLE, cases);
}

#[test]
fn price_registration() {
    let cases = "
        true <= Objeto: registro de preços para eventual aquisição de pneus
        true <= SRP? (X) Sim ( ) Não
        true <= REGISTRO DE PREÇOS: SIM (X) NÃO ( )
        false <= Sistema de Registro de Preços (SRP): NÃO
        false <= Registro de preços?⏎☐ Sim⏎☒ Não
        false <= 2. DO REGISTRO DE PREÇOS⏎2.1. Não se aplica.
        false <= Objeto: pneus⏎SRP\tVISITA TÉCNICA⏎Não\tNão se aplica
        false <= SUMÁRIO 1. DO OBJETO .... 2 2. REGISTRO DE PREÇOS .... 3
        false <= Objeto: aquisição de pneus";
    check_fact("price_registration", TITLE, cases);
}

#[test]
fn small_businesses() {
    let cases = "
        exclusive <= LICITAÇÃO EXCLUSIVA PARA ME/EPP
        exclusive <= Exclusiva ME/EPP? (X) Sim ( ) Não⏎Reserva de cota ME/EPP? ( ) Sim (X) Não
        exclusive <= Poderão participar somente microempresas e empresas de pequeno porte.
        exclusive <= Valor total estimado: R$ 9.000,00⏎PREFERÊNCIA ME/EPP/EQUIPARADAS⏎SIM
        exclusive <= ( ) Ampla concorrência⏎(X) Exclusiva para ME/EPP⏎( ) Com cota reservada para ME/EPP
        partial <= Exclusiva ME/EPP? ( ) Sim (X) Não⏎Reserva de cota ME/EPP? (X) Sim ( ) Não
        partial <= COM ITENS EXCLUSIVOS PARA ME/EPP E ITENS DE AMPLA CONCORRÊNCIA
        partial <= Licitação com cota reservada de até 25% para microempresas.
        partial <= Os itens 1 a 8 são de participação exclusiva de microempresas. O item 9 é destinado à ampla concorrência.
        open <= PREFERÊNCIA ME/EPP/EQUIPARADAS: NÃO
        open <= Esta licitação não é exclusiva para microempresas.
        open <= EXCLUSIVA ME/EPP/EQUIPARADAS NÃO Av. das Flores, 10
        open <= Participação: ampla concorrência
        open <= Não será concedido o tratamento diferenciado para microempresas dos arts. 47 e 48 da Lei Complementar nº 123/2006.
        open <= Itens exclusivos ME/EPP?\tReserva de cota ME/EPP?⏎NÃO\tNÃO
        open <= LICITAÇÃO NÃO EXCLUSIVA PARA ME/EPP
        open <= Licitação exclusiva para ME/EPP: ☐ Sim ☒ Não
        partial <= Licitação diferenciada: cota principal (75%) e cota reservada (25%) para ME/EPP
        exclusive <= A presente licitação é destinada exclusivamente à participação de Micro e Pequenas Empresas.
        - <= A contratada responde exclusivamente pelos encargos, ainda que seja microempresa.
        - <= Será assegurada preferência de contratação para as microempresas, como critério de desempate.
        - <= No item exclusivo para participação de microempresas, a assinalação do campo “não” impedirá o prosseguimento.
        - <= Em relação a itens não exclusivos para microempresas, haverá desempate.
        - <= Exclusiva ME/EPP? ( ) Sim ( ) Não
        - <= Valor total estimado: R$ 900.000,00⏎PREFERÊNCIA ME/EPP/EQUIPARADAS⏎SIM";
    check_fact("small_business", TITLE, cases);
}

#[test]
fn the_platform() {
    let cases = "
        bll.org.br <= Local: https://bllcompras.com/Home/Login. O edital está em www.vilaserena.pi.gov.br e em www.gov.br/pncp.
        gov.br/compras <= Link: www.comprasnet.gov.br
        licitacoes-e.com.br <= A sessão será realizada no site www.licitacoes-e.com.br.
        compras.vilaserena.pi.gov.br <= Local da disputa: https://compras.vilaserena.pi.gov.br
        bnc.org.br <= Plataforma: Bolsa Nacional de Compras - BNC
        - <= Propostas pelo e-mail compras@licitacao.vilaserena.pi.gov.br. O edital está no site www.vilaserena.pi.gov.br.";
    check_fact("platform", TITLE, cases);
}

#[test]
fn the_items() {
    let cases = "
        1 Arroz tipo 1 (200 KG); 2 Feijão preto (1500 PCT) <= Item\tDescrição\tUnid.\tQuant.⏎1\tArroz tipo 1\tKG\t200⏎2\tFeijão preto\tPCT\t1.500
        01 Caixa de som com 2 Alto-falantes (3 UN); 02 Cabo HDMI (10 UN) <= ITEM ESPECIFICAÇÃO UNID QTD VALOR⏎01 Caixa de som com⏎2 Alto-falantes UN 3 R$ 90,00⏎02 Cabo HDMI⏎UN 10 R$ 9,50⏎3.1. O prazo é de 5 dias.
        1 Açúcar (30 PCT); 2 Sal (4 KG) <= Nº⏎Quantidade⏎Unid.⏎Especificação⏎Preço⏎1⏎30⏎PCT⏎Açúcar⏎4,79⏎2⏎4⏎KG⏎Sal⏎2,10
        1.1 Pneu aro 14 (4 UN); 2.1 Bateria 60 Ah (2 UN) <= LOTE 1⏎Item Descrição Und Qtd⏎1 Pneu aro 14 UN 4⏎LOTE 2⏎Item Descrição Und Qtd⏎1 Bateria 60 Ah UN 2
        1 Pneu (4 UN); 2 Câmara (2 UN) <= Item Descrição Und Qtd⏎1 Pneu UN 4⏎2 Câmara UN 2⏎ANEXO II⏎Item Descrição Und Qtd⏎1 Pneu UN 4⏎2 Câmara UN 2
        1.1 Pneu aro 14 (5 UNIDADE) <= 1 - Pneu⏎Descrição Detalhada: Pneu aro 14⏎Tratamento Diferenciado: Não⏎Quantidade Total: 5⏎Unidade de Fornecimento: UNIDADE⏎Grupo: G1
        1. Carnes; 2. Hortifrúti <= Lote 1 – Carnes⏎Lote 2 – Hortifrúti
        - <= ITEM ESPECIFICAÇÃO MARCA QUANT.⏎1.⏎2.⏎3.⏎VALOR GLOBAL R$";
    check(TITLE, cases, |text| {
        let shown = find(text).items.into_iter().map(|item| {
            let lot = item.lot.map_or(String::new(), |lot| format!("{lot}."));
            let amount =
                item.quantity.zip(item.unit).map(|(count, unit)| format!(" ({count} {unit})"));
            format!(
                "{lot}{} {}{}",
                item.number.unwrap_or_default(),
                item.text,
                amount.unwrap_or_default()
            )
        });
        shown.reduce(|all, next| format!("{all}; {next}")).unwrap_or("-".to_owned())
    });
}

#[test]
fn a_letterhead_is_no_part_of_an_item() {
    let page = |rows: &str| format!("Prefeitura de Vila Serena\n{rows}\n\x0c");
    let pages = ["Item Descrição Und Qtd\n1 Pneu para", "trator UN 4", "2 Bateria UN 2"].map(page);
    let names: Vec<_> = find(&pages.concat()).items.into_iter().map(|item| item.text).collect();
    assert_eq!(names, ["Pneu para trator", "Bateria"]);
}

#[test]
fn offsets_count_as_javascript_does() {
    let text = format!("🧾 {TITLE}Sessão: 19/03/2027 às 9h\nItem Descrição\n1 Maçã 🍎\n2 Pão");
    let units: Vec<_> = text.encode_utf16().collect();
    let passage = |start, end| String::from_utf16_lossy(&units[start..end]);
    let sheet = find(&text);
    let session = sheet.facts.session.unwrap();
    assert_eq!(passage(session.start, session.end), "19/03/2027 às 9h");
    assert_eq!(passage(sheet.items[1].start, sheet.items[1].end), "Pão");
}

#[test]
fn other_text_has_no_facts() {
    let news = "A Prefeitura de Vila Serena/PI abriu a sessão em 19/03/2027, às 9h, no valor total de R$ 5.000,00.";
    for text in ["", " \n", "Aquisição de pneus", news] {
        assert_eq!(find(text), super::FactSheet::default(), "{text}");
    }
}
