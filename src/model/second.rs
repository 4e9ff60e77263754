//! How a model of format 1 finds a second area: it scores each member of the text's list alone.

use std::ops::Range;

use bincode::{BorrowDecode, Encode};

use super::link::{LEAST_CONTENT, Link};
use super::{List, Model, Scratch, rank};
use crate::features::Workspace;

/// The most members of a list that are scored, and the most words taken of each.
const MEMBERS: usize = 4;
const MEMBER_WORDS: usize = 4;

/// A logistic model over the members of a list.
#[derive(Clone, Encode, BorrowDecode)]
pub struct SecondArea {
    /// A member's area is named when the sum of its predictors, so weighted, is above zero.
    weights: [f32; 10],
    /// Classes bought together: the lower, the higher, and how many in a thousand of their rows
    /// name both. Sorted.
    pairs: List<(u32, u32, u32)>,
}

impl SecondArea {
    /// The areas other than `best` that members of the text's list have. `text` must be the last
    /// one scored.
    pub fn find(
        &self,
        model: &Model,
        text: &str,
        best: usize,
        scratch: &mut Scratch,
    ) -> Vec<usize> {
        let Scratch { workspace, activations, scores: whole, .. } = scratch;
        let (members, mut found, mut ranked) = (members(text, workspace), Vec::new(), Vec::new());
        let mut best_is_later = false;
        // Backwards, because the first member needs no scoring unless a later one won.
        for (place, member) in members.into_iter().enumerate().rev() {
            if place == 0 && !best_is_later {
                break;
            }
            let row = model.vectorizer.vectorize(&text[member.span], workspace).row;
            let alone = model.scorer.score(row, activations);
            rank(alone, 2, &mut ranked);
            let class = ranked[0];
            best_is_later |= class == best;
            let pair = (best.min(class) as u32, best.max(class) as u32);
            let Ok(at) = self.pairs.binary_search_by_key(&pair, |&(low, high, _)| (low, high))
            else {
                continue;
            };
            let above = whole.iter().filter(|&&score| score > whole[class]).count();
            #[rustfmt::skip]
            let predictors = [
                1.0, alone[class], alone[ranked[1]], alone[best], whole[best], whole[class], (above as f32).ln_1p(),
                (self.pairs[at].2 as f32).ln_1p(), f32::from(member.after_and), member.position.ln_1p(),
            ];
            if self.weights.iter().zip(predictors).map(|(a, b)| a * b).sum::<f32>() > 0.0 {
                found.retain(|&other| other != class);
                found.insert(0, class);
            }
        }
        found
    }
}

struct Member {
    span: Range<usize>,
    words: usize,
    /// The content before it.
    position: f32,
    after_and: bool,
}

/// The list that opens the last text vectorized. Empty if it has none.
fn members(text: &str, workspace: &Workspace) -> Vec<Member> {
    let (mut members, mut end) = (Vec::<Member>::new(), 0);
    for (word, position) in workspace.opening() {
        let link = if position < LEAST_CONTENT { Link::None } else { Link::of(text, end, &word) };
        let after_and = link == Link::And;
        match link {
            Link::Purpose => break,
            Link::And | Link::Comma if members.len() == MEMBERS => break,
            Link::And | Link::Comma => {
                if members.is_empty() {
                    members.push(Member { span: 0..end, words: 0, position: 0.0, after_and });
                }
                members.push(Member { span: word.clone(), words: 1, position, after_and });
            }
            Link::None => {
                if let Some(last) = members.last_mut().filter(|last| last.words < MEMBER_WORDS) {
                    (last.span.end, last.words) = (word.end, last.words + 1);
                }
            }
        }
        end = word.end;
    }
    members
}
