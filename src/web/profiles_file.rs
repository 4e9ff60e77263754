//! The reader of profiles files, as the page calls it.

use js_sys::{Error, Object};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::files::profiles::{self, Labels};

/// An area or a niche, as the classifier lists it.
#[derive(Deserialize)]
struct Label {
    area: String,
    niche: Option<String>,
    name: String,
}

/// Gives `{profiles, ignored}`, or throws an `Error` with the fields of the fault.
#[wasm_bindgen(js_name = readProfiles)]
pub fn read_profiles(bytes: &[u8], areas: JsValue, niches: JsValue) -> Result<JsValue, JsValue> {
    let (areas, niches): (Vec<Label>, Vec<Label>) = (from_value(areas)?, from_value(niches)?);
    let all = areas.iter().chain(&niches);
    let all = all.map(|label| (label.niche.as_deref().unwrap_or(&label.area), label.name.as_str()));
    let plain = Serializer::json_compatible();
    match profiles::read_profiles(bytes, &Labels::new(all.collect(), areas.len())) {
        Ok(file) => Ok(file.serialize(&plain)?),
        Err(error) => {
            let fields = error.serialize(&plain)?;
            Err(Object::assign(&Error::new(&error.to_string()), fields.unchecked_ref()).into())
        }
    }
}
