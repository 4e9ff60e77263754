//! Cuts a text where a list's next member, or the buyer's purpose, starts.
//!
//! In the whole text's scores the first thing bought drowns the second, so each phrase of
//! "material de limpeza | e de expediente | para as escolas" is also scored alone.

use crate::features::Workspace;
use crate::model::link::{LEAST_CONTENT, Link};

/// The last phrase takes the rest of the text.
pub const MAX_PHRASES: usize = 7;

#[derive(Clone, Copy)]
pub struct Phrase {
    /// Where its terms start in the row. They end where the next phrase's start.
    pub first_term: usize,
    pub link: Link,
    /// The content before it.
    pub position: f32,
    /// How many phrases up to this one state a purpose.
    pub purposes: u8,
    /// The squared length of its terms.
    pub mass: f32,
    /// What a level is worth in its own scores: the less of the text it is, the more.
    pub step: f32,
    /// The highest score of any label, for it alone.
    pub best: f32,
}

/// `text` must be the last one vectorized.
pub fn cut(text: &str, workspace: &Workspace, phrases: &mut Vec<Phrase>) {
    let mut phrase = Phrase {
        first_term: 0,
        link: Link::None,
        position: 0.0,
        purposes: 0,
        mass: 0.0,
        step: 0.0,
        best: 0.0,
    };
    phrases.clear();
    phrases.push(phrase);
    let mut end = 0;
    for ((word, position), &first_term) in workspace.opening().zip(workspace.first_terms()) {
        let link = if position < LEAST_CONTENT { Link::None } else { Link::of(text, end, &word) };
        end = word.end;
        if link != Link::None {
            let purposes = phrase.purposes + u8::from(link == Link::Purpose);
            phrase = Phrase { first_term: first_term as usize, link, position, purposes, ..phrase };
            phrases.push(phrase);
            if phrases.len() == MAX_PHRASES {
                break;
            }
        }
    }
}
