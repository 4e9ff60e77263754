//! A whole document, which is one notice.

use serde::{Deserialize, Serialize};

use super::list::hash;
use super::{Cell, Column, Fields, List, Note, Remark, Row};
use crate::facts::{self, FactSheet};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The same for the same text, whatever the file is called.
    pub id: String,
    /// A blank line parts paragraphs, and a form feed parts pages.
    pub text: String,
    #[serde(flatten)]
    pub origin: Origin,
    pub notes: Vec<Note>,
}

/// Where a document's text came from, and what it states. It stays with the document's row.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The file's name.
    pub name: String,
    /// For an archive, the path in it of the part that states the objeto.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<String>,
    /// The archive's other parts, such as the list of items and the termo de referência.
    pub attachments: Vec<Attachment>,
    /// Empty until [`Document::with_facts`].
    #[serde(flatten)]
    pub sheet: Box<FactSheet>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub name: String,
    pub text: String,
}

impl Document {
    pub fn new(name: &str, text: String, remarks: Vec<Remark>) -> Self {
        Self {
            id: hash([text.as_str()]),
            text,
            origin: Origin { name: name.to_owned(), ..Origin::default() },
            notes: remarks.into_iter().map(|remark| remark.about(name)).collect(),
        }
    }

    /// Reads its facts and items, once its attachments are known.
    pub fn with_facts(mut self) -> Self {
        let Origin { sheet, attachments, .. } = &mut self.origin;
        **sheet = facts::find(&self.text);
        attachments.iter().for_each(|it| sheet.add_attachment(&it.name, &it.text));
        self
    }

    /// A list of one row, to be joined with others.
    pub fn into_list(self) -> List {
        let facts = &self.origin.sheet.facts;
        let fields = Fields {
            buyer: facts.buyer.as_ref().map(|fact| fact.value.clone()),
            state: facts.state.as_ref().map(|fact| fact.value),
            deadline: facts.deadline.as_ref().map(|fact| fact.value),
            value: facts.value.as_ref().map(|fact| fact.value),
            ..Fields::default()
        };
        let files = vec![self.origin.name.clone()];
        let row = Row {
            id: self.id,
            text: self.text,
            cells: vec![self.origin.path().into(), Cell::default()],
            document: Some(Box::new(self.origin)),
            fields,
        };
        let columns = vec![Column::file(), Column::objeto()];
        List { files, columns, rows: vec![row], notes: self.notes }
    }
}

impl Origin {
    /// `edital.pdf`, or within an archive `edital.zip/edital.pdf`.
    pub fn path(&self) -> String {
        self.part.as_ref().map_or(self.name.clone(), |part| format!("{}/{part}", self.name))
    }
}
