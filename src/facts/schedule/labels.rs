//! Tells from a label's words what it announces.

use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;

/// What happens at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ProposalsStart,
    /// Proposals are taken: it is not said whether from then or until then.
    Proposals,
    ProposalsEnd,
    /// Proposals are unsealed, which may come before the bidding.
    Unsealing,
    Session,
    Bidding,
    Other,
    Unlabelled,
}

const CUES: [(&str, Event); 22] = [
    ("modo disputa", Event::Other),
    (
        "impugna*|esclarecimento*|questionamento*|publicac*|publicad*|divulgac*|visita|vistoria",
        Event::Other,
    ),
    ("assinado|assinatura|gerado|criado|extraido|consultado|emissao|emitido", Event::Other),
    ("impresso|atualiza*|vigencia|validade|homologa*|recurso|recursos", Event::Other),
    ("retirada|retirar|amostra*|autuac*|autuado|resultado|evento", Event::Other),
    ("entrega|execucao|inicio objeto|servico*|produto*|materia*|bens|obra*", Event::Other),
    ("disputa|disputas|lances|lance", Event::Bidding),
    ("inicio pregao|concorrencia|leilao", Event::Bidding),
    ("abertura ~1 recebimento|acolhimento|envio|cadastr*", Event::ProposalsStart),
    ("abertura|analise|exame|julgamento|abertas|abertos ~2 proposta*", Event::Unsealing),
    ("sessao|abertura|certame|reuniao", Event::Session),
    ("realizacao|realizara|realizar|realizad*|ocorrera|acontecera", Event::Session),
    ("data|dia hora|horario? local? licitacao|pregao|concorrencia|dispensa|leilao", Event::Session),
    ("proposta|propostas|envelope|envelopes|cotacao|cotacoes|orcamentos", Event::Proposals),
    ("acolhimento|inscricao|inscricoes", Event::Proposals),
    ("recebimento|entrega|envio|apresentacao|protocolo document*", Event::Proposals),
    ("periodo|prazo credenciamento", Event::Proposals),
    ("projeto|projetos venda", Event::Proposals),
    ("credenciamento :|as|das", Event::Other),
    ("data|prazo hora|horario? limite|final", Event::Proposals),
    ("data encerramento", Event::Proposals),
    ("encerramento :", Event::Proposals),
];
const FROM: &str = "inicio|inicial|partir|iniciar*|comec*|desde";
pub const UNTIL: &str = "ate|limite|fim|final|termino|encerra*|maximo";

/// The wordings that name an event, less those within another.
pub fn cues(tokens: &Tokens, within: Passage) -> Vec<(Passage, Event)> {
    let mut cues = tokens.find_each(within, &CUES);
    cues.dedup_by(|next, cue| next.0.start < cue.0.end);
    // "Modo de disputa" is in the table only to hide its "disputa".
    cues.retain(|(cue, _)| tokens.word(cue.start) != "modo");
    cues
}

/// The events of a table's labels, where they were extracted first and their values after.
pub fn stacked(tokens: &Tokens, within: Passage) -> Vec<Event> {
    const OPENERS: &str =
        "data|dia|inicio|fim|termino|abertura|limite|recebimento|encerramento|prazo|periodo|sessao";
    let opens = |at: usize| {
        let goes_on = at > 0
            && tokens.is_word(at - 1)
            && (tokens.is_filler(at - 1) || tokens.is(at - 1, "data|hora|horario|limite"));
        tokens.is(at, OPENERS)
            && tokens.is_capitalised(at)
            && (tokens.opens_line(at) || tokens.gap(at) != " " || tokens.is(at, "data|inicio|fim"))
            && !goes_on
    };
    let starts: Vec<_> = within.clone().filter(|&at| opens(at)).chain([within.end]).collect();
    let label = |pair: &[usize]| {
        pair[0]..(pair[0]..pair[1]).find(|&at| tokens.word(at) == ":").map_or(pair[1], |at| at + 1)
    };
    starts.windows(2).filter_map(|pair| event_of(tokens, &label(pair))).collect()
}

/// By the label's last cue, and those just before it.
pub fn event_of(tokens: &Tokens, label: &Passage) -> Option<Event> {
    let cues = cues(tokens, label.clone());
    let (last, event) = cues.last()?.clone();
    // The label wraps, and its last word stands under the date: "Data limite para  5/9  impugnação".
    if tokens.word(label.end - 1) == "para"
        && last.end + 1 == label.end
        && tokens.is(last.end - 1, "limite|final")
    {
        return None;
    }
    let start = own_start(tokens, label.start.max(last.start.saturating_sub(12))..last.start);
    let has = |event| cues.iter().any(|(cue, it)| *it == event && cue.end > start);
    let marker = |words| tokens.find_all(start..label.end, words).last().map(|it| it.start);
    let (from, until) = (marker(FROM), marker(UNTIL));
    let takes_proposals =
        has(Event::Proposals) || tokens.holds(&(start..last.start), &["recebimento|entrega|envio"]);
    Some(match event {
        Event::Other | Event::ProposalsStart => event,
        _ if has(Event::Other) && event != Event::Proposals => Event::Other,
        Event::Proposals if until > from => Event::ProposalsEnd,
        Event::Proposals if has(Event::Bidding) => Event::Bidding,
        Event::Proposals if has(Event::Session) || has(Event::Unsealing) => Event::Session,
        Event::Proposals if from.is_some() => Event::ProposalsStart,
        Event::Proposals => event,
        _ if until > from && takes_proposals => Event::ProposalsEnd,
        // The end of the bidding, or of the unsealing.
        _ if until > from && event == Event::Bidding => Event::Other,
        _ if has(Event::Bidding) => Event::Bidding,
        Event::Unsealing if has(Event::Session) => Event::Session,
        _ => event,
    })
}

/// Where a label starts, leaving out the cover's field above it.
fn own_start(tokens: &Tokens, before: Passage) -> usize {
    let is_start = |&at: &usize| {
        let wraps = at > 0
            && (tokens.is_word(at - 1) && tokens.is_filler(at - 1)
                || tokens.is(at - 1, "limite|final|inicio|fim|termino|recebimento|abertura"));
        tokens.opens_line(at) && tokens.is_capitalised(at) && !wraps && !tokens.is_filler(at)
    };
    (before.start..=before.end).rfind(is_start).unwrap_or(before.start)
}
