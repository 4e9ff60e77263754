//! Reads a day or a time out of running text, where nothing marks its end.

use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;
use crate::values::{DateTime, Time, month_number};

/// Past a number's spelling in brackets: "10 (dez)".
fn past_remark(tokens: &Tokens, at: usize) -> usize {
    let close =
        (at + 1..at + 8).find(|&at| !tokens.is_word(at)).filter(|&at| tokens.word(at) == ")");
    close.filter(|_| tokens.word(at) == "(").map_or(at, |close| close + 1)
}

/// The day, if it can be told, and where it ends. One with no year is taken to come soon after `latest`.
pub fn day_at(
    tokens: &Tokens,
    at: usize,
    latest: Option<DateTime>,
) -> Option<(Option<DateTime>, usize)> {
    let short = |at: usize| tokens.number::<u8>(at).filter(|_| tokens.word(at).len() <= 2);
    let day = short(at)?;
    let past_links = |from: usize| {
        (from..from + 5).find(|&at| !tokens.is(at, "o|de|do|,|/|-|.|mes|ano|corrente"))
    };
    let in_figures = tokens.word(at + 1) == "/"
        || tokens.is(at + 1, ".|-") && tokens.word(at + 3) == tokens.word(at + 1);
    let (month, month_end) = match short(at + 2).filter(|_| in_figures) {
        Some(month) => (month, at + 3),
        None => {
            let month_at =
                past_links(past_remark(tokens, at + 1)).filter(|&at| tokens.is_word(at))?;
            (month_number(tokens.word(month_at))?, month_at + 1)
        }
    };
    let year_at =
        past_links(month_end).filter(|&at| at > month_end || !in_figures).unwrap_or(month_end);
    let (year, end) = match (tokens.number::<u16>(year_at), tokens.word(year_at).len()) {
        (Some(year), 4) => (year, year_at + 1),
        // With points, 1.2.25 is a clause.
        (Some(year), 2) if tokens.word(year_at - 1) == "/" => (2000 + year, year_at + 1),
        (Some(2), 1) if tokens.word(year_at + 1) == "." && tokens.word(year_at + 2).len() == 3 => {
            (2000 + tokens.number::<u16>(year_at + 2)?, year_at + 3)
        }
        _ if tokens.is(month_end, "as|,|do")
            && (tokens.is_word(month_end - 1) || tokens.word(at + 1) == "/") =>
        {
            let soon = latest.and_then(|latest| {
                let next = (latest.year..=latest.year + 1)
                    .filter_map(|year| DateTime::new(year, month, day))
                    .find(|it| *it >= latest)?;
                (latest.days_until(next) <= 60).then_some(next)
            });
            return Some((soon, month_end));
        }
        _ => return None,
    };
    Some((DateTime::new(year, month, day), end))
}

pub fn time_at(tokens: &Tokens, at: usize) -> Option<(Time, usize)> {
    const HOURS: &str = "h|hs|hr|hrs|hora|horas";
    let hour = tokens.number(at).filter(|_| tokens.word(at).len() <= 2)?;
    let minutes_at = |at: usize| {
        tokens.number(at).filter(|_| tokens.word(at).len() == 2 && !tokens.opens_line(at))
    };
    let unit = past_remark(tokens, at + 1);
    let (minute, mut end) = if tokens.word(at + 1) == ":"
        || tokens.is(at + 1, ".|,") && tokens.is(at + 3, HOURS)
    {
        (minutes_at(at + 2)?, at + 3)
    } else if tokens.is(unit, HOURS) {
        // "No prazo de 2 horas" is a length of time.
        let before = at.saturating_sub(4)..at;
        let is_clock =
            tokens.is(at.wrapping_sub(1), "as|das") || tokens.holds(&before, &["horario|hora"]);
        let is_length =
            tokens.holds(&before, &["prazo|minimo|maximo|duracao|apos|tempo|periodo", "em ate"]);
        let follows_day = tokens.holds(&before, &["/ #"]);
        if !is_clock
            && (is_length
                || !follows_day && !tokens.is_glued(unit) && !tokens.is(unit + 1, "do|de|e"))
        {
            return None;
        }
        let next = unit + 1 + usize::from(tokens.is(unit + 1, ":|e"));
        let is_minutes =
            tokens.is_glued(next) || tokens.is(past_remark(tokens, next + 1), "m|min*");
        minutes_at(next).filter(|_| is_minutes).map_or((0, unit + 1), |minute| (minute, next + 1))
    } else {
        return None;
    };
    if tokens.word(end) == ":" && tokens.is_glued(end + 1) && minutes_at(end + 1).is_some() {
        end += 2;
    }
    end += usize::from(tokens.is(end, HOURS) || tokens.is(end, "m|min|mim|minutos"));
    // Midnight, at the end of the day.
    let (hour, minute) = if (hour, minute) == (24, 0) { (23, 59) } else { (hour, minute) };
    Some((Time::new(hour, minute, 0)?, end))
}

pub fn day(when: DateTime) -> DateTime {
    DateTime { time: None, ..when }
}

/// A signature's or a printout's stamp has seconds.
pub fn is_stamp(tokens: &Tokens, passage: &Passage) -> bool {
    tokens.holds(passage, &["# : # : #"])
}
