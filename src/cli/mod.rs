//! The command line: one file a command.

mod audit;
mod classify;
mod compare;
mod contest;
mod evaluate;
mod folds;
mod info;
mod labelled;
mod model;
mod recipe;
mod reduce;
mod results;
mod rules;
mod save;
mod serve;
mod site;
mod site_files;
mod table;
mod terminal;
mod terms;
mod train;
mod tune;
mod vocabulary;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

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
    Train(train::Args),
    Evaluate(evaluate::Args),
    Info(info::Args),
    Compare(compare::Args),
    Tune(tune::Args),
    Audit(audit::Args),
    Vocabulary(vocabulary::Args),
    Table(table::Args),
    Reduce(reduce::Args),
    #[command(name = crate::corpus::pdf::SUBCOMMAND, hide = true)]
    PdfText,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(args) => serve::run(args),
        Command::Site(args) => site::run(args),
        Command::Classify(args) => classify::run(args),
        Command::Train(args) => train::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Info(args) => info::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Vocabulary(args) => vocabulary::run(args),
        Command::Table(args) => table::run(args),
        Command::Reduce(args) => reduce::run(args),
        Command::PdfText => crate::corpus::pdf::extract_and_exit(),
    };
    match outcome {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            // With standard error closed too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The reader has all it wants, as `head` does.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
