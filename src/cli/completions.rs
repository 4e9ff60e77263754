//! `crivo completions`.

use anyhow::Result;
use clap_complete::Shell;

use super::terminal::print;

/// Print the script that lets a shell complete crivo's commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo completions bash > ~/.local/share/bash-completion/completions/crivo
  crivo completions fish > ~/.config/fish/completions/crivo.fish")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "crivo", &mut script);
    print(String::from_utf8(script)?.trim_end())
}
