//! The `crivo` command.

fn main() -> std::process::ExitCode {
    crivo::cli::main()
}
