//! Who buys: the body that "torna público", else the one that a label or the letterhead names.

use super::ballot::Stated;
use super::phrases::Passage;
use super::tokens::Tokens;
use crate::text::single_spaced;
use crate::values::State;

const HEAD: usize = 3_000;
const LETTERHEAD: usize = 250;
const MAX_NAME: usize = 28;

/// The words that open the name of a public body.
const BODIES: &str = "municipio|prefeitura|camara|assembleia|senado|tribunal|justica|secao|\
    ministerio|secretaria|fundacao|fundo|instituto|universidade|faculdade|escola|colegio|hospital|\
    santa|consorcio|companhia|empresa|agencia|conselho|servico|autarquia|departamento|\
    superintendencia|defensoria|procuradoria|controladoria|policia|corpo|comando|batalhao|base|\
    grupamento|centro|penitenciaria|banco|caixa|junta|associacao|delegacia|saae|samae|dae|sesc|\
    senac|sesi|senai|sebrae|senar";
/// With these second words they open something else.
const NOT_BODIES: [&str; 6] = [
    "servico publico|servicos",
    "empresa especializada|pequeno|interessada|vencedora|licitante|contratada",
    "departamento|secao|superintendencia|servico|secretaria compra*|licitac*|contrat*|suprimento*|materia*",
    "camara nacional",
    "base legal",
    "caixa postal",
];
/// No name goes on with these.
const STOPS: &str = "pessoa|inscrit*|cnpj|torna*|atraves|por|com|sediad*|situad*|localizad*|neste|\
    mediante|comunica|avisa|realizara|faz|fara|leva|rua|av|avenida|praca|cep|edital|aviso|pregao|\
    processo|uasg|objeto|doravante|entidade|orgao|no|na|em|para|que|vem|comissao|setor|fone|www|\
    dispensa|concorrencia";

pub fn find(tokens: &Tokens) -> Option<Stated<String>> {
    let cover =
        || names(tokens, tokens.head(LETTERHEAD)).filter(|name| tokens.opens_line(name.start));
    let town = || names(tokens, tokens.head(HEAD / 3)).find(|name| is_town(tokens, name));
    let name = announcer(tokens)
        .or_else(|| labelled(tokens))
        .or_else(|| cover().find(|name| is_town(tokens, name)))
        .or_else(|| cover().find(|name| tokens.word(name.start) != "ministerio"))
        .or_else(|| cover().next())
        .or_else(town)?;
    // "Secretaria Municipal de Saúde" does not say of which town.
    let is_office = tokens.phrase(name.start, "secretaria|fundo|departamento municipal").is_some();
    let name = town().filter(|_| is_office && tokens.word(name.start) != "fundo").unwrap_or(name);
    Some((single_spaced(tokens.written(name.clone())), name))
}

fn is_town(tokens: &Tokens, name: &Passage) -> bool {
    tokens.is(name.start, "municipio|prefeitura")
}

/// "Torna-se público que a X", or "A X, com sede em…, torna público".
fn announcer(tokens: &Tokens) -> Option<Passage> {
    const VERBS: [(&str, ()); 6] = [
        ("torna|tornam|tornar|faz se? public*|saber", ()),
        ("leva|levam conhecimento", ()),
        ("fara realizar", ()),
        ("realizara|promovera|instaura", ()),
        ("comunica|avisa ~3 interessados", ()),
        ("publica este|presente edital", ()),
    ];
    tokens.find_each(tokens.head(HEAD), &VERBS).into_iter().take(3).find_map(|(verb, ())| {
        if tokens.holds(&verb, &["se"]) {
            let that = tokens.continued(verb.end, "que", 4)?;
            return names(tokens, tokens.after(that, 25)).next();
        }
        let subjects: Vec<_> = names(tokens, verb.start.saturating_sub(130)..verb.start)
            .filter(|name| opens_statement(tokens, name.start))
            .collect();
        subjects.last().cloned().or_else(|| agent(tokens, tokens.before(verb.start, 100)))
    })
}

