//! Analysis on request: the questions that a club player asks of one position.

mod defences;
mod lines;
mod proof;

use super::ForcedWin;
pub use defences::{DefenceMap, DefenceStatus};
pub use lines::{MoveFilter, MoveScore, RankedLine};
pub use proof::ProofTree;
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Limits, Proof, Question, Solver, VcfResult};
use takeback_rules::{
    grid::Point,
    row::{Position, Rules, Setup},
};

/// A threat that takes longer to prove is seldom the one that was meant.
const THREAT_NODES: u64 = 2_000_000;
const PLAN_NODES: u64 = 200_000;

/// What to find out about a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum AnalysisKind {
    #[default]
    BestMoves,
    Prove,
    EvenMoves,
    WinByFours,
    Threat,
    Defences,
}

impl AnalysisKind {
    pub fn applies_to(self, rules: Rules) -> bool {
        self != Self::WinByFours || !rules.has_gravity()
    }

    /// Whether this kind ranks moves, so that their number and their squares can be chosen.
    pub fn has_lines(self) -> bool {
        matches!(self, Self::BestMoves | Self::EvenMoves)
    }
}

/// A kind of analysis, with its options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisRequest {
    pub kind: AnalysisKind,
    /// How many moves to rank.
    pub lines: usize,
    pub filter: MoveFilter,
    /// The squares that `filter` keeps or leaves out.
    pub picked: Vec<Point>,
}

/// A proved win, and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvedLine {
    pub win: ForcedWin,
    pub moves: Vec<Point>,
}

/// What [`analyse`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnalysisResult {
    GameOver,
    /// The ranked moves, or none if the filter leaves no legal move. Lines that were searched one by one have no common
    /// depth.
    Lines {
        lines: Vec<RankedLine>,
        depth: Option<u8>,
    },
    /// Either side's win.
    ProvedWin(ProvedLine, ProofTree),
    ProvedDraw,
    NothingProved,
    WinByFours(ProvedLine),
    /// Every order of fours was tried.
    NoWinByFours,
    /// The limits were reached before a win by fours was found or ruled out.
    FoursUnknown,
    /// The other side's win if the side to move passed.
    Threat(ProvedLine),
    /// No threat was proved. The engine would go on with `plan` for the other side.
    NoThreatFound {
        plan: Option<Point>,
    },
    Defences(DefenceMap),
}

/// Analyses a position. Calls `progress` with each better result, and returns the last. Without limits it may never
/// return.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    request: &AnalysisRequest,
    limits: Limits,
    progress: &mut dyn FnMut(AnalysisResult),
) -> AnalysisResult {
    let plain = &position.without_opening();
    match request.kind {
        _ if position.is_over() => AnalysisResult::GameOver,
        AnalysisKind::BestMoves => lines::best(engine, position, request, limits, progress),
        AnalysisKind::Prove => proof::prove(engine, plain, limits, progress),
        AnalysisKind::EvenMoves => lines::most_even(engine, position, request, limits, progress),
        AnalysisKind::WinByFours => match engine.solver().find_vcf(plain, limits) {
            VcfResult::Win(proof) => {
                ProvedLine::of(plain, proof).map_or(AnalysisResult::FoursUnknown, AnalysisResult::WinByFours)
            }
            VcfResult::NoWin => AnalysisResult::NoWinByFours,
            VcfResult::Unknown => AnalysisResult::FoursUnknown,
        },
        AnalysisKind::Threat => threat(engine, position, limits),
        AnalysisKind::Defences => AnalysisResult::Defences(defences::map(engine, plain, limits, &mut |map| {
            progress(AnalysisResult::Defences(map))
        })),
    }
}

impl ProvedLine {
    fn of(start: &Position, proof: Proof) -> Option<Self> {
        Some(Self { win: ForcedWin::of(start, &proof)?, moves: proof.line })
    }
}

fn threat(engine: &mut Engine, position: &Position, limits: Limits) -> AnalysisResult {
    let attacker = !position.turn();
    let Ok(passed) = Position::set_up(position.rules(), &Setup { turn: attacker, ..position.to_setup() }) else {
        return AnalysisResult::NoThreatFound { plan: None };
    };
    let within = |nodes: u64| Limits { nodes: limits.nodes.min(nodes), ..limits.share(0.5) };
    let proof = engine.solver().forced_win(&passed, attacker, Solver::MAX_WIN_MOVES, within(THREAT_NODES));
    proof.and_then(|proof| ProvedLine::of(&passed, proof)).map(AnalysisResult::Threat).unwrap_or_else(|| {
        let plan = engine.search(&passed, &Question::best_move(within(PLAN_NODES)), &mut |_| ()).best_move();
        AnalysisResult::NoThreatFound { plan }
    })
}
