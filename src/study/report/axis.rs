//! A chart's axis: its range, its ticks and their labels.

use std::ops::Range;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::RangedCoordf64;

const TICKS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Linear,
    Log,
    Percent,
}

#[derive(Clone)]
pub struct Axis {
    pub(super) name: String,
    kind: Kind,
    range: Option<(f64, f64)>,
}

impl Axis {
    pub fn linear(name: &str) -> Self {
        Self { name: name.to_owned(), kind: Kind::Linear, range: None }
    }

    /// Values of zero or less are left out.
    pub fn log(name: &str) -> Self {
        Self { kind: Kind::Log, ..Self::linear(name) }
    }

    /// For shares from 0 to 1.
    pub fn percent(name: &str) -> Self {
        Self { kind: Kind::Percent, ..Self::linear(name) }
    }

    /// Fixes the range, which is otherwise that of the data.
    pub fn between(self, low: f64, high: f64) -> Self {
        Self { range: Some((low, high)), ..self }
    }

    pub(super) fn scale(&self, values: impl Iterator<Item = f64>) -> Scale {
        let mut scale = Scale { kind: self.kind, low: 0.0, high: 1.0 };
        let values: Vec<f64> = self.range.map_or_else(|| values.collect(), |(a, b)| vec![a, b]);
        let places = || values.iter().map(|&value| scale.place(value)).filter(|at| at.is_finite());
        let (Some(low), Some(high)) = (places().reduce(f64::min), places().reduce(f64::max)) else {
            return scale;
        };
        let margin = match self.range {
            _ if high - low < 1e-9 => (0.1 * high.abs()).max(0.05),
            Some(_) => 0.0,
            None => 0.06 * (high - low),
        };
        (scale.low, scale.high) = (low - margin, high + margin);
        if self.kind != Kind::Log && low >= 0.0 {
            scale.low = scale.low.max(0.0);
        }
        if self.kind == Kind::Percent && high <= 1.0 {
            scale.high = scale.high.min(1.0);
        }
        scale
    }
}

/// An axis with its range settled. On a logarithmic one the ends are exponents.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    kind: Kind,
    low: f64,
    high: f64,
}

impl Scale {
    fn place(&self, value: f64) -> f64 {
        if self.kind == Kind::Log { value.log10() } else { value }
    }

    /// How far along the axis a value lies, from 0 to 1, if it is on it.
    pub fn along(&self, value: f64) -> Option<f64> {
        let along = (self.place(value) - self.low) / (self.high - self.low);
        (-1e-9..=1.0 + 1e-9).contains(&along).then_some(along)
    }

    pub fn label(&self, value: f64) -> String {
        let short = |value: f64| ((value * 1e6).round() / 1e6 + 0.0).to_string();
        match self.kind {
            Kind::Percent => format!("{}%", short(100.0 * value)),
            _ if value.abs() >= 1e6 => format!("{}M", short(value / 1e6)),
            _ if value.abs() >= 1e4 => format!("{}k", short(value / 1e3)),
            _ => short(value),
        }
    }
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.low..self.high).map(&self.place(*value), limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        let Range { start, end } = self.range();
        let decades = self.high - self.low;
        if self.kind != Kind::Log || decades < 1.0 {
            return RangedCoordf64::from(start..end).key_points(TICKS);
        }
        let digits: &[f64] = if decades < 3.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        (self.low.floor() as i32..=self.high as i32)
            .flat_map(|power| digits.iter().map(move |digit| digit * 10f64.powi(power)))
            .filter(|&tick| self.along(tick).is_some())
            .collect()
    }

    fn range(&self) -> Range<f64> {
        match self.kind {
            Kind::Log => 10f64.powf(self.low)..10f64.powf(self.high),
            _ => self.low..self.high,
        }
    }
}
