//! Orders classes by their scores.

/// Puts the numbers of the `count` highest scores in `ranked`, best first. Ties go to the lower number.
///
/// Each pass finds the next four with no branch, since scores come in no order that can be foreseen.
pub fn rank(scores: &[f32], count: usize, ranked: &mut Vec<usize>) {
    let count = count.min(scores.len());
    let mut bound = u64::MAX;
    ranked.clear();
    while ranked.len() < count {
        let mut best = [0; 4];
        for (class, score) in (0..).zip(scores) {
            let key = sort_key(*score, class);
            let mut key = if key < bound { key } else { 0 };
            for best in &mut best {
                (*best, key) = (key.max(*best), key.min(*best));
            }
        }
        ranked.extend(best.map(|key| !key as u32 as usize));
        bound = best[3];
    }
    ranked.truncate(count);
}

/// The number of the highest score.
#[cfg(feature = "cli")]
pub fn best_of(scores: &[f32]) -> usize {
    let mut best = Vec::new();
    rank(scores, 1, &mut best);
    best[0]
}

/// A number between 0 and `u64::MAX` that rises with the score and falls with the class.
fn sort_key(score: f32, class: u32) -> u64 {
    // Adding zero makes −0 and 0 the same.
    let bits = (score + 0.0).to_bits();
    let rising = bits ^ (((bits as i32) >> 31) as u32 | 1 << 31);
    u64::from(rising.min(u32::MAX - 1)) << 32 | u64::from(!class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_best_first_and_breaks_ties_by_number() {
        let mut ranked = Vec::new();
        rank(&[0.1, 0.7, -2.0, 0.7, 0.3], 3, &mut ranked);
        assert_eq!(ranked, [1, 3, 4]);
        rank(&[0.1, 0.7], 5, &mut ranked);
        assert_eq!(ranked, [1, 0]);
        rank(&[-3.0, -0.0, 0.0, f32::NEG_INFINITY, -1.0, 2.0], 6, &mut ranked);
        assert_eq!(ranked, [5, 1, 2, 4, 0, 3]);
    }
}
