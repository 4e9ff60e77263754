//! What the buyer expects to pay in all.

use std::collections::BTreeMap;

use super::ballot::{Ballot, Stated, earliness};
use super::phrases::Passage;
use super::ticks;
use super::tokens::Tokens;
use crate::values::{Decimal, Value, parse_amount};

/// Limits that editais quote from the law on small businesses, in cents.
const LEGAL_LIMITS: [u64; 5] = [8_000_000, 8_100_000, 36_000_000, 360_000_000, 480_000_000];
const COVER: usize = 600;

const NOUNS: &str = "valor|vlr|custo|preco|orcamento|despesa|montante|estimativa|total|\
    importancia|investimento|orcad*|estima";
const ESTIMATED: &str = "estimad*|estima|estimativ*|maximo|referencia*|orcad*|previst*|teto";
const WHOLE: &str = "total|global|geral";
const OF_PURCHASE: &str =
    "contratacao|licitacao|certame|objeto|aquisicao|obra|pregao|dispensa|edital|processo|compra";
/// Sums that are something else, or only a part.
const OTHER: [&str; 5] = [
    "unitario|unit|mensal|mensais|diaria|hora|multa|garantia|caucao|capital|patrimonio|receita|faturamento|\
     intervalo|diferenca|salario|franquia|contrapartida|repasse|saldo|apolice|indenizacao|subtotal",
    "inferior*|superior*|acima|abaixo|superar|ultrapass*|exced* r $",
    "lote|item|grupo|cota #|i|ii|iii|iv|v|vi|n|reservada|principal",
    "seja|sejam ate r $",
    "contrato|ata|exercicio anterior",
];

struct Amount {
    cents: u64,
    passage: Passage,
}

/// An amount that is called a total or an estimate.
struct Total {
    cents: u64,
    label: Passage,
    end: usize,
    /// How plainly it is called the whole purchase's. Zero is too faintly to count.
    weight: f32,
}

pub fn find(tokens: &Tokens) -> Option<Stated<Value>> {
    let amounts = amounts(tokens);
    let sums = amounts.iter().map(|amount| amount.cents);
    let largest = sums.filter(|cents| !LEGAL_LIMITS.contains(cents)).max().unwrap_or(0);
    let ends = [0].into_iter().chain(amounts.iter().map(|amount| amount.passage.end));
    let totals =
        amounts.iter().zip(ends).filter_map(|(it, after)| total(tokens, it, after, largest));
    let mut ballot = Ballot::new();
    for Total { cents, label, end, weight } in without_parts(tokens, totals.collect()) {
        ballot.add(in_reais(cents), label.start..end, weight * nearness(label.start));
    }
    for secret in secrets(tokens) {
        ballot.add(Value::Confidential, secret.clone(), 3.0 * nearness(secret.start));
    }
    if ballot.is_empty() { table_total(tokens, &amounts, largest) } else { ballot.winner(0.0, 1.3) }
}

fn in_reais(cents: u64) -> Value {
    Value::Amount(cents as f64 / 100.0)
}

/// Different amounts under one wording are those of lots, or of other buyers' purchases. Only their
/// sum stands, or one that is alone on the cover.
fn without_parts(tokens: &Tokens, mut totals: Vec<Total>) -> Vec<Total> {
    let mut alike: BTreeMap<&str, BTreeMap<u64, usize>> = BTreeMap::new();
    for total in &totals {
        let amounts = alike.entry(tokens.joined(total.label.clone())).or_default();
        amounts.entry(total.cents).or_insert(total.end);
    }
    let summary = |amounts: BTreeMap<u64, usize>| {
        let sum = amounts.keys().fold(0, |sum: u64, &cents| sum.saturating_add(cents));
        (sum, amounts.values().filter(|&&at| at < 4 * COVER).count())
    };
    let alike: BTreeMap<_, _> = alike.into_iter().map(|(label, it)| (label, summary(it))).collect();
    totals.retain(|total| {
        let (sum, early) = alike[tokens.joined(total.label.clone())];
        sum == total.cents || sum == 2 * total.cents || total.end < COVER && early == 1
    });
    totals
}

/// The termo de referência, far from the cover, is often the only place that states the value.
fn nearness(at: usize) -> f32 {
    0.25 + earliness(at)
}

fn amounts(tokens: &Tokens) -> Vec<Amount> {
    let (mut amounts, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let start = at;
        at += 1;
        if !tokens.is_digits(start) {
            continue;
        }
        // A line may break inside a figure, and some typists put a space before the cents.
        let has_sign = tokens.word(start.wrapping_sub(1)) == "$";
        let is_broken = |mark: usize| {
            let is_group =
                matches!((tokens.word(mark), tokens.word(mark + 1).len()), (",", 2) | (".", 3));
            has_sign && is_group && tokens.word(mark - 2) != ","
        };
        while matches!(tokens.word(at), "." | ",")
            && tokens.is_glued(at)
            && tokens.is_digits(at + 1)
            && (tokens.is_glued(at + 1) || is_broken(at))
        {
            at += 2;
        }
        let has_cents = at > start + 1
            && tokens.word(at - 2) == ","
            && tokens.word(at - 1).len() == 2
            && tokens.word(at) != "%";
        if !(has_sign || has_cents) {
            continue;
        }
        let scale = tokens.is(at, "mil|milhao|milhoes|bilhao|bilhoes") && !has_cents;
        let end = at + usize::from(scale);
        if let Some(reais) = parse_amount(tokens.joined(start..end), Decimal::Comma)
            .filter(|it| (0.01..1e12).contains(it))
        {
            amounts.push(Amount { cents: (reais * 100.0).round() as u64, passage: start..end });
        }
    }
    amounts
}

