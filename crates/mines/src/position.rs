//! One immutable Minesweeper position, and the moves from it.

use super::{Field, Layout, View};
use std::{fmt, str::FromStr};
use takeback_rules::{
    grid::{Point, Size, excerpt},
    history::Snapshot,
    shared_vec::SharedVec,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// The first square opened. The layout belongs to this move, so each opening has its own.
    Deal(Point, Layout),
    Open(Point),
    /// Opens the unflagged neighbours of a number that has as many flags beside it.
    Chord(Point),
    Flag(Point),
    Unflag(Point),
}

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    Covered,
    Flagged,
    Number(u8),
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// Lost, with the first mine that went off.
    Lost(Point),
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("{0} is outside the {1} board.")]
    Outside(Point, Size),
    #[error("{0} is flagged. Remove the flag to open it.")]
    Flagged(Point),
    #[error("{0} is already open.")]
    Open(Point),
    #[error("{0} needs as many flags beside it as its number before it opens its neighbours.")]
    WrongFlagCount(Point),
    #[error("The move at {0} does not fit the position.")]
    Misfit(Point),
    #[error("“{0}” is not a Minesweeper move.")]
    Unreadable(String),
}

/// A game at one moment. [`Snapshot::play`] makes the next position.
#[derive(Clone, Debug)]
pub struct Position {
    field: Field,
    layout: Option<Layout>,
    states: SharedVec<SquareState>,
    safe_left: usize,
    flags: usize,
    outcome: Option<Outcome>,
}

impl Position {
    pub fn new(field: Field) -> Self {
        let area = field.size().area();
        Self {
            field,
            layout: None,
            states: SharedVec::filled(SquareState::Covered, area),
            safe_left: area - field.mines(),
            flags: 0,
            outcome: None,
        }
    }

    pub fn size(&self) -> Size {
        self.field.size()
    }

    /// Where the mines are. `None` until the first square is opened.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn state_at(&self, point: Point) -> SquareState {
        self.states[self.size().index(point)]
    }

    /// Every square's state, in reading order.
    pub fn states(&self) -> impl Iterator<Item = SquareState> {
        self.states.iter().copied()
    }

    /// The mine counter: the mines less the flags. It is negative when there are too many flags.
    pub fn mines_left(&self) -> isize {
        if self.outcome == Some(Outcome::Won) { 0 } else { self.field.mines() as isize - self.flags as isize }
    }

    pub fn safe_left(&self) -> usize {
        self.safe_left
    }

    pub fn flags(&self) -> Vec<Point> {
        self.size().points().filter(|&point| self.state_at(point) == SquareState::Flagged).collect()
    }

    /// What the player can see, flags aside.
    pub fn view(&self) -> View {
        let numbers =
            self.states().map(|state| if let SquareState::Number(number) = state { Some(number) } else { None });
        View { size: self.size(), mines: self.field.mines(), numbers: numbers.collect() }
    }

    fn set(&mut self, point: Point, state: SquareState) {
        *self.states.get_mut(self.size().index(point)) = state;
    }

    /// Opens a square and floods from it. The flood leaves a flag standing, even a wrong one.
    fn open(&mut self, start: Point) -> Result<(), Refusal> {
        let layout = self.layout.clone().ok_or(Refusal::Misfit(start))?;
        layout.flood(start, |point| {
            let opens = self.state_at(point) == SquareState::Covered;
            if opens && layout.is_mine(point) {
                self.set(point, SquareState::Exploded);
                self.outcome.get_or_insert(Outcome::Lost(point));
            } else if opens {
                self.set(point, SquareState::Number(layout.number(point)));
                self.safe_left -= 1;
            }
            opens
        });
        Ok(())
    }

    fn chord(&mut self, point: Point, number: u8) -> Result<(), Refusal> {
        let near = |wanted| self.size().neighbours(point).filter(|&at| self.state_at(at) == wanted).collect::<Vec<_>>();
        match near(SquareState::Covered) {
            covered if covered.is_empty() => Err(Refusal::Open(point)),
            _ if near(SquareState::Flagged).len() != usize::from(number) => Err(Refusal::WrongFlagCount(point)),
            covered => covered.into_iter().try_for_each(|at| self.open(at)),
        }
    }
}

impl Snapshot for Position {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&self, played: &Move) -> Result<Self, Refusal> {
        let point = played.point();
        let mut next = self.clone();
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        if !self.size().contains(point) {
            return Err(Refusal::Outside(point, self.size()));
        }
        match (played, self.state_at(point)) {
            (Move::Deal(_, layout), SquareState::Covered) => {
                if self.layout.is_some() || (layout.size(), layout.field().mines()) != (self.size(), self.field.mines())
                {
                    return Err(Refusal::Misfit(point));
                }
                next.layout = Some(layout.clone());
                next.open(point)?;
            }
            (Move::Open(_), SquareState::Covered) => next.open(point)?,
            (Move::Chord(_), SquareState::Number(number)) => next.chord(point, number)?,
            (Move::Flag(_), SquareState::Covered) => {
                next.set(point, SquareState::Flagged);
                next.flags += 1;
            }
            (Move::Unflag(_), SquareState::Flagged) => {
                next.set(point, SquareState::Covered);
                next.flags -= 1;
            }
            (_, SquareState::Flagged) => return Err(Refusal::Flagged(point)),
            (_, SquareState::Number(_)) => return Err(Refusal::Open(point)),
            _ => return Err(Refusal::Misfit(point)),
        }
        if next.safe_left == 0 {
            next.outcome.get_or_insert(Outcome::Won);
        }
        Ok(next)
    }
}

impl Move {
    pub fn point(&self) -> Point {
        let (Self::Deal(point, _) | Self::Open(point) | Self::Chord(point) | Self::Flag(point) | Self::Unflag(point)) =
            self;
        *point
    }

    pub fn verb(&self) -> &'static str {
        match self {
            Self::Deal(..) | Self::Open(_) => "open",
            Self::Chord(_) => "chord",
            Self::Flag(_) => "flag",
            Self::Unflag(_) => "unflag",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Deal(point, layout) => write!(f, "deal {point} {layout}"),
            _ => write!(f, "{} {}", self.verb(), self.point()),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut words = text.splitn(3, ' ');
        let mut read = || {
            let verb = words.next()?;
            let point = words.next()?.parse().ok()?;
            Some(match (verb, words.next()) {
                ("deal", Some(layout)) => Self::Deal(point, layout.parse().ok()?),
                ("open", None) => Self::Open(point),
                ("chord", None) => Self::Chord(point),
                ("flag", None) => Self::Flag(point),
                ("unflag", None) => Self::Unflag(point),
                _ => return None,
            })
        };
        read().ok_or_else(|| Refusal::Unreadable(excerpt(text)))
    }
}
