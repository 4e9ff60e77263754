//! An answer in numbers, which each interface dresses in its own objects.

use std::ops::Range;

use crate::model::labels::Chance;
use crate::model::{Classes, sort_by_score};
use crate::{Evidence, Level};

/// A niche is named from this probability. A little under a half gives the best F1.
const NAMED: f32 = 0.42;
/// From this probability a niche's suppliers are told that the notice may be theirs.
const POSSIBLE: f32 = 0.02;
/// The same for all the suppliers of an area, where the purchase may be a general one.
const POSSIBLY_GENERAL: f32 = 0.2;
/// Under this probability another area is too unlikely to raise anyone's hopes.
const PLAUSIBLE_AREA: f32 = 0.1;

#[derive(Clone, Default)]
pub struct Verdict {
    /// The likeliest classes, best first: at least `Options::top`, if there are that many.
    pub ranked: Vec<usize>,
    /// One for each class.
    pub probabilities: Vec<f32>,
    pub review: bool,
    pub notice: bool,
    pub outside: bool,
    pub also: Vec<usize>,
    /// Every label that was weighed, the likeliest first.
    pub chances: Vec<Chance>,
    /// Those that are named, in the same order.
    pub niches: Vec<Chance>,
    /// Each label whose suppliers may want the notice, once. See `Classes`.
    pub interest: Vec<(usize, Level)>,
    /// In bytes.
    pub passage: Range<usize>,
    /// The same in UTF-16 units.
    pub objeto: Range<usize>,
    /// For the area, and then for each of `niches`. Empty unless it was asked for.
    pub evidence: Vec<Vec<Evidence>>,
}

impl Verdict {
    /// Adds to `also` the areas whose labels say that they are bought too.
    pub fn name_second_areas(&mut self, classes: &Classes, threshold: f32) {
        self.niches.clear();
        self.niches.extend(self.chances.iter().filter(|chance| chance.second >= threshold));
        sort_by_score(&mut self.niches, |chance| chance.second);
        for class in self.niches.drain(..).map(|chance| classes.area_of(chance.label)) {
            if class != self.ranked[0] && !self.also.contains(&class) {
                self.also.push(class);
            }
        }
    }

    /// Names the likely niches of the areas bought.
    pub fn name_niches(&mut self, classes: &Classes) {
        let Self { ranked, also, chances, niches, .. } = self;
        let is_bought = |class| class == ranked[0] || also.contains(&class);
        niches.clear();
        niches.extend(chances.iter().filter(|chance| {
            chance.probability >= NAMED
                && classes.niche(chance.label).is_some_and(|niche| is_bought(niche.class))
        }));
    }

    pub fn note_interest(&mut self, classes: &Classes) {
        let Self { ranked, probabilities, review, also, chances, niches, interest, .. } = self;
        interest.clear();
        if !self.notice || self.outside {
            return;
        }
        let mut note = |label: usize, level| {
            if interest.iter().all(|&(noted, _)| noted != label) {
                interest.push((label, level));
            }
        };
        let bought = || ranked[..1].iter().chain(&*also).copied();
        bought()
            .chain(niches.iter().map(|niche| niche.label))
            .for_each(|label| note(label, Level::Yes));
        for &class in
            ranked[1..].iter().filter(|&&class| *review && probabilities[class] >= PLAUSIBLE_AREA)
        {
            note(class, Level::Maybe);
        }
        for &Chance { label, probability, .. } in &*chances {
            let class = classes.area_of(label);
            if probability >= POSSIBLY_GENERAL {
                note(class, Level::Maybe);
            }
            if label != class && probability >= POSSIBLE {
                note(label, Level::Maybe);
            } else if label == class && probability >= POSSIBLY_GENERAL {
                classes.niches_of(class).for_each(|niche| note(niche, Level::Maybe));
            }
        }
        // An area bought with none of its niches named may be for any of them.
        for class in bought()
            .filter(|&class| niches.iter().all(|niche| classes.area_of(niche.label) != class))
        {
            classes.niches_of(class).for_each(|niche| note(niche, Level::Maybe));
        }
    }
}
