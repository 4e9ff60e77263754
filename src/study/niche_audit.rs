//! Finds the niches that a corpus most likely gives wrongly or leaves out, by models that never saw
//! their rows.

use super::{Error, Split};
use crate::model::{Scratch, sigmoid};
use crate::train::{self, Example, Progress, Recipe};

/// Turns a score, which runs from −1 to 1, into a logit.
const SHARPNESS: f32 = 4.5;
/// A model cannot learn a smaller niche, and so disputes it even where it is right.
const LEAST_NICHE: usize = 5;

pub struct NicheDoubt {
    pub row: usize,
    /// The chance that the row's least likely niche is wrong and that it lacks `suggested`.
    pub doubt: f32,
    pub given: String,
    /// The likeliest niche, or area in general, that the row does not have.
    pub suggested: String,
}

/// One for each row with niches, the most doubtful first. `split` is into folds.
pub fn audit_niches(
    recipe: &Recipe,
    examples: &[Example],
    split: Split,
    progress: &Progress,
) -> Result<Vec<NicheDoubt>, Error> {
    let (mut plan, samples) = train::prepare(recipe.clone(), examples, &[])?;
    let (mut doubts, mut sizes) = (Vec::new(), vec![0; plan.classes.label_count()]);
    if plan.classes.niches.is_empty() {
        return Ok(doubts);
    }
    plan.learns_labels = true;
    samples.iter().flat_map(|sample| sample.labels.iter()).for_each(|label| sizes[label] += 1);
    for (number, round) in (1..).zip(split.rounds(&samples, recipe.seed)?) {
        let model =
            plan.fit(&round.trained, &progress.within(&format!("Niches, fold {number}")))?;
        let mut scratch = Scratch::default();
        for row in round.tested {
            model.score(samples[row].text, &mut scratch);
            let (labels, scores) = (&samples[row].labels, &scratch.labels.scores);
            let by_score = |&a: &usize, &b: &usize| scores[a].total_cmp(&scores[b]);
            let given = labels.iter().filter(|&label| sizes[label] >= LEAST_NICHE).min_by(by_score);
            let suggested =
                (0..scores.len()).filter(|&label| !labels.contains(label)).max_by(by_score);
            let (Some(given), Some(suggested)) = (given, suggested) else { continue };
            let doubt =
                sigmoid(-SHARPNESS * scores[given]) * sigmoid(SHARPNESS * scores[suggested]);
            let [given, suggested] =
                [given, suggested].map(|label| plan.classes.id_of(label).to_owned());
            doubts.push(NicheDoubt { row, doubt, given, suggested });
        }
    }
    doubts.sort_by(|a, b| b.doubt.total_cmp(&a.doubt).then(a.row.cmp(&b.row)));
    Ok(doubts)
}
