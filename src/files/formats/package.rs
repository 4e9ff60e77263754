//! Finds the parts of a DOCX or XLSX, which name one another through lists of relationships.

use std::collections::HashMap;

use super::xml::{Node, walk};
use crate::files::Error;
use crate::files::archive::Archive;
use crate::files::limits::Tally;

pub struct Relationship {
    /// The last step of its type: `worksheet`, `hyperlink`.
    pub kind: String,
    /// A path in the archive, or else an address as it is written.
    pub target: String,
}

/// The document or the workbook.
pub fn main_part(archive: &mut Archive) -> Option<String> {
    let named = relationships(archive, "").ok().and_then(|all| of_kind(&all, "officeDocument"));
    let usual = ["word/document.xml", "xl/workbook.xml", "xl/workbook.bin"].map(String::from);
    named.into_iter().chain(usual).find(|part| archive.find(part).is_some())
}

pub fn of_kind(relationships: &HashMap<String, Relationship>, kind: &str) -> Option<String> {
    relationships
        .values()
        .filter(|found| found.kind == kind)
        .map(|found| found.target.clone())
        .min()
}

/// What `part` refers to, by id.
pub fn relationships(
    archive: &mut Archive,
    part: &str,
) -> Result<HashMap<String, Relationship>, Error> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let (mut all, mut tally) = (HashMap::new(), Tally::default());
    walk_part("XLSX or DOCX", archive, &format!("{folder}_rels/{name}.rels"), |node| {
        if let Node::Open("Relationship", tag) = node {
            let [id, kind, target] =
                ["Id", "Type", "Target"].map(|name| tag.get(name).unwrap_or_default());
            let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
            let target =
                if kind == "hyperlink" { target.into_owned() } else { resolve(folder, &target) };
            tally.add_row()?;
            all.insert(id.into_owned(), Relationship { kind, target });
        }
        Ok(())
    })?;
    Ok(all)
}

/// Returns whether the archive has the part.
pub fn walk_part(
    format: &'static str,
    archive: &mut Archive,
    part: &str,
    visit: impl FnMut(Node) -> Result<(), Error>,
) -> Result<bool, Error> {
    let Some(index) = archive.find(part) else { return Ok(false) };
    walk(format, archive.reader(index)?, visit).map(|()| true)
}

fn resolve(folder: &str, target: &str) -> String {
    let target = target.replace('\\', "/");
    let mut steps = Vec::new();
    for step in
        if target.starts_with('/') { "" } else { folder }.split('/').chain(target.split('/'))
    {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            step => steps.push(step),
        }
    }
    steps.join("/")
}
