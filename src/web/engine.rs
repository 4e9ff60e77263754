//! The classifier, as www/engine/engine.ts calls it. A batch crosses the boundary once each way:
//! texts come in as one buffer, and answers go out as one array of numbers.

use js_sys::{Error, Float32Array, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::matches::{JsNotice, JsProfile, write_hits};
use crate::model::Algorithm;
use crate::{Area, BundleError, Classifier, Evidence, Niche, Notice, Options, Profiles};

#[derive(Serialize)]
struct Info<'a> {
    algorithm: Algorithm,
    checksum: String,
    threshold: f32,
    areas: &'a [Area],
    niches: &'a [Niche],
}

/// A loaded bundle.
#[wasm_bindgen]
pub struct Model {
    classifier: Classifier,
    profiles: Option<Profiles>,
    input: Vec<u8>,
    output: Vec<f32>,
}

#[wasm_bindgen]
impl Model {
    /// Throws an `Error` whose `code` says what is wrong with the bundle.
    #[wasm_bindgen(constructor)]
    pub fn new(bundle: &[u8]) -> Result<Self, Error> {
        let classifier = Classifier::from_bytes(bundle).map_err(|error| {
            let code = match error {
                BundleError::Foreign => "bundle-foreign",
                BundleError::Html => "bundle-html",
                BundleError::Truncated { .. } => "bundle-truncated",
                BundleError::Corrupt(_) => "bundle-corrupt",
                BundleError::Newer { .. } | BundleError::UnknownSection => "bundle-newer",
                BundleError::Unsupported { .. } => "bundle-unsupported",
            };
            coded(&error.to_string(), code)
        })?;
        Ok(Self { classifier, profiles: None, input: Vec::new(), output: Vec::new() })
    }

    /// The algorithm, checksum, review threshold, areas and niches.
    pub fn info(&self) -> Result<JsValue, JsValue> {
        let Classifier { model, checksum, .. } = &self.classifier;
        Ok(serde_wasm_bindgen::to_value(&Info {
            algorithm: model.algorithm,
            checksum: format!("{checksum:08x}"),
            threshold: model.calibration.threshold,
            areas: &model.classes.areas,
            niches: &model.classes.niches,
        })?)
    }

    /// Throws an `Error` that names the profile at fault, and then keeps the earlier ones.
    #[wasm_bindgen(js_name = setProfiles)]
    pub fn set_profiles(&mut self, profiles: Vec<JsProfile>) -> Result<(), Error> {
        let profiles: Vec<_> = profiles.iter().map(Into::into).collect();
        let ready = Profiles::new(&self.classifier, &profiles);
        self.profiles = Some(ready.map_err(|error| coded(&error.to_string(), "invalid-argument"))?);
        Ok(())
    }

    /// The places of the niches that fit a supplier's words, the best first.
    #[wasm_bindgen(js_name = findNiches)]
    pub fn find_niches(&mut self, query: &str) -> Vec<usize> {
        self.classifier.search(query)
    }

    /// Room for `bytes` of texts in UTF-8, with a NUL between each two.
    /// Valid until the next call into wasm.
    pub fn input(&mut self, bytes: usize) -> Uint8Array {
        if self.input.len() < bytes {
            self.input = vec![0; bytes];
        }
        // SAFETY: the buffer outlives the view, which the caller drops before wasm can allocate again.
        unsafe { Uint8Array::view_mut_raw(self.input.as_mut_ptr(), bytes) }
    }

    /// Classifies the texts in the first `bytes` of the input. Valid until the next call into wasm.
    ///
    /// For each text: class, confidence, review, notice, outside, objeto start and end; then lists, each after
    /// its length: ranking (class, probability), also (class), niches (label, probability) and, with
    /// `explain`, the evidence (start, end, weight) for the area and for each niche.
    /// Given the `notices` that the texts are of, the profiles that match follow: see `write_hits`.
    /// An `f32` holds every offset under the text limit exactly.
    pub fn classify(
        &mut self,
        bytes: usize,
        top: usize,
        threshold: Option<f32>,
        explain: bool,
        notices: Option<js_sys::Array>,
    ) -> Result<Float32Array, Error> {
        let Self { classifier, profiles, input, output } = self;
        let options = Options { top, threshold, explain };
        output.clear();
        // SAFETY: TextEncoder wrote these bytes, and it writes only whole characters of UTF-8.
        let texts = unsafe { std::str::from_utf8_unchecked(&input[..bytes]) }.split('\0');
        for (number, text) in (0..).zip(texts) {
            let verdict = (classifier.judge(text, &options))
                .map_err(|error| coded(&error.to_string(), "text-too-long"))?;
            let best = verdict.ranked[0];
            let ranking = &verdict.ranked[..top.min(verdict.ranked.len())];
            output.extend([best as f32, verdict.probabilities[best], f32::from(verdict.review)]);
            output.extend([
                f32::from(verdict.notice),
                f32::from(verdict.outside),
                verdict.objeto.start as f32,
                verdict.objeto.end as f32,
                ranking.len() as f32,
            ]);
            output.extend(
                ranking.iter().flat_map(|&class| [class as f32, verdict.probabilities[class]]),
            );
            output.push(verdict.also.len() as f32);
            output.extend(verdict.also.iter().map(|&class| class as f32));
            output.push(verdict.niches.len() as f32);
            for niche in &verdict.niches {
                output.extend([niche.label as f32, niche.probability]);
            }
            for evidence in &verdict.evidence {
                output.push(evidence.len() as f32);
                for &Evidence { start, end, weight } in evidence {
                    output.extend([start as f32, end as f32, weight]);
                }
            }
            if let (Some(profiles), Some(notices)) = (&*profiles, &notices) {
                let given: JsNotice = notices.get(number).unchecked_into();
                let (state, labels) = (given.state(), given.labels().unwrap_or_default());
                let labels: Vec<_> = labels.iter().map(String::as_str).collect();
                let notice =
                    Notice { text, state: state.as_deref(), value: given.value(), labels: &labels };
                write_hits(&profiles.hits(classifier, &notice, explain), output);
            }
        }
        // SAFETY: as for `input`.
        Ok(unsafe { Float32Array::view(output) })
    }
}

fn coded(message: &str, code: &str) -> Error {
    let error = Error::new(message);
    // Setting a property of a new Error cannot fail.
    let _ = Reflect::set(&error, &"code".into(), &code.into());
    error
}
