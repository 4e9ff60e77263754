//! Profiles, arranged so that a notice costs only as much as the profiles that it concerns.

use std::ops::Range;

use super::nearest::nearest;
use super::phrases::Phrases;
use super::{Match, Notice, Profile, ProfileError, Span};
use crate::answer::utf16_length;
use crate::model::Classes;
use crate::values::State;
use crate::{Classification, Classifier, Level, Options, TextTooLong};

/// Suppliers' profiles, checked against one model and ready to be matched.
#[derive(Debug)]
pub struct Profiles {
    limits: Vec<Limits>,
    /// For each of the model's labels, the profiles that name it.
    by_label: Vec<Vec<u32>>,
    /// A profile's `words` are under twice its number, and its `without` under the next.
    phrases: Phrases,
}

#[derive(Debug)]
struct Limits {
    name: String,
    states: Vec<State>,
    least: f64,
    most: f64,
}

/// A profile that a notice is for, in numbers.
#[derive(Debug)]
pub struct Hit {
    pub profile: usize,
    pub level: Level,
    /// Where its words are, in UTF-16 units of the caller's text.
    pub words: Vec<Span>,
}

/// What one sign says of a profile. Of several, the first in this order decides.
const RULED_OUT: u32 = 0;
const YES: u32 = 1;
const MAYBE: u32 = 2;

impl Profiles {
    /// Fails on the first profile that names what the classifier's model lacks, or that is unsound.
    #[cold]
    pub fn new(classifier: &Classifier, profiles: &[Profile]) -> Result<Self, ProfileError> {
        let classes = &classifier.model.classes;
        let labels: Vec<_> = classes.labels().collect();
        let mut by_label = vec![Vec::new(); labels.len()];
        let (mut limits, mut phrases) = (Vec::new(), Phrases::default());
        for (number, profile) in (0..).zip(profiles) {
            let name = || profile.name.clone();
            for id in profile.areas.iter().chain(&profile.niches) {
                let label = classes.label(id).ok_or_else(|| ProfileError::UnknownLabel {
                    profile: name(),
                    given: id.clone(),
                    nearest: nearest(id, &labels).unwrap_or_default().to_owned(),
                })?;
                by_label[label].push(number);
            }
            for (owner, list) in (2 * number..).zip([&profile.words, &profile.without]) {
                if let Some(given) = list.iter().find(|phrase| !phrases.add(phrase, owner)) {
                    return Err(ProfileError::NoWord { profile: name(), given: given.clone() });
                }
            }
            let state = |given: &String| {
                State::from_code(given.trim()).ok_or_else(|| ProfileError::UnknownState {
                    profile: name(),
                    given: given.clone(),
                })
            };
            let least = profile.min_value.unwrap_or(0.0);
            let most = profile.max_value.unwrap_or(f64::INFINITY);
            if least > most {
                return Err(ProfileError::EmptyRange { profile: name() });
            }
            let states = profile.states.iter().map(state).collect::<Result<_, _>>()?;
            limits.push(Limits { name: name(), states, least, most });
        }
        Ok(Self { limits, by_label, phrases })
    }

    /// Those that the notice is for: the sure ones first, then in the order that they were given.
    /// It must be the one that the classifier judged last.
    pub(crate) fn hits(&self, classifier: &Classifier, notice: &Notice, explain: bool) -> Vec<Hit> {
        let (classes, verdict) = (&classifier.model.classes, &classifier.verdict);
        // A profile's number, then two bits for what is said of it.
        let mut signs: Vec<u32> = Vec::new();
        let known = known_interest(classes, notice.labels);
        for &(label, level) in if known.is_empty() { &verdict.interest } else { &known } {
            let sign = if level == Level::Yes { YES } else { MAYBE };
            signs.extend(self.by_label.get(label).into_iter().flatten().map(|it| it << 2 | sign));
        }
        let passage = &notice.text[verdict.passage.clone()];
        let mut words: Vec<(&[u32], Range<usize>)> = Vec::new();
        self.phrases.find(passage, &mut |owners, span| {
            // However often a text repeats a phrase, its owners are noted once.
            if !words.iter().any(|(earlier, _)| std::ptr::eq(*earlier, owners)) {
                let sign =
                    |owner: &u32| owner >> 1 << 2 | if owner & 1 == 0 { YES } else { RULED_OUT };
                signs.extend(owners.iter().map(sign));
                words.push((owners, span));
            }
        });
        signs.sort_unstable();
        signs.dedup_by_key(|sign| *sign >> 2);

        let state = notice.state.and_then(|code| State::from_code(code.trim()));
        let value = notice.value.filter(|&value| value > 0.0);
        let in_text = |at: usize| verdict.objeto.start + utf16_length(&passage[..at]);
        let mut hits = Vec::new();
        for (wanted, level) in [(YES, Level::Yes), (MAYBE, Level::Maybe)] {
            for profile in signs.iter().filter(|&sign| sign & 3 == wanted).map(|sign| sign >> 2) {
                let Limits { states, least, most, .. } = &self.limits[profile as usize];
                if state.is_some_and(|state| !states.is_empty() && !states.contains(&state))
                    || value.is_some_and(|value| value < *least || value > *most)
                {
                    continue;
                }
                let own = words
                    .iter()
                    .filter(|(owners, _)| explain && owners.binary_search(&(2 * profile)).is_ok())
                    .map(|(_, span)| Span { start: in_text(span.start), end: in_text(span.end) });
                hits.push(Hit { profile: profile as usize, level, words: own.collect() });
            }
        }
        hits
    }
}

/// Who wants a notice that is known to buy these. One that names only an area is a general
/// purchase, which may interest each of the area's niches.
fn known_interest(classes: &Classes, ids: &[&str]) -> Vec<(usize, Level)> {
    let labels: Vec<_> = ids.iter().filter_map(|id| classes.label(id)).collect();
    let mut interest = Vec::new();
    for &label in &labels {
        let area = classes.area_of(label);
        interest.extend([(label, Level::Yes), (area, Level::Yes)]);
        if !labels.iter().any(|&other| other != area && classes.area_of(other) == area) {
            interest.extend(classes.niches_of(area).map(|niche| (niche, Level::Maybe)));
        }
    }
    interest
}

impl Classifier {
    /// As [`classify`](Self::classify), with the profiles that the notice is for as `matches`.
    /// They must have been made for this model.
    pub fn classify_for(
        &mut self,
        notice: &Notice,
        profiles: &Profiles,
        options: &Options,
    ) -> Result<Classification, TextTooLong> {
        let mut answer = self.classify(notice.text, options)?;
        let hits = profiles.hits(self, notice, options.explain);
        let named = |hit: Hit| Match {
            profile: profiles.limits[hit.profile].name.clone(),
            level: hit.level,
            words: options.explain.then_some(hit.words),
        };
        answer.matches = Some(hits.into_iter().map(named).collect());
        Ok(answer)
    }
}
