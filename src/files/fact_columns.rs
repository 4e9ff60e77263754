//! Shows what a list's editais state as columns, which sort, filter and export as any list's do.

use super::{Cell, Column, Kind, List, Role, Typed, place_columns};
use crate::values::{State, Value, reais};

impl List {
    /// Adds a column for each field, if any row is a whole edital.
    pub fn add_fact_columns(&mut self) {
        if self.rows.iter().all(|row| row.document.is_none()) {
            return;
        }
        let columns = [
            Column::new("Prazo", Kind::Date, Some(Role::Deadline)),
            Column::new("Valor estimado", Kind::Money, Some(Role::Value)),
            Column::new("UF", Kind::State, Some(Role::State)),
            Column::new("Órgão", Kind::Text, Some(Role::Buyer)),
        ];
        let places = place_columns(&mut self.columns, &columns);
        for row in &mut self.rows {
            row.cells.resize(self.columns.len(), Cell::default());
            let cells = [
                row.fields.deadline.map(Cell::date),
                row.fields.value.map(value_cell),
                row.fields.state.map(state_cell),
                row.fields.buyer.as_deref().map(Cell::from),
            ];
            for (&place, cell) in places.iter().zip(cells).filter(|_| row.document.is_some()) {
                row.cells[place] = cell.unwrap_or_default();
            }
        }
    }
}

fn value_cell(value: Value) -> Cell {
    let Some(amount) = value.amount() else { return "Sigiloso".into() };
    let mut cell = Cell::amount(amount);
    cell.typed_mut().text = reais(amount);
    cell
}

fn state_cell(state: State) -> Cell {
    Typed { text: state.to_string(), state: Some(state), ..Typed::default() }.into()
}
