//! What single passages say of small businesses. Most mentions are a model's clauses, and say nothing.

use crate::facts::ballot::Stated;
use crate::facts::phrases::Passage;
use crate::facts::ticks;
use crate::facts::tokens::Tokens;

pub const COVER: usize = 900;
const ANCHORS: &str = "exclusiv*|preferencia|favorecido|beneficio*|cota|cotas|reserva|reservad*|\
    ampla|apenas|somente|aplica*|diferenciado";
const SMALL: [&str; 3] =
    ["microempre*|epp|epps|mpe|mpes|mei", "micro empresa*|pequena*", "pequeno porte"];
/// The words with which their name goes on.
const SMALL_WORDS: &str = "me|mes|epp|epps|mei|mpe|micro*|empresa*|pequen*|porte|equiparad*|\
    individua*|ou|coop*|lc|lei|complementar|#|n|art";
const ITEMS: &str = "item|itens|lote|lotes";
/// "Nos itens exclusivos…" says what would hold if there were any.
const OF_ANY_ITEMS: &str = "nos|no|nas|aos|relacao itens|item|lotes|lote|licitacoes nao? \
    exclusiv*|destinad*|reservad*|que|participacao";
const QUOTAS: [&str; 3] =
    ["cota|cotas reservad*|exclusiv*", "cota|cotas ate? 25", "reserva|reservad* ~1 cota|cotas"];

/// What one passage says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    AllKept,
    /// Items that it lists are kept, which may be all of them.
    ItemsKept,
    /// Part is kept and part is not.
    Split,
    /// "Ampla concorrência", which may be said of some items.
    Wide,
    NoneKept,
    /// "Preferência ME/EPP: sim", which some mean only for ties.
    Favoured,
}

pub fn find(tokens: &Tokens) -> Vec<Stated<Claim>> {
    let claim = |word: Passage| match tokens.word(word.start) {
        _ if tokens.is_declined(word.start) => None,
        "ampla" => wide(tokens, word.start),
        _ if tokens.is(word.start, "aplica*|diferenciado") => waived(tokens, word.start),
        _ => Mention::at(tokens, word.start)?.claim(tokens),
    };
    tokens.find_all(0..tokens.len(), ANCHORS).filter_map(claim).collect()
}

/// A word such as "exclusiva", with small businesses named beside it.
struct Mention {
    /// From that word to the end of the name.
    passage: Passage,
    name: usize,
    /// The next word after it.
    next: usize,
}

impl Mention {
    fn at(tokens: &Tokens, at: usize) -> Option<Self> {
        let after = tokens.after(at + 1, 14);
        let names = SMALL.iter().filter_map(|name| tokens.find_all(after.clone(), name).next());
        let comes_first = || tokens.holds(&tokens.before(at, 5), &SMALL).then_some(at..at + 1);
        let name = names.min_by_key(|it| it.start).or_else(comes_first)?;
        let goes_on =
            |at| (tokens.is_filler(at) || tokens.is(at, SMALL_WORDS)) && !tokens.opens_sentence(at);
        let next = (name.end..name.end + 25).find(|&at| !goes_on(at))?;
        let last = (name.end..next).rfind(|&at| tokens.is_word(at) && !tokens.is_filler(at));
        Some(Self { passage: at..last.map_or(name.end, |at| at + 1), name: name.start, next })
    }

    fn claim(&self, tokens: &Tokens) -> Option<Stated<Claim>> {
        let (at, end) = (self.passage.start, self.passage.end);
        if !tokens.is(at, "apenas|somente") && self.passage.len() < 25 {
            if let Some(answer) = ticks::answer(tokens, self.next).or_else(|| asked(tokens, end)) {
                return answered(tokens, at, answer);
            }
            let is_heading = (tokens.is_capitalised(at) || tokens.word(end) == "?")
                && tokens.holds(&(at..at + 8), &["me epp"]);
            let below = ticks::answers_below(tokens, at);
            if let Some(&answer) = below.first().filter(|_| is_heading) {
                let is_unanimous = below.iter().all(|(other, _)| *other == answer.0);
                return answered(tokens, at, answer).filter(|_| is_unanimous);
            }
        }
        let is_said = tokens.is_ticked(at) || !self.is_from_model(tokens);
        Some((self.stated(tokens).filter(|_| is_said)?, self.passage.clone()))
    }

    /// Whether it is an unanswered question, or a clause that stands in every edital.
    fn is_from_model(&self, tokens: &Tokens) -> bool {
        let (at, end) = (self.passage.start, self.passage.end);
        tokens.word(self.next) == "sim"
            || tokens.holds(&(end..self.next), &["?"])
            || tokens.is_supposed(at)
            || tokens.is_supposed(self.name)
            || tokens
                .holds(&tokens.before(at, 14), &[OF_ANY_ITEMS, "exceto|ou|justificativa|declar*"])
            || tokens.holds(&tokens.after(end, 25), &["assinal*|quando|caso|houver|cujo"])
            || tokens.holds(&tokens.after(at + 1, 14), &["ou nao"])
    }

