//! Prints the seconds that a freshly loaded classifier takes over the lines of standard input.
//! native.py runs it.

use std::hint::black_box;
use std::time::Instant;

use crivo::{Classifier, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let texts = std::io::read_to_string(std::io::stdin())?;
    let texts: Vec<&str> = texts.lines().collect();
    let mut classifier = Classifier::from_bytes(&std::fs::read("models/editais.crivo")?)?;
    let start = Instant::now();
    for text in texts {
        black_box(classifier.classify(text, &Options::default())?);
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
