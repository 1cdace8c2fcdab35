//! Messages for hints, evaluations, warnings and puzzles.

use super::{coach_shapes::forced_line, sentences};
use takeback_coach::{
    Blunder, Evaluation, Goal, Hint, HintReason, LineOutcome, ProvedResult, PuzzleVerdict, Shape, WrongAnswer,
    chances_of,
};
use takeback_rules::row::{BySide, Finish, Side};

/// The move and its reason.
pub fn hint(hint: &Hint, names: BySide<&str>) -> String {
    let other = names[!hint.side];
    let sequel = match (hint.reason, &hint.win) {
        (HintReason::Wins | HintReason::BlockForbidden { .. }, _) => String::new(),
        (HintReason::BlocksFour { other_gap: Some(gap) }, _) => t!("hint-second-gap", other, gap),
        (_, Some(win)) if win.winner != hint.side => {
            t!("hint-lost-anyway", other, moves = win.moves, line = forced_line(win))
        }
        // The reason has told the whole of a win that the first move decides.
        (HintReason::Makes(made), Some(win))
            if made.is_double() && win.length() <= 3 && !win.turns_on_a_forbidden_point() =>
        {
            t!("hint-starts-win", moves = win.moves, line = None::<String>)
        }
        (_, Some(win)) => t!("hint-starts-win", moves = win.moves, line = forced_line(win)),
        (_, None) => String::new(),
    };
    sentences([t!("hint-play", square = hint.point), reason(hint, names), sequel])
}

fn reason(hint: &Hint, names: BySide<&str>) -> String {
    let (side, other, run) = (names[hint.side], names[!hint.side], hint.run);
    match hint.reason {
        HintReason::Wins => t!("hint-wins"),
        HintReason::BlocksFour { .. } => t!("hint-blocks-four", other, run),
        HintReason::BlockForbidden { gap } => t!("hint-block-forbidden", side, other, gap),
        HintReason::Makes(shape @ (Shape::Four | Shape::OpenThree)) if hint.win.is_none() => {
            t!("hint-makes-threat", shape, run, other)
        }
        HintReason::Makes(shape) => t!("hint-makes", shape, run),
        HintReason::PreparesWin => t!("hint-prepares"),
        HintReason::StopsThree => t!("hint-stops-three", other, run),
        HintReason::Prevents(shape) => t!("hint-forestalls", other, shape, run),
        HintReason::HoldsTheDraw => t!("hint-holds-draw"),
        HintReason::LinesUp { own: count, opposing: 0 } => t!("hint-joins", side, count, run),
        HintReason::LinesUp { own: 0, opposing: count } => t!("hint-hinders", other, count, run),
        HintReason::LinesUp { own: count, opposing } => t!("hint-joins-and-hinders", side, other, count, opposing, run),
        HintReason::HasRoom { lines: 0 } => t!("hint-no-room"),
        HintReason::HasRoom { lines: count } => t!("hint-has-room", count, run),
    }
}

/// The first nudge: what to look for, without a square.
pub fn nudge_idea(hint: &Hint, names: BySide<&str>) -> String {
    // The idea of a move that only puts the end off would promise a way out.
    match hint.win.as_ref().filter(|win| win.winner != hint.side) {
        Some(loss) if !matches!(hint.reason, HintReason::BlockForbidden { .. }) => {
            t!("nudge-lost", other = names[loss.winner], moves = loss.moves)
        }
        _ => idea(hint, names),
    }
}

fn idea(hint: &Hint, names: BySide<&str>) -> String {
    let (side, other, run) = (names[hint.side], names[!hint.side], hint.run);
    match hint.reason {
        HintReason::Wins => t!("nudge-wins", side),
        HintReason::BlocksFour { .. } => t!("nudge-blocks-four", other),
        HintReason::BlockForbidden { .. } => t!("nudge-block-forbidden", side, other),
        HintReason::Makes(shape) if !hint.line.is_empty() => t!("nudge-starts-win", side, shape, run),
        HintReason::Makes(shape) => t!("nudge-makes", shape, run),
        HintReason::PreparesWin => t!("nudge-prepares", side),
        HintReason::StopsThree => t!("nudge-stops-three", other, run),
        HintReason::Prevents(shape) => t!("nudge-forestalls", other, shape, run),
        HintReason::HoldsTheDraw => t!("nudge-holds-draw", side),
        HintReason::LinesUp { opposing: 0, .. } => t!("nudge-joins", side),
        HintReason::LinesUp { own: 0, .. } => t!("nudge-hinders", other),
        HintReason::LinesUp { .. } => t!("nudge-joins-and-hinders", side, other),
        HintReason::HasRoom { lines: 0 } => t!("nudge-no-room"),
        HintReason::HasRoom { .. } => t!("nudge-has-room"),
    }
}

/// The second nudge: the idea, and where to look.
pub fn nudge_area(hint: &Hint, names: BySide<&str>) -> String {
    let (from, to) = (hint.area.first().unwrap_or(&hint.point), hint.area.last().unwrap_or(&hint.point));
    sentences([nudge_idea(hint, names), t!("nudge-area", from, to)])
}

pub fn evaluation(evaluation: &Evaluation, names: BySide<&str>) -> String {
    match &evaluation.proved {
        ProvedResult::Over => t!("game-over"),
        ProvedResult::Won(win) => t!("evaluation-won", side = names[win.winner], moves = win.moves),
        ProvedResult::Drawn => t!("evaluation-drawn"),
        ProvedResult::Unknown => t!(
            "evaluation-open",
            side = names.first,
            percent = evaluation.chances,
            other = names.second,
            other_percent = chances_of(Side::Second, evaluation.chances)
        ),
    }
}

pub fn line_outcome(outcome: LineOutcome) -> String {
    match outcome {
        LineOutcome::Proved(Finish::Win) => t!("outlook-win"),
        LineOutcome::Proved(Finish::Draw) => t!("outlook-draw"),
        LineOutcome::Proved(Finish::Loss) => t!("outlook-loss"),
        LineOutcome::Chances(percent) => t!("outlook-chances", percent),
    }
}

pub fn blunder_warning(Blunder { played, win, .. }: &Blunder, names: BySide<&str>) -> String {
    t!("danger", square = played, other = names[win.winner], moves = win.moves, line = forced_line(win))
}

pub fn puzzle_verdict(verdict: &PuzzleVerdict, names: BySide<&str>) -> String {
    let reason = match verdict {
        PuzzleVerdict::Right { .. } => return t!("ruling-right"),
        PuzzleVerdict::Solved => return t!("ruling-solved"),
        PuzzleVerdict::Wrong { reason, .. } => reason,
    };
    match *reason {
        WrongAnswer::Loses(ref win) => {
            t!("ruling-loses", other = names[win.winner], moves = win.moves)
        }
        WrongAnswer::EndsTheGame => t!("ruling-ends-game"),
        WrongAnswer::OutOfMoves => t!("ruling-out-of-moves"),
        WrongAnswer::Answered { defender, reply, moves_left } => {
            t!("ruling-answered", other = names[defender], square = reply, count = moves_left)
        }
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Win(count) => t!("goal-win", count),
        Goal::Hold => t!("goal-hold"),
    }
}
