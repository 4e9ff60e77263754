//! What an edital states besides its objeto: who buys, until when, for how much, and so on.
//!
//! Each fact has a file, which gathers the passages that seem to state it and lets them vote. Where
//! they disagree and none clearly wins, the fact is left out: a wrong one is worse than none.

mod ballot;
mod buyer;
mod criterion;
mod furniture;
mod items;
mod phrases;
mod platform;
mod procedure;
mod registration;
mod schedule;
mod settle;
mod small_business;
mod state;
#[cfg(test)]
mod tests;
mod ticks;
mod tokens;
mod value;

use serde::{Deserialize, Serialize};

use self::ballot::Stated;
pub use self::criterion::Criterion;
pub use self::items::Item;
pub use self::procedure::Modality;
pub use self::settle::{as_purchase, settle};
pub use self::small_business::SmallBusiness;
use self::tokens::Tokens;
use crate::answer::utf16_length;
use crate::values::{DateTime, State, Value};

/// A value, and the passage that states it, in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact<T> {
    pub value: T,
    pub start: usize,
    pub end: usize,
}

/// A fact that the document does not state, or leaves in doubt, is None.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buyer: Option<Fact<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Fact<State>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modality: Option<Fact<Modality>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<Fact<String>>,
    /// When proposals close. Unless the edital says otherwise, that is when the session opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Fact<DateTime>>,
    /// When bidding opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<Fact<DateTime>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Fact<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub criterion: Option<Fact<Criterion>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price_registration: Option<Fact<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub small_business: Option<Fact<SmallBusiness>>,
    /// A domain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub platform: Option<Fact<String>>,
}

/// All that is read from one edital.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FactSheet {
    pub facts: Facts,
    pub items: Vec<Item>,
}

/// Any text will do. One that is no edital or aviso has no facts.
pub fn find(text: &str) -> FactSheet {
    let tokens = Tokens::new(text);
    FactSheet { facts: facts_of(&tokens), items: items::find(&tokens) }
}

impl FactSheet {
    /// Takes the items of a file that came with the edital, if it lists more.
    pub fn add_attachment(&mut self, name: &str, text: &str) {
        let mut items = items::find(&Tokens::new(text));
        if items.len() > self.items.len() {
            items.iter_mut().for_each(|item| item.part = Some(name.to_owned()));
            self.items = items;
        }
    }
}

fn facts_of(tokens: &Tokens) -> Facts {
    let modality = procedure::modality(tokens);
    if modality.is_none()
        && !tokens.holds(&tokens.head(2_000), &["edital|licitacao|licitatorio|licitante*"])
    {
        return Facts::default();
    }
    let (kind, title) = modality.clone().unzip();
    let (schedule, value) = (schedule::find(tokens), value::find(tokens));
    let amount = value.as_ref().and_then(|(value, _)| value.amount());
    Facts {
        buyer: placed(tokens, buyer::find(tokens)),
        state: placed(tokens, state::find(tokens)),
        modality: placed(tokens, modality),
        number: placed(tokens, procedure::number(tokens, kind)),
        deadline: placed(tokens, schedule.deadline),
        session: placed(tokens, schedule.session),
        value: placed(tokens, value),
        criterion: placed(tokens, criterion::find(tokens)),
        price_registration: placed(tokens, registration::find(tokens, title)),
        small_business: placed(tokens, small_business::find(tokens, amount)),
        platform: placed(tokens, platform::find(tokens, kind)),
    }
}

fn placed<T>(tokens: &Tokens, stated: Option<Stated<T>>) -> Option<Fact<T>> {
    let (value, passage) = stated?;
    let bytes = tokens.bytes(passage);
    let start = utf16_length(&tokens.text[..bytes.start]);
    Some(Fact { value, start, end: start + utf16_length(&tokens.text[bytes]) })
}
