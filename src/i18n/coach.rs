//! Hints, evaluations, warnings and puzzles in words.

use crate::i18n::coach_shapes::told;
use crate::i18n::sentences;
use takeback_coach::Danger;
use takeback_coach::Evaluation;
use takeback_coach::Goal;
use takeback_coach::Hint;
use takeback_coach::Idea;
use takeback_coach::Miss;
use takeback_coach::Outlook;
use takeback_coach::Ruling;
use takeback_coach::Shape;
use takeback_coach::Standing;
use takeback_coach::chances_of;
use takeback_rules::row::BySide;
use takeback_rules::row::Finish;
use takeback_rules::row::Side;

/// The move and its reason.
pub fn hint(hint: &Hint, names: BySide<&str>) -> String {
    let other = names[!hint.side];
    let sequel = match (hint.reason, &hint.win) {
        (Idea::Wins | Idea::BlockForbidden { .. }, _) => String::new(),
        (Idea::BlocksFour { other_gap: Some(gap) }, _) => t!("hint-second-gap", other, gap),
        (_, Some(win)) if win.winner != hint.side => t!("hint-lost-anyway", other, moves = win.moves, line = told(win)),
        // The reason has told the whole of a win that the first move decides.
        (Idea::Makes(made), Some(win))
            if made.is_double() && win.length() <= 3 && !win.turns_on_a_forbidden_point() =>
        {
            t!("hint-starts-win", moves = win.moves, line = None::<String>)
        }
        (_, Some(win)) => t!("hint-starts-win", moves = win.moves, line = told(win)),
        (_, None) => String::new(),
    };
    sentences([t!("hint-play", square = hint.point), reason(hint, names), sequel])
}

fn reason(hint: &Hint, names: BySide<&str>) -> String {
    let (side, other, run) = (names[hint.side], names[!hint.side], hint.run);
    match hint.reason {
        Idea::Wins => t!("hint-wins"),
        Idea::BlocksFour { .. } => t!("hint-blocks-four", other, run),
        Idea::BlockForbidden { gap } => t!("hint-block-forbidden", side, other, gap),
        Idea::Makes(shape @ (Shape::Four | Shape::OpenThree)) if hint.win.is_none() => {
            t!("hint-makes-threat", shape, run, other)
        }
        Idea::Makes(shape) => t!("hint-makes", shape, run),
        Idea::PreparesWin => t!("hint-prepares"),
        Idea::StopsThree => t!("hint-stops-three", other, run),
        Idea::Forestalls(shape) => t!("hint-forestalls", other, shape, run),
        Idea::HoldsTheDraw => t!("hint-holds-draw"),
        Idea::LinesUp { own: count, opposing: 0 } => t!("hint-joins", side, count, run),
        Idea::LinesUp { own: 0, opposing: count } => t!("hint-hinders", other, count, run),
        Idea::LinesUp { own: count, opposing } => t!("hint-joins-and-hinders", side, other, count, opposing, run),
        Idea::HasRoom { lines: 0 } => t!("hint-no-room"),
        Idea::HasRoom { lines: count } => t!("hint-has-room", count, run),
    }
}

/// The first nudge: what to look for, without a square.
pub fn nudge_idea(hint: &Hint, names: BySide<&str>) -> String {
    let (side, other, run) = (names[hint.side], names[!hint.side], hint.run);
    match hint.reason {
        Idea::Wins => t!("nudge-wins", side),
        Idea::BlocksFour { .. } => t!("nudge-blocks-four", other),
        Idea::BlockForbidden { .. } => t!("nudge-block-forbidden", side, other),
        Idea::Makes(shape) if !hint.line.is_empty() => t!("nudge-starts-win", side, shape, run),
        Idea::Makes(shape) => t!("nudge-makes", shape, run),
        Idea::PreparesWin => t!("nudge-prepares", side),
        Idea::StopsThree => t!("nudge-stops-three", other, run),
        Idea::Forestalls(shape) => t!("nudge-forestalls", other, shape, run),
        Idea::HoldsTheDraw => t!("nudge-holds-draw", side),
        Idea::LinesUp { opposing: 0, .. } => t!("nudge-joins", side),
        Idea::LinesUp { own: 0, .. } => t!("nudge-hinders", other),
        Idea::LinesUp { .. } => t!("nudge-joins-and-hinders", side, other),
        Idea::HasRoom { .. } => t!("nudge-has-room"),
    }
}

/// The second nudge: the idea, and where to look.
pub fn nudge_area(hint: &Hint, names: BySide<&str>) -> String {
    let (from, to) = (hint.area.first().unwrap_or(&hint.point), hint.area.last().unwrap_or(&hint.point));
    sentences([nudge_idea(hint, names), t!("nudge-area", from, to)])
}

pub fn evaluation(evaluation: &Evaluation, names: BySide<&str>) -> String {
    match &evaluation.standing {
        Standing::Over => t!("game-over"),
        Standing::Won(win) => t!("evaluation-won", side = names[win.winner], moves = win.moves),
        Standing::Drawn => t!("evaluation-drawn"),
        Standing::Open => t!(
            "evaluation-open",
            side = names.first,
            percent = evaluation.chances,
            other = names.second,
            other_percent = chances_of(Side::Second, evaluation.chances)
        ),
    }
}

pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::Proved(Finish::Win) => t!("outlook-win"),
        Outlook::Proved(Finish::Draw) => t!("outlook-draw"),
        Outlook::Proved(Finish::Loss) => t!("outlook-loss"),
        Outlook::Chances(percent) => t!("outlook-chances", percent),
    }
}

pub fn danger(Danger { played, win, .. }: &Danger, names: BySide<&str>) -> String {
    t!("danger", square = played, other = names[win.winner], moves = win.moves, line = told(win))
}

pub fn ruling(ruling: &Ruling, names: BySide<&str>) -> String {
    let miss = match ruling {
        Ruling::Right { .. } => return t!("ruling-right"),
        Ruling::Solved => return t!("ruling-solved"),
        Ruling::Wrong { miss, .. } => miss,
    };
    match *miss {
        Miss::Loses(ref win) => t!("ruling-loses", other = names[win.winner], moves = win.moves, line = told(win)),
        Miss::EndsTheGame => t!("ruling-ends-game"),
        Miss::OutOfMoves => t!("ruling-out-of-moves"),
        Miss::Answered { defender, reply, moves_left } => {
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
