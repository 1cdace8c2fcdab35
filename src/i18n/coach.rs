//! Messages for hints, evaluations, warnings and puzzles.

use super::{coach_shapes::how_it_wins, sentences};
use takeback_coach::{
    Blunder, Evaluation, Goal, Hint, HintReason, LineOutcome, ProvedResult, PuzzleVerdict, Shape, WrongAnswer,
    chances_of,
};
use takeback_rules::row::{BySide, Finish, Side};

/// The first press of Hint: what to look for, without a square.
pub fn hint_idea(hint: &Hint, names: BySide<&str>) -> String {
    sentences([idea(hint, names), t!("hint-again-for-area")])
}

/// The second press: the idea, and where to look.
pub fn hint_area(hint: &Hint, names: BySide<&str>) -> String {
    sentences([idea(hint, names), t!("hint-again-for-move")])
}

/// The third press: the move, its reason, and where it leads.
pub fn hint(hint: &Hint, names: BySide<&str>) -> String {
    let other = names[!hint.side];
    let sequel = match (hint.reason, &hint.win) {
        (HintReason::Wins | HintReason::BlockForbidden { .. }, _) => String::new(),
        (HintReason::BlocksFour { other_gap: Some(_) }, _) => t!("hint-second-gap", other),
        (_, Some(win)) if win.winner != hint.side => {
            sentences([t!("hint-lost-anyway", other, moves = win.moves), how_it_wins(win)])
        }
        // The reason has told the whole of a win that the first move decides.
        (HintReason::Makes(made), Some(win))
            if made.is_double() && win.length() <= 3 && !win.turns_on_a_forbidden_point() =>
        {
            t!("hint-starts-win", moves = win.moves)
        }
        (_, Some(win)) => sentences([t!("hint-starts-win", moves = win.moves), how_it_wins(win)]),
        (HintReason::Makes(Shape::Four | Shape::OpenThree), None) => t!("hint-must-answer", other),
        (_, None) => String::new(),
    };
    sentences([t!("hint-play", square = hint.point), reason(hint.reason, hint.side, hint.run, names), sequel])
}

/// What is good about a move of `side`.
pub fn reason(reason: HintReason, side: Side, run: usize, names: BySide<&str>) -> String {
    let (side, other) = (names[side], names[!side]);
    match reason {
        HintReason::Wins => t!("hint-wins"),
        HintReason::BlocksFour { .. } => t!("hint-blocks-four", other, run),
        HintReason::BlockForbidden { gap } => t!("hint-block-forbidden", side, other, gap),
        HintReason::Makes(shape) => t!("hint-makes", shape, run),
        HintReason::PreparesWin => t!("hint-prepares"),
        HintReason::StopsThree => t!("hint-stops-three", other, run),
        HintReason::Prevents(shape) => t!("hint-forestalls", other, shape, run),
        HintReason::HoldsTheDraw => t!("hint-holds-draw"),
        HintReason::LinesUp { opposing: 0, .. } => t!("hint-joins"),
        HintReason::LinesUp { own: 0, .. } => t!("hint-hinders", other),
        HintReason::LinesUp { .. } => t!("hint-joins-and-hinders", other),
        HintReason::HasRoom { lines: 0 } => t!("hint-no-room"),
        HintReason::HasRoom { .. } => t!("hint-has-room"),
        HintReason::StacksThreats => t!("hint-stacks"),
        HintReason::ThreatOnOwnRow { gap } if gap.y % 2 == 0 => t!("hint-odd-row", square = gap, side),
        HintReason::ThreatOnOwnRow { gap } => t!("hint-even-row", square = gap, side),
        HintReason::AvoidsSquareUnder { square } => t!("hint-avoids", square, other),
    }
}

fn idea(hint: &Hint, names: BySide<&str>) -> String {
    let (side, other, run) = (names[hint.side], names[!hint.side], hint.run);
    // The idea of a move that only puts the end off would promise a way out.
    let loss = hint.win.as_ref().filter(|win| win.winner != hint.side);
    match (hint.reason, loss) {
        (HintReason::BlockForbidden { .. }, _) => t!("idea-block-forbidden", side, other),
        (_, Some(loss)) => t!("idea-lost", other, moves = loss.moves),
        (HintReason::Wins, _) => t!("idea-wins"),
        (HintReason::BlocksFour { .. }, _) => t!("idea-blocks-four", other),
        (HintReason::Makes(shape), _) if !hint.line.is_empty() => t!("idea-starts-win", shape, run),
        (HintReason::Makes(shape), _) => t!("idea-makes", shape, run),
        (HintReason::PreparesWin, _) => t!("idea-prepares"),
        (HintReason::StopsThree, _) => t!("idea-stops-three", other, run),
        (HintReason::Prevents(shape), _) => t!("idea-forestalls", other, shape, run),
        (HintReason::HoldsTheDraw, _) => t!("idea-holds-draw"),
        (HintReason::LinesUp { opposing: 0, .. }, _) => t!("idea-joins"),
        (HintReason::LinesUp { own: 0, .. }, _) => t!("idea-hinders", other),
        (HintReason::LinesUp { .. }, _) => t!("idea-joins-and-hinders", other),
        (HintReason::HasRoom { lines: 0 }, _) => t!("idea-no-room"),
        (HintReason::HasRoom { .. }, _) => t!("idea-has-room"),
        (HintReason::StacksThreats, _) => t!("idea-stacks"),
        (HintReason::ThreatOnOwnRow { .. }, _) => t!("exercise-own-row"),
        (HintReason::AvoidsSquareUnder { .. }, _) => t!("lesson-under-a-threat-tip"),
    }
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

pub fn blunder_warning(Blunder { win, .. }: &Blunder, names: BySide<&str>) -> String {
    sentences([t!("danger", other = names[win.winner], moves = win.moves), how_it_wins(win)])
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
