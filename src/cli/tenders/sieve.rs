//! Classifies tenders, and keeps those that someone should be sent.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use rayon::prelude::*;

use super::seen::Seen;
use crate::bulletin::{News, by_deadline};
use crate::pncp::Tender;
use crate::values::{DateTime, Value};
use crate::{Classification, Classifier, Level, Match, Notice, Options, Profile, Profiles};

pub struct Kept {
    pub tender: Tender,
    pub answer: Classification,
    /// With `--seen`: one for each of the answer's matches, or one alone where there are no profiles.
    pub news: Vec<News>,
}

/// With profiles, only those that match one or have been sent before. The nearest deadline comes first.
pub fn classify(
    mut tenders: Vec<Tender>,
    classifier: &Classifier,
    profiles: Option<&Profiles>,
    seen: Option<&Seen>,
) -> Result<Vec<Kept>> {
    tenders.sort_by(|a, b| by_deadline(a).cmp(&by_deadline(b)));
    let share = tenders.len().div_ceil(rayon::current_num_threads()).max(1);
    let answer = |classifier: &mut Classifier, tender: Tender| {
        let notice = Notice {
            text: &tender.text,
            state: tender.state.map(|state| state.code()),
            value: tender.value.and_then(Value::amount),
            labels: &[],
        };
        let answer = match profiles {
            Some(profiles) => classifier.classify_for(&notice, profiles, &Options::default())?,
            None => classifier.classify(notice.text, &Options::default())?,
        };
        Ok(Kept { tender, answer, news: Vec::new() })
    };
    let answered =
        tenders.into_par_iter().with_min_len(share).map_init(|| classifier.clone(), answer);
    let is_for_nobody = |Kept { tender, answer, .. }: &Kept| {
        answer.matches.as_ref().is_some_and(Vec::is_empty)
            && seen.is_none_or(|seen| seen.recipients(tender).next().is_none())
    };
    answered.filter(|kept| !kept.as_ref().is_ok_and(is_for_nobody)).collect()
}

/// Keeps each tender only for the clients to whom it is news.
pub fn keep_news(kept: &mut Vec<Kept>, seen: &mut Seen, profiles: &[Profile], now: DateTime) {
    let numbers: HashMap<_, _> =
        profiles.iter().map(|it| (&it.name, seen.client(&it.name))).collect();
    kept.retain_mut(|kept| {
        if let Some(matches) = &mut kept.answer.matches {
            // The very change that a client must hear of may have taken it out of his profile.
            let matched: HashSet<_> = matches.iter().map(|found| found.profile.clone()).collect();
            let others = (seen.recipients(&kept.tender))
                .filter(|name| numbers.contains_key(name) && !matched.contains(*name));
            let maybe =
                |name: &String| Match { profile: name.clone(), level: Level::Maybe, words: None };
            matches.extend(others.map(maybe));
        }
        let clients = match &kept.answer.matches {
            Some(matches) => matches.iter().map(|found| numbers[&found.profile]).collect(),
            None => vec![seen.client("")],
        };
        let news = seen.sift(&kept.tender, &clients, now);
        if let Some(matches) = &mut kept.answer.matches {
            let mut news = news.iter();
            matches.retain(|_| news.next().is_some_and(Option::is_some));
        }
        kept.news = news.into_iter().flatten().collect();
        !kept.news.is_empty()
    });
}