/// After an "O" or an "A" that opens a sentence.
fn opens_statement(tokens: &Tokens, at: usize) -> bool {
    let article = at.wrapping_sub(1);
    tokens.is(article, "o|a")
        && tokens.is_capitalised(article)
        && (tokens.opens_line(article)
            || !tokens.is_word(article.wrapping_sub(1))
            || !tokens.is_capitals(at + 1))
}

/// "O Estado da Bahia, por intermédio da X", or "O Prefeito do Município de X".
fn agent(tokens: &Tokens, sentence: Passage) -> Option<Passage> {
    let cue = tokens
        .find_all(
            sentence.clone(),
            "uniao|estado|governo|prefeit*|pregoeir*|presidente|comissao|agente",
        )
        .next()?;
    names(tokens, cue.start..sentence.end).next()
}

fn labelled(tokens: &Tokens) -> Option<Passage> {
    let labels = tokens.find_all(
        tokens.head(HEAD / 3),
        "contratante|orgao|entidade|interessado|interessada|promotor*|comprador*",
    );
    labels
        .filter(|label| tokens.opens_line(label.start) || tokens.word(label.end) == ":")
        .find_map(|label| names(tokens, label.end..label.end + 8).next())
}

fn names<'a>(tokens: &'a Tokens, within: Passage) -> impl Iterator<Item = Passage> + 'a {
    let starts = tokens.find_all(within, BODIES).map(|word| word.start);
    starts
        .filter(|&at| {
            tokens.is_capitalised(at) && NOT_BODIES.iter().all(|it| tokens.phrase(at, it).is_none())
        })
        .filter_map(|at| name_at(tokens, at))
}

fn name_at(tokens: &Tokens, start: usize) -> Option<Passage> {
    let is_link = |at: usize| tokens.is(at, "de|da|do|das|dos|e|d");
    let is_part = |at: usize| {
        tokens.is_word(at) && tokens.is_capitalised(at) && !tokens.is(at, STOPS) && !is_link(at)
    };
    // In a sentence a name may wrap; in a letterhead the next line is another name.
    let is_in_sentence = tokens.is(start.wrapping_sub(1), "o|a|da|do|pela|pelo");
    let mut end = start + 1;
    for at in start + 1..start + MAX_NAME {
        let is_wrapped = is_in_sentence || is_link(at - 1) || is_link(at);
        if tokens.opens_line(at) && !is_wrapped || tokens.word(at) == "estado" && !is_link(at - 1) {
            break;
        }
        let is_inner_mark = match tokens.word(at) {
            "." => tokens.is(at - 1, "dr|dra|prof|mun|sta|sto|pref|gov|cel|pe"),
            "-" if tokens.is(at + 1, "campus|secao|subsecao|regional") => true,
            "-" => {
                tokens.is_glued(at)
                    && tokens.is_glued(at + 1)
                    && State::from_code(tokens.word(at + 1)).is_none()
            }
            "'" | "’" | "´" => true,
            "," => {
                tokens.word(start) == "secretaria"
                    && tokens.is_word(at + 1)
                    && tokens.holds(&(at + 2..at + 5), &["e"])
                    && (is_link(at + 1) || is_part(at + 1))
            }
            _ => false,
        };
        // "…da 4ª Região".
        let is_ordinal = tokens.is_digits(at) && is_link(at - 1)
            || tokens.is_digits(at - 1) && tokens.is_glued(at) && tokens.is(at, "a|o");
        if is_ordinal {
            continue;
        }
        if is_part(at) {
            end = at + 1;
        } else if !(is_link(at) || is_inner_mark) {
            break;
        }
    }
    let is_numbered = tokens.is_digits(start.wrapping_sub(2))
        && tokens.is_glued(start - 1)
        && tokens.is(start - 1, "o|a");
    // "Prefeitura Municipal" and "Centro" name nobody.
    (start + 1..end)
        .any(|at| is_part(at) && !tokens.is(at, "municipal|mun|estadual|federal"))
        .then_some(if is_numbered { start - 2 } else { start }..end)
}