    fn stated(&self, tokens: &Tokens) -> Option<Claim> {
        let (at, next) = (self.passage.start, self.next);
        let follows = |most, phrases: &[&str]| tokens.holds(&tokens.before(at, most), phrases);
        let is_denied = follows(7, &["nao|sem"]);
        if tokens.is(at, "preferencia|favorecido|beneficio*") {
            return (tokens.word(next) == "desempate").then_some(Claim::NoneKept);
        } else if tokens.is(at, "apenas|somente") {
            let admits =
                tokens.holds(&(at.saturating_sub(5)..at + 3), &["poderao|podem participar"]);
            return (admits && !is_denied).then_some(Claim::AllKept);
        } else if !tokens.is(at, "exclusiv*") {
            let is_quota =
                tokens.holds(&(at..at + 1), &QUOTAS) && !tokens.holds(&(at..at + 4), &["100"]);
            return (is_quota && !is_denied).then_some(Claim::Split);
        } else if self.name > at + 9 || follows(2, &["dedicacao|responsabilidade|uso"]) {
            return None;
        }
        // "Tipo I" is how the federal portal marks one item.
        let lists_items =
            follows(40, &["item|itens|lote|lotes|grupo|grupos n? #", "tipo i participacao"])
                || follows(3, &[ITEMS]) && !follows(5, &["por item|lote"]);
        let is_label = tokens.word(next - 1) == ":";
        Some(match (is_denied, lists_items) {
            (true, true) => Claim::Wide,
            (true, false) => Claim::NoneKept,
            _ if is_label && next > COVER => return None,
            _ if is_label && tokens.holds(&(next..next + 8), &["ampla|sem|nao"]) => Claim::NoneKept,
            (_, true) if !follows(14, &["todos"]) => Claim::ItemsKept,
            _ => Claim::AllKept,
        })
    }
}

/// Articles 47 and 48 of Complementary Law 123 are those that keep purchases for small businesses.
fn waived(tokens: &Tokens, at: usize) -> Option<Stated<Claim>> {
    let article = tokens.find_all(tokens.after(at, 35), "art|arts|artigo|artigos 47|48").next()?;
    let rest = tokens.after(article.end, 35);
    let answer =
        rest.clone().find(|&at| tokens.is(at, ":|?")).and_then(|mark| ticks::answer(tokens, mark));
    let is_denied = tokens.holds(&tokens.before(at, 7), &["nao|deixa*"])
        && !tokens.is_supposed(at)
        && !tokens.holds(&rest, &["quando|caso"]);
    let is_waived = answer.map_or(is_denied, |(is_yes, _)| !is_yes);
    (is_waived && tokens.holds(&rest, &["123"])).then_some((Claim::NoneKept, at..article.end))
}

/// The answer to a longer question: "…ME/EPP, cujo valor seja de até R$ 80.000,00? Sim".
fn asked(tokens: &Tokens, at: usize) -> Option<(bool, usize)> {
    tokens
        .after(at, 25)
        .find(|&at| tokens.word(at) == "?")
        .and_then(|mark| ticks::answer(tokens, mark))
}

fn answered(tokens: &Tokens, at: usize, (is_yes, end): (bool, usize)) -> Option<Stated<Claim>> {
    let is_quota = tokens.is(at, "cota*|reserva*");
    let remark = end..(end..end + 14).find(|&at| tokens.opens_line(at)).unwrap_or(end + 14);
    let is_limited = tokens.holds(&remark, &["exceto|cota|cotas|ampla|parcial*"]);
    let of_items = tokens.holds(&tokens.before(at, 7), &[ITEMS]) || tokens.holds(&remark, &[ITEMS]);
    let claim = match (is_yes, tokens.is(at, "exclusiv*")) {
        (false, _) if is_quota || tokens.holds(&(at..end), &["local|locais|regiona*|sediad*"]) => {
            return None;
        }
        (false, true)
            if !of_items && tokens.holds(&(end..end + 40), &["itens|lotes exclusiv* ~8 sim"]) =>
        {
            Claim::Split
        }
        (false, _) => Claim::NoneKept,
        (true, _) if is_quota || is_limited => Claim::Split,
        (true, true) if of_items => Claim::ItemsKept,
        (true, true) => Claim::AllKept,
        (true, false) => Claim::Favoured,
    };
    Some((claim, at..end))
}

/// "Ampla concorrência", where it says who may bid and is not a principle being praised.
fn wide(tokens: &Tokens, at: usize) -> Option<Stated<Claim>> {
    let end = tokens
        .phrase(at, "ampla concorrencia|participacao|disputa")
        .or_else(|| tokens.is(at.wrapping_sub(1), "participacao").then_some(at + 1))?;
    if let Some((is_yes, end)) = ticks::answer(tokens, end) {
        return is_yes.then_some((Claim::Wide, at..end));
    }
    let before = tokens.before(at, 8);
    let is_said = at < COVER
        || tokens.is_capitals(at)
        || tokens.holds(&before, &["destinad*|sera|serao|item|itens|lote|lotes|cota"]);
    let is_praise = tokens.holds(
        &before,
        &["garant*|assegur*|promov*|permit*|principio*|vantage*|possibilit*|favorec*"],
    ) && !tokens.is_capitals(at);
    let is_model =
        tokens.is_supposed(at) || tokens.holds(&before, &["nos|nas|as itens|licitacoes|dispensas"]);
    let beside = at.saturating_sub(14)..end + 14;
    let is_split = at < COVER
        && tokens
            .find_all(beside, "e|com ~2 cota*|itens|lotes ~1 reservad*|exclusiv*")
            .next()
            .is_some();
    (is_said && !is_praise && !is_model)
        .then_some((if is_split { Claim::Split } else { Claim::Wide }, at..end))
}
