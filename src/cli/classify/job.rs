//! Reads, classifies and writes the sources' notices, on all cores and a part at a time.

use std::iter::{from_fn, zip};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Error, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::input::{self, Input, Origin, Source};
use super::items::answer_row;
use super::output::Output;
use crate::cli::terminal::{note, printable};
use crate::files::Row;
use crate::{Classification, Classifier, Options, Profiles};

fn is_wanted(wanted: &[String], answer: &Classification) -> bool {
    let is_bought = |id: &String| {
        *id == answer.area
            || answer.also.contains(id)
            || answer.niches.iter().any(|it| it.niche == *id)
    };
    wanted.is_empty() || !answer.outside && wanted.iter().any(is_bought)
}

/// Rows of one source, with their answers.
struct Answered {
    origin: Origin,
    /// How many rows came before them.
    before: usize,
    rows: Vec<Row>,
    answers: Vec<Classification>,
}

pub struct Job<'a> {
    pub column: Option<&'a str>,
    pub lines: bool,
    pub out: Option<&'a Path>,
    pub options: Options,
    pub profiles: Option<Profiles>,
    /// The areas and niches to keep. Empty keeps all.
    pub wanted: Vec<String>,
    /// One for each thread.
    pub classifiers: Vec<Classifier>,
    pub progress: ProgressBar,
    pub notices: usize,
    pub kept: usize,
    pub failures: usize,
}

impl Job<'_> {
    pub fn answer_all(
        &mut self,
        sources: &[Source],
        mut output: Box<dyn Output + '_>,
    ) -> Result<()> {
        for group in input::groups(sources, self.classifiers.len()) {
            let (column, lines) = (self.column, self.lines);
            let inputs: Vec<_> =
                group.par_iter().map(|source| source.read(column, lines)).collect();
            for input in inputs {
                let unread = match input {
                    Ok(input) => self.answer_whole(input, output.as_mut())?,
                    Err(error) => Some(error),
                };
                if let Some(message) = unread.map(|error| printable(&error.to_string())) {
                    ensure!(sources.len() > 1, message);
                    self.failures += 1;
                    self.progress.suspend(|| note(&format!("error: {message}")));
                }
                self.progress.inc(1);
            }
        }
        self.progress.finish_and_clear();
        // Failing here leaves an earlier --out file as it was.
        ensure!(self.failures < sources.len(), "none of the {} files could be read", sources.len());
        output.finish()
    }

    /// A list that breaks off has had only some of its good rows answered. A stream can say how
    /// many; a file would pass for whole, so none is written.
    fn answer_whole(&mut self, input: Input, output: &mut dyn Output) -> Result<Option<Error>> {
        let before = self.notices;
        let Some(error) = self.answer(input, output)? else { return Ok(None) };
        match self.out {
            Some(out) => bail!("{error}\nNothing was written to {}.", out.display()),
            None => Ok(Some(anyhow!(
                "{error} (only its first {} rows were read)",
                self.notices - before
            ))),
        }
    }

    /// Fails if the answers cannot be written. Returns the error, if any, that ended the reading.
    fn answer(&mut self, mut input: Input, output: &mut dyn Output) -> Result<Option<Error>> {
        let Self { options, profiles, wanted, classifiers, progress, notices, kept, .. } = self;
        let mut write = |part: &Answered| {
            output.begin(&part.origin)?;
            let rows = (part.before + 1..).zip(&part.rows);
            for ((number, row), answer) in rows.zip(&part.answers) {
                *notices += 1;
                if is_wanted(wanted, answer) {
                    *kept += 1;
                    output.add(&part.origin, number, row, answer)?;
                }
            }
            output.flush()
        };
        let mut unwritten = None;
        loop {
            for text in input.notes.drain(..) {
                progress.suspend(|| note(&text));
            }
            let (origin, before) = (input.origin.clone(), input.before);
            let mut rows = std::mem::take(&mut input.rows);
            input.before += rows.len();
            // While this part is classified, the next is read and the last is written. That one is
            // freed only afterwards, or this thread would vie with the others for their allocators.
            let (mut answers, mut goes_on) = (Ok(Vec::new()), Ok(false));
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    answers = classify(classifiers, &mut rows, profiles.as_ref(), options)
                });
                scope.spawn(|_| goes_on = input.advance());
                unwritten.as_ref().map_or(Ok(()), &mut write)
            })?;
            let part = Answered { origin, before, rows, answers: answers? };
            if !matches!(goes_on, Ok(true)) {
                write(&part)?;
                return Ok(goes_on.err());
            }
            unwritten = Some(part);
        }
    }

    /// What the answers alone do not show: where they went, and how many were left out.
    pub fn summary(&self) -> Option<String> {
        let noun = if self.notices == 1 { "notice" } else { "notices" };
        let count = if self.wanted.is_empty() {
            format!("{} {noun}", self.notices)
        } else {
            format!("{} of {} {noun}", self.kept, self.notices)
        };
        match self.out {
            Some(path) => Some(format!("Wrote {count} to {}.", path.display())),
            None => (!self.wanted.is_empty()).then(|| format!("Kept {count}.")),
        }
    }
}

/// Each classifier takes the next few rows whenever it is free, as its thread may also be reading.
fn classify(
    classifiers: &mut [Classifier],
    rows: &mut [Row],
    profiles: Option<&Profiles>,
    options: &Options,
) -> Result<Vec<Classification>> {
    let (mut answers, share) = (vec![None; rows.len()], (rows.len() / 64).max(1));
    let queue = Mutex::new(rows.chunks_mut(share).zip(answers.chunks_mut(share)));
    let next = || queue.lock().ok()?.next();
    classifiers.par_iter_mut().try_for_each(|classifier| {
        for (row, answer) in from_fn(next).flat_map(|(rows, answers)| zip(rows, answers)) {
            *answer = Some(answer_row(row, |notice| match profiles {
                Some(profiles) => classifier.classify_for(notice, profiles, options),
                None => classifier.classify(notice.text, options),
            })?);
        }
        anyhow::Ok(())
    })?;
    Ok(answers.into_iter().map(|answer| answer.expect("every row was taken")).collect())
}
