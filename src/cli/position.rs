//! The position that `--moves` gives.

use super::CliResult;
use takeback_rules::{
    history::History,
    row::{Move, Position, Rules},
};

/// The moves from the empty board, shown at their end.
pub fn history_of(rules: Rules, moves: impl IntoIterator<Item = Move>) -> CliResult<History<Position>> {
    let mut history = History::new(Position::new(rules));
    for (number, played) in (1..).zip(moves) {
        history.play(played).map_err(|refusal| format!("Move {number} cannot be played. {refusal}"))?;
    }
    Ok(history)
}
