//! The HTML report on a vocabulary.

use maud::{Markup, html};

use super::{Statistics, charts};
use crate::study::report::{Mark, Series, Style, figures, section, side_by_side, table};

/// A browser lays out a table of this many rows at once.
pub(super) const ROWS_SHOWN: usize = 3_000;

impl Statistics<'_> {
    pub fn report(&self, most: Option<usize>) -> Markup {
        let maxima = || self.terms.iter().map(|term| term.frequency.max);
        let axes = ["Highest count in one document", "Terms"];
        let charts = [self.curve(), charts::doubling("Maximum counts", axes, maxima(), maxima())];
        let shown = most.unwrap_or(ROWS_SHOWN).min(self.terms.len());
        let about = format!(
            "{shown} of {} terms. \"With\" and \"without\" count documents. The mean and median \
             are those of the documents with the term.",
            self.terms.len()
        );
        let luhn = "Terms above an upper cut are too common to tell documents apart, and those \
                    below a lower cut too rare to learn from.";
        html! {
            // The curve shows the cuts.
            (figures(self.figures().into_iter().filter(|(name, _)| !name.ends_with("cut"))))
            (section("Frequencies", luhn, side_by_side(charts)))
            (section("Terms", &about, table(self.table(shown), self.numbers(), None)))
        }
    }

    fn curve(&self) -> Markup {
        let mut series = vec![charts::curve("All terms", &self.ranked)];
        series.extend(self.zipf.map(|zipf| {
            let ends = [1.0, self.ranked.len() as f64].map(|rank| (rank, zipf.total_at(rank)));
            Series::new(&format!("Fitted line, slope {:.2}", zipf.slope), Style::Guide, ends)
        }));
        let selection = &self.corpus.selection;
        let marks = [("Lower", selection.lower), ("Upper", selection.upper)]
            .map(|(name, cut)| cut.map(|cut| Mark::Y(cut as f64, format!("{name} cut: {cut}"))));
        charts::zipf(series, marks.into_iter().flatten().collect())
    }
}
