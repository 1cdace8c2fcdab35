//! A map of the moves that hold: every legal move is tried against the solver.

use crate::is_small;
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Limits, Solver};
use takeback_rules::{
    grid::Point,
    row::{Finish, Position},
};

/// The solver's nodes for each move in the first round, and in the last.
const FIRST_NODES: u64 = 300;
const MAX_NODES: u64 = 2_000_000_000;
const GROWTH: u64 = 6;

/// Whether a move holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DefenceStatus {
    /// The proved result, for the side that makes the move.
    Proved(Finish),
    /// No win was found against the move, which is no proof that it holds.
    NotRefuted,
}

/// Which moves hold, and which lose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DefenceMap {
    /// Every legal move, in reading order.
    pub moves: Vec<(Point, DefenceStatus)>,
}

impl DefenceMap {
    pub fn moves_with(&self, status: DefenceStatus) -> impl Iterator<Item = Point> {
        self.moves.iter().filter(move |entry| entry.1 == status).map(|entry| entry.0)
    }
}

/// Tries the unrefuted moves in rounds, with more nodes each round. `limits.nodes` bounds one search of one move.
pub(super) fn map(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    progress: &mut dyn FnMut(DefenceMap),
) -> DefenceMap {
    let budget = engine.budget(limits);
    let mut map =
        DefenceMap { moves: position.legal_moves().map(|point| (point, DefenceStatus::NotRefuted)).collect() };
    let rounds = std::iter::successors(Some(FIRST_NODES), |nodes| Some(nodes * GROWTH));
    for nodes in rounds.take_while(|&nodes| nodes <= limits.nodes.clamp(FIRST_NODES, MAX_NODES)) {
        for (point, status) in map.moves.iter_mut().filter(|entry| entry.1 == DefenceStatus::NotRefuted) {
            // The first round is always finished, so that no move goes untried.
            let time = if nodes == FIRST_NODES { Limits::NONE } else { budget.left() };
            if time.milliseconds > 0.0
                && let Some(finish) = prove(engine.solver(), position, *point, Limits { nodes, ..time })
            {
                *status = DefenceStatus::Proved(finish);
            }
        }
        if budget.is_out_of_time() || map.moves_with(DefenceStatus::NotRefuted).next().is_none() {
            break;
        }
        progress(map.clone());
    }
    map
}

fn prove(solver: &mut Solver, position: &Position, point: Point, limits: Limits) -> Option<Finish> {
    let after = position.place(point).ok()?;
    let winner = if after.is_over() || is_small(position) { solver.game_value(&after, limits) } else { None };
    let solved = winner.map(|winner| Finish::of(position.turn(), winner));
    solved.or_else(|| solver.has_win(&after, limits).then_some(Finish::Loss))
}
