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
use rule::OpeningStep;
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
    /// A stone of the opening, which may be the other side's. `left` counts the stones that this player
    /// still places in a row, this one included.
    Place { zone: Zone, left: u8 },
    /// A choice of side, or else the move `or`, where the rule allows one.
    Choose { or: Option<Move> },
    /// Saying how many fifth moves will be offered, from 1 to `most`.
    Declare { max: u8 },
    /// Offering a fifth move. `left` counts the offers still to be made, this one included.
    Offer { left: u8 },
    /// Keeping one of the fifth moves on offer.
    Keep,
}

/// How far a game has come through its opening rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub rule: OpeningRule,
    /// The index of the rule's next step.
    step: usize,
    /// Whether the player who began the game has the second side.
    pub is_swapped: bool,
    /// How many fifth moves black offers.
    pub fifths: u8,
    /// The fifth moves that are on offer now.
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
            Self::Declare { max } => (1..=max).map(Move::Declare).collect(),
            _ => Vec::new(),
        }
    }
}

impl Opening {
    /// The number of fifth moves under the RIF rule, where nobody declares one.
    const DEFAULT_FIFTHS: u8 = 2;

    pub(super) fn new(rule: OpeningRule) -> Self {
        Self { rule, step: 0, is_swapped: false, fifths: Self::DEFAULT_FIFTHS, offers: Vec::new() }
    }

    fn steps_left(&self) -> &'static [OpeningStep] {
        self.rule.steps().get(self.step..).unwrap_or_default()
    }

    /// The side whose player acts, and what they must do. `None` once the opening is over.
    pub(super) fn next(&self) -> Option<(Side, RequiredAction)> {
        Some(match *self.steps_left().first()? {
            OpeningStep::Place(actor, zone) => {
                let is_same_player =
                    |step: &&OpeningStep| matches!(step, OpeningStep::Place(side, _) if *side == actor);
                (
                    actor,
                    RequiredAction::Place {
                        zone,
                        left: self.steps_left().iter().take_while(is_same_player).count() as u8,
                    },
                )
            }
            OpeningStep::Choose(actor) => (actor, RequiredAction::Choose { or: None }),
            OpeningStep::ChooseOr(actor, other) => (actor, RequiredAction::Choose { or: Some(other) }),
            OpeningStep::Declare(actor, max) => (actor, RequiredAction::Declare { max }),
            OpeningStep::Offer => {
                (Side::First, RequiredAction::Offer { left: self.fifths.saturating_sub(self.offers.len() as u8) })
            }
            OpeningStep::Keep => (Side::Second, RequiredAction::Keep),
            OpeningStep::End => return None,
        })
    }

    /// The opening after a move in `position`. The caller checks that a stone's square is free.
    pub(super) fn after(&self, played: Move, position: &Position) -> Result<Self, Refusal> {
        let (actor, required) = self.next().ok_or(Refusal::WrongKind(played, RequiredAction::Play))?;
        let mut next = Self { step: self.step + 1, ..self.clone() };
        match (required, played) {
            (RequiredAction::Place { zone, .. }, Move::Place(point)) if zone.contains(point, position.size()) => {}
            (RequiredAction::Place { zone, .. }, Move::Place(point)) => return Err(Refusal::OutOfZone(point, zone)),
            (RequiredAction::Choose { .. }, Move::Choose(side)) => next.is_swapped = self.is_swapped != (side != actor),
            (RequiredAction::Choose { or: Some(other) }, _) if played == other => {
                next.step += self.steps_left().iter().take_while(|&&step| step != OpeningStep::End).count();
            }
            (RequiredAction::Declare { max }, Move::Declare(count)) if (1..=max).contains(&count) => {}
            (RequiredAction::Offer { left }, Move::Offer(point)) => {
                self.check_offer(point, position)?;
                next.offers.push(point);
                if left > 1 {
                    next.step = self.step;
                }
            }
            (RequiredAction::Keep, Move::Keep(point)) if self.offers.contains(&point) => next.offers.clear(),
            (RequiredAction::Keep, Move::Keep(point)) => return Err(Refusal::NotOffered(point)),
            _ => return Err(Refusal::WrongKind(played, required)),
        }
        if let Move::Declare(count) = played {
            next.fifths = count;
        }
        Ok(next)
    }

    /// Refuses an offer that repeats an earlier one, also by a symmetry of the stones on the board.
    fn check_offer(&self, point: Point, position: &Position) -> Result<(), Refusal> {
        position.check_free(point)?;
        if self.offers.contains(&point) {
            return Err(Refusal::Offered(point));
        }
        let size = position.size();
        let keeps_the_stones = |symmetry: Symmetry| {
            size.points().all(|at| position.side_at(at) == position.side_at(symmetry.apply(at, size)))
        };
        let equivalent_offer = Symmetry::of_board(size)
            .map(|symmetry| (symmetry, symmetry.apply(point, size)))
            .find(|&(symmetry, image)| self.offers.contains(&image) && keeps_the_stones(symmetry));
        equivalent_offer.map_or(Ok(()), |(_, image)| Err(Refusal::Symmetric(point, image)))
    }
}
