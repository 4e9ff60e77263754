//! Puts several lists, or several editais, into one list.

use std::collections::HashSet;

use super::limits::check_shape;
use super::list::{hash, number_repeats};
use super::table::{place_names, spread};
use super::{Column, Contents, Error, Kind, List, Remark, Role};

/// Where each of `columns` is among `all`, to which the missing ones are added. Texts go under texts
/// and files under files, whatever their columns are called. The others are matched by name.
pub fn place_columns(all: &mut Vec<Column>, columns: &[Column]) -> Vec<usize> {
    let match_name = |column: &Column| match column.role {
        Some(Role::Text) => "\0".to_owned(),
        Some(Role::File) => "\u{1}".to_owned(),
        _ => column.name.clone(),
    };
    let mut names = all.iter().map(match_name).collect();
    let places = place_names(&mut names, &Vec::from_iter(columns.iter().map(match_name)));
    for (column, &place) in columns.iter().zip(&places) {
        let Some(known) = all.get_mut(place) else {
            all.push(column.clone());
            continue;
        };
        known.hidden |= column.hidden;
        known.role = known.role.or(column.role);
        if matches!(known.kind, Kind::Text | Kind::Choice) && column.kind != Kind::Choice {
            known.kind = column.kind;
        }
    }
    places
}

/// One list of all the editais, and one of all the tables.
pub fn gather(contents: Vec<Contents>) -> Result<Vec<List>, Error> {
    let lists = contents.into_iter().map(|contents| match contents {
        Contents::Document(document) => document.into_list(),
        Contents::List(list) => list,
    });
    let (editais, tables): (Vec<_>, Vec<_>) =
        lists.partition(|list| list.rows.iter().any(|row| row.document.is_some()));
    [editais, tables].into_iter().filter(|lists| !lists.is_empty()).map(join).collect()
}

/// One list under another, with each row's file in front. A row that an earlier list had is left out.
pub fn join(mut lists: Vec<List>) -> Result<List, Error> {
    if lists.len() == 1 {
        return Ok(lists.remove(0));
    }
    let mut joined = List { columns: vec![Column::file()], ..List::default() };
    let places: Vec<_> =
        lists.iter().map(|list| place_columns(&mut joined.columns, &list.columns)).collect();
    let width = joined.columns.len();
    check_shape(lists.iter().map(|list| list.rows.len()).sum(), width)?;
    let mut seen = HashSet::new();
    for (mut list, places) in lists.into_iter().zip(places) {
        let (file, count) = (list.files.join(", "), list.rows.len());
        list.rows.retain(|row| seen.insert(hash([row.id.as_str(), &row.text])));
        if list.rows.len() < count {
            list.notes.push(Remark::Duplicates { count: count - list.rows.len() }.about(&file));
        }
        for mut row in list.rows {
            row.cells = spread(row.cells, &places, width);
            if row.cells[0].is_empty() {
                row.cells[0] = file.as_str().into();
            }
            joined.rows.push(row);
        }
        joined.files.append(&mut list.files);
        joined.notes.append(&mut list.notes);
    }
    number_repeats(&mut joined.rows);
    Ok(joined)
}
