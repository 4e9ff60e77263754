//! Runs the `crivo` command in a scratch folder, and the shipped model in this process.

#![allow(dead_code, reason = "each test file uses its own part of this")]

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crivo::{Classification, Classifier, Options};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/notices.csv");

pub struct Scratch(TempDir);

pub struct Run {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// A path in the shared material beside the checkout.
pub fn shared(path: &str) -> String {
    format!("{}/../shared/{path}", env!("CARGO_MANIFEST_DIR"))
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crivo"));
        command.current_dir(self.0.path()).args(args).stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// What a command that succeeds prints with `--format json`.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[args, &["--format", "json"]].concat()).ok().stdout)
            .unwrap()
    }

    pub fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        self.write(".stdin", input);
        Run::of(self.command(args).stdin(fs::File::open(self.path(".stdin")).unwrap()))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let run = Self {
            succeeded: output.status.success(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        };
        assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
        run
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        assert!(self.succeeded, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        assert!(
            !self.succeeded && self.stderr.contains(message),
            "expected {message:?} in: {}",
            self.stderr
        );
        self
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The area of each answer, from `--format jsonl`.
    pub fn areas(&self) -> Vec<String> {
        self.json_lines().iter().map(|answer| answer["area"].as_str().unwrap().to_owned()).collect()
    }
}

pub fn shipped() -> Classifier {
    static SHIPPED: LazyLock<Classifier> = LazyLock::new(|| {
        Classifier::from_bytes(include_bytes!("../../models/editais.crivo")).unwrap()
    });
    SHIPPED.clone()
}

/// The shipped model's answer, with its evidence.
pub fn classify(text: &str) -> Classification {
    let mut options = Options::default();
    options.explain = true;
    shipped().classify(text, &options).unwrap()
}

pub fn utf16_slice(text: &str, units: Range<usize>) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[units]).unwrap()
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
