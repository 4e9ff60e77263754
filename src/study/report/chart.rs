//! Line charts and histograms, as inline SVG.

use maud::{Markup, PreEscaped, html};
use plotters::coord::Shift;
use plotters::coord::ranged1d::Ranged;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Axis, Scale};

const SIZE: (u32, u32) = (500, 320);
/// They differ in lightness too, for print and for colour-blind readers.
const COLOURS: [RGBColor; 9] = [
    RGBColor(13, 92, 82),
    RGBColor(217, 150, 20),
    RGBColor(66, 125, 200),
    RGBColor(176, 58, 46),
    RGBColor(130, 90, 170),
    RGBColor(95, 185, 160),
    RGBColor(40, 40, 40),
    RGBColor(225, 130, 170),
    RGBColor(140, 150, 40),
];
/// How many series a chart can tell apart: each colour serves twice, the second time in outline.
pub const DISTINCT_SERIES: usize = 2 * COLOURS.len();
const MUTED: RGBColor = RGBColor(86, 99, 95);
const GRID: RGBColor = RGBColor(234, 231, 221);

type Drawn = Result<(), Box<dyn std::error::Error>>;
type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<Scale, Scale>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Line,
    Dots,
    /// A line with a dot at each point.
    DottedLine,
    /// A dashed grey line to compare the others with.
    Guide,
}

#[derive(Clone, Copy)]
struct Pen {
    colour: RGBColor,
    /// Rings and a dashed line.
    is_outline: bool,
}

pub struct Series {
    name: String,
    style: Style,
    points: Vec<(f64, f64)>,
    spread: Vec<f64>,
}

impl Series {
    /// With an empty name it stays out of the legend.
    pub fn new(name: &str, style: Style, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().collect();
        Self { name: name.to_owned(), style, points, spread: Vec::new() }
    }

    /// Draws a bar this far above and below each point.
    pub fn with_spread(self, spread: Vec<f64>) -> Self {
        Self { spread, ..self }
    }

    fn bars(&self) -> impl Iterator<Item = [(f64, f64); 2]> {
        self.points
            .iter()
            .zip(&self.spread)
            .map(|(&(x, y), by)| [(x, (y - by).max(0.0)), (x, y + by)])
    }

    fn draw(&self, plot: &mut Plot, pen: Pen, (x, y): (Scale, Scale)) -> Drawn {
        let Pen { colour, is_outline } = pen;
        let is_shown = |point: &(f64, f64)| x.along(point.0).and(y.along(point.1)).is_some();
        let points = || self.points.iter().copied().filter(is_shown);
        let bars = self.bars().filter(|bar| bar.iter().all(is_shown));
        plot.draw_series(bars.map(|bar| PathElement::new(bar, colour.mix(0.6))))?;
        let stroke = colour.stroke_width(if self.style == Style::Guide { 1 } else { 2 });
        if self.style != Style::Dots && is_outline {
            plot.draw_series(DashedLineSeries::new(points(), 5, 4, stroke))?;
        } else if self.style != Style::Dots {
            plot.draw_series(LineSeries::new(points(), stroke))?;
        }
        if matches!(self.style, Style::Dots | Style::DottedLine) {
            let radius = if self.points.len() > 40 { 2 } else { 4 };
            let ink = if is_outline { stroke } else { colour.filled() };
            plot.draw_series(points().map(|point| Circle::new(point, radius, ink)))?;
        }
        Ok(())
    }
}

/// A labelled rule across the chart.
pub enum Mark {
    X(f64, String),
    Y(f64, String),
}

pub struct Chart<'a> {
    pub title: &'a str,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub marks: Vec<Mark>,
}

impl Chart<'_> {
    pub fn draw(&self) -> Markup {
        let mut points: Vec<_> = (self.series.iter())
            .flat_map(|series| series.points.iter().copied().chain(series.bars().flatten()))
            .collect();
        points.extend(self.marks.iter().map(|mark| match mark {
            Mark::X(x, _) => (*x, f64::NAN),
            Mark::Y(y, _) => (f64::NAN, *y),
        }));
        let x = self.x.scale(points.iter().map(|point| point.0));
        let y = self.y.scale(points.iter().map(|point| point.1));

        let pens = [false, true].map(|is_outline| COLOURS.map(|colour| Pen { colour, is_outline }));
        let mut unused = pens.as_flattened().iter().cycle();
        let pen = |series: &Series| match series.style {
            Style::Guide => Pen { colour: MUTED, is_outline: true },
            _ => *unused.next().expect("a cycle never ends"),
        };
        let pens: Vec<Pen> = self.series.iter().map(pen).collect();
        let named = self.series.iter().zip(&pens).filter(|(series, _)| !series.name.is_empty());
        let legend = html! {
            ul.legend { @for (series, Pen { colour: RGBColor(red, green, blue), is_outline }) in named {
                li.dot[series.style == Style::Dots].outline[*is_outline] style={ "--colour:rgb(" (red) " " (green) " " (blue) ")" } {
                    (series.name)
                }
            } }
        };
        figure(self.title, legend, |canvas| {
            let mut plot = frame(canvas, (&self.x.name, x), (&self.y.name, y), true)?;
            for (series, &pen) in self.series.iter().zip(&pens) {
                series.draw(&mut plot, pen, (x, y))?;
            }
            (0..).zip(&self.marks).try_for_each(|(place, mark)| mark.draw(&mut plot, place, (x, y)))
        })
    }
}

