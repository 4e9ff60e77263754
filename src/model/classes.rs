//! What a model can answer: its areas, and the niches within them.
//!
//! A *class* is an area's number. A *label* numbers the areas and then the niches, and an area's
//! label stands for that area in general.

use std::ops::Range;

use serde::Serialize;

/// A class that a model can answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// What results call it: the label in the corpus.
    #[serde(rename = "area")]
    pub id: String,
    /// What people call it. The id, unless an areas file gave a name.
    pub name: String,
    /// Its broad category, or empty.
    pub group: String,
    /// The heading under which people browse for it, or empty.
    pub sector: String,
}

/// A line of trade within an area.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Niche {
    /// What results call it.
    #[serde(rename = "niche")]
    pub id: String,
    /// What people call it. The id, unless a niches file gave a name.
    pub name: String,
    /// The id of its area.
    pub area: String,
    #[serde(skip)]
    pub(crate) class: usize,
    /// What its suppliers would search for, parted by semicolons.
    #[serde(skip)]
    pub(crate) search: String,
}

/// The classes of a model, and how a corpus's labels map onto them.
#[derive(Clone, Default)]
pub struct Classes {
    pub areas: Vec<Area>,
    /// In the order of their areas.
    pub niches: Vec<Niche>,
    /// Labels that were trained as another class: their group, or the class for rare labels.
    pub aliases: Vec<(String, u32)>,
    /// The class that rare labels were folded into.
    pub rest: Option<u32>,
}

impl Classes {
    pub fn label_count(&self) -> usize {
        self.areas.len() + self.niches.len()
    }

    /// The id and the name of each label.
    pub fn labels(&self) -> impl Iterator<Item = (&str, &str)> {
        let areas = self.areas.iter().map(|area| (&*area.id, &*area.name));
        areas.chain(self.niches.iter().map(|niche| (&*niche.id, &*niche.name)))
    }

    /// The number of the label with this id.
    pub fn label(&self, id: &str) -> Option<usize> {
        self.labels().position(|(known, _)| known == id)
    }

    pub fn id_of(&self, label: usize) -> &str {
        self.niche(label).map_or_else(|| &self.areas[label].id, |niche| &niche.id)
    }

    /// None for an area's own label.
    #[inline]
    pub fn niche(&self, label: usize) -> Option<&Niche> {
        self.niches.get(label.wrapping_sub(self.areas.len()))
    }

    /// The class that a label lies in.
    #[inline]
    pub fn area_of(&self, label: usize) -> usize {
        self.niche(label).map_or(label, |niche| niche.class)
    }

    /// The labels of an area's niches.
    pub fn niches_of(&self, class: usize) -> Range<usize> {
        let before = |class| self.niches.partition_point(|niche| niche.class < class);
        self.areas.len() + before(class)..self.areas.len() + before(class + 1)
    }
}
