//! The target that reads an edital's facts and items.

use serde_json::json;

use crate::facts;

/// Reads the text alone, and then under a title, without which most of it is passed over.
pub fn sheet(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for text in [text.to_string(), format!("Edital de pregão eletrônico\n{text}")] {
        let (sheet, units) = (json!(facts::find(&text)), Vec::from_iter(text.encode_utf16()));
        let (facts, items) =
            (sheet["facts"].as_object().unwrap(), sheet["items"].as_array().unwrap());
        for found in facts.values().chain(items) {
            let [start, end] = ["start", "end"].map(|key| found[key].as_u64().unwrap() as usize);
            assert!(start < end && String::from_utf16(&units[start..end]).is_ok(), "{found}");
        }
    }
}
