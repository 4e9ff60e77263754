//! `crivo site`: write the page for a static host, or as one file.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::model::ModelArg;
use super::pncp_address::PncpArg;
use super::save::{check_writable, write_atomically};
use super::site_files::SiteFiles;
use super::terminal::note;

/// Write the page for a static host, or as one HTML file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  crivo site --out public/crivo
  crivo site --single-file --out crivo.html --model mine.crivo")]
pub struct Args {
    /// The folder to write into, or with --single-file the file to write
    #[arg(short, long, value_name = "PATH")]
    out: PathBuf,
    /// Write one HTML file that works from disk, with no server
    #[arg(long)]
    single_file: bool,
    #[command(flatten)]
    model: ModelArg,
    #[command(flatten)]
    pncp: PncpArg,
}

pub fn run(args: Args) -> Result<()> {
    let files = SiteFiles::new(&args.model, &args.pncp.address)?;
    let out = args.out.as_path();
    let shown = out.display();
    if args.single_file {
        ensure!(
            !out.is_dir(),
            "{shown} is a folder; with --single-file, name a file, such as crivo.html"
        );
        let page = files.single_file()?;
        write_atomically(out, |writer| Ok(writer.write_all(page.as_bytes())?))?;
        note(&format!("Wrote {shown} ({:.1} MB). Open it in a browser.", page.len() as f64 / 1e6));
    } else {
        let names_page = out.extension().is_some_and(|extension| extension == "html");
        ensure!(
            out.is_dir() || !(out.exists() || names_page),
            "{shown} is not a folder; name a folder, or add --single-file"
        );
        fs::create_dir_all(out).with_context(|| format!("cannot create {shown}"))?;
        // What is already there is left alone, so `--model` may name the site's own model.
        let files = files.iter().map(|(name, bytes)| (out.join(name), bytes));
        let is_there =
            |path: &PathBuf, bytes| path.is_file() && fs::read(path).is_ok_and(|old| old == bytes);
        let changed: Vec<_> = files.filter(|(path, bytes)| !is_there(path, *bytes)).collect();
        changed.iter().try_for_each(|(path, _)| check_writable(path))?;
        for (path, bytes) in changed {
            write_atomically(&path, |writer| Ok(writer.write_all(bytes)?))?;
        }
        note(&format!("Wrote the site to {shown}. Copy it to any static host, under any path."));
    }
    Ok(())
}
