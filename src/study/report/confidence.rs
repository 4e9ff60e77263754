//! Whether a model's confidence can be trusted, and what reviewing its doubts would buy.

use maud::Markup;

use super::{Axis, Chart, Mark, Series, Style, histogram, section, side_by_side};
use crate::study::Answers;

/// Past this share, too few answers are left for their accuracy to mean much.
const MOST_REVIEWED: f64 = 0.6;

/// A line for each named set of answers. `marks` go on the review chart.
pub fn confidence(models: &[(&str, &Answers)], marks: Vec<Mark>) -> Markup {
    let dots = models.iter().map(|(name, answers)| {
        let (points, deviations) = answers.reliability();
        let series = Series::new(name, Style::DottedLine, points);
        if models.len() == 1 { series.with_spread(deviations) } else { series }
    });
    let curves =
        models.iter().map(|(name, answers)| Series::new(name, Style::Line, answers.review_curve()));
    let ideal = Series::new("perfect calibration", Style::Guide, [(0.0, 0.0), (1.0, 1.0)]);
    let reliability = Chart {
        title: "Reliability diagram",
        x: Axis::percent("Confidence").between(0.0, 1.0),
        y: Axis::percent("Share right").between(0.0, 1.0),
        series: dots.chain([ideal]).collect(),
        marks: Vec::new(),
    };
    let review = Chart {
        title: "Accuracy against the share sent to review",
        x: Axis::percent("Share sent to review, least sure first").between(0.0, MOST_REVIEWED),
        y: Axis::percent("Accuracy of the rest"),
        series: curves.collect(),
        marks,
    };
    let mut charts = vec![reliability.draw(), review.draw()];
    if let [(_, answers)] = models {
        let bars = (0..).step_by(10).zip(answers.by_confidence());
        let bars: Vec<_> =
            bars.map(|(low, bin)| (format!("{low}–{}", low + 10), bin.len() as f64)).collect();
        charts.push(histogram("Answers by confidence", "Confidence (%)", "Answers", &bars));
    }
    let about = "Of the answers given with 70% confidence, 70% should be right: below the dashed \
        line a model is too sure. Each dot is a tenth of the range, with five answers or more. \
        Texts unlike the corpus get a very low confidence on purpose, which can lift the left end.";
    section("Confidence and review", about, side_by_side(charts))
}
