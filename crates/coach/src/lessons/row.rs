//! The lessons of tic-tac-toe, four in a row and five in a row.

use super::{Feedback, Tip, Topic, squares};
use crate::{
    Shape,
    shapes::{left_standing, made_by},
};
use takeback_rules::{
    grid::Point,
    row::{Position, Rule, Rules},
};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAim {
    Make(Shape),
    /// Play a four that keeps a win by fours within this many moves.
    WinByFours(u8),
    /// Play a move after which the other side has no forced win.
    Defend,
    /// Point at the square that black may not play. No stone is placed.
    FindForbidden,
    /// As white, make a four that black may not block.
    Trap,
    /// Under gravity, make a threat that waits on a row of one's own.
    OwnRow,
}

impl RowAim {
    fn tip(self) -> Tip {
        match self {
            Self::Make(Shape::Five) => Tip::FillTheGap,
            Self::Make(Shape::OpenThree) => Tip::OpenThree,
            Self::Make(Shape::OpenFour) | Self::WinByFours(..=2) => Tip::OpenFour,
            Self::Make(Shape::TwoThrees | Shape::FourThree | Shape::TwoFours) => Tip::Crossing,
            Self::Make(Shape::Four | Shape::Quiet) | Self::Defend => Tip::LongestLine,
            Self::WinByFours(_) => Tip::FourThatBuilds,
            Self::FindForbidden => Tip::BlackCrossing,
            Self::Trap => Tip::ForbiddenGap,
            Self::OwnRow => Tip::OwnRows,
        }
    }
}

/// A position of k in a row with one move to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowExercise {
    pub rules: Rules,
    /// The game so far, from the empty board. The player has the side to move at its end.
    pub moves: Vec<Point>,
    /// How many of `moves` the player must take back before answering.
    pub take_back: usize,
    pub aim: RowAim,
    /// Every move that meets the aim.
    pub answers: Vec<Point>,
    pub tip: Tip,
}

impl RowExercise {
    fn new(first: &str, second: &str, aim: RowAim, answers: &str) -> Self {
        let sides = [squares(first), squares(second)];
        let moves = (0..).map_while(|ply| sides[ply % 2].get(ply / 2).copied()).collect();
        Self { rules: Rules::FIVE_IN_A_ROW, moves, take_back: 0, aim, answers: squares(answers), tip: aim.tip() }
    }

    fn at_a_crossing(self) -> Self {
        Self { tip: Tip::Crossing, ..self }
    }

    fn in_tic_tac_toe(self, tip: Tip) -> Self {
        Self { rules: Rules::TIC_TAC_TOE, tip, ..self }
    }

    fn in_four_in_a_row(self, tip: Tip) -> Self {
        Self { rules: Rules::FOUR_IN_A_ROW, tip, ..self }
    }

    fn in_renju(self) -> Self {
        Self { rules: Rules::tournament(Rule::Renju), ..self }
    }

    fn after_a_takeback(self) -> Self {
        Self { take_back: 2, ..self }
    }

    /// The slip and the reply to it, if the exercise has one.
    pub fn to_take_back(&self) -> &[Point] {
        &self.moves[self.moves.len() - self.take_back..]
    }

    /// The position that the answer is played in.
    pub fn task(&self) -> Position {
        let kept = &self.moves[..self.moves.len() - self.take_back];
        kept.iter().fold(Position::new(self.rules), |position, &point| position.place(point).unwrap_or(position))
    }

    /// Judges a click on `point`, in the position that the board shows.
    pub fn judge(&self, shown: &Position, point: Point) -> Feedback {
        if shown.to_setup() != self.task().to_setup() {
            return Feedback::TakeBackFirst;
        }
        if self.answers.contains(&point) {
            return Feedback::Right;
        }
        let Ok(after) = shown.place(point) else { return Feedback::Refused(point) };
        match self.aim {
            RowAim::FindForbidden => Feedback::NotForbidden(point),
            RowAim::OwnRow => Feedback::NoThreatOnOwnRow(point),
            RowAim::Defend => match left_standing(shown, &after) {
                Some((shape, stones)) => Feedback::Leaves(shape, stones),
                None => Feedback::StillLoses(point),
            },
            _ => Feedback::Makes(point, made_by(&after, point).0),
        }
    }
}

