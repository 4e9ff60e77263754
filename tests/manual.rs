//! Runs the manual's `crivo` commands as they are written, page by page.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::Scratch;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Commands with these run until they are stopped, or need a GPU, the outside data or a download
/// from the page. `crivo tenders` would ask PNCP.
const NOT_RUN: [&str; 6] =
    ["crivo serve", "crivo tenders", "--device gpu", "$DATA", "cargo ", "correcoes.csv"];

/// A titled block is saved as that file. Returns how many commands ran.
fn run_page(page: &Path) -> usize {
    let scratch = Scratch::new();
    for folder in ["samples", "models", "tests"] {
        std::os::unix::fs::symlink(Path::new(ROOT).join(folder), scratch.path(folder)).unwrap();
    }
    let binaries = Path::new(env!("CARGO_BIN_EXE_crivo")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let (text, mut count) = (fs::read_to_string(page).unwrap().replace("\\\n", ""), 0);
    for block in text.split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        if let Some(title) = heading.split('"').nth(1) {
            scratch.write(title, body);
        }
        let is_run = |line: &&str| {
            heading == "sh"
                && line.contains("crivo ")
                && !NOT_RUN.iter().any(|it| line.contains(it))
        };
        for line in body.lines().filter(is_run) {
            let mut shell = Command::new("sh");
            shell.args(["-c", line]).current_dir(scratch.path("")).stdin(Stdio::null());
            let output = shell.env("PATH", &path).env("HOME", scratch.path("")).output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{}: {line}\n{said}", page.display());
            count += 1;
        }
    }
    count
}

#[test]
fn bash_completes_commands_flags_and_their_values() {
    let scratch = Scratch::new();
    scratch.write("crivo.bash", scratch.run(&["completions", "bash"]).ok().stdout);
    let complete = |line: &str| {
        let script = format!(
            r#"source crivo.bash; COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _crivo crivo "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"; echo -n "${{COMPREPLY[*]}}""#
        );
        let mut bash = Command::new("bash");
        String::from_utf8(
            bash.args(["-c", &script]).current_dir(scratch.path("")).output().unwrap().stdout,
        )
        .unwrap()
    };
    let lines =
        ["crivo cl", "crivo train --alg", "crivo train --algorithm fo", "crivo info --model cr"];
    assert_eq!(lines.map(complete), ["classify", "--algorithm", "forest", "crivo.bash"]);
}

#[test]
fn every_command_in_the_manual_succeeds() {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let count: usize =
        pages.chain([Path::new(ROOT).join("README.md")]).map(|page| run_page(&page)).sum();
    assert!(count >= 30, "only {count} commands were found");
}
