//! The steps from a text to an answer.

use std::ops::Range;
use std::sync::Arc;

use crate::answer::utf16_length;
use crate::edital::{self, Basis, Found};
use crate::features::Workspace;
use crate::model::{self, Activations, Model};
use crate::{
    Area, BundleError, Classification, Evidence, Level, Objeto, Options, Ranked, TextTooLong,
};

/// The area of a notice that does not say what it buys, in models that have one.
const UNNAMED_AREA: &str = "indefinido";
/// However few areas are asked for, the item table is weighed against this many.
const LEAST_RANKED: usize = 4;
/// The part of a vague objeto's doubt that its item table may claim.
const ITEMS_PART: f32 = 0.8;
/// An area with this share of the items is named as a second area.
const LEAST_ITEM_SHARE: f32 = 0.2;

/// Under this probability a runner-up is too unlikely to raise anyone's hopes.
const PLAUSIBLE: f32 = 0.1;

/// Classifies notices with one model.
///
/// It remembers the words it has met, which is why classifying needs `&mut self`. Clones share the
/// model, so give each thread its own.
#[derive(Clone)]
pub struct Classifier {
    pub(crate) model: Arc<Model>,
    pub(crate) checksum: u32,
    workspace: Workspace,
    activations: Activations,
    pub(crate) verdict: Verdict,
}

/// An answer in numbers, which each interface dresses in its own objects.
#[derive(Clone, Default)]
pub(crate) struct Verdict {
    /// The likeliest classes, best first: at least `Options::top`, if there are that many.
    pub ranked: Vec<usize>,
    /// One for each class.
    pub probabilities: Vec<f32>,
    pub review: bool,
    pub also: Vec<usize>,
    /// Each label whose suppliers may want the notice, once. See `Classes::label`.
    pub interest: Vec<(usize, Level)>,
    /// In bytes.
    pub passage: Range<usize>,
    /// The same in UTF-16 units.
    pub objeto: Range<usize>,
    pub evidence: Vec<Evidence>,
}

impl Verdict {
    fn note_interest(&mut self) {
        let Self { ranked, probabilities, review, also, interest, .. } = self;
        interest.clear();
        interest.extend(ranked[..1].iter().chain(&*also).map(|&class| (class, Level::Yes)));
        let rivals = ranked[1..].iter().filter(|&class| {
            *review && probabilities[*class] >= PLAUSIBLE && !also.contains(class)
        });
        interest.extend(rivals.map(|&class| (class, Level::Maybe)));
    }
}

impl Classifier {
    /// Loads a bundle written by `crivo train`.
    pub fn from_bytes(bundle: &[u8]) -> Result<Self, BundleError> {
        let (model, checksum) = Model::from_bundle(bundle)?;
        Ok(Self {
            model: Arc::new(model),
            checksum,
            workspace: Workspace::default(),
            activations: Activations::default(),
            verdict: Verdict::default(),
        })
    }

    /// The areas that it can answer.
    pub fn areas(&self) -> &[Area] {
        &self.model.classes.areas
    }

    /// Classifies an objeto, or a whole edital by the objeto found in it.
    pub fn classify(
        &mut self,
        text: &str,
        options: &Options,
    ) -> Result<Classification, TextTooLong> {
        self.judge(text, options)?;
        let Verdict { ranked, probabilities, review, also, passage, objeto, evidence, .. } =
            &self.verdict;
        let areas = self.areas();
        let runner = |&class: &usize| Ranked {
            area: areas[class].id.clone(),
            name: areas[class].name.clone(),
            probability: probabilities[class],
        };
        let best = &areas[ranked[0]];
        Ok(Classification {
            area: best.id.clone(),
            name: best.name.clone(),
            group: best.group.clone(),
            confidence: probabilities[ranked[0]],
            review: *review,
            also: also.iter().map(|&class| areas[class].id.clone()).collect(),
            ranking: ranked.iter().take(options.top).map(runner).collect(),
            objeto: Objeto {
                text: text[passage.clone()].to_owned(),
                start: objeto.start,
                end: objeto.end,
            },
            evidence: options.explain.then(|| evidence.clone()),
            matches: None,
        })
    }

    pub(crate) fn judge(&mut self, text: &str, options: &Options) -> Result<&Verdict, TextTooLong> {
        TextTooLong::check(text)?;
        let found = self.find_objeto(text);
        let passage = &text[found.passage.clone()];
        self.weigh(passage, found.basis, options);
        if matches!(found.basis, Basis::Stated | Basis::Guessed) && self.is_vague(passage) {
            self.consult_items(text);
        }

        let Self { model, workspace, activations, verdict, .. } = self;
        let start = utf16_length(&text[..found.passage.start]);
        verdict.objeto = start..start + utf16_length(passage);
        verdict.passage = found.passage;
        verdict.note_interest();
        verdict.evidence.clear();
        if options.explain {
            verdict.evidence = in_utf16(
                model::stretches(model, passage, verdict.ranked[0], workspace, activations),
                passage,
                start,
            );
        }
        Ok(verdict)
    }