/// `after` is where the amount before it ends.
fn total(tokens: &Tokens, amount: &Amount, after: usize, largest: u64) -> Option<Total> {
    let is_largest = amount.cents >= largest;
    let at = amount.passage.start;
    let before = tokens.before(at, 45.min(at - after));
    if before.len() < 2 {
        return None;
    }
    // The last noun, with those that lean on it: "estimativa do valor total".
    let mut start = tokens.find_all(before.clone(), NOUNS).last()?.start;
    while let Some(earlier) =
        tokens.find_all(before.start.max(start.saturating_sub(6))..start, NOUNS).next()
    {
        start = earlier.start;
    }
    let label = before.start.max(start.saturating_sub(5))..at;
    let next = tokens.after(amount.passage.end, 3);
    let is_per = tokens.holds(&next, &["mensa*", "por mes|hora|dia|unidade|item|km"])
        && !tokens.opens_line(next.start);
    let is_share =
        tokens.holds(&tokens.before(start, 10), &["%", "por cento"]) && !tokens.opens_line(start);
    if is_share
        || tokens.holds(&(start..at), &OTHER)
        || tokens.holds(&label, &OTHER[..3]) && !tokens.opens_line(start)
        || is_per
        || tokens.is_declined(start)
    {
        return None;
    }
    let has = |words| tokens.holds(&label, &[words]);
    let is_spelt = tokens.word(amount.passage.end) == "(" && tokens.is_word(amount.passage.end + 1);
    let words = [ESTIMATED, WHOLE, OF_PURCHASE].into_iter().filter(|words| has(words)).count();
    let count = words + [is_spelt, is_largest, at < COVER].into_iter().filter(|&sign| sign).count();
    // A table's heading stands before its first row, and a bare "total" may be a lot's.
    let is_heading = tokens
        .holds(&(start.saturating_sub(12)..at), &["unitario|unit|unid|quant*|qtd*"])
        && !is_spelt
        && !(is_largest && at - start < 8 && !tokens.holds(&(start..at), &["unid|quant*|qtd*"]));
    let is_in_column =
        !is_largest && (tokens.word(next.start + 1) == "$" || !is_spelt && at - start > 25);
    let is_plain = count >= 3
        || count == 2 && (at < COVER || is_largest && (has("geral|global") || has(ESTIMATED)));
    let is_limit = LEGAL_LIMITS.contains(&amount.cents)
        && tokens.holds(&tokens.before(at, 40), &["ate|microempresa*|exclusiv*"]);
    let weight = if is_plain { count as f32 } else { 0.0 };
    let total = Total { cents: amount.cents, label: start..at, end: amount.passage.end, weight };
    (words > 0 && !is_heading && !is_in_column && !is_limit).then_some(total)
}

/// The statements that the estimate is kept secret.
fn secrets<'a>(tokens: &'a Tokens) -> impl Iterator<Item = Passage> + 'a {
    const KEPT: &str = "valor|valores|custo|preco|precos|orcamento|estimativa";
    tokens.find_all(0..tokens.len(), "sigilos*|sigilo").filter_map(|word| {
        let before = tokens.before(word.start, 16);
        let named_after = || Some(word.start..tokens.continued(word.end, "orcamento|valor", 0)?);
        let noun = tokens.find_all(before.clone(), KEPT).last().or_else(named_after)?;
        let passage = noun.start..word.end.max(noun.end);
        let follows = |words| tokens.holds(&before, &[words]);
        let is_estimate = passage.len() <= 3
            || tokens.holds(
                &passage,
                &["orcamento|contratacao|licitacao", ESTIMATED, "valor total|global"],
            );
        // Bids are secret too.
        let is_other = follows("nao|sem|lance|lances|minimo|parametrizado|proposta*")
            && !tokens.is_ticked(word.start);
        let is_supposed =
            tokens.is_supposed(word.start) || follows("se|ou") && !follows("optou|opta|trata");
        (is_estimate && !is_other && !is_supposed && is_chosen(tokens, &passage)).then_some(passage)
    })
}

/// False where "orçamento sigiloso" is a form's question or option, and is not answered with a yes.
fn is_chosen(tokens: &Tokens, passage: &Passage) -> bool {
    let (first, last) = (passage.start, passage.end - 1);
    let is_heading = tokens.word(first) == "orcamento"
        && tokens.opens_line(first)
        && tokens.word(first.wrapping_sub(1)) != ":"
        && !ticks::answers_below(tokens, last).is_empty();
    let is_question =
        is_heading || tokens.word(passage.end) == "?" || ticks::is_among_boxes(tokens, last);
    !tokens.is_declined(last)
        && ticks::answer(tokens, passage.end).map_or(!is_question, |(is_yes, _)| is_yes)
}

/// The total of the document's only table of prices, told by its arithmetic: each row's total is a
/// multiple of its unit price, and the rows add up to the largest amount.
fn table_total(tokens: &Tokens, amounts: &[Amount], largest: u64) -> Option<Stated<Value>> {
    let (mut sum, mut unexplained, mut rest) = (0u64, 0, amounts);
    while let [first, others @ ..] = rest {
        rest = match others {
            [total, others @ ..]
                if total.cents % first.cents == 0
                    && total.passage.start <= first.passage.end + 3 =>
            {
                sum = sum.saturating_add(total.cents);
                others
            }
            _ => {
                unexplained +=
                    usize::from(first.cents != largest && !LEGAL_LIMITS.contains(&first.cents));
                others
            }
        };
    }
    let total = amounts.iter().rfind(|amount| amount.cents == largest)?;
    let has_heading = tokens.holds(&(0..total.passage.start), &["valor|vlr|preco|vl total"]);
    (sum == largest && unexplained == 0 && has_heading)
        .then(|| (in_reais(largest), total.passage.clone()))
}
