//! Joins the characters drawn on a page into words, lines and paragraphs.
//!
//! The extractor's own layout puts a blank line after every line of text set at one and a half
//! spacing, which cuts sentences into paragraphs.

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};

/// Distances in units of the font's size.
const WORD_GAP: f64 = 0.12;
const LINE_GAP: f64 = 0.5;
/// A gap between lines of this many times the page's usual one starts a paragraph.
const PARAGRAPH_GAP: f64 = 1.35;

#[derive(Default)]
pub struct Page {
    lines: Vec<Line>,
    /// Where the last character ended.
    pen: (f64, f64),
    starts_run: bool,
}

struct Line {
    /// The distance from the line before.
    gap: f64,
    text: String,
}

impl Page {
    pub fn text(&self) -> String {
        let mut gaps: Vec<f64> = self.lines.iter().skip(1).map(|line| line.gap).collect();
        gaps.sort_by(f64::total_cmp);
        let usual_gap = gaps.get(gaps.len() / 3).copied().unwrap_or(0.0);
        let mut text = String::new();
        for line in &self.lines {
            if !text.is_empty() && line.gap > PARAGRAPH_GAP * usual_gap {
                text.push('\n');
            }
            text.extend([line.text.trim_end(), "\n"]);
        }
        text
    }

    fn space(&mut self) {
        if let Some(line) = self.lines.last_mut().filter(|line| !line.text.ends_with(' ')) {
            line.text.push(' ');
        }
    }
}

impl OutputDev for Page {
    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _spacing: f64,
        size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        if text.trim().is_empty() && !text.is_empty() {
            self.space();
            return Ok(());
        }
        // Measured along the baseline and across it, so that rotated pages read like upright ones.
        let scale = at.m11.hypot(at.m12);
        let (dx, dy) = (at.m31 - self.pen.0, at.m32 - self.pen.1);
        let along = (dx * at.m11 + dy * at.m12) / scale;
        let across = ((dy * at.m11 - dx * at.m12) / scale).abs();
        let em = (size * scale).abs();
        if self.lines.is_empty() || across > LINE_GAP * em {
            self.lines.push(Line { gap: across, text: String::new() });
        } else if self.starts_run && (along > WORD_GAP * em || along < -em) {
            self.space();
        }
        if let Some(line) = self.lines.last_mut() {
            line.text.push_str(text);
        }
        self.pen = (at.m31 + width * size * at.m11, at.m32 + width * size * at.m12);
        self.starts_run = false;
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        self.starts_run = true;
        Ok(())
    }

    fn begin_page(
        &mut self,
        _: u32,
        _: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
