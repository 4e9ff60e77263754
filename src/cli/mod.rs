//! The command line: one file a command.

mod audit;
mod choices;
mod classify;
mod compare;
mod completions;
mod contest;
pub(crate) mod corpus;
pub(crate) mod disk;
mod evaluate;
mod folds;
mod info;
mod inputs;
mod label_files;
mod labelled;
mod matrix_files;
mod model;
mod numbers;
mod pdf;
mod pncp_address;
mod profiles;
mod progress;
mod recipe;
mod recipe_files;
mod reduce;
mod results;
mod rules;
mod save;
mod serve;
mod site;
mod site_files;
mod site_responses;
mod table;
mod tenders;
mod terminal;
mod terms;
mod train;
mod tune;
mod vocabulary;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

/// Sorts Brazilian procurement notices (editais) by business area
#[derive(Parser)]
#[command(
    name = "crivo",
    version,
    after_help = "Example:\n  crivo classify --text \"Aquisição de pneus\""
)]
enum Command {
    Serve(serve::Args),
    Site(site::Args),
    Classify(classify::Args),
    Tenders(tenders::Args),
    Train(train::Args),
    Evaluate(evaluate::Args),
    Info(info::Args),
    Compare(compare::Args),
    Tune(tune::Args),
    Audit(audit::Args),
    Vocabulary(vocabulary::Args),
    Table(table::Args),
    Reduce(reduce::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == pdf::SUBCOMMAND) {
        pdf::extract_and_exit();
    }
    match run() {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            format!("error: {error:#}").lines().for_each(terminal::note);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run() -> Result<()> {
    let arguments = Command::command().get_matches();
    if let Some((_, arguments)) = arguments.subcommand() {
        inputs::guard(arguments)?;
    }
    match Command::from_arg_matches(&arguments)? {
        Command::Serve(args) => serve::run(args),
        Command::Site(args) => site::run(args),
        Command::Classify(args) => classify::run(args),
        Command::Tenders(args) => tenders::run(args),
        Command::Train(args) => train::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Info(args) => info::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Vocabulary(args) => vocabulary::run(args),
        Command::Table(args) => table::run(args),
        Command::Reduce(args) => reduce::run(args),
        Command::Completions(args) => completions::run(args, Command::command()),
    }
}

/// The reader has all it wants, as `head` does.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_explains_its_flags_and_has_examples_that_parse() {
        let root = Command::command();
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            for flag in command.get_arguments() {
                assert!(flag.get_help().is_some(), "{name} {}", flag.get_id());
            }
            let help = command.get_after_help().expect(name).to_string();
            let (heading, examples) = help.split_once('\n').expect(name);
            assert!(heading.starts_with("Example"), "{name}");
            for example in examples.lines() {
                let words = shlex::split(example).unwrap();
                let words = words.iter().take_while(|word| !word.starts_with('>'));
                assert!(example.contains(name), "{example}");
                assert!(Command::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
