//! The steps from a text to an answer.

use std::sync::Arc;

use crate::answer::utf16_length;
use crate::edital::{self, Basis, Found};
use crate::features::Reading;
use crate::model::{self, Model, Scratch, Stretch};
use crate::verdict::Verdict;
use crate::{
    Area, BundleError, Classification, Evidence, Niche, Objeto, Options, Ranked, RankedNiche,
    TextTooLong,
};

/// The area of a notice that does not say what it buys, in models that have one.
const UNNAMED_AREA: &str = "indefinido";
/// However few areas are asked for, the item table is weighed against this many.
const LEAST_RANKED: usize = 4;
/// The part of a vague objeto's doubt that its item table may claim.
const ITEMS_PART: f32 = 0.8;
/// An area with this share of the items is named as a second area.
const LEAST_ITEM_SHARE: f32 = 0.2;

/// Classifies notices with one model.
///
/// It remembers the words it has met, which is why classifying needs `&mut self`. Clones share the
/// model, so give each thread its own.
#[derive(Clone)]
pub struct Classifier {
    pub(crate) model: Arc<Model>,
    pub(crate) checksum: u32,
    scratch: Scratch,
    pub(crate) verdict: Verdict,
}

impl Classifier {
    /// Loads a bundle written by `crivo train`.
    pub fn from_bytes(bundle: &[u8]) -> Result<Self, BundleError> {
        Model::from_bundle(bundle).map(|(model, checksum)| Self::new(model, checksum))
    }

    pub(crate) fn new(model: Model, checksum: u32) -> Self {
        Self {
            model: Arc::new(model),
            checksum,
            scratch: Scratch::default(),
            verdict: Verdict::default(),
        }
    }

    /// The areas that it can answer.
    pub fn areas(&self) -> &[Area] {
        &self.model.classes.areas
    }

    /// The niches that it can answer, in the order of their areas.
    pub fn niches(&self) -> &[Niche] {
        &self.model.classes.niches
    }

    /// Classifies an objeto, or a whole edital by the objeto found in it.
    pub fn classify(
        &mut self,
        text: &str,
        options: &Options,
    ) -> Result<Classification, TextTooLong> {
        self.judge(text, options)?;
        let Verdict { ranked, probabilities, also, passage, objeto, evidence, .. } = &self.verdict;
        let areas = self.areas();
        let runner = |&class: &usize| Ranked {
            area: areas[class].id.clone(),
            name: areas[class].name.clone(),
            probability: probabilities[class],
        };
        let niches = (1..).zip(&self.verdict.niches).filter_map(|(place, chance)| {
            let Niche { id, name, area, .. } = self.model.classes.niche(chance.label)?;
            Some(RankedNiche {
                niche: id.clone(),
                name: name.clone(),
                area: area.clone(),
                probability: chance.probability,
                evidence: evidence.get(place).cloned(),
            })
        });
        let best = &areas[ranked[0]];
        Ok(Classification {
            area: best.id.clone(),
            name: best.name.clone(),
            group: best.group.clone(),
            confidence: probabilities[ranked[0]],
            review: self.verdict.review,
            notice: self.verdict.notice,
            outside: self.verdict.outside,
            also: also.iter().map(|&class| areas[class].id.clone()).collect(),
            niches: niches.collect(),
            ranking: ranked.iter().take(options.top).map(runner).collect(),
            objeto: Objeto {
                text: text[passage.clone()].to_owned(),
                start: objeto.start,
                end: objeto.end,
            },
            evidence: evidence.first().cloned(),
            matches: None,
        })
    }

    pub(crate) fn judge(&mut self, text: &str, options: &Options) -> Result<&Verdict, TextTooLong> {
        TextTooLong::check(text)?;
        let found = self.find_objeto(text);
        let passage = &text[found.passage.clone()];
        self.weigh(passage, found.basis, options);
        let is_document = matches!(found.basis, Basis::Stated | Basis::Guessed);
        if is_document && self.verdict.notice && self.is_vague(passage) {
            self.consult_items(text);
        }

        let Self { model, verdict, .. } = self;
        verdict.name_niches(&model.classes);
        verdict.note_interest(&model.classes);
        let start = utf16_length(&text[..found.passage.start]);
        verdict.objeto = start..start + utf16_length(passage);
        verdict.passage = found.passage;
        verdict.evidence.clear();
        if options.explain {
            self.explain(passage);
        }
        Ok(&self.verdict)
    }