    fn find_objeto(&mut self, text: &str) -> Found {
        if !self.model.finds_objeto {
            return Found::whole(text);
        }
        let Self { model, workspace, activations, .. } = self;
        edital::find(text, &mut |passage| model.probabilities(passage, workspace, activations))
    }

    /// Scores the passage, ranks the areas, and decides on review and second areas.
    fn weigh(&mut self, passage: &str, basis: Basis, options: &Options) {
        let Self { model, workspace, activations, verdict, .. } = self;
        let Model { vectorizer, scorer, calibration, second, .. } = &**model;
        let vector = vectorizer.vectorize(passage, workspace);
        let scores = scorer.score(vector.row, activations);
        let familiarity = if basis == Basis::Missing { 0.0 } else { vector.familiarity };
        calibration.probabilities(scores, familiarity, &mut verdict.probabilities);
        let count = options.top.max(LEAST_RANKED);
        model::rank(scores, count, &mut verdict.ranked);
        if vector.row.is_empty() {
            // With no known term the scores are only the biases, and their winner means nothing.
            let best = model.classes.label(UNNAMED_AREA).unwrap_or(verdict.ranked[0]);
            verdict.probabilities.swap(best, verdict.ranked[0]);
            model::rank(&verdict.probabilities, count, &mut verdict.ranked);
        }

        // A confidence may round to 1, and a threshold of 1 must still mark it.
        let confidence = verdict.probabilities[verdict.ranked[0]].min(1.0 - f32::EPSILON);
        let unsure = confidence < options.threshold.unwrap_or(calibration.threshold);
        verdict.review = unsure || familiarity == 0.0 || basis == Basis::Guessed;
        verdict.also.clear();
        if let Some(second) = second.as_ref().filter(|_| familiarity >= calibration.familiar) {
            let best = verdict.ranked[0];
            for (class, predictors) in
                second.candidates(model, passage, best, workspace, activations)
            {
                if second.accepts(&predictors) && !verdict.also.contains(&class) {
                    verdict.also.push(class);
                }
            }
        }
    }

    /// Whether the objeto left open what is bought.
    fn is_vague(&self, objeto: &str) -> bool {
        let best = self.verdict.ranked[0];
        edital::names_no_goods(objeto)
            || self.areas()[best].id == UNNAMED_AREA
            || self.verdict.probabilities[best] < self.model.calibration.threshold
    }

    /// Lets the document's item table reorder the runners-up and add second areas. The best area
    /// and its confidence stay those of the objeto.
    fn consult_items(&mut self, text: &str) {
        let Self { model, workspace, activations, verdict, .. } = self;
        let Verdict { ranked, probabilities, also, .. } = verdict;
        let shares = edital::item_shares(text, &mut |item| {
            model.probabilities(item, workspace, activations)
        });
        let (best, confidence) = (ranked[0], probabilities[ranked[0]]);
        let is_other =
            |class: usize| class != best && model.classes.areas[class].id != UNNAMED_AREA;
        let others = || shares.iter().copied().enumerate().filter(|&(class, _)| is_other(class));
        let total: f32 = others().map(|(_, share)| share).sum();
        if total == 0.0 {
            return;
        }
        // As much of the doubt moves to the items' areas as can without passing the best area.
        let doubt = 1.0 - confidence;
        let runner_up = probabilities[ranked[1]];
        let moved = (ITEMS_PART * doubt).min(0.99 * (confidence - runner_up));
        for probability in probabilities.iter_mut() {
            *probability *= 1.0 - moved / doubt.max(f32::MIN_POSITIVE);
        }
        for (class, share) in others() {
            probabilities[class] += moved * share / total;
        }
        probabilities[best] = confidence;
        model::rank(probabilities, ranked.len(), ranked);
        let named = ranked.iter().filter(|&&class| {
            is_other(class) && shares[class] >= LEAST_ITEM_SHARE && !also.contains(&class)
        });
        also.extend(named.collect::<Vec<_>>());
    }
}

/// Restates byte ranges of `passage`, which come in order, as offsets in the caller's text.
fn in_utf16(stretches: Vec<(Range<usize>, f32)>, passage: &str, mut units: usize) -> Vec<Evidence> {
    let mut bytes = 0;
    let mut advance = |to| {
        units += utf16_length(&passage[bytes..to]);
        bytes = to;
        units
    };
    let restate = |(span, weight): (Range<usize>, f32)| Evidence {
        start: advance(span.start),
        end: advance(span.end),
        weight,
    };
    stretches.into_iter().map(restate).collect()
}
