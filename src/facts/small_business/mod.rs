//! Whether the purchase is kept for micro and small businesses (ME and EPP).

mod claims;

use serde::{Deserialize, Serialize};

use self::claims::{COVER, Claim};
use super::ballot::{Stated, earliness};
use super::tokens::Tokens;

/// Who may bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SmallBusiness {
    /// Only small businesses.
    Exclusive,
    /// Only they, for some items or for a quota.
    Partial,
    /// Anyone.
    Open,
}

/// Up to this many reais, the law keeps a purchase for small businesses.
const LEGAL_LIMIT: f64 = 80_000.0;

pub fn find(tokens: &Tokens, value: Option<f64>) -> Option<Stated<SmallBusiness>> {
    use SmallBusiness::{Exclusive, Open, Partial};

    let claims = claims::find(tokens);
    // What the first pages say outweighs the annexes.
    let earliest = claims.iter().find(|(claim, _)| *claim != Claim::Favoured);
    let floor = earliness(earliest.map_or(0, |(_, passage)| passage.start)) / 5.0;
    let first = |wanted| {
        let found = claims.iter().find(|(claim, _)| *claim == wanted);
        found.map(|(_, passage)| passage.clone()).filter(|it| earliness(it.start) >= floor)
    };
    if let Some(split) = first(Claim::Split) {
        return Some((Partial, split));
    }
    let [all, items, wide, none] =
        [Claim::AllKept, Claim::ItemsKept, Claim::Wide, Claim::NoneKept].map(first);
    let is_small = value.is_some_and(|value| value <= LEGAL_LIMIT);
    let is_denied = none.is_some();
    let has_wide_items =
        wide.is_some() || all.is_none() && claims.iter().any(|(claim, _)| *claim == Claim::Wide);
    Some(match (all, items, none.or(wide)) {
        (_, Some(items), _) if has_wide_items && !is_denied => (Partial, items),
        (Some(all), _, None) => (Exclusive, all),
        (None, Some(items), None) if is_small || items.start < COVER => (Exclusive, items),
        (None, None, Some(open)) => (Open, open),
        // The cover decides against a clause left over from the model.
        (Some(all), _, Some(open)) if all.start < COVER && open.start > COVER => (Exclusive, all),
        (Some(all), None, Some(open)) if open.start < COVER && all.start > COVER && is_denied => {
            (Open, open)
        }
        (None, None, None) if is_small => (Exclusive, first(Claim::Favoured)?),
        _ => return None,
    })
}
