//! Lets an edital's items say what a general objeto leaves open.

use std::cmp::Reverse;

use super::Item;
use crate::{Classification, Level, Match, RankedNiche};

/// Alone, an item far from the objeto's areas is more often misread than bought.
const LEAST_STRAYS: usize = 2;
/// The same as a share of a long list.
const LEAST_STRAY_SHARE: f32 = 0.05;

/// What to classify for an item. The model learnt from objetos, and doubts a bare specification.
pub fn as_purchase(item: &str) -> String {
    format!("Aquisição de {item}")
}

/// Gives each item the area, niche and matches of its own answer, and settles the objeto's.
///
/// `allowed` are the objeto's matches when it is labelled with all that its items' answers name:
/// they tell which profiles its words, state and value do not rule out. No match is taken away, since
/// a table may have been read only in part.
pub fn settle(
    objeto: &mut Classification,
    items: &mut [Item],
    answers: &[Classification],
    allowed: &[Match],
) {
    let mut sure = Vec::new();
    for (item, answer) in items.iter_mut().zip(answers) {
        // A doubtful answer that agrees with the objeto is most likely right.
        let is_sure = answer.notice && (!answer.review || is_bought(objeto, &answer.area));
        let plain = |found: &Match| Match {
            words: None,
            level: if is_sure { found.level } else { Level::Maybe },
            ..found.clone()
        };
        item.matches = answer.matches.as_ref().map(|matches| matches.iter().map(plain).collect());
        if is_sure {
            item.area = Some(answer.area.clone());
            item.niche = answer.niches.first().map(|niche| niche.niche.clone());
            sure.push(answer);
        }
    }
    let trusted = trusted(objeto, sure, answers.len());
    if objeto.niches.is_empty() && objeto.notice {
        name_niches(objeto, &trusted);
    }
    let Some(matches) = &mut objeto.matches else { return };
    let sure = trusted.iter().flat_map(|answer| answer.matches.iter().flatten());
    for found in sure.filter(|found| found.level == Level::Yes) {
        let is_same = |other: &Match| other.profile == found.profile;
        match matches.iter().position(is_same) {
            Some(known) => matches[known].level = Level::Yes,
            None => matches.extend(
                allowed
                    .iter()
                    .find(|it| is_same(it))
                    .map(|it| Match { level: Level::Yes, ..it.clone() }),
            ),
        }
    }
    matches.sort_by_key(|found| Reverse(found.level));
}

fn is_bought(objeto: &Classification, area: &String) -> bool {
    *area == objeto.area || objeto.also.contains(area)
}

/// The answers that lie in the objeto's areas, or in one that enough of all the items share.
fn trusted<'a>(
    objeto: &Classification,
    mut sure: Vec<&'a Classification>,
    items: usize,
) -> Vec<&'a Classification> {
    sure.sort_by_key(|answer| &answer.area);
    let least = LEAST_STRAYS.max((LEAST_STRAY_SHARE * items as f32) as usize);
    let by_area = sure.chunk_by(|a, b| a.area == b.area);
    by_area
        .filter(|same| is_bought(objeto, &same[0].area) || same.len() >= least)
        .flatten()
        .copied()
        .collect()
}

/// Those with most items come first.
fn name_niches(objeto: &mut Classification, answers: &[&Classification]) {
    let mut counted: Vec<(usize, RankedNiche)> = Vec::new();
    for niche in answers.iter().filter_map(|answer| answer.niches.first()) {
        match counted.iter_mut().find(|(_, known)| known.niche == niche.niche) {
            Some((count, known)) => {
                *count += 1;
                known.probability = known.probability.max(niche.probability);
            }
            // Its evidence lies in the item, and not in the objeto.
            None => counted.push((1, RankedNiche { evidence: None, ..niche.clone() })),
        }
    }
    counted.sort_by_key(|(count, _)| Reverse(*count));
    for (_, niche) in counted {
        if !is_bought(objeto, &niche.area) {
            objeto.also.push(niche.area.clone());
        }
        objeto.niches.push(niche);
    }
}
