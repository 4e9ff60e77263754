//! What speaks for and against a candidate label.

use bincode::{BorrowDecode, Encode};

use super::{LabelHead, LabelScores};
use crate::model::link::Link;
use crate::model::{Classes, List};

pub const PREDICTORS: usize = 26;
/// The first is the label's score. All are near 1 in size.
pub type Predictors = [f32; PREDICTORS];

/// What the corpus showed of its labels. Each figure is a logarithm, in sixteenths.
#[derive(Clone, Encode, BorrowDecode)]
pub struct Statistics {
    /// The rows of each label.
    pub sizes: List<u8>,
    /// Of a thousand rows with the one label, those that have the other too.
    pub together: PairRates,
    /// Of a thousand rows of the one class, those that buy from the other too.
    pub seconds: PairRates,
}

/// Sorted by the pair.
#[derive(Clone, Encode, BorrowDecode)]
pub struct PairRates(pub List<(u16, u16, u8)>);

impl PairRates {
    fn of(&self, first: usize, other: usize) -> f32 {
        let key = |first: u16, other: u16| u32::from(first) << 16 | u32::from(other);
        let wanted = key(first as u16, other as u16);
        let found = self.0.binary_search_by_key(&wanted, |&(first, other, _)| key(first, other));
        found.map_or(0.0, |at| f32::from(self.0[at].2) / 64.0)
    }
}

/// Keeps a number of any size between −2 and 2.
fn squash(value: f32) -> f32 {
    2.0 * value / (1.0 + value.abs())
}

impl LabelHead {
    /// The phrase that gives a label its highest score, and that score.
    fn best_phrase(&self, found: &LabelScores, label: usize) -> (usize, f32) {
        let scores = (0..found.phrases.len()).map(|place| (place, self.alone(found, place, label)));
        scores.fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// Each candidate with its predictors. `ranked` starts with the two best classes.
    pub fn predictors<'a>(
        &'a self,
        classes: &'a Classes,
        found: &'a LabelScores,
        areas: &'a [f32],
        ranked: &'a [usize],
    ) -> impl Iterator<Item = (usize, Predictors)> {
        let LabelScores { scores, candidates, phrases, .. } = found;
        let Statistics { sizes, together, seconds } = &self.statistics;
        let listed = phrases.iter().filter(|phrase| phrase.purposes == 0).count();
        let best = ranked[0];
        candidates.iter().map(move |&label| {
            let class = classes.area_of(label);
            let mut others = candidates.iter().copied().filter(|&other| other != label);
            let is_sibling = |&other: &usize| other != class && classes.area_of(other) == class;
            let (sibling, rival) = (others.clone().find(is_sibling), others.next());
            let score_of = |label: Option<usize>| label.map_or(-1.0, |label| scores[label]);
            let (place, score_alone) = self.best_phrase(found, label);
            let phrase = &phrases[place];
            let rival_place = rival.map_or(place, |rival| self.best_phrase(found, rival).0);
            #[rustfmt::skip]
            let predictors = [
                scores[label],
                score_of(rival),
                score_of(sibling),
                score_of((class != label).then_some(class)),
                f32::from(class == label),
                f32::from(sizes[label]) / 32.0 - 2.5,
                // Its area, beside the others.
                squash(areas[class]),
                squash(areas[ranked[usize::from(class == best)]]),
                squash(areas[class] - areas[ranked[usize::from(class == best)]]),
                f32::from(class == best),
                if class == best { 0.0 } else { seconds.of(best, class) },
                // Its phrase.
                score_alone,
                score_alone - phrase.best,
                self.alone(found, 0, label),
                phrase.mass,
                squash(phrase.position / 3.0),
                f32::from(phrase.link == Link::And),
                f32::from(phrase.link == Link::Comma),
                f32::from(phrase.link == Link::Purpose),
                f32::from(phrase.purposes > 0),
                squash((listed - 1) as f32),
                // A rival in the same phrase is another reading. In another, it is another thing bought.
                rival.map_or(0.0, |rival| together.of(rival, label)),
                f32::from(rival_place < place),
                f32::from(rival_place > place),
                rival.map_or(-1.0, |rival| self.alone(found, place, rival)),
                f32::from(rival.is_some_and(|rival| classes.area_of(rival) == class)),
            ];
            (label, predictors)
        })
    }
}
