//! Positions, generators and reference code for the tests of every crate.

use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};
use std::collections::HashMap;
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
    move_string::read_move_string,
    row::{Move, Position, Rule, Rules, Setup, Side},
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    }
}

pub fn at(square: &str) -> Point {
    square.parse().unwrap()
}

pub fn squares(moves: &str) -> Vec<Point> {
    read_move_string(moves).unwrap()
}

pub fn rules(width: u8, height: u8, run: usize, rule: Rule) -> Rules {
    Rules::new(Size::new(width, height), run, rule).unwrap()
}

pub fn after(rules: Rules, moves: &str) -> Position {
    squares(moves).into_iter().fold(Position::new(rules), |position, point| position.place_as_recorded(point).unwrap())
}

/// A 15x15 position with the first side to move.
pub fn set_up(rule: Rule, first: &str, second: &str) -> Position {
    Position::set_up(Rules::tournament(rule), &Setup { stones: [squares(first), squares(second)], turn: Side::First })
        .unwrap()
}

/// Any size, run and rule, with five the likeliest run.
pub fn any_rules(longest_side: u8) -> impl Strategy<Value = Rules> {
    let run = prop_oneof![3 => Just(5), 2 => 3..9_usize, 1 => 3..=26_usize];
    (3..=longest_side, 3..=longest_side, run, prop::sample::select(&Rule::WITHOUT_GRAVITY[..]))
        .prop_filter_map("they must fit", |(width, height, run, rule)| {
            Rules::new(Size::new(width, height), run, rule).ok()
        })
}

/// The positions of a random game, whose moves keep close together so that lines form.
pub fn random_game(rules: Rules, max_moves: usize, rng: &mut Rng) -> Vec<Position> {
    let mut positions = vec![Position::new(rules)];
    while let Some(position) =
        positions.last().filter(|position| position.legal_moves().next().is_some() && positions.len() <= max_moves)
    {
        let own_last =
            positions.len().checked_sub(2).and_then(|ply| positions[ply].last_move()).unwrap_or(rules.size().centre());
        let near =
            rules.size().step(own_last, rng.i32(-2..=2), rng.i32(-2..=2)).and_then(|point| position.place(point).ok());
        positions.push(near.unwrap_or_else(|| {
            position.place(rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()).unwrap()
        }));
    }
    positions
}

/// A few bytes changed, added, dropped or repeated.
pub fn mutated(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    const LIKELY: &[u8] = b"()[];:,\\\"{}&=%-x 0123456789\n\0\xff\xc3azBW";
    let mut bytes = original.to_vec();
    for _ in 0..rng.usize(1..5) {
        let start = rng.usize(..=bytes.len());
        let span = start..(start + rng.usize(..4)).min(bytes.len());
        let new = match rng.u8(..6) {
            0 => vec![rng.u8(..)],
            1 => Vec::new(),
            2 => bytes[span.clone()].repeat(rng.usize(2..9)),
            3 if rng.u8(..4) == 0 => return bytes[..start].to_vec(),
            _ => vec![LIKELY[rng.usize(..LIKELY.len())]],
        };
        bytes.splice(span, new);
    }
    bytes
}

/// Plain minimax over the rules, with nothing of the engine in it.
#[derive(Default)]
pub struct Minimax(HashMap<(Rules, Setup), Option<Side>>);

impl Minimax {
    pub fn winner(&mut self, position: &Position) -> Option<Side> {
        if position.is_over() {
            return position.winner();
        }
        if position.must_pass() {
            return self.winner(&position.play(&Move::Pass).unwrap());
        }
        let (key, turn) = ((position.rules(), position.to_setup()), position.turn());
        if let Some(&winner) = self.0.get(&key) {
            return winner;
        }
        let mut best = Some(!turn);
        for point in position.legal_moves() {
            let winner = self.winner(&position.place(point).unwrap());
            best = if winner == Some(!turn) { best } else { winner };
            if best == Some(turn) {
                break;
            }
        }
        self.0.insert(key, best);
        best
    }
}
