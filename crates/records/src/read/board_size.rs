//! Finds a board for a game whose file gives no size.

use super::{
    Overrides, ReadError, Record, Warning,
    empty_boards::EmptyBoards,
    raw_game::{RawGame, RawMove},
};
use crate::AnyGame;
use takeback_rules::{grid::Size, row::Rules};

/// The Go board, Gomocup's, and the largest.
const LARGER_SIDES: [u8; 3] = [19, 20, *Rules::SIDES.end()];

/// Plays on the rule's own board, or else on the smallest usual board that keeps the most moves.
pub(super) fn play_on_a_board_that_fits(
    raw: &RawGame,
    overrides: Overrides,
    file_warnings: &[Warning],
    boards: &EmptyBoards,
) -> Result<Record, ReadError> {
    let play_on = |size| raw.play_through(overrides, size, file_warnings, boards);
    let mut smaller = overrides.rule.or(raw.stated.rule).unwrap_or_default().default_size();
    let mut best = play_on(smaller);
    if overrides.size.or(raw.stated.size).is_some() {
        return best;
    }
    for size in LARGER_SIDES.map(|side| Size::new(side, side)) {
        if stones(raw).any(|stone| stone.point(smaller).is_none() && stone.point(size).is_some()) {
            let larger = play_on(size);
            if moves_kept(&larger) > moves_kept(&best) {
                best = larger;
            }
        }
        smaller = size;
    }
    best
}

/// The moves and the set-up stones, without SGF's old way to pass.
fn stones(raw: &RawGame) -> impl Iterator<Item = RawMove> {
    let setup = raw.setup.iter().map(|stone| RawMove::FromTop(stone.column.into(), stone.row.into()));
    raw.moves.iter().map(|node| node.played).filter(|&played| played != RawMove::FromTop(19, 19)).chain(setup)
}

fn moves_kept(record: &Result<Record, ReadError>) -> Option<usize> {
    match &record.as_ref().ok()?.play {
        AnyGame::Row(game) => Some(game.history.move_count()),
        AnyGame::Mines(_) => None,
    }
}
