//! The questions of the analysis for preparing, and their answers.

use crate::app::board_view::Piece;
use takeback_coach::DefenceMap;
use takeback_coach::Fate;
use takeback_coach::Finding;
use takeback_coach::Inquiry;
use takeback_coach::Query;
use takeback_coach::Scope;
use takeback_coach::ScoredLine;
use takeback_coach::Worth;
use takeback_rules::grid::Point;
use takeback_rules::grid::spelled;
use takeback_rules::row::Finish;

/// More squares than this are counted in a sentence, and not named.
const MAX_NAMED: usize = 8;

pub fn inquiry(inquiry: Inquiry) -> String {
    match inquiry {
        Inquiry::BestMoves => t!("prepare-best-moves"),
        Inquiry::EvenMoves => t!("prepare-even-moves"),
        Inquiry::WinByFours => t!("prepare-win-by-fours"),
        Inquiry::Threat => t!("prepare-threat"),
        Inquiry::Defences => t!("prepare-defences"),
    }
}

pub fn scope(scope: Scope) -> String {
    match scope {
        Scope::All => t!("prepare-scope-all"),
        Scope::OnlyPicked => t!("prepare-scope-only"),
        Scope::AllButPicked => t!("prepare-scope-but"),
    }
}

/// "A h8 +612 (95%)".
pub fn scored_move(letter: char, line: &ScoredLine) -> String {
    let worth = match line.worth {
        Worth::Rated { score, chances } => t!("prepare-rated", score = format!("{score:+}"), chances),
        Worth::Wins { moves, is_proved } => t!("prepare-wins", moves, proved = is_proved),
        Worth::Loses { moves, is_proved } => t!("prepare-loses", moves, proved = is_proved),
    };
    format!("{letter} {} {worth}", line.moves[0])
}

/// `mover` is the side to move.
pub fn finding(finding: &Finding, query: &Query, mover: Piece, other: Piece) -> String {
    match finding {
        Finding::GameOver => t!("prepare-game-over"),
        Finding::Lines { lines, .. } if lines.is_empty() => t!("prepare-no-squares"),
        Finding::Lines { .. } if query.inquiry == Inquiry::EvenMoves => t!("prepare-even-found", side = mover),
        Finding::Lines { depth: Some(depth), .. } => t!("prepare-lines-at-depth", side = mover, depth),
        Finding::Lines { .. } => t!("prepare-lines-found", side = mover),
        Finding::WinByFours(line) => {
            t!("prepare-fours-found", side = mover, moves = line.win.length(), line = spelled(&line.moves))
        }
        Finding::NoWinByFours => t!("prepare-no-fours", side = mover),
        Finding::FoursUnsettled => t!("prepare-fours-unsettled"),
        Finding::Threat(line) => {
            t!("prepare-threat-found", side = other, moves = line.win.length(), line = spelled(&line.moves))
        }
        Finding::NoThreatFound { plan: Some(square) } => t!("prepare-only-a-plan", side = other, square),
        Finding::NoThreatFound { plan: None } => t!("prepare-no-threat", side = other),
        Finding::Defences(map) => defences(map),
    }
}

fn defences(map: &DefenceMap) -> String {
    let lost = map.with(Fate::Proved(Finish::Loss)).count();
    if lost == map.fates.len() {
        return t!("prepare-all-lost");
    }
    let open: Vec<Point> = map.with(Fate::NotRefuted).collect();
    let safe = map.fates.len() - lost - open.len();
    let mut sentences = vec![t!("prepare-lost", count = lost)];
    sentences.extend((safe > 0).then(|| t!("prepare-proved-safe", count = safe)));
    sentences.extend(match open.len() {
        0 => None,
        count @ 1..=MAX_NAMED => Some(t!("prepare-open-named", count, squares = spelled(&open))),
        count => Some(t!("prepare-open-counted", count)),
    });
    sentences.join(" ")
}
