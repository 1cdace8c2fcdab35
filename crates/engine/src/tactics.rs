//! Which moves a position allows, and which it forces.

use super::{
    board::Board,
    shape::{Shape, Threat},
    spot::{Spot, SpotSet},
};
use takeback_rules::row::{Rule, renju};

impl Board {
    /// Whether the side to move may take this empty point.
    #[inline]
    pub fn allows(&self, spot: Spot) -> bool {
        !self.threat(spot, self.turn()).has(Threat::SUSPECT)
            || renju::foul(self.rules().size(), &|point| self.stone(point.into()), spot.point()).is_none()
    }

    #[inline]
    fn allowed(&self, spots: SpotSet) -> SpotSet {
        if self.can_make(self.turn(), Threat::SUSPECT) {
            spots.filter(|&spot| self.allows(spot)).collect()
        } else {
            spots
        }
    }

    pub fn legal_moves(&self) -> SpotSet {
        self.allowed(self.free_spots())
    }

    /// The game is drawn: the board is full, or black has only forbidden points.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.free() == 0
            || (self.can_make(self.turn(), Threat::SUSPECT) && !self.free_spots().any(|spot| self.allows(spot)))
    }

    /// The legal moves that make any of these threats.
    #[inline]
    pub fn moves_making(&self, any_of: Threat) -> SpotSet {
        self.allowed(self.spots(self.turn(), any_of))
    }

    /// The other side wins next move unless it is stopped.
    pub fn faces_four(&self) -> bool {
        self.can_make(!self.turn(), Threat::FIVE)
    }

    /// The other side gets an unstoppable four next move unless it is stopped.
    pub fn faces_three(&self) -> bool {
        self.can_make(!self.turn(), Threat::OPEN_FOUR)
    }

    /// The legal moves that leave the other side no five. Call it when facing a four.
    #[inline]
    pub fn blocks(&self) -> SpotSet {
        if self.rules().rule().is_caro() {
            // Closing the far end stops a five there too.
            return self.spoilers(Threat::FIVE, Shape::Five);
        }
        let mut fives = self.spots(!self.turn(), Threat::FIVE);
        if let (Some(only), true) = (fives.next(), fives.is_empty())
            && self.allows(only)
        {
            fives.insert(only);
            return fives;
        }
        SpotSet::default()
    }

    /// The legal moves that leave the other side no unstoppable four. Call it when facing a three.
    pub fn defences(&self) -> SpotSet {
        self.spoilers(Threat::OPEN_FOUR, Shape::Four)
    }

    /// Every move that does not lose at once to a four or a three, or `None` if nothing is threatened.
    pub fn forced_moves(&self) -> Option<SpotSet> {
        if self.faces_four() {
            Some(self.blocks())
        } else if self.faces_three() {
            let mut moves = self.defences();
            for four in self.moves_making(Threat::FOUR) {
                moves.insert(four);
            }
            Some(moves)
        } else {
            None
        }
    }

    /// The moves worth searching. It is empty only when every move loses by force, or none is legal.
    pub fn candidates(&self) -> SpotSet {
        self.forced_moves().unwrap_or_else(|| self.free_moves())
    }

    /// Whether the side to move may take this point, which need not be empty or on the board.
    #[inline]
    pub(super) fn is_legal(&self, spot: Spot) -> bool {
        let size = self.rules().size();
        spot.x() < size.width.into() && spot.y() < size.height.into() && self.stone(spot).is_none() && self.allows(spot)
    }

    /// The sensible moves when nothing is threatened: those near a stone, or else any.
    pub fn free_moves(&self) -> SpotSet {
        let near = self.allowed(self.near_spots());
        if near.is_empty() { self.legal_moves() } else { near }
    }

    /// Fewer than [`Board::free_moves`]: those that touch a stone or make a threat.
    pub(super) fn close_moves(&self) -> SpotSet {
        let mut close = self.touching_spots();
        for threat in self.spots(self.turn(), Threat::FOUR | Threat::OPEN_THREE) {
            close.insert(threat);
        }
        let close = self.allowed(close);
        if close.is_empty() { self.free_moves() } else { close }
    }

    /// The legal moves after which the other side makes `threat` nowhere. Only lines of `least` or better count.
    fn spoilers(&self, threat: Threat, least: Shape) -> SpotSet {
        let attacker = !self.turn();
        let mut common: Option<SpotSet> = None;
        for target in self.spots(attacker, threat) {
            let stops_the_rest = |spot| common.as_ref().is_none_or(|common| common.contains(spot));
            let mut spoilers = SpotSet::default();
            if stops_the_rest(target) {
                spoilers.insert(target);
            }
            for (direction, shape) in self.shapes(target, attacker).into_iter().enumerate() {
                if shape < least {
                    continue;
                }
                for (spot, steps) in self.within_reach(target, direction) {
                    if stops_the_rest(spot) && !self.threat_after_block(target, attacker, direction, steps).has(threat)
                    {
                        spoilers.insert(spot);
                    }
                }
            }
            common = Some(spoilers);
        }
        self.allowed(common.unwrap_or_default())
    }
}
