//! Analysis for preparing: the questions that a club player asks of one position.

mod defences;
mod lines;
#[cfg(test)]
mod tests;

use super::ForcedWin;
pub use defences::{DefenceMap, Fate};
pub use lines::{Scope, ScoredLine, Worth};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Fours, Limits, Proof, Question, Solver};
use takeback_rules::{
    grid::Point,
    row::{Position, Setup},
};

/// A threat that takes longer to prove is seldom the one that was meant.
const THREAT_NODES: u64 = 2_000_000;
const PLAN_NODES: u64 = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Inquiry {
    #[default]
    BestMoves,
    EvenMoves,
    WinByFours,
    Threat,
    Defences,
}

impl Inquiry {
    /// Whether it ranks moves, so that their number and their squares can be chosen.
    pub fn has_lines(self) -> bool {
        matches!(self, Self::BestMoves | Self::EvenMoves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub inquiry: Inquiry,
    pub lines: usize,
    pub scope: Scope,
    /// The squares that `scope` speaks of.
    pub picked: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvedLine {
    pub win: ForcedWin,
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    GameOver,
    /// Empty if the scope leaves no legal move. Lines that were searched one by one have no common depth.
    Lines {
        lines: Vec<ScoredLine>,
        depth: Option<u8>,
    },
    WinByFours(ProvedLine),
    /// Every order of fours was tried.
    NoWinByFours,
    FoursUnsettled,
    /// The other side's win if the side to move passed.
    Threat(ProvedLine),
    /// None was proved. The engine would go on with `plan` for the other side.
    NoThreatFound {
        plan: Option<Point>,
    },
    Defences(DefenceMap),
}

/// Tells `progress` of each better answer, and returns the last. Without limits it may never return.
pub fn inquire(
    engine: &mut Engine,
    position: &Position,
    query: &Query,
    limits: Limits,
    progress: &mut dyn FnMut(Finding),
) -> Finding {
    let plain = &position.without_opening();
    match query.inquiry {
        _ if position.is_over() => Finding::GameOver,
        Inquiry::BestMoves => lines::best(engine, position, query, limits, progress),
        Inquiry::EvenMoves => lines::max_even(engine, position, query, limits, progress),
        Inquiry::WinByFours => match engine.solver().win_by_fours(plain, limits) {
            Fours::Win(proof) => ProvedLine::of(plain, proof).map_or(Finding::FoursUnsettled, Finding::WinByFours),
            Fours::NoWin => Finding::NoWinByFours,
            Fours::Unsettled => Finding::FoursUnsettled,
        },
        Inquiry::Threat => threat(engine, position, limits),
        Inquiry::Defences => {
            Finding::Defences(defences::map(engine, plain, limits, &mut |map| progress(Finding::Defences(map))))
        }
    }
}

impl ProvedLine {
    fn of(start: &Position, proof: Proof) -> Option<Self> {
        Some(Self { win: ForcedWin::of(start, &proof)?, moves: proof.line })
    }
}

fn threat(engine: &mut Engine, position: &Position, limits: Limits) -> Finding {
    let attacker = !position.turn();
    let Ok(passed) = Position::set_up(position.rules(), &Setup { turn: attacker, ..position.to_setup() }) else {
        return Finding::NoThreatFound { plan: None };
    };
    let within = |nodes: u64| Limits { nodes: limits.nodes.min(nodes), ..limits.share(0.5) };
    let proof = engine.solver().forced_win(&passed, attacker, Solver::LONGEST_WIN, within(THREAT_NODES));
    proof.and_then(|proof| ProvedLine::of(&passed, proof)).map(Finding::Threat).unwrap_or_else(|| {
        let plan = engine.search(&passed, &Question::best_move(within(PLAN_NODES)), &mut |_| ()).best_move();
        Finding::NoThreatFound { plan }
    })
}
