//! Shows training's progress on standard error. The bar draws only on a terminal.

use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::terminal::note;
use crate::train::{Event, Progress};

pub static ON_TERMINAL: Progress = Progress::new(&show);

#[derive(Default)]
struct Display {
    bar: Option<ProgressBar>,
    /// Every fold would repeat them.
    notes: Vec<String>,
    epoch_start: Option<Instant>,
    epochs: u32,
    epoch_time: Duration,
}

fn display() -> MutexGuard<'static, Display> {
    static DISPLAY: LazyLock<Mutex<Display>> = LazyLock::new(Mutex::default);
    DISPLAY.lock().expect("no panic under the lock")
}

/// How many epochs all the networks have had, and their mean time. None before the first.
pub fn epochs() -> Option<(u32, Duration)> {
    let display = display();
    Some((display.epochs, display.epoch_time.checked_div(display.epochs)?))
}

fn show(event: Event) -> ControlFlow<()> {
    let Display { bar, notes, epoch_start, epochs, epoch_time } = &mut *display();
    match event {
        Event::Advanced { stage, done, total } => {
            let bar = bar.get_or_insert_with(|| new_bar(stage));
            bar.set_length(total);
            bar.set_position(done);
        }
        Event::Finished => *bar = None,
        Event::Note(text) if notes.iter().any(|said| said == text) => {}
        Event::Note(text) => {
            notes.push(text.to_owned());
            bar.as_ref().map_or_else(|| note(text), |bar| bar.suspend(|| note(text)));
        }
        Event::EpochStarted => *epoch_start = Some(Instant::now()),
        Event::EpochEnded => {
            *epochs += 1;
            *epoch_time += epoch_start.take().map(|start| start.elapsed()).unwrap_or_default();
        }
    }
    ControlFlow::Continue(())
}

fn new_bar(stage: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg:44} [{bar:28}] {elapsed}").expect("a valid template");
    let bar = ProgressBar::new(1)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
        .with_message(stage.to_owned());
    if !bar.is_hidden() {
        // One unit of work may take minutes, and the clock shows that it goes on.
        bar.enable_steady_tick(Duration::from_secs(1));
    }
    bar
}
