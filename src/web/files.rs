//! The readers and writers, as JavaScript calls them.

use js_sys::{Array, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::files::{self, Cell, Contents, Sheet};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type FileContents =
  | { kind: "document"; text: string }
  | {
      kind: "table";
      columns: string[];
      rows: string[][];
      /** Null when no column looks like text. */
      textColumn: number | null;
      /** Sheets of the workbook that were left out because they lack the text column. */
      skippedSheets: string[];
      /** Lines of the CSV that had more cells than the header, and were joined again. */
      mendedLines: number[];
    };
export type Cell = string | number;
export interface Sheet {
  name: string;
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}
"#;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum FileContents {
    Document {
        text: String,
    },
    Table {
        columns: Vec<String>,
        rows: Vec<Vec<String>>,
        text_column: Option<usize>,
        skipped_sheets: Vec<String>,
        mended_lines: Vec<usize>,
    },
}

/// Reads a list or a document. Throws an `Error` with a `code` and, for a bad line of a CSV, a `line`.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "FileContents")]
pub fn read_file(name: &str, bytes: &js_sys::Uint8Array) -> Result<JsValue, JsValue> {
    // Before the copy, because a module's memory never shrinks.
    files::check_size(bytes.length().into())?;
    let contents = match files::read_bytes(name, &bytes.to_vec(), None)? {
        Contents::Document(text) => FileContents::Document { text },
        Contents::Table(table) => FileContents::Table {
            text_column: table.text_column(None).ok(),
            columns: table.columns,
            rows: table.rows,
            skipped_sheets: table.skipped_sheets,
            mended_lines: table.mended_lines,
        },
    };
    Ok(contents
        .serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

/// Writes a CSV that Brazilian Excel opens properly, with no cell that it would run as a formula.
#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] columns: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "readonly (readonly Cell[])[]")] rows: &Array,
) -> Result<Vec<u8>, JsValue> {
    let mut bytes = Vec::new();
    files::write_csv(&mut bytes, &columns, rows.iter().map(cells)).map_err(files::Error::Io)?;
    Ok(bytes)
}

/// Writes an XLSX workbook. Sheet names are cut, cleaned and numbered as Excel requires.
#[wasm_bindgen(js_name = writeXlsx)]
pub fn write_xlsx(
    #[wasm_bindgen(unchecked_param_type = "readonly Sheet[]")] sheets: &Array,
) -> Result<Vec<u8>, JsValue> {
    let sheet = |sheet: JsValue| {
        let field = |name: &str| Reflect::get(&sheet, &name.into());
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        Ok(Sheet {
            name: text(field("name")?),
            columns: Array::from(&field("columns")?).iter().map(text).collect(),
            rows: Array::from(&field("rows")?).iter().map(cells).collect(),
        })
    };
    let sheets = sheets.iter().map(sheet).collect::<Result<Vec<_>, JsValue>>()?;
    Ok(files::write_xlsx(&sheets)?)
}

fn cells(row: JsValue) -> Vec<Cell> {
    let cell = |value: JsValue| match value.as_f64() {
        Some(number) => Cell::Number(number),
        None => Cell::Text(value.as_string().unwrap_or_default()),
    };
    row.unchecked_into::<Array>().iter().map(cell).collect()
}

impl From<files::Error> for JsValue {
    fn from(error: files::Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property of a fresh Error cannot fail.
        let _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        if let Some(line) = error.line() {
            let _ = Reflect::set(&thrown, &"line".into(), &(line as f64).into());
        }
        thrown.into()
    }
}
