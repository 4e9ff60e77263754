//! Progress bars on standard error. They draw only on a terminal.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Names the pass that the bars belong to: a held-out fold, or the final model.
pub struct Progress(pub String);

impl Progress {
    /// A bar that clears itself when dropped. The learner sets its length.
    pub fn stage(&self, name: &str) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg:44} [{bar:28}] {elapsed}")
            .expect("a valid template");
        let bar = ProgressBar::new(1)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        bar.set_message(format!("{}: {name}", self.0));
        bar
    }
}

/// Says something above the bar, terminal or not. The job goes on even if nobody is listening.
pub fn warn(bar: &ProgressBar, text: &str) {
    let _ = bar.suspend(|| writeln!(io::stderr(), "warning: {text}"));
}
