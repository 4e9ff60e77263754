//! The files that the command reads, which nothing that it writes may replace.
//!
//! They are taken from the parsed arguments: every path is an input unless its flag is in
//! [`OUTPUTS`], so a new flag is guarded without being named here.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use clap::ArgMatches;
use same_file::Handle;

use super::classify::is_earlier_output;
use super::disk::files_under;
use super::recipe_files::read_recipe;

/// The arguments that name what a command writes.
const OUTPUTS: [&str; 5] = ["out", "seen", "clean", "report", "save_recipe"];
/// `train --from` gives the same model with corrections, which may well take its place.
const UPDATED: &str = "from";

/// Each input, after the id of the argument that names it.
static INPUTS: OnceLock<Vec<(String, PathBuf)>> = OnceLock::new();

/// Notes the inputs among a subcommand's arguments. Fails if two outputs are one file, or if
/// standard output is appended to an input.
pub fn guard(arguments: &ArgMatches) -> Result<()> {
    let paths = arguments.ids().filter(|id| *id != UPDATED).flat_map(|id| {
        let paths = arguments.try_get_many::<PathBuf>(id.as_str()).ok().flatten();
        paths.into_iter().flatten().map(move |path| (id.to_string(), path.clone()))
    });
    let (outputs, mut inputs): (Vec<_>, Vec<_>) =
        paths.partition(|(id, _)| OUTPUTS.contains(&id.as_str()));
    for (index, (id, path)) in outputs.iter().enumerate() {
        if let Some((other, _)) = outputs[..index].iter().find(|(_, it)| is_same_place(it, path)) {
            bail!(
                "--{} and --{} name the same file",
                other.replace('_', "-"),
                id.replace('_', "-")
            );
        }
    }
    let recipes = inputs.iter().filter(|(id, path)| id == "recipe" && path.is_file());
    let recipes: Vec<_> = recipes.filter_map(|(_, path)| read_recipe(path).ok()).collect();
    for mut recipe in recipes {
        inputs.extend(recipe.files_mut().map(|file| ("recipe".to_owned(), PathBuf::from(&*file))));
    }
    INPUTS.get_or_init(|| inputs);

    let has_content =
        |it: &Handle| it.as_file().metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if let Some(input) = Handle::stdout().ok().filter(has_content).and_then(|it| input_that_is(&it))
    {
        bail!("{} is being read, and standard output would be added to it", input.display());
    }
    Ok(())
}

/// Fails if writing `path` would replace an input, by whatever name or link either is reached.
pub fn check_spares(path: &Path) -> Result<()> {
    let Some(written) = handle(path) else { return Ok(()) };
    ensure!(
        Handle::stdin().ok().as_ref() != Some(&written) && input_that_is(&written).is_none(),
        "{} is being read, and would be replaced: give another name",
        path.display()
    );
    Ok(())
}

/// Tells the file that the command writes to: `out`, or else standard output.
pub fn is_output(out: Option<&Path>) -> impl Fn(&Path) -> bool {
    let written = out.map_or_else(|| Handle::stdout().ok(), handle);
    move |path| written.is_some() && handle(path) == written
}

fn input_that_is(file: &Handle) -> Option<PathBuf> {
    INPUTS.get()?.iter().find_map(|(id, path)| {
        let is_folder = path.is_dir();
        let files = if is_folder { read_in_folder(id, path) } else { vec![path.clone()] };
        let found = files.into_iter().find(|it| handle(it).as_ref() == Some(file))?;
        // `classify` passes over its own answers in a folder, so that it can be run again.
        (!(is_folder && id == "files" && is_earlier_output(&found))).then_some(found)
    })
}

fn read_in_folder(id: &str, folder: &Path) -> Vec<PathBuf> {
    let mut files = files_under(folder).unwrap_or_default();
    let is_in_subfolder = |file: &PathBuf| file.parent() != Some(folder);
    // A corpus with a subfolder for each class is read from those alone.
    if id == "corpora" && files.iter().any(is_in_subfolder) {
        files.retain(is_in_subfolder);
    }
    files
}

/// Only a regular file is opened: a pipe would wait for its writer.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Neither file need exist yet.
fn is_same_place(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| -> io::Result<PathBuf> {
        let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
        Ok(path.canonicalize().unwrap_or(folder.join(path.file_name().unwrap_or_default())))
    };
    matches!((place(a), place(b)), (Ok(a), Ok(b)) if a == b)
}
