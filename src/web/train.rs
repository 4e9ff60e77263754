//! The trainer, as www/page/training/train.worker.ts calls it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;

use js_sys::{Error, Function, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::model::Model;
use crate::train::base::seeds::seeds as seeds_of;
use crate::train::{self, BaseChoice, Event, Example, Progress, Recipe};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Labelled { text: string; label: string }
export interface Report {
  rows: number;
  accuracy: number;
  reviewed: number;
  confused: { label: string; takenFor: string; count: number }[];
}
export interface Trained { bundle: Uint8Array<ArrayBuffer>; report?: Report }
export interface Taught { bundle: Uint8Array<ArrayBuffer>; learnt: number }
"#;

#[derive(Deserialize)]
struct Labelled {
    text: String,
    label: String,
}

/// How the examples fared when each was left out of the training.
#[derive(Serialize)]
struct Report<'a> {
    rows: usize,
    accuracy: f32,
    reviewed: f32,
    confused: Vec<Confusion<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Confusion<'a> {
    label: &'a str,
    taken_for: &'a str,
    count: usize,
}

#[derive(Serialize)]
struct Outcome<'a> {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bundle: Uint8Array,
    report: Option<Report<'a>>,
    learnt: Option<usize>,
}

thread_local! {
    /// The callback must be `Sync`, which no JavaScript function is.
    static ON_PROGRESS: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Trains a model of the examples' labels, as `crivo train` does with no flags. Each of `seeds`
/// has the id of a niche of `base` for its text. The page cancels by ending the worker.
#[wasm_bindgen(unchecked_return_type = "Trained")]
pub fn train(
    base: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Labelled[]")] examples: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Labelled[]")] seeds: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(stage: string, share: number) => void")]
    on_progress: Function,
) -> Result<JsValue, JsValue> {
    ON_PROGRESS.set(Some(on_progress));
    let (base, mut examples) = (Arc::new(model_of(base)?), examples_of(examples)?);
    let seeds = examples_of(seeds)?;
    examples.extend(seeds.iter().flat_map(|seed| seeds_of(&base, &seed.text, &seed.label)));
    let base = match (&base.base, seeds.is_empty()) {
        (Some(inner), _) => BaseChoice::IfItHelps(&inner.model),
        (None, true) => BaseChoice::IfItHelps(&base),
        (None, false) => BaseChoice::Always(&base),
    };
    let (model, summary) = train::train(
        base,
        Recipe::default(),
        &examples,
        &[],
        &train::mlp::Cpu,
        &Progress::new(&tell),
    )
    .map_err(refusal)?;
    let id = |class: usize| model.classes.areas[class].id.as_str();
    let report = summary.map(|summary| Report {
        rows: summary.rows,
        accuracy: summary.accuracy,
        reviewed: summary.reviewed,
        confused: (summary.confused.into_iter())
            .map(|(class, guess, count)| Confusion {
                label: id(class),
                taken_for: id(guess),
                count,
            })
            .collect(),
    });
    outcome(&model, report, None)
}

/// Teaches a model some corrections, as `crivo train --from` does.
#[wasm_bindgen(unchecked_return_type = "Taught")]
pub fn teach(
    bundle: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Labelled[]")] corrections: JsValue,
) -> Result<JsValue, JsValue> {
    let (model, learnt) =
        train::adapt(&model_of(bundle)?, &mut examples_of(corrections)?).map_err(refusal)?;
    outcome(&model, None, Some(learnt))
}

fn tell(event: Event) -> ControlFlow<()> {
    if let Event::Advanced { stage, done, total } = event {
        let share = done as f64 / total.max(1) as f64;
        ON_PROGRESS.with_borrow(|callback| {
            callback.as_ref().map(|call| call.call2(&JsValue::NULL, &stage.into(), &share.into()))
        });
    }
    ControlFlow::Continue(())
}

fn model_of(bundle: &[u8]) -> Result<Model, Error> {
    let (model, _) = Model::from_bundle(bundle).map_err(|error| Error::new(&error.to_string()))?;
    Ok(model)
}

fn examples_of(rows: JsValue) -> Result<Vec<Example>, JsValue> {
    let rows: Vec<Labelled> = serde_wasm_bindgen::from_value(rows)?;
    let example = |Labelled { text, label }| Example { text, label, ..Example::default() };
    Ok(rows.into_iter().map(example).collect())
}

fn outcome(
    model: &Model,
    report: Option<Report>,
    learnt: Option<usize>,
) -> Result<JsValue, JsValue> {
    let bundle = Uint8Array::from(model.to_bundle().as_slice());
    Ok(serde_wasm_bindgen::to_value(&Outcome { bundle, report, learnt })?)
}

fn refusal(error: train::Error) -> Error {
    let thrown = Error::new(&error.to_string());
    thrown.set_name(match error {
        train::Error::NoTerms => "NoTermsError",
        train::Error::ClassCount { .. } => "ClassCountError",
        train::Error::NotCorrectable(_) => "NotCorrectableError",
        _ => "TrainingError",
    });
    thrown
}
