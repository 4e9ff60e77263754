//! The spreadsheet writers, as JavaScript calls them.

use wasm_bindgen::prelude::*;

use super::files::from_json;
use crate::files::{Cell, Column, CsvWriter, Error, Workbook};

/// Writes a spreadsheet some rows at a time. A CSV holds the first sheet alone.
#[wasm_bindgen]
pub struct Writer(Target);

enum Target {
    Workbook(Box<Workbook>),
    /// With how many sheets have been added.
    Csv(Option<CsvWriter<Vec<u8>>>, usize),
}

#[wasm_bindgen]
impl Writer {
    #[wasm_bindgen(constructor)]
    pub fn new(is_workbook: bool) -> Self {
        Self(if is_workbook { Target::Workbook(Box::default()) } else { Target::Csv(None, 0) })
    }

    #[wasm_bindgen(js_name = addSheet)]
    pub fn add_sheet(&mut self, name: &str, columns: &str) -> Result<(), JsValue> {
        let columns: Vec<Column> = from_json(columns)?;
        match &mut self.0 {
            Target::Workbook(workbook) => workbook.add_sheet(name, &columns)?,
            Target::Csv(csv, sheets) => {
                *sheets += 1;
                if csv.is_none() {
                    *csv = Some(CsvWriter::new(Vec::new(), &columns).map_err(Error::Io)?);
                }
            }
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = addRows)]
    pub fn add_rows(&mut self, rows: &str) -> Result<(), JsValue> {
        // JSON has null for a number that is not finite.
        for row in from_json::<Vec<Vec<Option<Cell>>>>(rows)? {
            let row: Vec<_> = row.into_iter().map(Option::unwrap_or_default).collect();
            match &mut self.0 {
                Target::Workbook(workbook) => workbook.add_row(&row)?,
                Target::Csv(Some(csv), 1) => csv.add_row(&row).map_err(Error::Io)?,
                Target::Csv(..) => {}
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsValue> {
        let mut bytes = Vec::new();
        match self.0 {
            Target::Workbook(workbook) => workbook.finish(&mut bytes)?,
            Target::Csv(Some(csv), _) => bytes = csv.finish().map_err(Error::Io)?,
            Target::Csv(None, _) => {}
        }
        Ok(bytes)
    }
}