    fn find_objeto(&mut self, text: &str) -> Found {
        if !self.model.finds_objeto {
            return Found::whole(text);
        }
        edital::find(text, &mut |passage| self.model.probabilities(passage, &mut self.scratch))
    }

    /// Scores the passage, ranks the areas, and decides on review and second areas.
    fn weigh(&mut self, passage: &str, basis: Basis, options: &Options) {
        let reading = self.model.score(passage, &mut self.scratch);
        self.verdict.notice = basis != Basis::Missing && self.is_notice(passage, basis, reading);

        let Self { model, scratch, verdict, .. } = self;
        let Model { classes, calibration, .. } = &**model;
        let familiarity = if verdict.notice { reading.familiarity } else { 0.0 };
        calibration.probabilities(&scratch.scores, familiarity, &mut verdict.probabilities);
        let count = options.top.max(LEAST_RANKED);
        model::rank(&scratch.scores, count, &mut verdict.ranked);
        if model.reader(scratch).1.workspace.row().is_empty() {
            // With no known term the scores are only the biases, and their winner means nothing.
            let best = classes
                .label(UNNAMED_AREA)
                .map_or(verdict.ranked[0], |label| classes.area_of(label));
            verdict.probabilities.swap(best, verdict.ranked[0]);
            model::rank(&verdict.probabilities, count, &mut verdict.ranked);
        }

        // A confidence may round to 1, and a threshold of 1 must still mark it.
        let confidence = verdict.probabilities[verdict.ranked[0]].min(1.0 - f32::EPSILON);
        let unsure = confidence < options.threshold.unwrap_or(calibration.threshold);
        verdict.outside = verdict.notice && model.is_outside(scratch);
        verdict.review = unsure || verdict.outside || familiarity == 0.0 || basis == Basis::Guessed;
        verdict.also.clear();
        verdict.chances.clear();
        if let Some(head) = model.labels.as_ref().filter(|_| verdict.notice) {
            head.chances(
                classes,
                &scratch.labels,
                &scratch.scores,
                &verdict.ranked,
                &mut verdict.chances,
            );
            verdict.name_second_areas(classes, head.odds.second_threshold);
        } else if let Some(second) =
            model.second.as_ref().filter(|_| familiarity >= calibration.familiar)
        {
            verdict.also = second.find(model, passage, verdict.ranked[0], scratch);
        }
    }

    /// Whether the passage just scored reads as one of the model's texts. Format 1 asks only that
    /// it has a known term.
    fn is_notice(&self, passage: &str, basis: Basis, reading: Reading) -> bool {
        let (Model { format, finds_objeto, calibration, .. }, scratch) =
            self.model.reader(&self.scratch);
        if scratch.workspace.row().is_empty() {
            return false;
        }
        if *format == 1 || !finds_objeto || reading.stock_opening || basis != Basis::Whole {
            return true;
        }
        let recognised = model::highest(&scratch.scores) > 0.0;
        !edital::is_other_prose(passage, calibration.is_foreign(reading.familiarity), recognised)
    }

    fn explain(&mut self, passage: &str) {
        let Self { model, scratch, verdict, .. } = self;
        let Verdict { ranked, niches, objeto, evidence, .. } = verdict;
        let mut add = |stretches| evidence.push(in_utf16(stretches, passage, objeto.start));
        model.score(passage, scratch);
        add(model::area_evidence(model, passage, ranked[0], scratch));
        for (head, niche) in model.labels.iter().cycle().zip(&*niches) {
            add(model::label_evidence(
                head,
                &model.vectorizer,
                passage,
                niche.label,
                &mut scratch.workspace,
            ));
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
    #[cold]
    fn consult_items(&mut self, text: &str) {
        let Self { model, scratch, verdict, .. } = self;
        let Verdict { ranked, probabilities, also, .. } = verdict;
        let shares = edital::item_shares(text, &mut |item| model.probabilities(item, scratch));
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
fn in_utf16(stretches: Vec<Stretch>, passage: &str, mut units: usize) -> Vec<Evidence> {
    let mut bytes = 0;
    let mut advance = |to| {
        units += utf16_length(&passage[bytes..to]);
        bytes = to;
        units
    };
    let restate = |(span, weight): Stretch| Evidence {
        start: advance(span.start),
        end: advance(span.end),
        weight,
    };
    stretches.into_iter().map(restate).collect()
}
