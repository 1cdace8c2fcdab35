//! The coach's tests, in one program so that they link once.

mod analysis;
mod claims;
mod gravity;
mod highlights;
mod hints;
mod lessons;
mod oracle;
mod puzzles;
mod reviews;
mod tips;
mod verdicts;

use takeback_engine::{Engine, system_clock};
use takeback_rules::{
    grid::Point,
    row::{Position, Rules},
};
use test_support::squares;

/// White has a proved win from move 14 on, which ends on a point that is forbidden to black.
const RENJU: &str = "h8g8i8i9g10h9f7j9k9j8j10i10i11h12h10g9f9k12j11g12l8m7k8f13";

fn engine() -> Engine {
    Engine::new(1 << 20, system_clock)
}

fn play_line(start: &Position, line: &[Point]) -> Position {
    line.iter().fold(start.clone(), |position, &point| position.place(point).unwrap())
}

/// Every position of a game, from the empty board.
fn game(rules: Rules, moves: &str) -> Vec<Position> {
    let mut positions = vec![Position::new(rules)];
    for (ply, point) in squares(moves).into_iter().enumerate() {
        positions.push(positions[ply].place_as_recorded(point).unwrap());
    }
    positions
}
