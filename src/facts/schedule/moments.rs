//! Finds the days and times of day in a document, and joins each time to its day.

use super::spellings::{day_at, time_at};
use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;
use crate::values::{DateTime, Time};

/// What may stand between a day and its time, besides fillers.
const LINKS: &str = "dia|data|hora|horas|horario|h|hs|hrs|min|minutos|partir|ate|oficial|local|\
    brasilia|df|feira|segunda|terca|quarta|quinta|sexta|manha|tarde|impreterivelmente";
const LAWS: &str =
    "lei|leis|decreto|decretos|portaria|resolucao|instrucao|normativa|lc|acordao|provisoria";

pub struct Moment {
    pub when: DateTime,
    pub passage: Passage,
    /// Where its own label ends. That is after the day, for "Dia 5/9/2025. Horário dos lances: 8h".
    pub label_end: usize,
    /// Whether its time stands apart from its day.
    pub is_split: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Day(DateTime),
    Time(Time),
    /// A day that is left blank, mistyped or a law's. No time is joined to an earlier day across it.
    Unknown,
}

pub fn find(tokens: &Tokens, within: Passage) -> Vec<Moment> {
    let parts = parts(tokens, within);
    let days: Vec<_> = (0..parts.len()).map(|index| day_of(tokens, &parts, index)).collect();
    let mut moments: Vec<Moment> = Vec::new();
    for (index, (part, passage)) in parts.iter().enumerate() {
        match (*part, days[index].map(|(day, is_linked)| (&parts[day], is_linked))) {
            (Part::Time(time), Some(((Part::Day(day), other), is_linked))) => {
                let whole = passage.start.min(other.start)..passage.end.max(other.end);
                let is_first = index == 0 || days[index - 1] != days[index];
                let label_end = if is_linked && is_first { whole.start } else { passage.start };
                moments.push(Moment {
                    when: DateTime { time: Some(time), ..*day },
                    passage: whole,
                    label_end,
                    is_split: !is_linked,
                });
            }
            (Part::Day(when), _) => {
                let mut beside = days[index.saturating_sub(1)..].iter().take(3);
                if beside.any(|day| *day == Some((index, true))) {
                    continue;
                }
                // Its time came first, and the day's label is the one that tells.
                let is_timed = index > 0 && days[index - 1] == Some((index, false));
                let timed = moments.pop_if(|_| is_timed);
                let (when, whole) =
                    timed.map_or((when, passage.clone()), |it| (it.when, it.passage));
                moments.push(Moment {
                    when,
                    passage: whole,
                    label_end: passage.start,
                    is_split: false,
                });
            }
            _ => {}
        }
    }
    moments
}

/// Whether nothing but links, fillers and remarks in brackets stands in `gap`.
pub fn is_link(tokens: &Tokens, gap: Passage) -> bool {
    let mut is_remark = false;
    gap.len() <= 20
        && gap.into_iter().all(|at| {
            is_remark = tokens.word(at) == "(" || is_remark && tokens.word(at) != ")";
            is_remark || tokens.is_filler(at) || tokens.is(at, LINKS)
        })
}

