//! Opening rules: how far a game has come through one, and what must be done next.

mod names;
mod rule;
#[cfg(test)]
mod tests;

use super::{Move, Position, Refusal, Side};
use crate::{
    grid::{Point, Size},
    symmetry::Symmetry,
};
pub use names::NamedOpening;
pub use rule::OpeningRule;
use rule::Step;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Where a stone may go. The number is the side of a square around the centre, so `Within(1)` is the centre itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// What the player who is to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RequiredAction {
    /// An ordinary move: a stone of their own, or a pass.
    Play,
    /// A stone of the opening, which may be the other side's. `left` counts those they place in a row, this included.
    Place {
        zone: Zone,
        left: u8,
    },
    /// Take a side, or else make the other move that the rule allows.
    Choose {
        or: Option<Move>,
    },
    Declare {
        most: u8,
    },
    Offer {
        left: u8,
    },
    Keep,
}

/// How far a game has come through its opening rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub rule: OpeningRule,
    /// The next of the rule's steps.
    step: usize,
    /// Whether the player who began the game has the second side.
    pub is_swapped: bool,
    /// How many fifth moves black offers.
    pub fifths: u8,
    /// Those that are on the board now.
    pub offers: Vec<Point>,
}

impl Zone {
    pub fn contains(self, point: Point, size: Size) -> bool {
        let centre = size.centre();
        let distance = point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y));
        match self {
            Self::Anywhere => true,
            Self::Within(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Anywhere => f.write_str("on the board"),
            Self::Within(1) => f.write_str("the centre"),
            Self::Within(side) => write!(f, "within the central {side}x{side}"),
            Self::Outside(side) => write!(f, "outside the central {side}x{side}"),
        }
    }
}

impl RequiredAction {
    /// The move that a click on a square stands for.
    pub fn move_at(self, point: Point) -> Move {
        match self {
            Self::Offer { .. } => Move::Offer(point),
            Self::Keep => Move::Keep(point),
            _ => Move::Place(point),
        }
    }

    /// The moves of the opening that name no square.
    pub fn choices(self) -> Vec<Move> {
        match self {
            Self::Choose { or } => Side::ALL.iter().copied().map(Move::Choose).chain(or).collect(),
            Self::Declare { most } => (1..=most).map(Move::Declare).collect(),
            _ => Vec::new(),
        }
    }
}

impl Opening {
    /// RIF's number, where nobody declares one.
    const USUAL_FIFTHS: u8 = 2;

    pub(super) fn new(rule: OpeningRule) -> Self {
        Self { rule, step: 0, is_swapped: false, fifths: Self::USUAL_FIFTHS, offers: Vec::new() }
    }

    fn steps_left(&self) -> &'static [Step] {
        self.rule.steps().get(self.step..).unwrap_or_default()
    }

    /// The side whose player acts, and what they must do. `None` once the opening is over.
    pub(super) fn next(&self) -> Option<(Side, RequiredAction)> {
        Some(match *self.steps_left().first()? {
            Step::Place(by, zone) => {
                let is_theirs = |step: &&Step| matches!(step, Step::Place(side, _) if *side == by);
                (by, RequiredAction::Place { zone, left: self.steps_left().iter().take_while(is_theirs).count() as u8 })
            }
            Step::Choose(by) => (by, RequiredAction::Choose { or: None }),
            Step::ChooseOr(by, other) => (by, RequiredAction::Choose { or: Some(other) }),
            Step::Declare(by, most) => (by, RequiredAction::Declare { most }),
            Step::Offer => {
                (Side::First, RequiredAction::Offer { left: self.fifths.saturating_sub(self.offers.len() as u8) })
            }
            Step::Keep => (Side::Second, RequiredAction::Keep),
            Step::End => return None,
        })
    }

    /// The opening after a move in `position`. Whether a stone's square is free is for the position to say.
    pub(super) fn after(&self, played: Move, position: &Position) -> Result<Self, Refusal> {
        let (actor, duty) = self.next().ok_or(Refusal::NotNow(played, RequiredAction::Play))?;
        let mut next = Self { step: self.step + 1, ..self.clone() };
        match (duty, played) {
            (RequiredAction::Place { zone, .. }, Move::Place(point)) if zone.contains(point, position.size()) => {}
            (RequiredAction::Place { zone, .. }, Move::Place(point)) => return Err(Refusal::OutOfZone(point, zone)),
            (RequiredAction::Choose { .. }, Move::Choose(side)) => next.is_swapped = self.is_swapped != (side != actor),
            (RequiredAction::Choose { or: Some(other) }, _) if played == other => {
                next.step += self.steps_left().iter().take_while(|&&step| step != Step::End).count();
            }
            (RequiredAction::Declare { most }, Move::Declare(count)) if (1..=most).contains(&count) => {}
            (RequiredAction::Offer { left }, Move::Offer(point)) => {
                self.check_offer(point, position)?;
                next.offers.push(point);
                if left > 1 {
                    next.step = self.step;
                }
            }
            (RequiredAction::Keep, Move::Keep(point)) if self.offers.contains(&point) => next.offers.clear(),
            (RequiredAction::Keep, Move::Keep(point)) => return Err(Refusal::NotOffered(point)),
            _ => return Err(Refusal::NotNow(played, duty)),
        }
        if let Move::Declare(count) = played {
            next.fifths = count;
        }
        Ok(next)
    }

    fn check_offer(&self, point: Point, position: &Position) -> Result<(), Refusal> {
        position.check_free(point)?;
        if self.offers.contains(&point) {
            return Err(Refusal::Offered(point));
        }
        let size = position.size();
        let keeps_the_stones = |symmetry: Symmetry| {
            size.points().all(|at| position.side_at(at) == position.side_at(symmetry.apply(at, size)))
        };
        let twin = Symmetry::of_board(size)
            .map(|symmetry| (symmetry, symmetry.apply(point, size)))
            .find(|&(symmetry, image)| self.offers.contains(&image) && keeps_the_stones(symmetry));
        twin.map_or(Ok(()), |(_, image)| Err(Refusal::Symmetric(point, image)))
    }
}
