//! `crivo completions`.

use anyhow::Result;
use clap::ValueHint;
use clap_complete::Shell;

use super::terminal::print;

/// Print the script that lets a shell complete crivo's commands and flags
///
/// For bash or zsh, add `source <(crivo completions SHELL)` to ~/.bashrc or ~/.zshrc. For fish, add
/// `crivo completions fish | source` to config.fish.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  crivo completions bash > crivo.bash")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args, command: clap::Command) -> Result<()> {
    // Only under this hint does bash complete folders, and names with spaces, after a flag.
    let as_file = |flag: clap::Arg| match flag.get_value_hint() {
        ValueHint::AnyPath => flag.value_hint(ValueHint::FilePath),
        _ => flag,
    };
    let mut command = command.mut_subcommands(|subcommand| subcommand.mut_args(as_file));
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "crivo", &mut script);
    print(String::from_utf8(script)?.trim_end())
}
