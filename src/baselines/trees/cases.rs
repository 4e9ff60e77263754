//! Each row's class and weight, and their sums over a set of rows.

use crate::train::training_set::Targets;

/// Weights are rounded to one part in this many. Their sums are then exact, so taking rows away
/// leaves no dust and the order of adding does not matter.
const GRAIN: f32 = 1024.0;

#[derive(Clone, Copy)]
pub struct Case {
    pub class: u16,
    /// Zero for a row that is out of play.
    pub weight: f32,
}

pub fn cases(targets: &Targets) -> Vec<Case> {
    let case = |(class, weight): (usize, &f32)| Case {
        class: class as u16,
        weight: (weight * GRAIN).round().max(1.0) / GRAIN,
    };
    targets.classes().into_iter().zip(&targets.weights).map(case).collect()
}

/// The weight of each class among some rows. Its work grows with the classes that are there.
#[derive(Clone)]
pub struct Tally {
    weights: Vec<f64>,
    present: Vec<u16>,
    pub total: f64,
}

impl Tally {
    pub fn new(classes: usize) -> Self {
        Self { weights: vec![0.0; classes], present: Vec::new(), total: 0.0 }
    }

    pub fn of(cases: impl IntoIterator<Item = Case>, classes: usize) -> Self {
        let mut tally = Self::new(classes);
        cases.into_iter().for_each(|case| tally.add(case));
        tally
    }

    pub fn of_rows(rows: &[u32], cases: &[Case], classes: usize) -> Self {
        Self::of(rows.iter().map(|&row| cases[row as usize]), classes)
    }

    /// How many classes the corpus has.
    pub fn classes(&self) -> usize {
        self.weights.len()
    }

    #[inline]
    pub fn weight(&self, class: u16) -> f64 {
        self.weights[usize::from(class)]
    }

    #[inline]
    pub fn add(&mut self, case: Case) {
        let weight = &mut self.weights[usize::from(case.class)];
        if *weight == 0.0 && case.weight > 0.0 {
            self.present.push(case.class);
        }
        *weight += f64::from(case.weight);
        self.total += f64::from(case.weight);
    }

    pub fn remove(&mut self, case: Case) {
        self.weights[usize::from(case.class)] -= f64::from(case.weight);
        self.total -= f64::from(case.weight);
        if self.weight(case.class) == 0.0 {
            self.present.retain(|&class| class != case.class);
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.present.drain(..).for_each(|class| self.weights[usize::from(class)] = 0.0);
        self.total = 0.0;
    }

    /// The classes that are there, with their weights.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (u16, f64)> {
        self.present.iter().map(|&class| (class, self.weight(class)))
    }

    pub fn is_pure(&self) -> bool {
        self.present.len() < 2
    }

    /// The heaviest class and its weight.
    pub fn majority(&self) -> (u16, f64) {
        heaviest(self.iter())
    }
}

/// Ties go to the lower number.
pub fn heaviest(classes: impl Iterator<Item = (u16, f64)>) -> (u16, f64) {
    classes.fold((0, 0.0), |best, one| if (one.1, best.0) > (best.1, one.0) { one } else { best })
}
