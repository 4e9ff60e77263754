//! The targets that read what people type: profiles, amounts, dates and states.

use crate::files::profiles::{Labels, read_profiles};
use crate::values::{DateOrder, DateTime, Decimal, State, Time, Value, parse_amount, reais};

/// What is read is written as the page exports it, and must then read the same.
pub fn profiles(bytes: &[u8]) {
    let labels = Labels::new(vec![("autopecas", "Peças"), ("pneus", "Pneus e câmaras")], 1);
    match read_profiles(bytes, &labels) {
        Ok(file) => {
            let exported = serde_json::json!({ "version": 2, "profiles": file.profiles });
            let again = read_profiles(exported.to_string().as_bytes(), &labels).unwrap();
            assert_eq!(again.profiles.len(), file.profiles.len());
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Each line is a cell. What is read is written back, and must then read the same.
pub fn values(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let decimal = Decimal::of(text.lines()).unwrap_or(Decimal::Comma);
    let order = DateOrder::of(text.lines()).unwrap_or(DateOrder::DayFirst);
    for cell in text.lines() {
        if let Some(amount) = Value::parse(cell, decimal).and_then(Value::amount) {
            let again = parse_amount(&reais(amount), Decimal::Comma).unwrap();
            assert!(amount.is_finite() && (amount.abs() > 1e12 || (again - amount).abs() < 0.01));
        }
        if let Some(date) = DateTime::parse(cell, order) {
            for written in [date.to_string(), date.brazilian()] {
                assert_eq!(DateTime::parse(&written, DateOrder::DayFirst), Some(date), "{written}");
            }
        }
        if let Some(time) = Time::parse(cell) {
            assert_eq!(Time::parse(&time.to_string()), Some(time));
        }
        if let Some(state) = State::parse(cell) {
            assert_eq!(State::parse(state.name()), Some(state));
        }
    }
}
