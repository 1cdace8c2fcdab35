//! The wording of a review: each player's summary, the exercises, and their answers.

use crate::i18n::{and_list, coach_shapes::forced_line, sentences};
use takeback_coach::{GameReview, KeyMoment, Shape, TryOutcome, TryVerdict, Verdict, VerdictCounts};
use takeback_rules::{
    grid::join_squares,
    row::{BySide, Side},
};

/// One side's game in a line.
pub fn summary(review: &GameReview, of: Side, names: BySide<&str>) -> String {
    let (side, over, faults) = (names[of], review.is_over, faults(review.verdict_counts[of]));
    let loss = match (review.winner, review.turning_point) {
        (None, _) if over => return t!("summary-drew", side, faults),
        (None, _) => return t!("summary-playing", side, faults),
        (Some(winner), _) if winner == of && over => return t!("summary-won", side, faults),
        (Some(winner), _) if winner == of => return t!("summary-winning", side, faults),
        (_, Some((number, square, Verdict::Losing))) => t!("summary-lost-with", side, over, number, square),
        (_, Some((number, square, _))) => t!("summary-turned", side, over, number, square),
        (_, None) => t!("summary-lost", side, over),
    };
    sentences([loss].into_iter().chain(faults.map(|faults| t!("summary-in-all", faults))))
}

/// Why the move that is marked as losing is not the one that the summary names.
pub fn late_losing_move(review: &GameReview) -> Option<String> {
    review.late_losing_move().map(|late| t!("summary-late", number = late.number(), square = late.played))
}

/// "2 losing moves and 1 missed win".
fn faults(VerdictCounts { losing, missed_wins, mistakes, .. }: VerdictCounts) -> Option<String> {
    let kinds = [
        (losing > 0).then(|| t!("faults-losing", count = losing)),
        (missed_wins > 0).then(|| t!("faults-missed-wins", count = missed_wins)),
        (mistakes > 0).then(|| t!("faults-mistakes", count = mistakes)),
    ];
    let found: Vec<String> = kinds.into_iter().flatten().collect();
    (!found.is_empty()).then(|| and_list(&found))
}

/// What the player is asked, without the answer.
pub fn exercise(moment: &KeyMoment, names: BySide<&str>) -> String {
    let (number, side, played) = (moment.number(), names[moment.side], moment.played);
    match (moment.win_to_find(), &moment.allowed) {
        (Some(win), _) => t!("task-missed-win", number, side, played, moves = win.moves),
        (None, Some(_)) => t!("task-losing", number, side, played),
        (None, None) => t!("task-mistake", number, side, played),
    }
}

/// What was wrong with the move, and what was better.
pub fn answer(moment: &KeyMoment, names: BySide<&str>) -> String {
    let (side, played) = (names[moment.side], moment.played);
    let better = moment.better.first().unwrap_or(&played);
    match (harm(moment, names), &moment.missed) {
        (Some(harm), Some(win)) => {
            sentences([harm, t!("answer-had-win", side, moves = win.moves, line = forced_line(win))])
        }
        (Some(harm), None) if moment.is_safe => sentences([harm, t!("answer-was-safe", better)]),
        (Some(harm), None) => sentences([harm, t!("answer-no-such-win", better)]),
        (None, Some(win)) => t!("answer-missed-win", played, side, moves = win.moves, line = forced_line(win)),
        (None, None) => {
            t!("answer-mistake", played, side, before = moment.chances_before, after = moment.chances_after, better)
        }
    }
}

/// The half of the answer that goes with the better line.
pub fn better_move(moment: &KeyMoment, names: BySide<&str>) -> String {
    let (played, better) = (moment.played, moment.better.first().unwrap_or(&moment.played));
    match (&moment.missed, &moment.allowed) {
        (Some(win), _) => {
            t!("better-wins", better, side = names[moment.side], moves = win.moves, line = forced_line(win))
        }
        (None, Some(_)) if moment.is_safe => t!("better-is-safe", better, played),
        (None, Some(_)) => t!("better-holds", better, played),
        (None, None) => answer(moment, names),
    }
}

/// The half of the answer that goes with the refutation.
pub fn refutation(moment: &KeyMoment, names: BySide<&str>) -> String {
    harm(moment, names).unwrap_or_else(|| answer(moment, names))
}

fn harm(moment: &KeyMoment, names: BySide<&str>) -> Option<String> {
    let (win, played, other) = (moment.allowed.as_ref()?, moment.played, names[!moment.side]);
    if win.moves == Some(0) {
        return Some(t!("harm-forbidden", played));
    }
    let fault = match &moment.ignored {
        Some((Shape::Four, stones)) => {
            t!("harm-ignores-four", played, other, run = win.run, stones = join_squares(stones))
        }
        Some((_, stones)) => t!("harm-ignores-three", played, other, run = win.run, stones = join_squares(stones)),
        None => t!("harm-losing", played),
    };
    Some(sentences([fault, t!("harm-allows", other, moves = win.moves, line = forced_line(win))]))
}

pub fn try_verdict(verdict: &TryVerdict, names: BySide<&str>) -> String {
    let (square, side, other) = (verdict.point, names[verdict.side], names[!verdict.side]);
    match &verdict.outcome {
        TryOutcome::Wins(win) if win.moves == Some(0) => t!("try-wins-now", square),
        TryOutcome::Wins(win) => t!("try-wins", square, side, moves = win.moves, line = forced_line(win)),
        TryOutcome::Holds { is_proved: true } => t!("try-is-safe", square),
        TryOutcome::Holds { is_proved: false } => t!("try-holds", square, other),
        TryOutcome::Improves => t!("try-improves", square),
        TryOutcome::Repeats => t!("try-repeats", square),
        TryOutcome::Loses(win) => t!("try-loses", square, other, moves = win.moves, line = forced_line(win)),
        TryOutcome::MissesTheWin => t!("try-misses", square, side),
        TryOutcome::NoBetter { chances } => t!("try-no-better", square, side, percent = chances),
        TryOutcome::Illegal => t!("try-illegal", square),
    }
}
