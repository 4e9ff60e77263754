//! Forms: options with boxes to tick, and questions answered "sim" or "não".

use std::ops::Range;

use super::tokens::Tokens;

/// The last of each are Wingdings' boxes, as PDFs give them.
const TICKED: [char; 13] =
    ['☒', '☑', '✓', '✔', '✗', '✘', '⊠', '▣', '◉', '\u{f0fe}', '\u{f0fd}', '\u{f078}', '\u{f052}'];
const EMPTY: [char; 8] = ['☐', '□', '❑', '◻', '⬜', '\u{f0a8}', '\u{f06f}', '\u{f0a3}'];

/// Gives the tokens of each option the state of its box.
pub fn mark(tokens: &mut Tokens) {
    let mut start = 0;
    while start < tokens.len() {
        let line = start..line_end(tokens, start);
        let boxes: Vec<_> = line.clone().filter_map(|at| box_at(tokens, at)).collect();
        start = line.end;
        let (Some((first, _)), Some((last, _))) = (boxes.first(), boxes.last()) else { continue };
        // "Sim (X) Não ( )", as against "Exclusiva: (X) Sim ( ) Não".
        let is_closed = (last.end..line.end).take(3).all(|at| tokens.is_mark(at));
        let boxes_follow = is_closed && first.start > line.start;
        for (index, (place, is_ticked)) in boxes.iter().enumerate() {
            let option = match (boxes_follow, boxes.get(index + 1)) {
                (true, _) if index > 0 => boxes[index - 1].0.end..place.start,
                (true, _) => first_option(tokens, line.start..place.start),
                (false, Some((next, _))) => place.end..next.start,
                // A box in a cell of its own.
                (false, None) if place.end >= line.end => place.end..line_end(tokens, place.end),
                (false, None) => place.end..line.end,
            };
            for token in tokens.list.get_mut(option).unwrap_or_default() {
                token.tick = Some(*is_ticked);
            }
        }
    }
}

fn line_end(tokens: &Tokens, start: usize) -> usize {
    (start + 1..tokens.len()).find(|&at| tokens.opens_line(at)).unwrap_or(tokens.len())
}

/// What stands before a line's first box, less the question.
fn first_option(tokens: &Tokens, before: Range<usize>) -> Range<usize> {
    let asked = before.clone().rfind(|&at| tokens.is(at, ":|?")).map(|at| at + 1);
    let answer = Some(before.end - 1).filter(|&at| tokens.is(at, "sim|nao"));
    answer.or(asked).unwrap_or(before.start)..before.end
}

fn box_at(tokens: &Tokens, at: usize) -> Option<(Range<usize>, bool)> {
    match tokens.is_mark(at).then(|| tokens.word(at))? {
        "(" | "[" if tokens.is(at + 1, ")|]") => Some((at..at + 2, false)),
        "(" | "[" if tokens.is(at + 1, "x|_|__") && tokens.is(at + 2, ")|]") => {
            Some((at..at + 3, tokens.word(at + 1) == "x"))
        }
        word if word.starts_with(TICKED) => Some((at..at + 1, true)),
        word if word.starts_with(EMPTY) => Some((at..at + 1, false)),
        _ => None,
    }
}

/// The "sim" or "não" that comes next from `at` on, and where it ends. None if both are left standing.
pub fn answer(tokens: &Tokens, at: usize) -> Option<(bool, usize)> {
    let nearby = (at..at + 14).take_while(|&at| tokens.is_mark(at) || tokens.is(at, "sim|nao|x"));
    let mut standing = nearby.filter(|&at| tokens.is(at, "sim|nao") && !tokens.is_declined(at));
    let (first, second) = (standing.next()?, standing.next());
    // "Não poderão participar" opens a sentence, and answers nothing.
    let is_verb =
        !tokens.is_capitalised(first + 1) || tokens.is(first + 1, "poder*|ser*|haver*|deve*|e");
    let goes_on = tokens.is_word(first + 1) && !tokens.opens_line(first + 1) && is_verb;
    let is_prose = tokens.word(first) == "nao"
        && goes_on
        && !tokens.is_ticked(first)
        && !tokens.is(first + 1, "se|aplica*|ha|conforme")
        && tokens.word(first - 1) != ":";
    let is_prose = is_prose || tokens.word(first - 1) == "," && !tokens.is_capitalised(first);
    let is_alone = second.is_none_or(|second| tokens.is_ticked(first) && !tokens.is_ticked(second));
    (is_alone && !is_prose).then(|| (tokens.word(first) == "sim", first + 1))
}

/// The answers in a table's row under the question at `at`. Which is whose is lost in extraction.
pub fn answers_below(tokens: &Tokens, at: usize) -> Vec<(bool, usize)> {
    let is_answer = |&at: &usize| {
        let stands_alone = at + 1 == tokens.len()
            || tokens.opens_line(at + 1)
            || tokens.gap(at + 1) != " " && !tokens.is_glued(at + 1)
            || tokens.is(at + 1, "sim|nao")
            || tokens.is(at - 1, "sim|nao")
            || tokens.opens_line(at) && tokens.is_capitalised(at + 1) && !tokens.is_capitals(at);
        tokens.is(at, "sim|nao")
            && tokens.is_capitalised(at)
            && stands_alone
            && !tokens.is_declined(at)
            && (!tokens.is(at - 1, ":|?") || tokens.is(at + 1, "sim|nao"))
    };
    (at + 1..(at + 32).min(tokens.len()))
        .filter(is_answer)
        .map(|at| (tokens.word(at) == "sim", at + 1))
        .collect()
}

/// Whether boxes stand near `at` that could not be matched to its words.
pub fn is_among_boxes(tokens: &Tokens, at: usize) -> bool {
    !tokens.is_ticked(at) && (at.saturating_sub(12)..at + 12).any(|at| box_at(tokens, at).is_some())
}
