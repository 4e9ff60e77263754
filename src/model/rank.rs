//! Orders classes by their scores.

use super::float_bits::ordered_bits;
use super::softmax::{higher, lanes};

/// Puts the numbers of the `count` highest scores in `ranked`, best first. Ties go to the lower number.
///
/// It sets the contenders apart, and each pass over them finds the next four. Neither step branches,
/// since scores come in no order that can be foreseen.
pub fn rank(scores: &[f32], count: usize, ranked: &mut Vec<usize>) {
    let count = count.min(scores.len());
    let floor = if count <= 4 { reached_by_four(scores) } else { f32::NEG_INFINITY };
    ranked.resize(scores.len(), 0);
    let mut contenders = 0;
    for (class, &score) in scores.iter().enumerate() {
        ranked[contenders] = class;
        contenders += 1 - usize::from(score < floor);
    }
    ranked.truncate(contenders);

    let mut bound = u64::MAX;
    while ranked.len() < contenders + count {
        let mut best = [0; 4];
        for &class in &ranked[..contenders] {
            let key = sort_key(scores[class], class as u32);
            let mut key = if key < bound { key } else { 0 };
            for best in &mut best {
                (*best, key) = (key.max(*best), key.min(*best));
            }
        }
        ranked.extend(best.map(|key| !key as u32 as usize));
        bound = best[3];
    }
    ranked.drain(..contenders);
    ranked.truncate(count);
}

/// A value that four scores reach, or minus infinity: the lowest of the highest in each of four lanes.
fn reached_by_four(scores: &[f32]) -> f32 {
    let lanes = lanes(scores.as_chunks().0, f32::NEG_INFINITY, higher);
    lanes.into_iter().fold(f32::INFINITY, |low, lane| if lane < low { lane } else { low })
}

/// The number of the highest score.
pub fn best_of(scores: &[f32]) -> usize {
    let mut best = Vec::new();
    rank(scores, 1, &mut best);
    best[0]
}

/// Puts the highest first, and keeps equals in order. It suits a few items, and takes a tenth of the
/// wasm that the library's sort does.
pub fn sort_by_score<T>(items: &mut [T], score: impl Fn(&T) -> f32) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && score(&items[at - 1]) < score(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

/// A number between 0 and `u64::MAX` that rises with the score and falls with the class.
fn sort_key(score: f32, class: u32) -> u64 {
    u64::from(ordered_bits(score).min(u32::MAX - 1)) << 32 | u64::from(!class)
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

    #[test]
    fn it_agrees_with_a_stable_sort() {
        let mut ranked = Vec::new();
        for (classes, stride, count) in
            (1..40).flat_map(|classes| (1..12).map(move |stride| (classes, stride, 1 + stride % 6)))
        {
            let scores: Vec<_> =
                (0..classes).map(|class| (class * stride % 13) as f32 - 6.0).collect();
            let mut sorted: Vec<_> = (0..classes).collect();
            sorted.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
            sorted.truncate(count);
            rank(&scores, count, &mut ranked);
            assert_eq!(ranked, sorted, "{scores:?}");
        }
    }
}
