//! What a mistyped name was meant to be.

use super::words::search_key;

/// Only this many bytes of a name are compared, which bounds the work.
const COMPARED: usize = 64;

/// Of the `(id, name)` pairs, the id that is closest to `given` by either of the two.
pub fn nearest<'a>(given: &str, known: &[(&'a str, &'a str)]) -> Option<&'a str> {
    let given = search_key(given);
    let cost = |candidate: &str| {
        let candidate = search_key(candidate);
        let edits = edit_distance(&given, &candidate);
        // "merenda" means "Merenda escolar", however many letters that adds.
        let is_part = given.len() > 3 && candidate.contains(&given);
        if is_part { (100 * edits).min(150 + edits) } else { 100 * edits }
    };
    known.iter().min_by_key(|(id, name)| cost(id).min(cost(name) + 1)).map(|(id, _)| *id)
}

/// How many letters must be added, removed, replaced or swapped to make one text the other.
pub fn edit_distance(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|text| &text.as_bytes()[..text.len().min(COMPARED)]);
    let mut table = [[0; COMPARED + 1]; COMPARED + 1];
    for i in 0..=one.len() {
        for j in 0..=other.len() {
            table[i][j] = if i == 0 || j == 0 {
                (i + j) as u8
            } else {
                let replaced = table[i - 1][j - 1] + u8::from(one[i - 1] != other[j - 1]);
                let is_swap =
                    i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1];
                let swapped = if is_swap { table[i - 2][j - 2] + 1 } else { u8::MAX };
                replaced.min(swapped).min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
            };
        }
    }
    table[one.len()][other.len()].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_by_spelling_or_by_a_word_of_the_name() {
        let known = [
            ("paes", "Pães e panificação"),
            ("pneus", "Pneus e câmaras"),
            ("dedetizacao", "Controle de pragas"),
            ("drones", "Drones"),
        ];
        let meant = |given| nearest(given, &known).unwrap();
        assert_eq!(
            ["penus", "detetização", "pragas"].map(meant),
            ["pneus", "dedetizacao", "dedetizacao"]
        );
        assert_eq!(nearest("pneus", &[]), None);
    }
}
