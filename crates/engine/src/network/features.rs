//! Feature factorisation: each line pattern is split into overlapping parts.
//!
//! A pattern's embedding is the sum of its parts' weights. Patterns share parts, so the weights are
//! few enough to download, and a rare pattern learns from its common relatives.

use crate::line::{EMPTY, LineClassifier, PATTERN_REACH, PATTERNS, WALL, half_lines, pack, pattern_id};
use takeback_rules::row::Rules;

/// Windows on a pattern's eight points, as start and length. Each is also read mirrored.
const STRETCHES: [(usize, usize); 6] = [(0, 4), (1, 4), (2, 4), (0, 5), (1, 5), (1, 6)];
/// A pattern's parts are its windows in both directions, and its pair of shapes.
pub const PARTS: usize = 2 * STRETCHES.len() + 1;

/// The parts of every pattern.
pub struct Features {
    /// By pattern: its parts as each side sees them. A pattern with no stone has none.
    pub parts: Vec<Option<[[u16; PARTS]; 2]>>,
    /// How many different parts there are.
    pub count: usize,
}

impl Default for Features {
    fn default() -> Self {
        const KIND: usize = 1 << 12;
        let half_lines = half_lines(PATTERN_REACH);
        let classifier = LineClassifier::new(Rules::GOMOKU);
        let mut numbers = vec![None; KIND * (STRETCHES.len() + 1)];
        let mut count = 0;
        let mut number = |kind: usize, key: u64| {
            *numbers[kind * KIND + key as usize].get_or_insert_with(|| {
                count += 1;
                count - 1
            })
        };
        let mut parts = vec![None; PATTERNS];
        for (high, right) in half_lines.iter().enumerate() {
            for (low, left) in half_lines[..=high].iter().enumerate() {
                let points: Vec<u64> = left.iter().rev().chain(right).copied().collect();
                if points.iter().all(|&point| point == EMPTY || point == WALL) {
                    continue;
                }
                let swapped =
                    points.iter().map(|&point| if point == EMPTY || point == WALL { point } else { point ^ 3 });
                let views = [points.clone(), swapped.collect()];
                parts[usize::from(pattern_id(low, high))] = Some(views.map(|view| {
                    let line = pack(view[..PATTERN_REACH].iter().chain(&[EMPTY]).chain(&view[PATTERN_REACH..]));
                    let [own, opposing] = classifier.read(line, PATTERN_REACH as u32).shapes;
                    std::array::from_fn(|part| match STRETCHES.get(part / 2) {
                        Some(&(start, length)) if part % 2 == 0 => {
                            number(part / 2, pack(view.iter().skip(start).take(length)))
                        }
                        Some(&(start, length)) => number(part / 2, pack(view.iter().rev().skip(start).take(length))),
                        None => number(STRETCHES.len(), u64::from(own << 4 | opposing)),
                    })
                }));
            }
        }
        Self { parts, count: count.into() }
    }
}