/// Which part is the day of the time at `index`, and whether only links stand between them.
fn day_of(tokens: &Tokens, parts: &[(Part, Passage)], index: usize) -> Option<(usize, bool)> {
    let is_day = |index: usize| matches!(parts.get(index), Some((Part::Day(_) | Part::Unknown, _)));
    if is_day(index) {
        return None;
    }
    let gap = |from: usize, to: usize| parts[from].1.end..parts[to].1.start;
    let is_linked = |from: usize, to: usize| (from..to).all(|at| is_link(tokens, gap(at, at + 1)));
    // Other times may stand between: "das 8h às 14h do dia 5".
    let next = (index + 1..index + 3).find(|&other| is_day(other));
    let previous = (index.saturating_sub(4)..index).rfind(|&other| is_day(other));
    let linked_next = next.filter(|&next| is_linked(index, next));
    let leads_on = |&next: &usize| {
        let gap = gap(next - 1, next);
        let ends_in = |phrase| tokens.find_all(gap.clone(), phrase).any(|it| it.end == gap.end);
        (ends_in("do|no dia") || ends_in("de|do|em")) && !tokens.holds(&gap, &["ate|data"])
    };
    let linked_previous = previous.filter(|&day| is_linked(day, index));
    if let Some(day) = linked_next.filter(leads_on).or(linked_previous).or(linked_next) {
        return Some((day, true));
    }
    // Each has a label of its own. Opening hours have no day.
    let label = tokens.before(parts[index].1.start, 14);
    let is_office = tokens.holds(
        &label,
        &["expediente|atendimento|funcionamento|segunda|uteis|setor|contato|telefone|fone"],
    );
    // "Às 9h do dia…" has a day of its own, even if it cannot be read.
    let has_own_day = tokens
        .continued(parts[index].1.end, "dia", 0)
        .is_some_and(|end| tokens.word(end - 2) == "do");
    let previous = previous.filter(|&day| gap(day, index).len() <= 50 && !has_own_day);
    let next = next.filter(|&day| {
        gap(index, day).len() <= 12 && tokens.holds(&gap(index, day), &["data|dia"])
    });
    // "Horário: 9h. Data: 5/9/2025", where the day before has a time of its own, or is a law's.
    let is_taken = |&day: &usize| day + 1 < index || matches!(parts[day].0, Part::Unknown);
    let day = if previous.as_ref().is_none_or(is_taken) { next.or(previous) } else { previous };
    day.filter(|_| !is_office).map(|day| (day, false))
}

fn parts(tokens: &Tokens, within: Passage) -> Vec<(Part, Passage)> {
    let (mut parts, mut at, mut latest) = (Vec::new(), within.start, None);
    while at < within.end {
        let start = at;
        at += 1;
        if !tokens.is_digits(start) {
            continue;
        }
        let found = if continues_code(tokens, start) {
            is_blank_day(tokens, start).then_some((Part::Unknown, at))
        } else if let Some((day, end)) = day_at(tokens, start, latest) {
            let day = day.filter(|_| !dates_a_law(tokens, start));
            latest = day.or(latest);
            Some((day.map_or(Part::Unknown, Part::Day), end))
        } else {
            time_at(tokens, start).map(|(time, end)| (Part::Time(time), end))
        };
        if let Some((part, end)) = found {
            // A printout has its date on every page. A header that gives the session's says so.
            let is_stamp = tokens.is_furniture(start)
                && !tokens.holds(&(start.saturating_sub(16)..start), &["abertura|sessao|disputa"]);
            parts.extend((!is_stamp).then_some((part, start..end)));
            at = end;
        }
    }
    parts
}

/// Whether the digits at `at` are the middle or the end of something such as 5030.01.20/2024.
fn continues_code(tokens: &Tokens, at: usize) -> bool {
    let is_joined = tokens.is_glued(at) && tokens.is_glued(at - 1) && tokens.is(at - 1, "/|.|,|:");
    is_joined && (!tokens.is_word(at - 2) || tokens.is(at - 2, "xx*"))
}

/// Whether `at` is the year of "xx/10/2025" or "__/__/2025".
fn is_blank_day(tokens: &Tokens, at: usize) -> bool {
    at >= 4
        && tokens.word(at).len() == 4
        && tokens.word(at - 1) == "/"
        && tokens.word(at - 3) == "/"
}

/// "Lei nº 14.133, de 1º de abril de 2021".
fn dates_a_law(tokens: &Tokens, at: usize) -> bool {
    let before = at.wrapping_sub(1);
    let names_it =
        |back| tokens.is_digits(at.wrapping_sub(back)) || tokens.is(at.wrapping_sub(back), LAWS);
    let is_numbered = tokens
        .find_all(at.saturating_sub(9)..at, "n|no #")
        .any(|number| (number.end..at).all(|at| !tokens.is_word(at) || at == before));
    tokens.is(before, "de|,")
        && (2..5).any(names_it)
        && (tokens.holds(&(at.saturating_sub(14)..at), &[LAWS])
            || is_numbered && tokens.word(before) == "de")
}
