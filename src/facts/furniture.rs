//! Page headers, footers and numbers, which break into sentences and tables.

use std::collections::HashMap;

use super::phrases::Passage;
use super::tokens::Tokens;

/// How many lines at each end of a page may be furniture.
const EDGE: usize = 9;

/// Marks the lines that stand at the edge of many pages.
pub fn mark(tokens: &mut Tokens) {
    let mut pages: Vec<Vec<Passage>> = vec![Vec::new()];
    for line in tokens.lines(0..tokens.len()) {
        if tokens.gap(line.start).contains('\x0c') {
            pages.push(Vec::new());
        }
        pages.last_mut().into_iter().for_each(|page| page.push(line.clone()));
    }
    let mut edges: HashMap<String, Vec<(usize, Passage)>> = HashMap::new();
    for (number, page) in pages.iter().enumerate() {
        let is_edge = |index: &usize| *index < EDGE || index + EDGE >= page.len();
        for line in (0..page.len()).filter(is_edge).map(|index| &page[index]) {
            let words: String =
                line.clone().filter(|&at| tokens.is_word(at)).map(|at| tokens.word(at)).collect();
            let is_page_number = line.len() == 1 && tokens.number(line.start) == Some(number + 1);
            // Shorter ones are cells, such as "UND" or "R$ 5,00".
            if is_page_number || words.len() > 7 || words.starts_with("pag") {
                edges.entry(words).or_default().push((number, line.clone()));
            }
        }
    }
    for lines in edges.into_values() {
        if lines.chunk_by(|a, b| a.0 == b.0).count() >= (pages.len() / 3).max(3) {
            for at in lines.into_iter().flat_map(|(_, line)| line) {
                tokens.list[at].is_furniture = true;
            }
        }
    }
}
