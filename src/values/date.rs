//! Days and times of day, as the buyer's clock shows them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{take_digits, take_while};
use crate::text::fold;

/// Anything longer is prose.
const MAX_BYTES: usize = 100;
const MONTHS: [&str; 12] = [
    "janeiro",
    "fevereiro",
    "marco",
    "abril",
    "maio",
    "junho",
    "julho",
    "agosto",
    "setembro",
    "outubro",
    "novembro",
    "dezembro",
];
/// As Excel in English shortens them.
const ENGLISH_MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// How to read `07/01/2026`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DateOrder {
    /// As in Brazil.
    #[default]
    DayFirst,
    /// As Excel in English saves it.
    MonthFirst,
}

impl DateOrder {
    /// The order in which more of these cells are dates, if there is one.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let reads = |cell, order| i64::from(DateTime::parse(cell, order).is_some());
        let vote = |cell| reads(cell, Self::DayFirst) - reads(cell, Self::MonthFirst);
        match cells.into_iter().map(vote).sum::<i64>() {
            0 => None,
            1.. => Some(Self::DayFirst),
            _ => Some(Self::MonthFirst),
        }
    }
}

/// A day, perhaps with a time and never with a zone. It is displayed and stored as
/// `2027-03-19T08:00`, with seconds only where they are not zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DateTime {
    /// From 1900 to 2199.
    pub year: u16,
    /// From 1.
    pub month: u8,
    /// From 1.
    pub day: u8,
    /// None where only the day is stated.
    pub time: Option<Time>,
}

/// A time of day.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time {
    /// From 0 to 23.
    pub hour: u8,
    /// From 0 to 59.
    pub minute: u8,
    /// From 0 to 59.
    pub second: u8,
}

impl DateTime {
    /// None if there is no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1900..2200).contains(&year) && (1..=days).contains(&day)).then_some(Self {
            year,
            month,
            day,
            time: None,
        })
    }

    /// The same day at this time. None if there is no such time.
    pub fn at(self, hour: u8, minute: u8, second: u8) -> Option<Self> {
        Some(Self { time: Some(Time::new(hour, minute, second)?), ..self })
    }

    /// In calendar days, whatever the times.
    pub fn days_until(self, later: Self) -> i32 {
        // With years that start in March, a leap day is a year's last.
        let count = |date: Self| {
            let months = 12 * i32::from(date.year) + i32::from(date.month) - 3;
            let (year, month) = (months / 12, months % 12);
            let leap_days = year / 4 - year / 100 + year / 400;
            365 * year + leap_days + (153 * month + 2) / 5 + i32::from(date.day)
        };
        count(later) - count(self)
    }

    /// Without its seconds.
    pub fn to_minute(self) -> Self {
        Self { time: self.time.map(|time| Time { second: 0, ..time }), ..self }
    }

    /// Reads `04/07/2025 09h30`, `4.7.25`, `sexta, 4 de julho de 2025` or `2025-07-04T09:30:00`.
    pub fn parse(text: &str, order: DateOrder) -> Option<Self> {
        Self::split(text, order).map(|(date, _)| date)
    }

    /// As [`parse`](Self::parse), but None where the text says more than the date: "04/07/2025 (adiada)".
    pub fn parse_whole(text: &str, order: DateOrder) -> Option<Self> {
        Self::split(text, order).and_then(|(date, is_whole)| is_whole.then_some(date))
    }

    fn split(text: &str, order: DateOrder) -> Option<(Self, bool)> {
        if !(6..=MAX_BYTES).contains(&text.len()) {
            return None;
        }
        let folded = fold(text);
        let (weekday, rest) = take_while(folded.trim(), |c| !c.is_ascii_digit());
        if !(weekday.is_empty() || (4..=21).contains(&weekday.len()) && weekday.ends_with(' ')) {
            return None;
        }
        let (date, rest) = year_first(rest).or_else(|| year_last(rest, order))?;
        let (link, clock) = take_while(rest, |c| !c.is_ascii_digit());
        // More digits straight on make it a code, such as 1.2.25.4.
        if !clock.is_empty() && ["", ".", ",", "/", "-"].contains(&link) {
            return None;
        }
        let time = (link.len() <= 16).then(|| take_time(clock)).flatten();
        let left = time.map_or(rest, |(_, left)| left);
        let is_whole =
            weekday.is_empty() && !left.contains(|c: char| c.is_alphabetic() && c != 'z');
        Some((Self { time: time.map(|(time, _)| time), ..date }, is_whole))
    }

    /// As `19/03/2027 08:00`.
    pub fn brazilian(self) -> String {
        let day = format!("{:02}/{:02}/{}", self.day, self.month, self.year);
        self.time.map_or(day.clone(), |time| format!("{day} {time}"))
    }
}

