//! Where a model's mistakes go: the confusion matrix, and the commonest confusions with examples.

use std::cmp::Reverse;
use std::collections::HashSet;

use maud::{Markup, html};

use super::section;
use crate::study::metrics::share;
use crate::study::{Answer, Answers, percent};
use crate::text::excerpt;
use crate::train::Example;

/// The most classes that the matrix shows.
const MOST_CLASSES: usize = 60;
/// With more classes than this, the cells are drawn small.
const ROOMY: usize = 20;
const PAIRS: usize = 12;
const EXAMPLES: usize = 3;
const EXAMPLE_LENGTH: usize = 220;

pub fn matrix(answers: &Answers) -> Markup {
    let supports = answers.supports();
    let met: HashSet<usize> = answers.rows.iter().flat_map(|row| [row.label, row.best]).collect();
    let mut shown: Vec<usize> = met.iter().copied().collect();
    shown.sort_by_key(|&class| (Reverse(supports[class]), class));
    shown.truncate(MOST_CLASSES);
    shown.sort_unstable();

    let mut names: Vec<&str> = shown.iter().map(|&class| &*answers.classes[class]).collect();
    let mut about =
        "Each row is a label, and shows the percentage of its texts that got each answer. \
        Green is right and amber is wrong; a dot is under 0.5%."
            .to_owned();
    if shown.len() < met.len() {
        names.push("(all others)");
        about += &format!(" The {MOST_CLASSES} largest of {} classes are shown.", met.len());
    }
    let place = |class: usize| shown.binary_search(&class).unwrap_or(shown.len());
    let mut counts = vec![vec![0; names.len()]; names.len()];
    answers.rows.iter().for_each(|row| counts[place(row.label)][place(row.best)] += 1);

    let rows = (0..).zip(&shown).filter(|(_, class)| supports[**class] > 0);
    let body = html! {
        div.scroll { table.matrix.tight[names.len() > ROOMY] {
            thead { tr {
                td.corner { "label ↓ answer →" }
                @for name in &names { th scope="col" title=(name) { span { (name) } } }
                th.support scope="col" { "Rows" }
            } }
            tbody { @for (row, &class) in rows {
                tr {
                    th scope="row" title=(names[row]) { span { (names[row]) } }
                    @for (column, &count) in counts[row].iter().enumerate() {
                        (cell(count, supports[class], row == column, [names[row], names[column]]))
                    }
                    td.support { (supports[class]) }
                }
            } }
        } }
    };
    section("Confusion matrix", &about, body)
}

fn cell(count: usize, support: usize, right: bool, [label, answer]: [&str; 2]) -> Markup {
    if count == 0 {
        return html! { td.right[right] {} };
    }
    let part = share(count, support);
    // Mistakes are small shares, so their colour rises fast.
    let strength = if right { part } else { (2.0 * part).sqrt().min(1.0) };
    html! {
        td.right[right].wrong[!right].dark[right && part > 0.7] style={ "--strength:" (format!("{strength:.2}")) }
            title={ (label) " answered as " (answer) ": " (count) " of " (support) } {
            @if part < 0.005 { "·" } @else { ((100.0 * part).round()) }
        }
    }
}

pub fn pairs(answers: &Answers, examples: &[Example]) -> Markup {
    let (supports, mistakes) = (answers.supports(), answers.mistakes());
    let quotes = |rows: &[Answer]| {
        let mut seen = HashSet::new();
        let quotes =
            rows.iter().map(|row| (excerpt(&examples[row.row].text, EXAMPLE_LENGTH), *row));
        quotes.filter(|(text, _)| seen.insert(text.clone())).take(EXAMPLES).collect::<Vec<_>>()
    };
    let body = html! {
        @if mistakes.is_empty() { p { "Every answer was right." } }
        @for rows in mistakes.iter().take(PAIRS) {
            @let Answer { label, best, .. } = rows[0];
            div.confused {
                div {
                    h3 { (answers.classes[label]) " → " (answers.classes[best]) }
                    p { (rows.len()) " of " (supports[label]) " rows, " (percent(share(rows.len(), supports[label]))) }
                }
                ul { @for (text, row) in quotes(rows) {
                    li { span.sure { (percent(row.confidence)) } span { (text) } }
                } }
            }
        }
    };
    let about = "The label, then the answer given instead. The examples are those that the model \
        was surest of, with its confidence: among them are the labels most likely to be wrong.";
    section("Most confused pairs", about, body)
}