/// A topic's exercises, each given as the first side's stones, the second's, the aim and the answers. A topic of
/// Minesweeper has none here.
pub(super) fn exercises(topic: Topic) -> Vec<RowExercise> {
    use RowAim::{Defend, FindForbidden, Make, OwnRow, Trap, WinByFours};
    let exercise = RowExercise::new;
    match topic {
        Topic::Fork => vec![
            exercise("a2 b3", "c2 b1", Make(Shape::TwoFours), "a3").in_tic_tac_toe(Tip::Fork),
            exercise("b2 a3", "b3 c1", Make(Shape::TwoFours), "a1 a2").in_tic_tac_toe(Tip::Fork),
            exercise("a1 c3", "b2 a3", Make(Shape::TwoFours), "c1").in_tic_tac_toe(Tip::Fork),
        ],
        Topic::PerfectPlay => vec![
            exercise("a1", "", Defend, "b2").in_tic_tac_toe(Tip::MostLines),
            exercise("b2", "", Defend, "a1 a3 c1 c3").in_tic_tac_toe(Tip::MostLines),
            exercise("a1 c3", "b2", Defend, "a2 b1 b3 c2").in_tic_tac_toe(Tip::HarmlessBlock),
        ],
        Topic::FallingDiscs => vec![
            exercise("d1 d2 d3", "c1 e1 e2", Make(Shape::Five), "d4").in_four_in_a_row(Tip::ReadySquare),
            exercise("b1 c2 e1 d3 b2", "c1 d1 d2 e2 e3", Make(Shape::Five), "e4").in_four_in_a_row(Tip::ReadySquare),
            exercise("d1 d2 e1", "a1 a2 a3", Defend, "a4").in_four_in_a_row(Tip::ReadySquare),
        ],
        Topic::TwoAtOnce => vec![
            exercise("c1 d1", "c2 d2", Make(Shape::OpenFour), "b1 e1").in_four_in_a_row(Tip::TwoWays),
            exercise("d1 c1 a1 b2 c2", "d2 e1 b1 a2 d3", Make(Shape::TwoFours), "c3").in_four_in_a_row(Tip::TwoWays),
            exercise("g1 d2 c2 b1 c3 d4", "d1 c1 a1 d3 c4", WinByFours(2), "f1").in_four_in_a_row(Tip::TwoWays),
        ],
        Topic::UnderAThreat => vec![
            exercise("g1 c1 c3 d3 d4 d5 a1 a3 e1 e3", "d1 c2 d2 g2 c4 d6 a2 a4 e2", Defend, "a5 c5 e4 g3")
                .in_four_in_a_row(Tip::SquareUnder),
            exercise("d1 e1 c1 c2 d4 d5 f3 f4 c4 a2 a4 c6", "d2 f1 b1 d3 e2 f2 a1 c3 c5 a3 a5 a6", Defend, "d6 e3 f5")
                .in_four_in_a_row(Tip::SquareUnder),
        ],
        Topic::OddAndEven => vec![
            exercise("c1 a2 c2 a3 g1 c4 e4", "a1 e1 c3 a4 e2 e3 c5", OwnRow, "b1").in_four_in_a_row(Tip::OwnRows),
            exercise("g1 d2 c1 g3 c3 c4 e2", "d1 g2 e1 c2 a1 d3", OwnRow, "b1").in_four_in_a_row(Tip::OwnRows),
        ],
        Topic::Five => vec![
            exercise("c5 d5 e5 f5", "b5 d4 e6 f3", Make(Shape::Five), "g5"),
            exercise("g3 f4 e5 d6", "h2 e4 f5 d4", Make(Shape::Five), "c7"),
            exercise("c3 d4 f6 g7", "c4 d5 e3 g6", Make(Shape::Five), "e5"),
        ],
        Topic::Four => vec![
            exercise("c5 d5 e5", "b5 d4 e7", Make(Shape::Four), "f5 g5"),
            exercise("c5 d4 e3 f6", "g2 g3 g4 g6", Defend, "g5"),
            exercise("d5 e5 f5", "d4 e6 g3", Make(Shape::OpenFour), "c5 g5"),
        ],
        Topic::OpenThree => vec![
            exercise("d5 e5", "d4 f7", Make(Shape::OpenThree), "b5 c5 f5 g5"),
            exercise("e4 e6 d7", "d5 e5 f5", Defend, "c5 g5"),
            exercise("c5 d5 e3 e4", "c7 g7 g2 b3", Make(Shape::TwoThrees), "e5"),
        ],
        Topic::Takeback => vec![
            exercise("c5 d5 e5 f5 g7", "b5 d4 e6 f3 g5", Make(Shape::Five), "g5").after_a_takeback(),
            exercise("d4 f4 c7 h8", "e3 e4 e5 e2", Defend, "e2 e6").after_a_takeback(),
        ],
        Topic::FourThree => vec![
            exercise("b5 c5 d5 e3 e4", "a5 c3 g7 g2 c7", Make(Shape::FourThree), "e5"),
            exercise("c3 d4 e5 g6 h6", "b2 d5 f4 h3 c8", Make(Shape::FourThree), "f6"),
        ],
        // White's open three leaves no time for any win but one by fours.
        Topic::WinByFours => vec![
            exercise("b2 c2 d2 e3 e4 f5 g5", "a2 e1 d3 f4 b8 c8 d8", WinByFours(4), "e2"),
            exercise("b2 c2 d2 e3 e4 f5 g5 e2", "a2 e1 d3 f4 b8 c8 d8 f2", WinByFours(3), "e5"),
            exercise("b2 c2 d2 e3 e4 f5 g5 e2 e5", "a2 e1 d3 f4 b8 c8 d8 f2 e6", WinByFours(2), "d5 h5"),
        ],
        Topic::Defending => vec![
            exercise("d4 d6 f7", "c5 d5 f5", Defend, "b5 e5 g5"),
            exercise("e4 f4 d6 e7 b2", "d5 e5 f5 g3 g4", Defend, "g5").at_a_crossing(),
            exercise("a5 d4 c6 f3 h8", "b5 c5 d5 e3 e4", Defend, "e5 e6 f5").at_a_crossing(),
        ],
        Topic::ForbiddenPoints => vec![
            exercise("f8 g8 h6 h7", "e10 j10 k6 e5", FindForbidden, "h8").in_renju(),
            exercise("e8 f8 g8 h5 h6 h7", "d8 h4 j10 k7 e11 g7", FindForbidden, "h8").in_renju(),
            exercise("f8 g8 h6 h7 l12", "i9 j10 k11 e11", Trap, "g7").in_renju(),
        ],
        _ => Vec::new(),
    }
}
