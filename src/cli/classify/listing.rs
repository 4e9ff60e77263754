//! Answers for a person at a terminal: a card for one notice, a line each for several.

use std::io::Write;

use anyhow::Result;

use super::facts;
use super::input::Origin;
use super::output::{Details, Output, deciding_words, matched, niche_ids};
use crate::cli::terminal::{self, printable};
use crate::files::Row;
use crate::text::{excerpt, single_spaced};
use crate::{Classification, Level, Ranked, RankedNiche};

/// How many characters of the objeto a card and a line show.
const OBJETO_ON_CARD: usize = 600;
const OBJETO_ON_LINE: usize = 70;
/// A card shows no runner-up under this probability.
const LEAST_RUNNER_UP: f32 = 0.01;

pub struct Listing<'a> {
    out: &'a mut dyn Write,
    details: &'a Details,
    place_width: usize,
    area_width: usize,
    has_header: bool,
}

impl<'a> Listing<'a> {
    pub fn new(out: &'a mut dyn Write, details: &'a Details) -> Self {
        Self {
            out,
            details,
            place_width: if details.several_sources { details.longest_source + 5 } else { 5 },
            area_width: details
                .areas
                .iter()
                .map(|area| area.id.chars().count())
                .fold(4, usize::max)
                .min(100),
            has_header: false,
        }
    }

    fn card(&mut self, answer: &Classification, row: &Row, part: Option<&str>) -> Result<()> {
        let name_of = |id: &String| {
            let area = self.details.areas.iter().find(|area| area.id == *id);
            area.map_or(id.clone(), |area| name_and_id(&area.name, id))
        };
        let runner = |runner: &Ranked| format!("{} {}", runner.name, percent(runner.probability));
        let niche = |niche: &RankedNiche| name_and_id(&niche.name, &niche.niche);
        let runners = answer.ranking.iter().skip(1).filter(|it| it.probability >= LEAST_RUNNER_UP);
        let review = match (answer.notice, answer.review) {
            (false, _) => ", needs review: this is not a notice, or states no objeto",
            _ if answer.outside => ", needs review: it is outside this model's categories",
            (true, true) => ", needs review",
            (true, false) => "",
        };
        let fields = [
            ("Area", name_and_id(&answer.name, &answer.area)),
            ("Group", answer.group.clone()),
            ("Confidence", format!("{}{review}", percent(answer.confidence))),
            ("Niches", answer.niches.iter().map(niche).collect::<Vec<_>>().join("; ")),
            ("Also", answer.also.iter().map(name_of).collect::<Vec<_>>().join("; ")),
            ("Runners-up", runners.map(runner).collect::<Vec<_>>().join("; ")),
            ("Matches", matched(answer, Level::Yes)),
            ("Maybe", matched(answer, Level::Maybe)),
            ("Objeto", excerpt(&answer.objeto.text, OBJETO_ON_CARD)),
            ("Part", part.unwrap_or_default().to_owned()),
            ("Evidence", deciding_words(answer)),
        ];
        let stated = row.document.iter().flat_map(|document| facts::lines(&document.sheet));
        for (label, value) in fields.into_iter().chain(stated).filter(|(_, it)| !it.is_empty()) {
            writeln!(self.out, "{label:<12}{}", one_line(&value))?;
        }
        Ok(())
    }

    fn line(&mut self, cells: [&str; 7]) -> Result<()> {
        let [place, area, confidence, review, also, niches, objeto] = cells.map(one_line);
        let (place_width, area_width) = (self.place_width, self.area_width);
        let also_width = area_width.min(20);
        let niches =
            if self.details.has_niches { format!("{niches:<32}  ") } else { String::new() };
        let line = format!(
            "{place:<place_width$}  {area:<area_width$}  {confidence:>10}  {review:<6}  {also:<also_width$}  {niches}{objeto}"
        );
        Ok(writeln!(self.out, "{}", line.trim_end())?)
    }

    fn detail(&mut self, label: &str, value: &str) -> Result<()> {
        if !value.is_empty() {
            writeln!(
                self.out,
                "{:indent$}{label}: {}",
                "",
                one_line(value),
                indent = self.place_width + 4
            )?;
        }
        Ok(())
    }
}

impl Output for Listing<'_> {
    fn add(
        &mut self,
        origin: &Origin,
        number: usize,
        row: &Row,
        answer: &Classification,
    ) -> Result<()> {
        let place = match (self.details.several_sources, origin.is_list) {
            (false, false) => return self.card(answer, row, origin.part_of(row)),
            (false, true) => number.to_string(),
            (true, false) => origin.name.clone(),
            (true, true) => format!("{}:{number}", origin.name),
        };
        if !std::mem::replace(&mut self.has_header, true) {
            let heading = if self.details.several_sources { "File" } else { "Row" };
            self.line([heading, "Area", "Confidence", "Review", "Also", "Niches", "Objeto"])?;
        }
        let review = if answer.review { "review" } else { "" };
        let objeto = excerpt(&answer.objeto.text, OBJETO_ON_LINE);
        self.line([
            &place,
            &answer.area,
            &percent(answer.confidence),
            review,
            &answer.also.join(","),
            &niche_ids(answer).join(","),
            &objeto,
        ])?;
        let runners = answer.ranking.iter().skip(1).take(self.details.runners_up);
        let runners: Vec<_> = runners
            .map(|runner| format!("{} {}", runner.area, percent(runner.probability)))
            .collect();
        self.detail("part", origin.part_of(row).unwrap_or_default())?;
        self.detail("runners-up", &runners.join(", "))?;
        self.detail("matches", &matched(answer, Level::Yes))?;
        self.detail("maybe", &matched(answer, Level::Maybe))?;
        self.detail("evidence", &deciding_words(answer))
    }

    fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }
}

fn name_and_id(name: &str, id: &str) -> String {
    if name == id { id.to_owned() } else { format!("{name} ({id})") }
}

/// Never rounded up to certainty.
fn percent(probability: f32) -> String {
    terminal::percent(probability.min(0.999))
}

fn one_line(text: &str) -> String {
    single_spaced(&printable(text))
}
