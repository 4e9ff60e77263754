//! Whether prices are only registered, for purchases that may or may not follow.

use super::ballot::{Ballot, Stated, earliness};
use super::phrases::Passage;
use super::ticks;
use super::tokens::Tokens;

/// The cover, the preamble and the objeto.
const HEAD: usize = 2_500;
/// An edital that registers prices has a whole annex about it.
const MENTIONS_IN_PASSING: usize = 25;

/// An edital that registers no prices seldom says so. Its `title` then stands for the passage.
pub fn find(tokens: &Tokens, title: Option<Passage>) -> Option<Stated<bool>> {
    let mentions = tokens.find_each(0..tokens.len(), &[("registro preco|precos", ()), ("srp", ())]);
    let mut ballot = Ballot::new();
    for (passage, ()) in mentions.iter().filter(|(passage, ())| passage.start < 2 * HEAD) {
        if let Some((registers, end, weight)) = statement(tokens, passage) {
            ballot.add(registers, passage.start..end, weight * earliness(passage.start));
        }
    }
    if ballot.is_empty() {
        // The model's clause, which those who do not register prices are told to delete.
        let rules = tokens
            .find_all(tokens.head(HEAD), "gerenciador participantes ~8 minuta ata registro preco*")
            .next();
        if let Some(rules) = rules.filter(|_| mentions.len() > MENTIONS_IN_PASSING / 2) {
            return Some((true, rules));
        }
        return title.filter(|_| mentions.len() <= MENTIONS_IN_PASSING).map(|title| (false, title));
    }
    ballot.winner(0.0, 1.2)
}

fn statement(tokens: &Tokens, mention: &Passage) -> Option<(bool, usize, f32)> {
    let at = mention.start;
    let end = tokens.continued(mention.end, "srp", 0).unwrap_or(mention.end);
    let end = end + usize::from(tokens.word(end) == ")");
    if let Some((answer, end)) = ticks::answer(tokens, end) {
        return Some((answer, end, 6.0));
    }
    if tokens.is_declined(at) || tokens.is_ticked(at) {
        return Some((tokens.is_ticked(at), end, 4.0));
    }
    let (before, next) = (tokens.before(at, 10), end..end + 25);
    if tokens
        .holds(&before, &["nao se? trata*|aplica*|sera|adota*|utiliza*|havera", "sem registro"])
        || tokens.holds(&next, &["nao se aplica*", "nao aplicavel"]) && is_heading(tokens, mention)
    {
        return Some((false, end, 2.0));
    }
    let is_hedged = tokens.is_supposed(at)
        || tokens.holds(&before, &["ou ata", "tratando", "regulament*|dispoe"]);
    if at > HEAD || is_hedged {
        return None;
    }
    let is_purpose = tokens.continued(end, "futur*|eventua*|aquisic*|contratac*|fornecimento|prestacao|locacao|visando|objetivando|compra", 2).is_some();
    let is_named =
        tokens.holds(&before, &["pregao|objeto|licitacao|concorrencia|dispensa|modalidade|edital"]);
    let is_stated = (is_purpose || is_named) && !is_heading(tokens, mention);
    let answers = ticks::answers_below(tokens, at);
    if let Some(&(first, end)) = answers
        .first()
        .filter(|_| !is_purpose && (tokens.opens_line(at) || tokens.word(end) == "?"))
    {
        return answers.iter().all(|(other, _)| *other == first).then_some((first, end, 1.0));
    }
    let is_on_cover = at < 400 && !is_heading(tokens, mention) && tokens.word(at) != "srp";
    (is_stated || is_on_cover).then_some((true, end, 2.0))
}

/// "2. DO REGISTRO DE PREÇOS" stays in many an edital that does not use it, and in its contents.
fn is_heading(tokens: &Tokens, mention: &Passage) -> bool {
    let own = (mention.start.saturating_sub(7)..mention.start)
        .rfind(|&at| !tokens.is_filler(at) && !tokens.is(at, "ata|sistema|minuta"));
    own.is_some_and(|at| {
        let is_number = tokens.is_digits(at) && tokens.word(at).len() <= 2;
        is_number
            && (tokens.word(at + 1) == "."
                || tokens.opens_line(at)
                || tokens.opens_line(at.wrapping_sub(2)))
            || tokens.is(at.wrapping_sub(1), "anexo")
    })
}
