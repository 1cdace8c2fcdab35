//! The stones of a position that is being set up, and whether a game can start from them.

use crate::app::board_view::Piece;
use std::{collections::BTreeMap, convert::Infallible};
use takeback_rules::{
    grid::Point,
    history::Snapshot,
    row::{BySide, DIRECTIONS, Position, Refusal, Rules, Setup, Side},
};

#[derive(Clone, Default)]
pub struct Stones(BTreeMap<Point, Side>);

/// Edits are the moves of the editor's history, so they can be taken back like any others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Put(Point, Side),
    Remove(Point),
    Clear,
}

/// Why no game can start from some stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A link gives this square to both sides.
    TwoStonesOn(Point),
    /// A link has a disc here with nothing under it.
    Floating(Point),
    AlreadyWon(Piece),
    BothHaveWon,
    /// Renju's black has more than five in a row, which begin here.
    Overline(Point),
    NoRoom,
    /// The solver finds no win for the side with this piece.
    NoWin(Piece),
    /// A hint was asked for, and the editor has no move to hint at.
    NoHint,
}

impl Snapshot for Stones {
    type Move = Edit;
    type Refusal = Infallible;

    fn play(&self, edit: &Edit) -> Result<Self, Infallible> {
        let mut stones = self.0.clone();
        match *edit {
            Edit::Put(point, side) => stones.extend([(point, side)]),
            Edit::Remove(point) => stones.retain(|&other, _| other != point),
            Edit::Clear => stones.clear(),
        }
        Ok(Self(stones))
    }
}

impl Stones {
    /// Of two stones on one square, the later stays.
    pub fn of(setup: &Setup) -> Self {
        Self(Side::ALL.iter().flat_map(|&side| setup.stones[side.index()].iter().map(move |&at| (at, side))).collect())
    }

    /// The same stones, each as far down as the rule lets it fall.
    pub fn fallen(self, rules: Rules) -> Self {
        self.0.into_iter().fold(Self::default(), |mut fallen, (point, side)| {
            fallen.0.insert(fallen.landing(point, rules), side);
            fallen
        })
    }

    /// Where a stone that is put on an empty square comes to rest.
    pub fn landing(&self, point: Point, rules: Rules) -> Point {
        let below = (0..point.y).map(|y| Point { y, ..point }).find(|&below| self.side_at(below).is_none());
        below.filter(|_| rules.has_gravity()).unwrap_or(point)
    }

    /// The stone that a click on this one takes off, leaving none in the air.
    pub fn uppermost(&self, point: Point, rules: Rules) -> Point {
        self.0.keys().copied().rfind(|other| other.x == point.x && rules.has_gravity()).unwrap_or(point)
    }

    pub fn side_at(&self, point: Point) -> Option<Side> {
        self.0.get(&point).copied()
    }

    pub fn count(&self, side: Side) -> usize {
        self.0.values().filter(|&&other| other == side).count()
    }

    /// In reading order, as a game keeps them.
    pub fn to_setup(&self, rules: Rules, turn: Side) -> Setup {
        let of = |side| rules.size().points().filter(|&point| self.side_at(point) == Some(side)).collect();
        Setup { stones: [of(Side::First), of(Side::Second)], turn }
    }

    /// Uneven numbers of stones are allowed, since puzzles often have them.
    pub fn error(&self, rules: Rules, pieces: BySide<Piece>) -> Option<SetupError> {
        match BySide::from_fn(|side| self.has_won(rules, side)) {
            BySide { first: true, second: true } => Some(SetupError::BothHaveWon),
            BySide { first: true, .. } => Some(SetupError::AlreadyWon(pieces.first)),
            BySide { second: true, .. } => Some(SetupError::AlreadyWon(pieces.second)),
            _ if self.0.len() == rules.size().area() => Some(SetupError::NoRoom),
            _ => self.overline(rules).map(SetupError::Overline),
        }
    }

    /// A position names only the first winner that it finds, so this side is made the first.
    fn has_won(&self, rules: Rules, side: Side) -> bool {
        let mut setup = self.to_setup(rules, side);
        if rules.restricts(Side::First) {
            // In renju the sides have different rules, and the other side's stones spoil no line.
            setup.stones[(!side).index()].clear();
            return Position::set_up(rules, &setup).is_ok_and(|position| position.winner() == Some(side));
        }
        setup.stones.swap(0, side.index());
        Position::set_up(rules, &setup).is_ok_and(|position| position.winner() == Some(Side::First))
    }

    fn overline(&self, rules: Rules) -> Option<Point> {
        let is_restricted = |point| self.side_at(point).is_some_and(|side| rules.restricts(side));
        let run = rules.run() as i32;
        let begins_one = |&first: &Point| {
            let is_full =
                |(dx, dy)| (0..=run).all(|n| rules.size().step(first, n * dx, n * dy).is_some_and(is_restricted));
            DIRECTIONS.into_iter().any(is_full)
        };
        self.0.keys().copied().find(begins_one)
    }
}

impl SetupError {
    /// What a link can get wrong that the editor cannot.
    pub fn in_link(rules: Rules, setup: &Setup) -> Option<Self> {
        if let Err(Refusal::Floating(point)) = Position::set_up(rules, setup) {
            return Some(Self::Floating(point));
        }
        let [first, second] = &setup.stones;
        first.iter().copied().find(|point| second.contains(point)).map(Self::TwoStonesOn)
    }
}
