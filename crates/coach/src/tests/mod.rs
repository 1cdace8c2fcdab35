//! What the coach's tests share.

mod claims;
mod lessons;
mod oracle;
mod puzzles;
mod reviews;

use takeback_engine::{Engine, system_clock};
use takeback_rules::{
    grid::Point,
    move_string::read_move_string,
    row::{BySide, Position, Rules},
};

const NAMES: BySide<&str> = BySide { first: "Black", second: "White" };

fn engine() -> Engine {
    Engine::new(1 << 20, system_clock)
}

fn at(square: &str) -> Point {
    square.parse().unwrap()
}

fn after(start: &Position, line: &[Point]) -> Position {
    line.iter().fold(start.clone(), |position, &point| position.place(point).unwrap())
}

/// Every position of a game, from the empty board.
fn game(rules: Rules, moves: &str) -> Vec<Position> {
    let mut positions = vec![Position::new(rules)];
    for (ply, point) in read_move_string(moves).unwrap().into_iter().enumerate() {
        positions.push(positions[ply].place_as_recorded(point).unwrap());
    }
    positions
}
