//! One immutable position, and the moves from it.

use super::{Move, Opening, OpeningRule, Refusal, RequiredAction, Rules, Side, WinLine, renju, renju::Foul, win_lines};
use crate::{
    grid::{Point, Size},
    history::Snapshot,
    shared_vec::SharedVec,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub side: Side,
    /// The number of the move that placed the stone, from 1, counting passes but no choices. A set-up stone has 0.
    pub number: u16,
}

/// Stones that stand before the first move, and who moves then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub stones: [Vec<Point>; 2],
    pub turn: Side,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won {
        side: Side,
        line: Vec<Point>,
    },
    /// Black made a forbidden move, and white wins. Only a recorded game can end so: in play the move is refused.
    Fouled(Foul),
    Draw,
}

/// Why a full run did not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    Overline,
    Blocked,
}

/// What all the positions of a game share: its rules, its win lines, and those through each square.
#[derive(Debug)]
struct Geometry {
    rules: Rules,
    lines: Vec<WinLine>,
    lines_through: Vec<Vec<WinLine>>,
}

/// The stones, the turn and the outcome. A move returns a new position, which shares what did not change.
///
/// ```
/// use takeback_rules::row::{Position, Rules, Side};
/// let mut position = Position::new(Rules::TIC_TAC_TOE);
/// for square in ["a1", "b1", "a2", "b2", "a3"] {
///     position = position.place(square.parse()?)?;
/// }
/// assert_eq!(position.winner(), Some(Side::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    geometry: Rc<Geometry>,
    stones: SharedVec<Option<Stone>>,
    turn: Side,
    last_move: Option<Point>,
    /// The number of stones and passes since the start.
    turns: u16,
    follows_a_pass: bool,
    opening: Option<Rc<Opening>>,
    free_points: usize,
    outcome: Option<Outcome>,
    near_miss: Option<NearMiss>,
}

impl Position {
    pub fn new(rules: Rules) -> Self {
        let size = rules.size();
        let mut lines_through = vec![Vec::new(); size.area()];
        let lines = win_lines(size.width, size.height, rules.run() as u8);
        for &line in &lines {
            for point in line.points() {
                lines_through[size.index(point)].push(line);
            }
        }
        Self {
            geometry: Rc::new(Geometry { rules, lines, lines_through }),
            stones: SharedVec::filled(None, size.area()),
            turn: Side::First,
            last_move: None,
            turns: 0,
            follows_a_pass: false,
            opening: None,
            free_points: size.area(),
            outcome: None,
            near_miss: None,
        }
    }

    /// An empty board under an opening rule, which should [fit](OpeningRule::fits) the rules.
    pub fn with_opening_rule(rules: Rules, rule: OpeningRule) -> Self {
        Self::new(rules).with_opening((rule != OpeningRule::Free).then(|| Opening::new(rule)))
    }

