//! Times the facts and items of 100 to 800 pages of editais, beside classifying the same text.
//! Usage: cargo bench --bench facts -- FOLDER, where the folder holds editais as text, with form
//! feeds between their pages.

use std::hint::black_box;
use std::time::Instant;

use crivo::{Classifier, Options, facts};

const TURNS: usize = 9;

/// The quickest turn, which other work on the machine disturbs least.
fn milliseconds(mut work: impl FnMut()) -> f64 {
    let turn = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..TURNS).map(turn).fold(f64::MAX, f64::min)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("name a folder of editais")?;
    let texts = std::fs::read_dir(folder)?.map(|file| std::fs::read_to_string(file?.path()));
    let mut texts = texts.collect::<Result<Vec<_>, _>>()?;
    texts.retain(|text| text.matches('\x0c').count() >= 50);
    texts.sort();
    let mut classifier = Classifier::from_bytes(&std::fs::read("models/editais.crivo")?)?;
    println!("Pages  Facts and items, ms (median, worst)  Classifying, ms (median)");
    for pages in [100, 200, 400, 800] {
        let (mut ours, mut beside) = (Vec::new(), Vec::new());
        for text in &texts {
            // Each edital is cut or repeated to this length.
            let text: String = text.split_inclusive('\x0c').cycle().take(pages).collect();
            ours.push(milliseconds(|| drop(black_box(facts::find(&text)))));
            let classify = || drop(black_box(classifier.classify(&text, &Options::default())));
            beside.push(milliseconds(classify));
        }
        ours.sort_by(f64::total_cmp);
        beside.sort_by(f64::total_cmp);
        let (middle, worst) = (texts.len() / 2, ours.last().ok_or("no edital has 50 pages")?);
        println!("{pages:5}  {:21.1} {worst:13.1} {:25.1}", ours[middle], beside[middle]);
    }
    Ok(())
}
