//! Tries a learner at several Luhn cuts, and recommends one.

use maud::{Markup, html};

use super::CorpusTerms;
use super::statistics::rounded;
use crate::features::{Idf, TermValue};
use crate::files::Cell;
use crate::study::report::{Axis, Chart, Series, Style, figures, section, side_by_side, table};
use crate::study::{Error, Measures, Split, percent, trial};
use crate::train::{self, Example, Progress, Recipe};

/// The lower cuts, in hundredths of the smallest class's size.
const LOWER_CUTS: [u32; 4] = [10, 25, 50, 100];
/// The upper cuts, in standard deviations above the mean of the terms that the first cut leaves.
const UPPER_CUTS: [f64; 2] = [1.0, 2.0];
/// Each multiplies a term's count by this idf, and may then scale the row to unit length.
const WEIGHTINGS: [(&str, Idf, bool); 2] = [("tf", Idf::None, false), ("tf-idf", Idf::Plain, true)];

struct Attempt {
    recipe: Recipe,
    weighting: &'static str,
    lower: u32,
    /// On the whole corpus. Each fold works its own out.
    upper: Option<u64>,
    measures: Measures,
}

pub struct Sweep {
    attempts: Vec<Attempt>,
    smallest_class: u32,
    highest_total: u64,
    /// The attempts with the least error, and the one recommended.
    best: usize,
    chosen: usize,
}

impl Sweep {
    /// The recipe's own Luhn cuts and weighting are replaced. `note` hears of cuts left out.
    pub fn run(
        recipe: &Recipe,
        examples: &[Example],
        split: Split,
        progress: &Progress,
        note: impl Fn(&str),
    ) -> Result<Self, Error> {
        let mut base =
            Recipe { features: recipe.features.clone().without_cuts(), ..recipe.clone() };
        let CorpusTerms { classes, labels, vectorizer, selection, .. } =
            CorpusTerms::new(&base, examples)?;
        base.text.language = Some(vectorizer.settings.language);
        let mut sizes = vec![0; classes.len()];
        labels.into_iter().flatten().for_each(|class| sizes[class] += 1);
        let smallest_class = sizes.into_iter().min().unwrap_or(0);
        let mut cuts =
            LOWER_CUTS.map(|share| ((smallest_class * share / 100).max(1), None)).to_vec();
        cuts.dedup();
        let first = cuts[0].0;
        cuts.extend(UPPER_CUTS.map(|deviations| (first, Some(deviations))));

        let mut attempts = Vec::new();
        for (weighting, idf, l2) in WEIGHTINGS {
            for &(lower, deviations) in &cuts {
                let mut recipe = base.clone();
                let features = &mut recipe.features;
                (features.min_count, features.sd_above) = (Some(lower), deviations);
                features.weigh(TermValue::Count, idf, l2);
                let (_, upper) = train::selection::cuts(&selection.totals, features);
                let name = describe(weighting, lower, upper);
                match trial(&recipe, examples, split, &progress.within(&name)) {
                    Err(Error::Train(train::Error::NoTerms)) => {
                        note(&format!("Left out {name}: no term is left in some fold."));
                    }
                    tried => {
                        let measures = tried?.measures;
                        attempts.push(Attempt { recipe, weighting, lower, upper, measures });
                    }
                }
            }
        }
        let (best, chosen) = recommend(&attempts).ok_or(train::Error::NoTerms)?;
        let highest_total = selection.totals.into_iter().max().unwrap_or(0);
        Ok(Self { attempts, smallest_class, highest_total, best, chosen })
    }

    pub fn recommended(&self) -> &Recipe {
        &self.attempts[self.chosen].recipe
    }

    pub fn advice(&self) -> String {
        let Attempt { weighting, lower, upper, measures, .. } = &self.attempts[self.chosen];
        let least = percent(self.attempts[self.best].measures.error);
        let reason = if self.best == self.chosen {
            "No attempt errs less".into()
        } else {
            format!("It has the fewest terms of those within a standard error of the best, {least}")
        };
        format!(
            "Recommended: {}, with {} terms and {} error. {reason}.",
            describe(weighting, *lower, *upper),
            measures.terms,
            percent(measures.error),
        )
    }

    /// The header and the rows of a CSV. Errors are shares.
    pub fn sheet(&self) -> (Vec<String>, Vec<Vec<Cell>>) {
        let columns = "weighting lower_cut upper_cut terms apparent_error error deviation rules \
                       terms_used recommended";
        let row = |(number, attempt): (usize, &Attempt)| {
            let Measures { terms, apparent_error, error, deviation, .. } = attempt.measures;
            let [rules, terms_used] =
                [attempt.measures.rules, attempt.measures.terms_used].map(|n| n.map(|n| n as f64));
            let cuts = [Some(attempt.lower.into()), attempt.upper.map(|cut| cut as f64)];
            let measured = [terms as f64, apparent_error, error, deviation].map(Some);
            let numbers = cuts.into_iter().chain(measured).chain([rules, terms_used]);
            let mut cells = vec![Cell::from(attempt.weighting)];
            cells.extend(numbers.map(|number| number.map_or("".into(), rounded)));
            cells.push(if number == self.chosen { "yes" } else { "no" }.into());
            cells
        };
        let rows = self.attempts.iter().enumerate().map(row).collect();
        (columns.split(' ').map(String::from).collect(), rows)
    }

