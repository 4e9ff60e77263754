//! The `--profiles` flag.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};

use super::terminal::note;
use crate::files::profiles::{Labels, MAX_BYTES, read_profiles};
use crate::{Classifier, Profile, Profiles};

/// The file's profiles, and the same ready for this classifier.
pub fn load(path: &Path, classifier: &Classifier) -> Result<(Vec<Profile>, Profiles)> {
    let shown = path.display();
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let classes = &classifier.model.classes;
        let file =
            read_profiles(&bytes, &Labels::new(classes.labels().collect(), classes.areas.len()))?;
        let ready = Profiles::new(classifier, &file.profiles)?;
        anyhow::Ok((file, ready))
    };
    let (file, ready) = read().with_context(|| shown.to_string())?;
    if !file.ignored.is_empty() {
        note(&format!(
            "{shown}: these fields are not used: {}",
            Vec::from_iter(file.ignored).join(", ")
        ));
    }
    for Profile { name, areas, niches, words, .. } in &file.profiles {
        if areas.is_empty() && niches.is_empty() && words.is_empty() {
            note(&format!(
                "{shown}: profile {name:?} has no areas, niches or words, so nothing matches it"
            ));
        }
    }
    Ok((file.profiles, ready))
}
