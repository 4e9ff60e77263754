//! A recipe as the record in a bundle.

use super::{Labels, Recipe};
use crate::model::Algorithm;

impl Recipe {
    /// The files that it names.
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Labels { areas, niches, lexicon, .. } = &mut self.labels;
        [areas, niches, lexicon].into_iter().flatten().chain(&mut self.text.stop_word_files)
    }

    /// The recipe as a bundle records it. Files keep only their names, so that a published bundle
    /// shows nothing of its author's folders.
    pub fn to_record(&self) -> String {
        let mut recipe = self.clone();
        for file in recipe.files_mut() {
            *file = file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        }
        let text = toml::to_string(&recipe).expect("a checked recipe is valid TOML");
        // The networks' tables always stay, as the teacher reads them.
        let idle = |table: &str| {
            let learner = table.strip_prefix('[').and_then(|table| table.split(']').next());
            let learner = Algorithm::ALL.into_iter().find(|known| Some(known.name()) == learner);
            learner.is_some_and(|learner| !learner.is_network() && learner != self.algorithm)
        };
        text.split_inclusive("\n\n").filter(|table| !idle(table)).collect()
    }
}