    /// The same for people, header first.
    pub fn table(&self) -> Vec<Vec<String>> {
        let mut header = vec!["Weighting", "Lower cut", "Upper cut", "Terms", "Apparent error"];
        header.extend(["Error", "Deviation"]);
        header.extend(self.attempts[0].measures.rules.iter().flat_map(|_| ["Rules", "Terms used"]));
        let row = |Attempt { weighting, lower, upper, measures, .. }: &Attempt| {
            let upper = upper.map_or(String::new(), |cut| cut.to_string());
            let mut row = vec![weighting.to_string(), lower.to_string(), upper];
            row.push(measures.terms.to_string());
            row.extend([measures.apparent_error, measures.error, measures.deviation].map(percent));
            row.extend(measures.rules.iter().chain(&measures.terms_used).map(usize::to_string));
            row
        };
        let header = header.into_iter().map(String::from).collect();
        std::iter::once(header).chain(self.attempts.iter().map(row)).collect()
    }

    pub fn report(&self) -> Markup {
        let chosen = &self.attempts[self.chosen];
        let headline = [
            ("Smallest class", self.smallest_class.to_string()),
            ("Recommended cut", describe(chosen.weighting, chosen.lower, chosen.upper)),
            ("Terms", chosen.measures.terms.to_string()),
            ("Error", percent(chosen.measures.error)),
        ];
        let first = self.attempts[0].lower;
        let by_lower = self.chart("Error against the lower cut", "Lowest total kept", |attempt| {
            attempt.upper.is_none().then_some(attempt.lower.into())
        });
        let by_upper = self.chart("Error against the upper cut", "Highest total kept", |attempt| {
            (attempt.lower == first).then_some(attempt.upper.unwrap_or(self.highest_total))
        });
        let about = format!(
            "Bars reach one standard deviation of the folds' errors. The upper cuts go with a \
             lower cut of {first}, and the point at {} has no upper cut.",
            self.highest_total
        );
        html! {
            (figures(headline))
            (section("Cuts", &self.advice(), table(self.table(), 1..usize::MAX, Some(self.chosen))))
            (section("Error against cut", &about, side_by_side([by_lower, by_upper])))
        }
    }

    /// `cut` places an attempt on the x axis, or leaves it out.
    fn chart(&self, title: &str, x: &str, cut: impl Fn(&Attempt) -> Option<u64>) -> Markup {
        let series = WEIGHTINGS.map(|(weighting, ..)| {
            let tried = self.attempts.iter().filter(|attempt| attempt.weighting == weighting);
            let mut points: Vec<_> =
                tried.filter_map(|attempt| Some((cut(attempt)?, &attempt.measures))).collect();
            points.sort_by_key(|(cut, _)| *cut);
            let errors = points.iter().map(|(cut, measures)| (*cut as f64, measures.error));
            let spread = points.iter().map(|(_, measures)| measures.deviation).collect();
            Series::new(weighting, Style::DottedLine, errors).with_spread(spread)
        });
        let (x, y) = (Axis::log(x), Axis::percent("Cross-validated error"));
        Chart { title, x, y, series: series.into(), marks: Vec::new() }.draw()
    }
}

/// The attempt with the least error, and the one with the fewest terms of those within a standard
/// error of it: the folds cannot tell them apart, and fewer terms make a smaller model.
fn recommend(attempts: &[Attempt]) -> Option<(usize, usize)> {
    let all = || attempts.iter().map(|attempt| &attempt.measures).enumerate();
    let by_error = |a: &Measures, b: &Measures| a.error.total_cmp(&b.error);
    let (best, least) =
        all().min_by(|(_, a), (_, b)| by_error(a, b).then(a.terms.cmp(&b.terms)))?;
    let bound = least.error + least.deviation / (least.fold_errors.len() as f64).sqrt();
    let close = all().filter(|(_, measures)| measures.error <= bound);
    let (chosen, _) = close.min_by(|(_, a), (_, b)| a.terms.cmp(&b.terms).then(by_error(a, b)))?;
    Some((best, chosen))
}

fn describe(weighting: &str, lower: u32, upper: Option<u64>) -> String {
    match upper {
        Some(upper) => format!("{weighting}, counts {lower} to {upper}"),
        None => format!("{weighting}, counts from {lower}"),
    }
}
