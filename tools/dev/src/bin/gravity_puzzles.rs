//! Finds puzzles of four in a row in games between the lower levels, and prints them as lines of `puzzles.txt`.

use clap::Parser;
use fastrand::Rng;
use std::collections::HashSet;
use takeback_coach::Puzzle;
use takeback_engine::{Engine, Level, Limits, gravity::Bitboard, system_clock};
use takeback_rules::row::{Position, Rules};

/// The winner's moves, and how many puzzles have that many.
const WANTED: [(u8, usize); 6] = [(2, 20), (3, 25), (4, 20), (5, 15), (6, 12), (7, 8)];
/// With fewer discs the solver is slow, and with more the board leaves little choice.
const DISCS: std::ops::Range<usize> = 10..30;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A win that only one first move achieves in time. That move is no block, and there are others that do not lose at once.
fn puzzle(engine: &mut Engine, position: &Position, moves: u8) -> Option<Puzzle> {
    let puzzle = Puzzle::attack(engine, position, moves)?;
    let choices: Vec<Position> = position.legal_moves().filter_map(|point| position.place(point).ok()).collect();
    let mut wins = |after| engine.solver().forced_win(after, position.turn(), moves - 1, Limits::NONE).is_some();
    let is_fair = choices.iter().filter(|after| !after.has_winning_move()).count() >= 4
        && choices.iter().filter(|&after| wins(after)).count() == 1;
    is_fair.then_some(puzzle)
}

fn main() {
    let (mut rng, mut engine) = (Rng::with_seed(Options::parse().seed), Engine::new(64 << 20, system_clock));
    let mut seen = HashSet::new();
    for (moves, count) in WANTED {
        // A game gives one puzzle at most, so that no two look alike.
        let mut from_a_game = || {
            let mut position = Position::new(Rules::FOUR_IN_A_ROW);
            for discs in 1..DISCS.end {
                let level = rng.choice([Level::Casual, Level::Medium, Level::Skilled])?;
                let point = engine.choose_point(&position, level, Limits::NONE, rng.u64(..), &mut |_| ())?;
                position = position.place(point).ok()?;
                if DISCS.contains(&discs)
                    && let Some(puzzle) = puzzle(&mut engine, &position, moves)
                {
                    return seen.insert(Bitboard::of(&position)?.key()).then_some(puzzle);
                }
            }
            None
        };
        std::iter::repeat_with(&mut from_a_game).flatten().take(count).for_each(|puzzle| println!("{puzzle}"));
    }
}
