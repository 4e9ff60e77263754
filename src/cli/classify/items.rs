//! Answers a row and, if it is an edital, each of its items.

use crate::files::Row;
use crate::values::Value;
use crate::{Classification, Notice, TextTooLong, facts};

pub fn answer_row(
    row: &mut Row,
    mut classify: impl FnMut(&Notice) -> Result<Classification, TextTooLong>,
) -> Result<Classification, TextTooLong> {
    let (state, value) =
        (row.fields.state.map(|it| it.code()), row.fields.value.and_then(Value::amount));
    let notice = Notice { text: &row.text, state, value, labels: &[] };
    let mut answer = classify(&notice)?;
    let items = row.document.as_mut().map(|document| &mut document.sheet.items);
    let Some(items) = items.filter(|items| !items.is_empty()) else { return Ok(answer) };

    let answers = items
        .iter()
        .map(|item| classify(&Notice { text: &facts::as_purchase(&item.text), ..notice }));
    let answers = answers.collect::<Result<Vec<_>, _>>()?;
    let niches = answers.iter().flat_map(|it| &it.niches).map(|it| it.niche.as_str());
    let labels: Vec<_> = answers.iter().map(|it| it.area.as_str()).chain(niches).collect();
    let allowed =
        classify(&Notice { text: &answer.objeto.text, labels: &labels, ..notice })?.matches;
    facts::settle(&mut answer, items, &answers, &allowed.unwrap_or_default());
    Ok(answer)
}
