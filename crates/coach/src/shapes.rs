//! The shapes that moves make, read off the rules alone.
//!
//! The names are those of five in a row. With another run, a "four" is one stone short of winning.

use serde::{Deserialize, Serialize};
use takeback_engine::{Proof, Solver};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    grid::Point,
    row::{Position, Side, Threat},
};

/// What one move makes, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    Quiet,
    OpenThree,
    Four,
    TwoThrees,
    FourThree,
    /// Two ways to win on one line.
    OpenFour,
    TwoFours,
    Five,
}

impl Shape {
    pub fn is_double(self) -> bool {
        (Self::TwoThrees..Self::Five).contains(&self)
    }

    pub fn has_four(self) -> bool {
        self == Self::Four || self >= Self::FourThree
    }
}

/// One of the winner's moves in a proved line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackMove {
    pub point: Point,
    pub shape: Shape,
    /// Whether the move makes nothing, but has to be played against the other side's four.
    pub is_block: bool,
    /// Where the move's four would have to be blocked, if renju forbids that point.
    pub forbidden_block: Option<Point>,
}

/// A proved win, as the shapes that the winner's moves make. The full line is kept beside it, by whatever holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    pub winner: Side,
    /// The most moves that the winner needs, where the proof tells.
    pub moves: Option<u8>,
    #[serde(rename = "blows")]
    pub attacks: Vec<AttackMove>,
    pub run: usize,
}

impl ForcedWin {
    /// A casual player can follow a win of this many moves.
    pub(crate) const SHORT: u8 = 5;

    /// Names the shapes of a proof's line. `None` if the proof is of a draw.
    pub(crate) fn of(start: &Position, proof: &Proof) -> Option<Self> {
        let winner = proof.winner?;
        let (mut position, mut attacks) = (start.clone(), Vec::new());
        for &point in &proof.line {
            let Ok(after) = position.place(point) else { break };
            if position.turn() == winner {
                let shape = made_by(&after, point).0;
                let is_lone_four = matches!(shape, Shape::Four | Shape::FourThree);
                let forbidden_block = forbidden_block(&after).filter(|_| is_lone_four);
                let is_block = shape == Shape::Quiet && !fours(&position, !winner).is_empty();
                attacks.push(AttackMove { point, shape, is_block, forbidden_block });
            }
            position = after;
        }
        Some(Self { winner, moves: proof.moves, attacks, run: start.rules().run() })
    }

    /// The winner's moves. A search to the end of the game tells them only by its line, which may stop early.
    pub fn length(&self) -> usize {
        let is_whole = self.attacks.last().is_some_and(|last| last.shape == Shape::Five);
        self.moves.map_or(if is_whole { self.attacks.len() } else { Solver::ENDGAME_POINTS }, usize::from)
    }

    /// The winner's moves, less those that only block the fours with which the loser puts the end off.
    pub fn attacking_moves(&self) -> usize {
        self.length().saturating_sub(self.attacks.iter().filter(|attack| attack.is_block).count())
    }

    /// Sorts the wins that are easier to see first: a short line, and then few moves to find.
    pub(crate) fn difficulty(&self) -> (bool, usize) {
        (self.length() > Self::SHORT.into(), self.attacking_moves())
    }

    pub fn turns_on_a_forbidden_point(&self) -> bool {
        self.attacks.iter().any(|attack| attack.forbidden_block.is_some())
    }
}

pub(super) fn fours(position: &Position, side: Side) -> Vec<Threat> {
    position.threats().into_iter().filter(|threat| threat.side == side && threat.is_four).collect()
}

/// A side's open threes. There are none with a run of three, where every lone stone would be one.
pub(super) fn open_threes(position: &Position, side: Side) -> Vec<Threat> {
    let counts = |threat: &Threat| threat.side == side && !threat.is_four && position.rules().run() > 3;
    position.threats().into_iter().filter(counts).collect()
}

/// The stones of these threats, each once.
pub(super) fn stones_of(threats: &[Threat]) -> Vec<Point> {
    let mut stones: Vec<Point> = threats.iter().flat_map(|threat| threat.stones.iter().copied()).collect();
    sort_by_key(&mut stones, Clone::clone);
    stones.dedup();
    stones
}

/// The point where the side to move must block a four, and may not.
pub(super) fn forbidden_block(position: &Position) -> Option<Point> {
    fours(position, !position.turn()).into_iter().map(|four| four.gap).find(|&gap| position.foul(gap).is_some())
}

/// The direction of the line through two points, the same from either end.
pub(super) fn direction(from: Point, to: Point) -> (i32, i32) {
    let (low, high) = (from.min(to), from.max(to));
    ((i32::from(high.x) - i32::from(low.x)).signum(), (i32::from(high.y) - i32::from(low.y)).signum())
}

/// What the move just played on `point` made, and the stones of it.
pub(super) fn made_by(after: &Position, point: Point) -> (Shape, Vec<Point>) {
    let side = !after.turn();
    if after.winner() == Some(side) {
        return (Shape::Five, Vec::new());
    }
    let (mut fours, mut threes) = (fours(after, side), open_threes(after, side));
    let line_of = |threat: &Threat| direction(point, threat.gap);
    fours.retain(|four| four.stones.contains(&point));
    // Three of a four's stones are no threat of their own.
    threes.retain(|three| three.stones.contains(&point) && fours.iter().all(|four| line_of(four) != line_of(three)));
    let cross = |threats: &[Threat]| threats.iter().any(|threat| line_of(threat) != line_of(&threats[0]));
    let shape = match (fours.first(), threes.is_empty()) {
        (Some(first), _) if fours.iter().any(|four| four.gap != first.gap) => {
            let has_two_ends = |a: &Threat| fours.iter().any(|b| a.gap != b.gap && a.stones == b.stones);
            let is_open = !cross(&fours) && fours.iter().any(has_two_ends);
            threes.clear();
            if is_open { Shape::OpenFour } else { Shape::TwoFours }
        }
        (Some(_), false) => Shape::FourThree,
        (Some(_), true) => Shape::Four,
        (None, false) if cross(&threes) => Shape::TwoThrees,
        (None, false) => Shape::OpenThree,
        (None, true) => Shape::Quiet,
    };
    (shape, stones_of(&[fours, threes].concat()))
}

/// A four or an open three of the other side that a move leaves standing, with its stones.
pub(super) fn left_standing(before: &Position, after: &Position) -> Option<(Shape, Vec<Point>)> {
    let standing = |threats: fn(&Position, Side) -> Vec<Threat>| {
        let were = Some(threats(before, !before.turn())).filter(|were| !were.is_empty())?;
        let mut are = threats(after, !before.turn()).into_iter().map(|threat| threat.stones);
        are.find(|stones| were.iter().any(|was| was.stones == *stones))
    };
    let four = standing(fours).map(|stones| (Shape::Four, stones));
    four.or_else(|| standing(open_threes).map(|stones| (Shape::OpenThree, stones)))
}