impl Time {
    /// None if there is no such time.
    pub fn new(hour: u8, minute: u8, second: u8) -> Option<Self> {
        (hour < 24 && minute < 60 && second < 60).then_some(Self { hour, minute, second })
    }

    /// Reads a text that opens with `09:30`, `9h30min`, `14 horas` or `2:30 PM`.
    pub fn parse(text: &str) -> Option<Self> {
        take_time(fold(text).trim()).map(|(time, _)| time)
    }
}

/// The number of a month, from its name or the first three letters or more of it.
pub fn month_number(name: &str) -> Option<u8> {
    let name = fold(name);
    let is_named =
        |month: &usize| MONTHS[*month].starts_with(&name) || ENGLISH_MONTHS[*month] == name;
    (0..12).find(is_named).filter(|_| name.len() >= 3).map(|month| month as u8 + 1)
}

fn year_first(text: &str) -> Option<(DateTime, &str)> {
    let (year, rest) = take_digits(text);
    let (year, month, day, rest) = match year.len() {
        8 => (&year[..4], &year[4..6], &year[6..], rest),
        4 => {
            let mark = rest.chars().next().filter(|mark| matches!(mark, '-' | '/'))?;
            let (month, rest) = take_digits(&rest[1..]);
            let (day, rest) = take_digits(rest.strip_prefix(mark)?);
            (year, month, day, rest)
        }
        _ => return None,
    };
    Some((DateTime::new(year.parse().ok()?, two_digits(month)?, two_digits(day)?)?, rest))
}

fn year_last(text: &str, order: DateOrder) -> Option<(DateTime, &str)> {
    fn past_mark(text: &str) -> Option<&str> {
        [" de ", "./", ". de ", ". ", " / ", "/", "-", ".", " "]
            .iter()
            .find_map(|mark| text.strip_prefix(mark))
    }
    let (first, rest) = take_digits(text);
    let rest = past_mark(rest.trim_start_matches(['o', '°']))?;
    let (second, rest) = take_while(rest, |c| c.is_ascii_alphanumeric());
    let (year, rest) = take_digits(past_mark(rest)?);
    let year = match year.len() {
        2 => 2000 + year.parse::<u16>().ok()?,
        4 => year.parse().ok()?,
        _ => return None,
    };
    let (day, month) = match (two_digits(first)?, two_digits(second), order) {
        (day, None, _) => (day, month_number(second)?),
        (day, Some(month), DateOrder::DayFirst) | (month, Some(day), DateOrder::MonthFirst) => {
            (day, month)
        }
    };
    Some((DateTime::new(year, month, day)?, rest))
}

