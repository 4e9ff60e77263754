//! Format 2: sections, each a tag of four letters and then its bytes.
//!
//! The first is the core. As in PNG, a reader passes over an unknown section whose tag starts in
//! lower case, and refuses one that starts with a capital.

use super::layer::StoredLayer;
use super::parts::{self, BROKEN, LARGEST, NO_CLASSES, Outcome, Reader, ensure, moderate, write};
use super::{BundleError, List};
use crate::model::base::Base;
use crate::model::labels::{HIDDEN, Odds, Statistics};
use crate::model::{LabelHead, Model, Niche};

const CORE: [u8; 4] = *b"CORE";
/// What the vectorizer knows of words besides the core's lists.
const WORDS: [u8; 4] = *b"WORD";
const NICHES: [u8; 4] = *b"NICH";
/// A further head over the core's vocabulary.
const LABEL_HEAD: [u8; 4] = *b"LABL";
/// The second-area rule of a format 1 model that has been corrected.
const SECOND_AREA: [u8; 4] = *b"SECA";
/// The model that this one was built on, as sections of its own, and the weights of its features.
const BASE: [u8; 4] = *b"BASE";
/// The score under which a text may be of none of the classes.
const OUTSIDE: [u8; 4] = *b"OUTS";

pub fn encode(model: &Model) -> Vec<u8> {
    let mut payload = Vec::new();
    let mut section = |tag: [u8; 4], fill: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = Vec::new();
        fill(&mut bytes);
        write((tag, bytes), &mut payload);
    };
    section(CORE, &|bytes| parts::write_core(model, bytes));
    let words = &model.vectorizer.word_lists;
    section(WORDS, &|bytes| write((words.purpose_step, words.homographs()), bytes));
    if !model.classes.niches.is_empty() {
        let niches = model.classes.niches.iter();
        let niches =
            niches.map(|niche| (niche.class as u32, [&niche.id, &niche.name, &niche.search]));
        section(NICHES, &|bytes| write(List::from_iter(niches.clone()), bytes));
    }
    if let Some(LabelHead { layer, support, statistics, odds }) = &model.labels {
        let odds =
            (odds.weights.as_flattened(), odds.offsets.as_flattened(), odds.second_threshold);
        section(LABEL_HEAD, &|bytes| {
            write((StoredLayer::new(layer), support, statistics, odds), bytes)
        });
    }
    if let Some(second) = &model.second {
        section(SECOND_AREA, &|bytes| write(second, bytes));
    }
    if let Some(Base { model, layer, covered }) = &model.base {
        section(BASE, &|bytes| write((encode(model), StoredLayer::new(layer), covered), bytes));
    }
    if let Some(least) = model.least_score {
        section(OUTSIDE, &|bytes| write(least, bytes));
    }
    payload
}

#[cold]
pub fn decode(payload: &[u8]) -> Outcome<Model> {
    read_sections(payload, true)
}

#[cold]
fn read_sections(payload: &[u8], may_have_base: bool) -> Outcome<Model> {
    let mut sections = Reader(payload);
    let (tag, mut core) = next_section(&mut sections)?;
    ensure(tag == CORE, parts::UNREADABLE)?;
    let mut model = parts::read_core(&mut core, 2)?;
    core.finish()?;
    while !sections.0.is_empty() {
        let (tag, mut section) = next_section(&mut sections)?;
        match tag {
            WORDS => read_words(&mut section, &mut model)?,
            NICHES => read_niches(&mut section, &mut model)?,
            LABEL_HEAD => model.labels = Some(read_label_head(&mut section)?),
            SECOND_AREA => model.second = Some(section.take()?),
            BASE if may_have_base => model.base = Some(read_base(&mut section)?),
            OUTSIDE => model.least_score = Some(section.take()?),
            [b'a'..=b'z', ..] => continue,
            _ => return Err(BundleError::UnknownSection),
        }
        section.finish()?;
    }
    Ok(model)
}

fn next_section<'a>(sections: &mut Reader<'a>) -> Outcome<([u8; 4], Reader<'a>)> {
    Ok((sections.take()?, Reader(sections.take()?)))
}

#[cold]
fn read_base(section: &mut Reader) -> Outcome<Base> {
    let model = parts::checked(read_sections(section.take()?, false)?)?.into();
    let layer = section.take::<StoredLayer>()?.restore(2)?;
    Ok(Base { model, layer, covered: section.take::<List<bool>>()?.0 })
}

#[cold]
fn read_words(section: &mut Reader, model: &mut Model) -> Outcome<()> {
    let words = &mut model.vectorizer.word_lists;
    words.purpose_step = section.take()?;
    words.set_homographs(section.take::<List<&str>>()?.0.into_iter().map(str::to_owned).collect());
    ensure((0.0..=LARGEST).contains(&words.purpose_step), BROKEN)
}

#[cold]
fn read_niches(section: &mut Reader, model: &mut Model) -> Outcome<()> {
    let mut last = 0;
    for &(class, fields) in &*section.take::<List<(u32, [&str; 3])>>()? {
        let ([id, name, search], class) = (fields.map(str::to_owned), class as usize);
        let area = model.classes.areas.get(class).filter(|_| class >= last).ok_or(NO_CLASSES)?;
        model.classes.niches.push(Niche { id, name, area: area.id.clone(), class, search });
        last = class;
    }
    Ok(())
}

#[cold]
fn read_label_head(section: &mut Reader) -> Outcome<LabelHead> {
    let layer = section.take::<StoredLayer>()?.restore(2)?;
    let (support, statistics): (f32, Statistics) = (section.take()?, section.take()?);
    let [weights, offsets]: [List<f32>; 2] = [section.take()?, section.take()?];
    let second_threshold: f32 = section.take()?;
    let numbers = [&weights, &offsets, &[support, second_threshold][..]];
    ensure(numbers.iter().all(|numbers| moderate(numbers, LARGEST)), BROKEN)?;
    let weights = Box::new(weights.as_chunks::<HIDDEN>().0.try_into().map_err(|_| BROKEN)?);
    let odds = Odds { weights, offsets: offsets.as_chunks().0.to_vec(), second_threshold };
    Ok(LabelHead { layer, support, statistics, odds })
}
