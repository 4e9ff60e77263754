//! Turns a table into a list, by what its own columns show.

use super::kinds::{Reading, link_of};
use super::{Table, roles};
use crate::TextTooLong;
use crate::files::cell::{count_words, is_blank, is_web_address};
use crate::files::list::{hash, number_repeats};
use crate::files::{Cell, Column, Error, Fields, Kind, List, Remark, Role, Row};
use crate::values::{DateOrder, Decimal, Value, parse_amount};

/// How many rows, spread over the table, a column is judged by.
const SAMPLED_ROWS: usize = 1_000;

/// What the columns of one file mean. A long file keeps that of its first part.
pub struct Schema {
    file: String,
    text: usize,
    columns: Vec<Column>,
    readings: Vec<Reading>,
    /// What is yet to be said of the guesses made.
    remarks: Vec<Remark>,
    rows_before: usize,
}

impl Schema {
    pub fn new(file: &str, table: &Table, wanted: Option<&str>) -> Result<Self, Error> {
        let text = table.text_column(wanted)?;
        let is_guessed = wanted.is_none() && !table.is_plainly_text(text);
        let guess =
            is_guessed.then(|| Remark::ColumnGuessed { column: table.columns[text].clone() });
        let (file, remarks) = (file.to_owned(), Vec::from_iter(guess));
        Ok(Self { file, text, columns: Vec::new(), readings: Vec::new(), remarks, rows_before: 0 })
    }

    /// `table` has the columns of any earlier one, and perhaps more.
    pub fn list(&mut self, mut table: Table) -> Result<List, Error> {
        self.learn_columns(&table);
        let mut rows = Vec::with_capacity(table.rows.len());
        for cells in table.rows {
            self.rows_before += 1;
            TextTooLong::check(&cells[self.text])
                .map_err(|_| Error::CellTooLong { row: self.rows_before })?;
            rows.push(self.row(cells));
        }
        number_repeats(&mut rows);
        self.remarks.append(&mut table.remarks);
        let notes = self.remarks.drain(..).map(|remark| remark.about(&self.file)).collect();
        Ok(List { files: vec![self.file.clone()], columns: self.columns.clone(), rows, notes })
    }

    fn learn_columns(&mut self, table: &Table) {
        let new = self.columns.len()..table.columns.len();
        for (index, name) in table.columns.iter().enumerate().skip(new.start) {
            let is_text = index == self.text;
            let cells: Vec<_> = table.sample(index, SAMPLED_ROWS).collect();
            let reading = if is_text {
                Reading::default()
            } else {
                Reading::of(name, &cells, table.has_types)
            };
            let hidden = !is_text && table.hidden.contains(name);
            self.columns.push(Column {
                hidden,
                ..Column::new(name, reading.kind, is_text.then_some(Role::Text))
            });
            self.readings.push(reading);
        }
        if new.is_empty() {
            return;
        }
        // A column whose own cells settle nothing is written like the others of its file.
        let order = self.readings.iter().find_map(|reading| reading.order);
        let decimal = self.readings.iter().find_map(|reading| reading.decimal);
        let decimal = decimal.or((order == Some(DateOrder::MonthFirst)).then_some(Decimal::Point));
        for index in new {
            let reading = &mut self.readings[index];
            reading.order = reading.order.or(order);
            reading.decimal = reading.decimal.or(decimal);
            let is_doubtful = |cell: &&Cell| {
                cell.typed().is_none()
                    && cell.contains(',')
                    && parse_amount(cell, Decimal::Comma) != parse_amount(cell, Decimal::Point)
            };
            if reading.kind == Kind::Money
                && reading.decimal.is_none()
                && let Some(cell) = table.sample(index, SAMPLED_ROWS).find(is_doubtful)
            {
                let (column, example) = (table.columns[index].clone(), cell.trim().to_owned());
                self.remarks.push(Remark::AmountsGuessed { column, example });
            }
        }
        self.columns
            .iter_mut()
            .for_each(|column| column.role = column.role.filter(|role| *role == Role::Text));
        roles::assign(&mut self.columns, |index| {
            table.sample(index, 50).any(|cell| count_words(cell) > 0)
        });
    }

    #[inline(never)]
    fn row(&self, mut cells: Vec<Cell>) -> Row {
        let mut fields = Fields::default();
        for ((cell, reading), column) in cells.iter_mut().zip(&self.readings).zip(&self.columns) {
            if is_blank(cell) {
                continue;
            }
            reading.apply(cell);
            let typed = cell.typed();
            match column.role {
                Some(Role::Buyer) => fields.buyer = Some(cell.trim().to_owned()),
                Some(Role::City) => fields.city = Some(cell.trim().to_owned()),
                Some(Role::State) => fields.state = typed.and_then(|typed| typed.state),
                Some(Role::Deadline) => {
                    fields.deadline = typed.and_then(|typed| Some(typed.date?.to_minute()))
                }
                Some(Role::Value) => {
                    let number = typed.and_then(|typed| typed.number);
                    fields.value =
                        number.map(Value::from).or_else(|| Value::parse(cell, Decimal::Comma));
                }
                Some(Role::Link) => fields.link = web_link(cell),
                Some(Role::Text | Role::File) | None => {}
            }
        }
        fields.link = fields.link.or_else(|| web_link(&cells[self.text]));
        let control = cells.iter().find(|cell| is_control_number(cell.trim()));
        let id = control
            .map_or_else(|| hash(cells.iter().map(|cell| &**cell)), |cell| cell.trim().to_owned());
        Row { id, text: String::from(&*cells[self.text]), fields, cells, document: None }
    }
}

fn web_link(cell: &Cell) -> Option<String> {
    link_of(cell).filter(|link| is_web_address(link)).map(str::to_owned)
}

/// PNCP's name for a tender: `90940172000138-1-000025/2025`. A contract's has a 2 in the middle.
fn is_control_number(cell: &str) -> bool {
    const SHAPE: &[u8] = b"00000000000000-1-000000/0000";
    let fits = |(byte, shape): (u8, &u8)| {
        if *shape == b'0' { byte.is_ascii_alphanumeric() } else { byte == *shape }
    };
    cell.len() == SHAPE.len() && cell.bytes().zip(SHAPE).all(fits)
}
