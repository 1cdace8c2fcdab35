//! The wording of the preparation panel: its requests and their results.

use crate::app::board_view::Piece;
use takeback_coach::{
    AnalysisKind, AnalysisRequest, AnalysisResult, DefenceMap, DefenceStatus, MoveFilter, MoveScore, ProofTree,
    RankedLine,
};
use takeback_rules::{
    grid::{Point, join_squares},
    row::{BySide, Finish, ProofNode, Side},
};

/// More squares than this are counted in a sentence, and not named.
const MAX_NAMED: usize = 8;

pub fn kind(kind: AnalysisKind) -> String {
    match kind {
        AnalysisKind::BestMoves => t!("prepare-best-moves"),
        AnalysisKind::Prove => t!("prepare-prove"),
        AnalysisKind::EvenMoves => t!("prepare-even-moves"),
        AnalysisKind::WinByFours => t!("prepare-win-by-fours"),
        AnalysisKind::Threat => t!("prepare-threat"),
        AnalysisKind::Defences => t!("prepare-defences"),
    }
}

pub fn filter(filter: MoveFilter) -> String {
    match filter {
        MoveFilter::All => t!("prepare-scope-all"),
        MoveFilter::OnlyPicked => t!("prepare-scope-only"),
        MoveFilter::AllButPicked => t!("prepare-scope-but"),
    }
}

/// "A h8 +612 (95%)".
pub fn scored_move(letter: char, line: &RankedLine) -> String {
    let score_text = match line.score {
        MoveScore::Rated { score, chances } => t!("prepare-rated", score = format!("{score:+}"), chances),
        MoveScore::Wins { moves, is_proved } => t!("prepare-wins", moves, proved = is_proved),
        MoveScore::Loses { moves, is_proved } => t!("prepare-loses", moves, proved = is_proved),
        MoveScore::Draws => t!("prepare-draws"),
    };
    format!("{letter} {} {score_text}", line.moves[0])
}

/// `is_finished` tells whether the analysis has ended or was stopped.
pub fn result(
    result: &AnalysisResult,
    request: &AnalysisRequest,
    pieces: BySide<Piece>,
    turn: Side,
    is_finished: bool,
) -> String {
    let (mover, other) = (pieces[turn], pieces[!turn]);
    match result {
        AnalysisResult::GameOver => t!("prepare-game-over"),
        AnalysisResult::Lines { lines, .. } if lines.is_empty() => t!("prepare-no-squares"),
        AnalysisResult::Lines { .. } if request.kind == AnalysisKind::EvenMoves => {
            t!("prepare-even-found", side = mover)
        }
        AnalysisResult::Lines { depth: Some(depth), .. } => t!("prepare-lines-at-depth", side = mover, depth),
        AnalysisResult::Lines { .. } => t!("prepare-lines-found", side = mover),
        AnalysisResult::ProvedWin(line, tree) => {
            let size = match tree {
                ProofTree::Whole(tree) => t!("prepare-proof-size", count = ProofNode::count(tree)),
                ProofTree::TooLarge => t!("prepare-proof-too-large", count = ProofTree::MAX_MOVES),
                ProofTree::BeingWritten if !is_finished => t!("prepare-proof-writing"),
                ProofTree::BeingWritten | ProofTree::Unfinished => t!("prepare-proof-unfinished"),
            };
            let side = pieces[line.win.winner];
            let win = match line.win.moves {
                Some(moves) => t!("prepare-proved-win", side, moves),
                None => t!("prepare-proved-win-in-the-end", side),
            };
            format!("{win} {size}")
        }
        AnalysisResult::ProvedDraw => t!("prepare-proved-draw"),
        AnalysisResult::NothingProved => t!("prepare-nothing-proved"),
        AnalysisResult::WinByFours(line) => {
            t!("prepare-fours-found", side = mover, moves = line.win.length(), line = join_squares(&line.moves))
        }
        AnalysisResult::NoWinByFours => t!("prepare-no-fours", side = mover),
        AnalysisResult::FoursUnknown => t!("prepare-fours-unsettled"),
        AnalysisResult::Threat(line) => {
            t!("prepare-threat-found", side = other, moves = line.win.length(), line = join_squares(&line.moves))
        }
        AnalysisResult::NoThreatFound { plan: Some(square) } => t!("prepare-only-a-plan", side = other, square),
        AnalysisResult::NoThreatFound { plan: None } => t!("prepare-no-threat", side = other),
        AnalysisResult::Defences(map) => defences(map),
    }
}

fn defences(map: &DefenceMap) -> String {
    let lost = map.moves_with(DefenceStatus::Proved(Finish::Loss)).count();
    if lost == map.moves.len() {
        return t!("prepare-all-lost");
    }
    let open: Vec<Point> = map.moves_with(DefenceStatus::NotRefuted).collect();
    let safe = map.moves.len() - lost - open.len();
    let mut sentences = vec![t!("prepare-lost", count = lost)];
    sentences.extend((safe > 0).then(|| t!("prepare-proved-safe", count = safe)));
    sentences.extend(match open.len() {
        0 => None,
        count @ 1..=MAX_NAMED => Some(t!("prepare-open-named", count, squares = join_squares(&open))),
        count => Some(t!("prepare-open-counted", count)),
    });
    sentences.join(" ")
}
