//! The bulletins that the command writes, for the page to download.

use serde::Deserialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::Level;
use crate::bulletin::{self, Bulletin, Edition, Entry, News};
use crate::pncp::Tender;

#[derive(Deserialize)]
struct Line {
    tender: Tender,
    trade: String,
    maybe: Option<bool>,
    news: Option<News>,
}

/// Takes clients and their tenders a part at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct Bulletins(Vec<(Option<String>, Vec<Line>)>);

#[wasm_bindgen]
impl Bulletins {
    /// With no client yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins the next client's.
    pub fn begin(&mut self, client: Option<String>) {
        self.0.push((client, Vec::new()));
    }

    /// Adds to the latest client's.
    pub fn add(&mut self, lines: JsValue) -> Result<(), JsValue> {
        if let Some((_, held)) = self.0.last_mut() {
            held.extend(from_value::<Vec<Line>>(lines)?);
        }
        Ok(())
    }

    /// As `html`, `xlsx` or `csv`.
    pub fn write(
        &self,
        format: &str,
        date: JsValue,
        warning: Option<String>,
    ) -> Result<Vec<u8>, JsValue> {
        fn entry(line: &Line) -> Entry<'_> {
            let level = line.maybe.map(|maybe| if maybe { Level::Maybe } else { Level::Yes });
            Entry { tender: &line.tender, trade: &line.trade, level, news: line.news }
        }
        let bulletins: Vec<_> = (self.0.iter())
            .map(|(client, lines)| {
                Bulletin::new(client.as_deref(), lines.iter().map(entry).collect())
            })
            .collect();
        let edition = Edition { date: from_value(date)?, warning: warning.as_deref() };
        let mut bytes = Vec::new();
        match format {
            "html" => {
                bulletin::write_html(&mut bytes, &bulletins, &edition).map_err(JsError::from)?
            }
            "csv" => bulletin::write_csv(&mut bytes, &bulletins).map_err(JsError::from)?,
            _ => bulletin::write_xlsx(&mut bytes, &bulletins, &edition)?,
        }
        Ok(bytes)
    }
}