fn take_time(text: &str) -> Option<(Time, &str)> {
    let (hour, rest) = take_digits(text);
    let rest = [":", "h:", "horas", "hs", "h", " horas", " hs", " h"]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark))?;
    let (minute, rest) = take_digits(rest.strip_prefix(" e ").unwrap_or(rest));
    let (second, rest) = rest.strip_prefix(':').map_or(("", rest), take_digits);
    let or_zero = |digits: &str| if digits.is_empty() { Some(0) } else { two_digits(digits) };
    let (word, after) = take_while(rest.trim_start(), |c| c.is_ascii_lowercase());
    let (hour, rest) = match (two_digits(hour)?, word) {
        (hour @ 1..=12, "am") => (hour % 12, after),
        (hour @ 1..=12, "pm") => (hour % 12 + 12, after),
        (hour, "h" | "hs" | "horas" | "min" | "minutos") => (hour, after),
        (hour, _) => (hour, rest),
    };
    Some((Time::new(hour, or_zero(minute)?, or_zero(second)?)?, rest))
}

fn two_digits(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|_| digits.len() <= 2)
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:02}:{:02}", self.hour, self.minute)?;
        if self.second > 0 { write!(out, ":{:02}", self.second) } else { Ok(()) }
    }
}

impl fmt::Display for DateTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)?;
        self.time.map_or(Ok(()), |time| write!(out, "T{time}"))
    }
}

impl Serialize for DateTime {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for DateTime {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::parse(&text, DateOrder::DayFirst)
            .ok_or_else(|| de::Error::custom(format!("{text:?} is no date")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        DateTime::parse(text, DateOrder::DayFirst).map(|date| date.to_string())
    }

    #[test]
    fn reads_dates_with_their_time_of_day() {
        for (text, date) in [
            ("04/07/2025", "2025-07-04"),
            ("4.7.25", "2025-07-04"),
            ("04/07/2025 09h30", "2025-07-04T09:30"),
            ("04/07/2025 às 9h", "2025-07-04T09:00"),
            ("04/07/2025 - 14 horas e 30 minutos", "2025-07-04T14:30"),
            ("4-Sep-25 2:30 PM", "2025-09-04T14:30"),
            ("Sexta-feira, 1º de Março de 2024", "2024-03-01"),
            ("04/jul./2025", "2025-07-04"),
            ("2025-07-04T09:30:15.123-03:00", "2025-07-04T09:30:15"),
            ("2025/07/04 09:30:00", "2025-07-04T09:30"),
            ("20250704", "2025-07-04"),
            ("29/02/2024 (adiada)", "2024-02-29"),
        ] {
            assert_eq!(read(text).as_deref(), Some(date), "{text}");
        }
    }

    #[test]
    fn each_day_is_one_after_the_day_before() {
        let months = (1999..2101).flat_map(|year| (1..=12).map(move |month| (year, month)));
        let days = months.flat_map(|(year, month)| (1..=31).map(move |day| (year, month, day)));
        let days = Vec::from_iter(days.filter_map(|(y, m, d)| DateTime::new(y, m, d)));
        assert!(days.windows(2).all(|pair| pair[0].days_until(pair[1]) == 1));
    }

    #[test]
    fn codes_and_impossible_days_are_no_dates() {
        for text in [
            "",
            "13/2022",
            "29/02/2025",
            "31/04/2025",
            "1.2.25.4",
            "20250704,5",
            "1.234.567",
            "4 de marte de 2025",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_remark_beside_the_date_is_told() {
        let is_whole = |text| DateTime::parse_whole(text, DateOrder::DayFirst).is_some();
        assert!(is_whole("18/01/2023 13h00min") && is_whole("2025-07-04T09:30:00Z"));
        assert!(!is_whole("04/07/2025 (adiada)") && !is_whole("até 04/07/2025"));
    }

    #[test]
    fn the_column_settles_the_order() {
        assert_eq!(DateOrder::of(["7/4/2026", "7/15/2026"]), Some(DateOrder::MonthFirst));
        assert_eq!(DateOrder::of(["7/4/2026", "15/7/2026"]), Some(DateOrder::DayFirst));
        assert_eq!(DateOrder::of(["7/4/2026", "2026-07-15"]), None);
        let date = DateTime::parse("7/4/2026 8:05", DateOrder::MonthFirst).unwrap();
        assert_eq!(date.brazilian(), "04/07/2026 08:05");
    }
}
