//! Joins the glyphs drawn on a page into words, lines and paragraphs, in the order they are drawn.

use hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Vec2};
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask,
};

use super::Page;

/// Glyphs are measured in thousandths of the font's size.
const UNITS: f64 = 1000.0;
/// Distances in units of the font's size.
const WORD_GAP: f64 = 0.12;
const LINE_GAP: f64 = 0.5;
/// A run drawn again this close to itself only makes it look bold.
const OVERPRINT: f64 = 0.08;
/// A gap between lines of this many times the page's usual one starts a paragraph.
const PARAGRAPH_GAP: f64 = 1.35;
/// The share of a page that images cover, or the pieces of outline on it, if they may be its text.
const PICTURED_SHARE: f64 = 0.3;
const PICTURED_PIECES: usize = 5_000;

#[derive(Default)]
pub struct Canvas {
    lines: Vec<Line>,
    /// Where the last glyph ended.
    pen: Point,
    /// Where the last run began, its length and its first code.
    last_run: (Point, usize, u32),
    /// Whether the font in use stands in for a missing one, whose glyphs are each stretched to fit.
    is_stretched: bool,
    letters: usize,
    /// Glyphs that stand for no known letter.
    lost: usize,
    image_area: f64,
    outline_pieces: usize,
}

struct Line {
    /// The distance from the line before.
    gap: f64,
    text: String,
}

impl Canvas {
    pub fn into_page(self, area: f64) -> Page {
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
        Page {
            text,
            is_pictured: self.image_area > PICTURED_SHARE * area
                || self.outline_pieces > PICTURED_PIECES,
            is_unreadable: self.lost > 20 && self.lost * 4 > self.letters,
        }
    }

    fn space(&mut self) {
        if let Some(line) = self.lines.last_mut().filter(|line| !line.text.ends_with(' ')) {
            line.text.push(' ');
        }
    }

    fn write(&mut self, glyph: &PositionedGlyph, placed: Affine) {
        let (mut buffer, known) = ([0; 4], glyph.as_unicode());
        let text = match &known {
            Some(BfString::Char(c)) => c.encode_utf8(&mut buffer),
            Some(BfString::String(text)) => text.as_str(),
            None => "",
        };
        let is_letter =
            |c: char| !c.is_control() && !matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}');
        if !text.is_empty() && text.trim().is_empty() {
            return self.space();
        } else if !text.contains(is_letter) {
            self.lost += 1;
            return;
        }
        // Measured along the baseline and across it, so that rotated pages read like upright ones.
        let (origin, (ahead, height)) = (placed * Point::ZERO, axes(placed));
        let (direction, em) = (ahead.normalize(), height * UNITS);
        let moved = origin - self.pen;
        let (along, across) = (moved.dot(direction), direction.cross(moved).abs());
        if self.lines.is_empty() || across > LINE_GAP * em {
            self.lines.push(Line { gap: across, text: String::new() });
        } else if along > WORD_GAP * em || along < -em {
            self.space();
        }
        if let Some(line) = self.lines.last_mut() {
            line.text.extend(text.chars().filter(|&c| is_letter(c)));
        }
        let width = match &**glyph {
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let unit = if self.is_stretched { direction * height } else { ahead };
        self.pen = origin + unit * width.map_or(UNITS / 2.0, f64::from);
        self.letters += 1;
    }
}

/// One unit along the baseline, and the height of one unit over it.
fn axes(placed: Affine) -> (Vec2, f64) {
    let [a, b, c, d, ..] = placed.as_coeffs();
    let ahead = Vec2::new(a, b);
    (ahead, ahead.cross(Vec2::new(c, d)).abs() / ahead.length())
}

impl<'a> Device<'a> for Canvas {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let glyphs = run.glyphs();
        let Some(first) = glyphs.first() else { return };
        let placed = props.transform * first.transform();
        let start = (placed * Point::ZERO, glyphs.len(), first.char_code());
        let last = std::mem::replace(&mut self.last_run, start);
        if (last.1, last.2) == (start.1, start.2)
            && last.0.distance(start.0) < OVERPRINT * UNITS * axes(placed).1
        {
            return;
        }
        let scale = |glyph: &PositionedGlyph| axes(glyph.transform()).0.length();
        if glyphs.iter().any(|glyph| glyph.char_code() != first.char_code()) {
            self.is_stretched =
                glyphs.iter().any(|glyph| (scale(glyph) / scale(first) - 1.0).abs() > 1e-3);
        }
        glyphs.iter().for_each(|glyph| self.write(glyph, props.transform * glyph.transform()));
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.image_area += props.transform.determinant().abs()
            * f64::from(image.width())
            * f64::from(image.height());
    }

    fn draw_path(&mut self, path: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.outline_pieces += path.elements().len();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }

    fn pop_transparency_group(&mut self) {}
}
