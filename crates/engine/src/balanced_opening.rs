//! Balanced openings: a few random stones after which neither side is ahead.

use super::{Engine, Limits, Question, score::Score};
use fastrand::Rng;
use takeback_rules::{
    grid::Point,
    row::{Position, Rules},
};

/// Few random openings are even: on 15x15, 400 attempts sometimes found none.
const ATTEMPTS: usize = 1600;
/// Nodes, and the largest score that passes. Each test is longer and stricter, so most openings are dropped cheaply.
const TESTS: [(u64, Score); 3] = [(500, 130), (6_000, 80), (60_000, 50)];

impl Engine {
    /// The moves of an opening that the engine rates as even, if it finds one.
    pub fn balanced_opening(&mut self, rules: Rules, seed: u64) -> Option<Vec<Point>> {
        let mut rng = Rng::with_seed(seed);
        (0..ATTEMPTS).find_map(|_| {
            let (position, moves) = scatter(rules, &mut rng)?;
            let mut is_even = |&(nodes, most): &(u64, Score)| {
                self.search(&position, &Question::best_lines(Limits::nodes(nodes), 1), &mut |_| ()).score().abs()
                    <= most
            };
            (!position.is_over() && TESTS.iter().all(&mut is_even)).then_some(moves)
        })
    }
}

fn scatter(rules: Rules, rng: &mut Rng) -> Option<(Position, Vec<Point>)> {
    let size = rules.size();
    let stones = if size.area() < 49 || rules.run() < 5 { 2 } else { rng.usize(3..=5) };
    let mut drift = |side: u8| rng.i32(-i32::from(side / 4)..=i32::from(side / 4));
    let centre = size.step(size.centre(), drift(size.width), drift(size.height))?;
    let mut position = Position::new(rules);
    let mut moves = Vec::new();
    while moves.len() < stones {
        if let Some(point) = size.step(centre, rng.i32(-3..=3), rng.i32(-3..=3))
            && let Ok(point) = position.square_for(point)
            && let Ok(next) = position.place(point)
        {
            position = next;
            moves.push(point);
        }
    }
    Some((position, moves))
}
