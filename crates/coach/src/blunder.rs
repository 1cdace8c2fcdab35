//! The blunder check, for warning a player before a move that loses at once.

use super::ForcedWin;
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Limits};
use takeback_rules::{grid::Point, row::Position};

const WITHIN_MOVES: u8 = 2;
/// These limits are far more than a search of two moves takes.
const LIMITS: Limits = Limits::nodes(50_000);

/// A move that loses by force within two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    pub played: Point,
    /// The other side's win, from the position after the move.
    pub line: Vec<Point>,
    pub win: ForcedWin,
}

/// Whether the last move loses by force within two moves, when another did not.
///
/// `after` must know its last move, so it has to be played, not set up.
pub fn check_blunder(engine: &mut Engine, after: &Position) -> Option<Blunder> {
    let (played, attacker) = (after.last_move().filter(|_| !after.is_over())?, after.turn());
    let mut loss = |position: &Position| engine.solver().forced_win(position, attacker, WITHIN_MOVES, LIMITS);
    let proof = loss(after)?;
    let mut setup = after.to_setup();
    setup.turn = !attacker;
    setup.stones[setup.turn.index()].retain(|&stone| stone != played);
    let before = Position::set_up(after.rules(), &setup).ok()?;
    before.legal_moves().filter_map(|point| before.place(point).ok()).find(|other| loss(other).is_none())?;
    Some(Blunder { played, win: ForcedWin::of(after, &proof)?, line: proof.line })
}
