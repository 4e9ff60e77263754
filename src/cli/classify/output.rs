//! What every form of output is given.

use anyhow::Result;

use super::input::{Origin, Source};
use crate::files::Row;
use crate::{Area, Classification, Classifier, Level};

/// Takes the answers in order.
pub trait Output {
    /// Comes before the answers of each part of a source, even if it has none.
    fn begin(&mut self, _origin: &Origin) -> Result<()> {
        Ok(())
    }

    /// `number` counts the notices of a source from 1.
    fn add(
        &mut self,
        origin: &Origin,
        number: usize,
        row: &Row,
        answer: &Classification,
    ) -> Result<()>;

    /// Shows what can be shown so far.
    fn flush(&mut self) -> Result<()>;

    fn finish(&mut self) -> Result<()> {
        self.flush()
    }
}

/// What a layout needs to know before the first answer.
pub struct Details {
    /// How many areas a row shows after the best.
    pub runners_up: usize,
    pub explain: bool,
    pub has_profiles: bool,
    pub several_sources: bool,
    /// In characters.
    pub longest_source: usize,
    pub areas: Vec<Area>,
    pub has_niches: bool,
    /// Whether the model can find a text outside all its classes.
    pub tells_outside: bool,
}

impl Details {
    pub fn new(
        top: Option<u16>,
        explain: bool,
        has_profiles: bool,
        sources: &[Source],
        model: &Classifier,
    ) -> Self {
        let areas = model.areas();
        Self {
            runners_up: top.map_or(1, usize::from).min(areas.len()) - 1,
            explain,
            has_profiles,
            several_sources: sources.len() > 1,
            longest_source: sources
                .iter()
                .map(|source| source.name().chars().count())
                .max()
                .unwrap_or(0),
            areas: areas.to_vec(),
            has_niches: !model.niches().is_empty(),
            tells_outside: model.model.least_score.is_some(),
        }
    }
}

/// The names of the profiles that the notice is for at this level.
pub fn matched(answer: &Classification, level: Level) -> String {
    let matches = answer.matches.iter().flatten().filter(|found| found.level == level);
    Vec::from_iter(matches.map(|found| found.profile.as_str())).join("; ")
}

pub fn niche_ids(answer: &Classification) -> Vec<&str> {
    answer.niches.iter().map(|niche| niche.niche.as_str()).collect()
}

/// The words that decided the answer, weightiest first.
pub fn deciding_words(answer: &Classification) -> String {
    const SHOWN: usize = 6;
    let passage: Vec<u16> = answer.objeto.text.encode_utf16().collect();
    let mut evidence: Vec<_> = answer.evidence.iter().flatten().collect();
    evidence.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let words = evidence.iter().take(SHOWN).map(|stretch| {
        String::from_utf16_lossy(
            &passage[stretch.start - answer.objeto.start..stretch.end - answer.objeto.start],
        )
    });
    words.collect::<Vec<_>>().join(", ")
}