    /// The same stones at the given stage of an opening. A worker rebuilds a position with this.
    pub fn with_opening(self, opening: Option<Opening>) -> Self {
        Self { opening: opening.map(Rc::new), ..self }
    }

    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_deref()
    }

    /// A position that starts from set-up stones, which may already have won.
    pub fn set_up(rules: Rules, setup: &Setup) -> Result<Self, Refusal> {
        let mut position = Self { turn: setup.turn, ..Self::new(rules) };
        let stones = || Side::ALL.iter().flat_map(|&side| setup.stones[side.index()].iter().map(move |&at| (at, side)));
        for (point, side) in stones() {
            position.put(point, Stone { side, number: 0 })?;
        }
        stones().try_for_each(|(point, _)| position.check_supported(point))?;
        position.outcome = stones().find_map(|(point, side)| position.win_through(point, side).ok());
        position.draw_if_full();
        Ok(position)
    }

    pub fn rules(&self) -> Rules {
        self.geometry.rules
    }

    pub fn size(&self) -> Size {
        self.rules().size()
    }

    /// The side of the next stone.
    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn free_points(&self) -> usize {
        self.free_points
    }

    pub fn is_empty(&self) -> bool {
        self.free_points() == self.size().area()
    }

    pub fn last_move(&self) -> Option<Point> {
        self.last_move
    }

    pub fn follows_a_pass(&self) -> bool {
        self.follows_a_pass
    }

    /// The number of stones and passes since the start.
    pub fn turns(&self) -> usize {
        self.turns.into()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn winner(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Won { side, .. } => Some(*side),
            Outcome::Fouled(_) => Some(Side::Second),
            Outcome::Draw => None,
        }
    }

    /// Why the last move did not win, if it made a full run.
    pub fn near_miss(&self) -> Option<NearMiss> {
        self.near_miss
    }

    pub fn stone(&self, point: Point) -> Option<Stone> {
        self.size().contains(point).then(|| self.stones[self.size().index(point)]).flatten()
    }

    /// The stone on every square, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = Option<Stone>> {
        self.stones.iter().copied()
    }

    pub fn side_at(&self, point: Point) -> Option<Side> {
        self.stone(point).map(|stone| stone.side)
    }

    /// The stones of this position, as the start of another game.
    pub fn to_setup(&self) -> Setup {
        let of = |side| self.size().points().filter(|&point| self.side_at(point) == Some(side)).collect();
        Setup { stones: [of(Side::First), of(Side::Second)], turn: self.turn }
    }

    /// Why the side to move may not take this empty point, if renju forbids it.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let applies = self.rules().restricts(self.turn) && !self.is_over() && self.stone(point).is_none();
        applies.then(|| renju::foul(self.size(), &|at| self.side_at(at), point)).flatten()
    }

    pub fn forbidden(&self) -> impl Iterator<Item = Point> {
        self.size().points().filter(|&point| self.foul(point).is_some())
    }

    /// The squares on which a stone may be placed.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        let required = self.required_action();
        let is_allowed = move |point| match required {
            RequiredAction::Play => !self.is_over(),
            RequiredAction::Place { zone, .. } => zone.contains(point, self.size()),
            _ => false,
        };
        let is_free = |point| self.stone(point).is_none() && self.is_supported(point) && self.foul(point).is_none();
        self.size().points().filter(move |&point| is_allowed(point) && is_free(point))
    }

    /// Places a stone in play, where a forbidden move is refused.
    pub fn place(&self, point: Point) -> Result<Self, Refusal> {
        self.play_legal(Move::Place(point))
    }

    /// Places a stone from a record, where a forbidden move stands, and loses.
    pub fn place_as_recorded(&self, point: Point) -> Result<Self, Refusal> {
        self.play_as_recorded(Move::Place(point))
    }

    /// Like [`Self::place`], for a move of any kind.
    pub fn play_legal(&self, played: Move) -> Result<Self, Refusal> {
        let next = self.play_as_recorded(played)?;
        match (&next.outcome, played.stone()) {
            (&Some(Outcome::Fouled(foul)), Some(point)) => Err(Refusal::Forbidden(point, foul)),
            _ => Ok(next),
        }
    }

    /// Like [`Self::place_as_recorded`], for a move of any kind.
    pub fn play_as_recorded(&self, played: Move) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let mut next = Self { near_miss: None, ..self.clone() };
        if played.ends_turn() {
            next.turn = !self.turn;
            next.turns += 1;
            next.last_move = played.stone();
            next.follows_a_pass = played == Move::Pass;
        }
        if let Some(point) = played.stone() {
            next.put(point, Stone { side: self.turn, number: next.turns })?;
            self.check_supported(point)?;
            match (self.foul(point), next.win_through(point, self.turn)) {
                (Some(foul), _) => next.outcome = Some(Outcome::Fouled(foul)),
                (None, Ok(win)) => next.outcome = Some(win),
                (None, Err(near_miss)) => next.near_miss = near_miss,
            }
        }
        match (self.opening().filter(|_| self.is_in_opening()), played) {
            (Some(opening), _) => next.opening = Some(Rc::new(opening.after(played, self)?)),
            (None, Move::Pass) if self.has_gravity() => return Err(Refusal::NoPass),
            (None, Move::Pass) if self.follows_a_pass => next.outcome = Some(Outcome::Draw),
            (None, Move::Pass | Move::Place(_)) => {}
            (None, _) => return Err(Refusal::WrongKind(played, RequiredAction::Play)),
        }
        next.draw_if_full();
        Ok(next)
    }

    pub(super) fn check_free(&self, point: Point) -> Result<(), Refusal> {
        if !self.size().contains(point) {
            return Err(Refusal::Outside(point, self.size()));
        }
        if self.stone(point).is_some() { Err(Refusal::Taken(point)) } else { Ok(()) }
    }

    fn put(&mut self, point: Point, stone: Stone) -> Result<(), Refusal> {
        self.check_free(point)?;
        *self.stones.get_mut(self.size().index(point)) = Some(stone);
        self.free_points -= 1;
        Ok(())
    }

    /// The win through `side`'s stone on `point`, or else why a full run there does not win, if there is one.
    fn win_through(&self, point: Point, side: Side) -> Result<Outcome, Option<NearMiss>> {
        let mut winning = Vec::new();
        let mut near_miss = None;
        let lines = self.geometry.lines_through[self.size().index(point)].iter();
        for &line in lines.filter(|line| line.points().all(|at| self.side_at(at) == Some(side))) {
            if let Some(reason) = self.near_miss_on(line, side) {
                near_miss = Some(reason);
            } else {
                let unlisted: Vec<Point> = line.points().filter(|at| !winning.contains(at)).collect();
                winning.extend(unlisted);
            }
        }
        if winning.is_empty() { Err(near_miss) } else { Ok(Outcome::Won { side, line: winning }) }
    }

    /// Why this line would not win for `side`, even when full.
    pub(super) fn near_miss_on(&self, line: WinLine, side: Side) -> Option<NearMiss> {
        let rule = self.rules().rule();
        let ends = line.ends(self.size()).map(|end| end.and_then(|at| self.side_at(at)));
        if !rule.overline_wins(side) && ends.contains(&Some(side)) {
            Some(NearMiss::Overline)
        } else {
            (rule.is_caro() && ends == [Some(!side); 2]).then_some(NearMiss::Blocked)
        }
    }

    pub(super) fn win_lines(&self) -> impl Iterator<Item = WinLine> {
        self.geometry.lines.iter().copied()
    }

    fn draw_if_full(&mut self) {
        if self.free_points == 0 && !self.is_over() {
            self.outcome = Some(Outcome::Draw);
        }
    }
}

impl Snapshot for Position {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&self, played: &Move) -> Result<Self, Refusal> {
        self.play_as_recorded(*played)
    }
}

impl Setup {
    /// The stones that the sides leave by playing these moves in turn.
    pub fn of_moves(moves: &[Point]) -> Self {
        let stones = |side: Side| moves.iter().copied().skip(side.index()).step_by(2).collect();
        Self { stones: [Side::First, Side::Second].map(stones), turn: Side::ALL[moves.len() % 2] }
    }

    /// The stones as moves, if the sides could have played them in turn.
    pub fn as_moves(&self) -> Option<Vec<Point>> {
        let [first, second] = &self.stones;
        let in_turn = (0..first.len() + second.len()).map(|ply| self.stones[ply % 2][ply / 2]);
        (first.len() == second.len() + self.turn.index()).then(|| in_turn.collect())
    }
}