impl Mark {
    /// Each `place` has its own spot for the label, so that those of close rules do not overlap.
    fn draw(&self, plot: &mut Plot, place: i32, (x, y): (Scale, Scale)) -> Drawn {
        let (across, up) = (x.range(), y.range());
        let (ends, label, leftwards, drop) = match *self {
            Self::X(at, ref label) => {
                let Some(along) = x.along(at) else { return Ok(()) };
                ([(at, up.end), (at, up.start)], label, along > 0.6, 16 + 15 * place)
            }
            Self::Y(at, ref label) => {
                let Some(along) = y.along(at) else { return Ok(()) };
                let drop = if along > 0.07 { 17 } else { -2 };
                ([(across.end, at), (across.start, at)], label, true, drop)
            }
        };
        let (side, shift) = if leftwards { (HPos::Right, -5) } else { (HPos::Left, 5) };
        let text =
            Text::new(label.clone(), (shift, drop), font().pos(Pos::new(side, VPos::Bottom)));
        plot.draw_series(DashedLineSeries::new(ends, 2, 3, MUTED.stroke_width(1)))?;
        plot.draw_series([EmptyElement::at(ends[0]) + text])?;
        Ok(())
    }
}

/// A bar for each name and height, in the order given.
pub fn histogram(title: &str, x_name: &str, y_name: &str, bars: &[(String, f64)]) -> Markup {
    let tallest = bars.iter().map(|bar| bar.1).fold(1.0, f64::max);
    let x = Axis::linear(x_name).between(0.0, bars.len().max(1) as f64).scale(std::iter::empty());
    let y = Axis::linear(y_name).scale([0.0, tallest].into_iter());
    // As many names as fit side by side, and the tallest bar's among them.
    let longest = bars.iter().map(|bar| bar.0.chars().count() + 1).max().unwrap_or(1);
    let step = (bars.len() * longest).div_ceil(62).max(1);
    let first = bars.iter().position(|bar| bar.1 == tallest).unwrap_or(0) % step;
    figure(title, html! {}, |canvas| {
        let mut plot = frame(canvas, (x_name, x), (y_name, y), false)?;
        let placed = || (0..).map(f64::from).zip(bars);
        plot.draw_series(placed().map(|(at, bar)| {
            Rectangle::new([(at + 0.08, 0.0), (at + 0.92, bar.1)], COLOURS[0].filled())
        }))?;
        for (at, bar) in placed().skip(first).step_by(step) {
            let (left, top) = plot.backend_coord(&(at + 0.5, 0.0));
            canvas.draw_text(
                &bar.0,
                &font().pos(Pos::new(HPos::Center, VPos::Top)),
                (left, top + 9),
            )?;
        }
        Ok(())
    })
}

fn figure(title: &str, legend: Markup, draw: impl FnOnce(&Canvas) -> Drawn) -> Markup {
    let mut svg = String::new();
    draw(&SVGBackend::with_string(&mut svg, SIZE).into_drawing_area())
        .expect("drawing to a string cannot fail");
    // The backend has escaped the labels.
    html! { figure { figcaption { (title) } div role="img" aria-label=(title) { (PreEscaped(svg)) } (legend) } }
}

fn frame<'a, 'b>(
    canvas: &'a Canvas<'b>,
    (x_name, x): (&str, Scale),
    (y_name, y): (&str, Scale),
    numbered_across: bool,
) -> Result<Plot<'a, 'b>, Box<dyn std::error::Error>> {
    let mut plot = ChartBuilder::on(canvas)
        .margin_top(10)
        .margin_right(20)
        .x_label_area_size(46)
        .y_label_area_size(64)
        .build_cartesian_2d(x, y)?;
    let x_label = |value: &f64| if numbered_across { x.label(*value) } else { String::new() };
    let y_label = |value: &f64| y.label(*value);
    let mut mesh = plot.configure_mesh();
    if !numbered_across {
        mesh.disable_x_mesh();
    }
    mesh.x_desc(x_name)
        .y_desc(y_name)
        .x_label_formatter(&x_label)
        .y_label_formatter(&y_label)
        .label_style(font())
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .axis_style(TRANSPARENT)
        .draw()?;
    Ok(plot)
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 15).into_font().color(&MUTED)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_tallest_bar_is_named_wherever_it_stands() {
        for tallest in 0..10 {
            let bar = |at| (format!("a long name {at}"), f64::from(1 + u8::from(at == tallest)));
            let drawn = histogram("", "", "", &Vec::from_iter((0..10).map(bar))).into_string();
            assert!(drawn.contains(&bar(tallest).0) && drawn.matches("a long name").count() < 10);
        }
    }

    #[test]
    fn each_series_has_its_own_key_in_the_legend() {
        let series = (0..DISTINCT_SERIES).map(|_| Series::new("a", Style::Dots, [(1.0, 1.0)]));
        let (x, y) = (Axis::linear(""), Axis::linear(""));
        let chart = Chart { title: "", x, y, series: series.collect(), marks: Vec::new() };
        let drawn = chart.draw().into_string();
        let keys = drawn.split("<li ").skip(1).map(|key| key.split('>').next());
        assert_eq!(keys.collect::<HashSet<_>>().len(), DISTINCT_SERIES);
    }
}
