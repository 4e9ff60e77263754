//! Finds a second thing bought.
//!
//! Two things bought stand side by side in a list, before the buyer's purpose: "material de limpeza
//! e de expediente para as escolas". In the whole text's scores the first drowns the second, so
//! each member of the list is scored alone.

use std::ops::Range;

use super::{Activations, Model, rank};
use crate::features::Workspace;
use crate::text::{Spans, eight_bytes, lowercase_letters};

/// A list starts after this much content, so "futura e eventual" is none.
const LEAST_CONTENT: f32 = 0.3;
/// The most members of a list that are scored, and the most words taken of each.
const MEMBERS: usize = 4;
const MEMBER_WORDS: usize = 4;

pub type Predictors = [f32; SecondArea::PREDICTORS];

/// A logistic model over the members of a list, fitted on rows with a second label.
#[derive(Clone, Default)]
pub struct SecondArea {
    /// A member's area is named when the sum of its predictors, so weighted, is above zero.
    pub weights: Predictors,
    /// Classes bought together: the lower, the higher, and how many in a thousand of their rows
    /// name both. Sorted.
    pub pairs: Vec<(u32, u32, u32)>,
}

impl SecondArea {
    pub const PREDICTORS: usize = 10;

    /// Each area other than `best` that a member of the text's list has, with what speaks for and
    /// against it. An area may come twice. `text` must be the last one scored.
    pub fn candidates(
        &self,
        model: &Model,
        text: &str,
        best: usize,
        workspace: &mut Workspace,
        activations: &mut Activations,
    ) -> Vec<(usize, Predictors)> {
        let (members, mut candidates) = (members(text, workspace), Vec::new());
        if members.is_empty() {
            return candidates;
        }
        let (whole, mut ranked) = (activations.scores().to_vec(), Vec::new());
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
            candidates.push((class, [
                1.0, alone[class], alone[ranked[1]], alone[best], whole[best], whole[class], (above as f32).ln_1p(),
                (self.pairs[at].2 as f32).ln_1p(), f32::from(member.after_and), member.position.ln_1p(),
            ]));
        }
        candidates.reverse();
        candidates
    }

    pub fn accepts(&self, predictors: &Predictors) -> bool {
        self.weights
            .iter()
            .zip(predictors)
            .map(|(weight, predictor)| weight * predictor)
            .sum::<f32>()
            > 0.0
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

/// How a word is joined to the one before. Of several links the last here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    None,
    Comma,
    And,
    /// It leads from a thing to its purpose or its accessories.
    Purpose,
}

impl Link {
    /// Reads the stop words and punctuation from `from` on, and then `word` itself.
    fn of(text: &str, from: usize, word: &Range<usize>) -> Self {
        let (gap, mut link) = (&text[from..word.start], Self::made_by(&text[word.clone()]));
        if gap != " " && gap != " de " {
            link = Spans::new(gap).map(|span| Self::made_by(&gap[span])).fold(link, Self::max);
            if gap.bytes().any(|byte| matches!(byte, b',' | b';' | b'|' | b'/')) {
                link = link.max(Self::Comma);
            }
        }
        link
    }

    fn made_by(word: &str) -> Self {
        let lower = lowercase_letters(eight_bytes(word.as_bytes(), 0)).to_le_bytes();
        // Its first eight bytes, padded with spaces. "é" is "e", as it is when typed without accents.
        match &lower {
            b"para    " | b"com     " | b"visando " | b"incluind" | b"destinad" => Self::Purpose,
            b"con     " | b"for     " | b"with    " => Self::Purpose,
            b"e       " | b"y       " | b"and     " => Self::And,
            _ if matches!(word, "é" | "É" | "e\u{301}" | "E\u{301}") => Self::And,
            _ => Self::None,
        }
    }
}
