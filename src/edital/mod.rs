//! Finds the objeto in a whole document.
use std::ops::Range;
pub const DOCUMENT_WORDS: usize = 450;
pub struct Found {
    pub passage: Range<usize>,
    pub is_objeto: bool,
}
impl Found {
    pub fn whole(text: &str) -> Self {
        Self { passage: 0..text.len(), is_objeto: true }
    }
}
pub fn find(text: &str, _: &mut dyn FnMut(&str) -> Vec<f32>) -> Found {
    Found::whole(text)
}
