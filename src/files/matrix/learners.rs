//! Writes a labelled table for other learners: C4.5, Weka and LIBSVM.

use std::io::{Result, Write};

use super::write::Line;

/// How C4.5 and Weka spell a missing class.
const UNKNOWN: &str = "?";

pub struct Labelled {
    pub terms: Vec<String>,
    /// Each document's terms and weights, by rising term, without zeros.
    pub rows: Vec<Vec<(u32, f32)>>,
    pub classes: Vec<String>,
    /// Each document's class, if it has one.
    pub labels: Vec<Option<usize>>,
}

impl Labelled {
    /// No term has an underscore, so none can clash with this name for the column of labels.
    pub const LABEL: &str = "class_label";

    /// Each document's label, as `spell` writes it.
    pub fn spelt_labels(&self, spell: impl Fn(&str) -> String) -> Vec<String> {
        let spell = |class: usize| spell(&self.classes[class]);
        self.labels.iter().map(|label| label.map_or_else(|| UNKNOWN.into(), spell)).collect()
    }

    fn write_dense(&self, out: &mut dyn Write, spell: impl Fn(&str) -> String) -> Result<()> {
        let mut line = Line::new(',');
        for (row, label) in self.rows.iter().zip(self.spelt_labels(spell)) {
            line.numbers(row.iter().copied(), self.terms.len());
            if !self.classes.is_empty() {
                line.cell(label);
            }
            line.end(out)?;
        }
        Ok(())
    }

    fn class_list(&self, spell: impl Fn(&str) -> String) -> String {
        self.classes.iter().map(|class| spell(class)).collect::<Vec<_>>().join(",")
    }
}

pub fn write_c45_names(out: &mut dyn Write, table: &Labelled) -> Result<()> {
    writeln!(out, "{}.\n", table.class_list(c45_name))?;
    table.terms.iter().try_for_each(|term| writeln!(out, "{}: continuous.", c45_name(term)))
}

pub fn write_c45_data(out: &mut dyn Write, table: &Labelled) -> Result<()> {
    table.write_dense(out, c45_name)
}

fn c45_name(name: &str) -> String {
    escape(name, ",:?|.\\")
}

/// Dense ARFF, because SciPy does not read the sparse form.
pub fn write_arff(out: &mut dyn Write, table: &Labelled) -> Result<()> {
    let is_plain = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let quoted = |name: &str| format!("'{}'", escape(name, "'\\"));
    // SciPy learns the quoting from the first row, so labels are quoted all or none.
    let plain_labels = table.classes.iter().all(|class| is_plain(class));
    let label = |name: &str| if plain_labels { name.to_owned() } else { quoted(name) };
    writeln!(out, "@relation documents\n")?;
    for term in &table.terms {
        let name = if is_plain(term) { term } else { &quoted(term) };
        writeln!(out, "@attribute {name} numeric")?;
    }
    if !table.classes.is_empty() {
        writeln!(out, "@attribute {} {{{}}}", Labelled::LABEL, table.class_list(label))?;
    }
    writeln!(out, "\n@data")?;
    table.write_dense(out, label)
}

/// Classes and terms are numbered from 1. A document with no class has 0.
pub fn write_libsvm(out: &mut dyn Write, table: &Labelled) -> Result<()> {
    for (row, label) in table.rows.iter().zip(&table.labels) {
        write!(out, "{}", label.map_or(0, |class| class + 1))?;
        row.iter().try_for_each(|(term, weight)| write!(out, " {}:{weight}", term + 1))?;
        writeln!(out)?;
    }
    Ok(())
}

/// The name on one line, with a backslash before each special character.
fn escape(name: &str, special: &str) -> String {
    let mut escaped = String::new();
    for c in name.chars() {
        escaped.extend(special.contains(c).then_some('\\'));
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}
