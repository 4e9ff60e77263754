//! Self-contained HTML reports: a kit of parts, and the sections that describe a model's answers.

mod axis;
mod chart;
mod confidence;
mod confusion;
mod page;

use maud::{Markup, html};

pub use axis::Axis;
pub use chart::{Chart, DISTINCT_SERIES, Mark, Series, Style, histogram};
pub use confidence::confidence;
pub use page::{figures, page, section, side_by_side, table};

use super::{Answers, Report};
use crate::train::Example;

/// Where one model fails, and what it has learnt. `terms` are its `strongest_terms`.
pub fn diagnosis(answers: &Answers, examples: &[Example], terms: &[Vec<String>]) -> Markup {
    html! {
        (confusion::matrix(answers))
        (confusion::pairs(answers, examples))
        (classes(answers, terms))
    }
}

fn classes(answers: &Answers, terms: &[Vec<String>]) -> Markup {
    let scores: Report = answers.scores();
    let mut rows: Vec<Vec<String>> = scores.rows("Class").map(Vec::from).collect();
    rows[0].push("Strongest terms".into());
    for (row, class) in rows[1..].iter_mut().zip(scores.classes.keys().map(Some).chain([None; 2])) {
        let class = answers.classes.iter().position(|name| Some(name) == class);
        row.push(
            class
                .and_then(|class| terms.get(class))
                .map_or(String::new(), |terms| terms.join(", ")),
        );
    }
    let about =
        "A class's strongest terms are the stems that, alone in a text, most raise its score.";
    section("Classes and their strongest terms", about, table(rows, 1..5, None))
}
