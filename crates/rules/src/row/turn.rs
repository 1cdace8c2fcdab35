//! Who acts in a position, and what they may do.

use super::{Move, Opening, OpeningRule, Position, RequiredAction, Side};
use crate::grid::Point;

impl Position {
    pub fn opening_rule(&self) -> OpeningRule {
        self.opening().map_or(OpeningRule::Free, |opening| opening.rule)
    }

    fn next_in_opening(&self) -> Option<(Side, RequiredAction)> {
        self.opening().filter(|_| !self.is_over()).and_then(Opening::next)
    }

    /// Whether the opening rule has steps left.
    pub fn is_in_opening(&self) -> bool {
        self.next_in_opening().is_some()
    }

    /// The same stones, with no opening rule to restrict the next move.
    pub fn without_opening(&self) -> Self {
        self.clone().with_opening(None)
    }

    /// The side whose player is to act. In an opening this can differ from [`Self::turn`], the side of the next stone.
    pub fn actor(&self) -> Side {
        self.next_in_opening().map_or(self.turn(), |(actor, _)| actor)
    }

    pub fn required_action(&self) -> RequiredAction {
        self.next_in_opening().map_or(RequiredAction::Play, |(_, required)| required)
    }

    /// Whether the player who began the game has the second side now.
    pub fn is_swapped(&self) -> bool {
        self.opening().is_some_and(|opening| opening.is_swapped)
    }

    /// The fifth moves that are on offer.
    pub fn offers(&self) -> &[Point] {
        self.opening().map_or(&[], |opening| &opening.offers)
    }

    /// Whether black, in renju, has only forbidden points left.
    pub fn must_pass(&self) -> bool {
        let is_restricted = self.rules().restricts(self.turn()) && !self.is_over() && !self.is_in_opening();
        is_restricted && self.legal_moves().next().is_none()
    }

    /// The squares that the player may pick now: for a stone, for an offer, or to keep one.
    pub fn allowed_squares(&self) -> impl Iterator<Item = Point> {
        self.size().points().filter(|&point| self.play_legal(self.required_action().move_at(point)).is_ok())
    }

    /// Every move that the player may make. A pass is listed only where it is the one move.
    pub fn allowed_moves(&self) -> Vec<Move> {
        let required = self.required_action();
        let on_squares = self.allowed_squares().map(|point| required.move_at(point));
        on_squares.chain(required.choices()).chain(self.must_pass().then_some(Move::Pass)).collect()
    }
}
