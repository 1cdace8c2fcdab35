//! Move generation: the legal moves, and those that threats force.

use super::{
    board::Board,
    shape::{LineShape, ThreatFlags},
    square::{Square, SquareSet},
};
use takeback_rules::row::renju;

impl Board {
    /// Whether the side to move may take this empty point.
    #[inline]
    pub(crate) fn allows(&self, square: Square) -> bool {
        !self.threat(square, self.turn()).has(ThreatFlags::MAYBE_FORBIDDEN)
            || renju::foul(self.rules().size(), &|point| self.stone(point.into()), square.point()).is_none()
    }

    #[inline]
    fn allowed(&self, squares: SquareSet) -> SquareSet {
        if self.can_make(self.turn(), ThreatFlags::MAYBE_FORBIDDEN) {
            squares.filter(|&square| self.allows(square)).collect()
        } else {
            squares
        }
    }

    pub fn legal_moves(&self) -> SquareSet {
        self.allowed(self.free_squares())
    }

    /// Whether the board is full, or black has only forbidden points. The search scores both as a draw.
    #[inline]
    pub(crate) fn has_no_move(&self) -> bool {
        self.free() == 0
            || (self.can_make(self.turn(), ThreatFlags::MAYBE_FORBIDDEN)
                && !self.free_squares().any(|square| self.allows(square)))
    }

    /// The legal moves that make any of these threats.
    #[inline]
    pub fn moves_making(&self, any_of: ThreatFlags) -> SquareSet {
        self.allowed(self.squares_making(self.turn(), any_of))
    }

    /// Whether the other side wins next move unless it is stopped.
    pub fn faces_four(&self) -> bool {
        self.can_make(!self.turn(), ThreatFlags::FIVE)
    }

    /// Whether the other side gets an unstoppable four next move unless it is stopped.
    pub fn faces_three(&self) -> bool {
        self.can_make(!self.turn(), ThreatFlags::OPEN_FOUR)
    }

    /// The legal moves that leave the other side no five. Call it when facing a four.
    #[inline]
    pub fn blocks(&self) -> SquareSet {
        if self.rules().rule().is_caro() {
            // Under caro, closing the far end stops a five too.
            return self.stoppers(ThreatFlags::FIVE, LineShape::Five);
        }
        let mut fives = self.squares_making(!self.turn(), ThreatFlags::FIVE);
        if let (Some(only), true) = (fives.next(), fives.is_empty())
            && self.allows(only)
        {
            fives.insert(only);
            return fives;
        }
        SquareSet::default()
    }

    /// The legal moves that leave the other side no unstoppable four. Call it when facing a three.
    pub fn defences(&self) -> SquareSet {
        self.stoppers(ThreatFlags::OPEN_FOUR, LineShape::Four)
    }

    /// Every move that does not lose at once to a four or a three, or `None` if nothing is threatened.
    pub(crate) fn forced_moves(&self) -> Option<SquareSet> {
        if self.faces_four() {
            Some(self.blocks())
        } else if self.faces_three() {
            let mut moves = self.defences();
            for four in self.moves_making(ThreatFlags::FOUR) {
                moves.insert(four);
            }
            Some(moves)
        } else {
            None
        }
    }

    /// The moves worth searching. There are none only when every move loses by force, or none is legal.
    pub fn candidates(&self) -> SquareSet {
        self.forced_moves().unwrap_or_else(|| self.quiet_candidates())
    }

    /// The moves to play in a lost position. Blocking something still gives a human the chance to slip.
    pub(crate) fn last_resort_moves(&self) -> SquareSet {
        let threat = if self.faces_four() { ThreatFlags::FIVE } else { ThreatFlags::OPEN_FOUR };
        let blocks: SquareSet =
            self.squares_making(!self.turn(), threat).filter(|&square| self.allows(square)).collect();
        if blocks.is_empty() { self.legal_moves() } else { blocks }
    }

    /// Whether the side to move may take this point, which need not be empty or on the board.
    #[inline]
    pub(super) fn is_legal(&self, square: Square) -> bool {
        let size = self.rules().size();
        square.x() < size.width.into()
            && square.y() < size.height.into()
            && self.stone(square).is_none()
            && self.allows(square)
    }

    /// The sensible moves when nothing is threatened: those near a stone, or else any.
    pub(crate) fn quiet_candidates(&self) -> SquareSet {
        let near = self.allowed(self.near_squares());
        if near.is_empty() { self.legal_moves() } else { near }
    }

    /// The moves that touch a stone or make a threat, which are fewer than [`Board::quiet_candidates`].
    pub(super) fn close_moves(&self) -> SquareSet {
        let mut close = self.touching_squares();
        for threat in self.squares_making(self.turn(), ThreatFlags::FOUR | ThreatFlags::OPEN_THREE) {
            close.insert(threat);
        }
        let close = self.allowed(close);
        if close.is_empty() { self.quiet_candidates() } else { close }
    }

    /// The legal moves after which the other side makes `threat` nowhere. Only lines of `least` or better count.
    fn stoppers(&self, threat: ThreatFlags, least: LineShape) -> SquareSet {
        let attacker = !self.turn();
        let mut common: Option<SquareSet> = None;
        for target in self.squares_making(attacker, threat) {
            let stops_the_rest = |square| common.as_ref().is_none_or(|common| common.contains(square));
            let mut stoppers = SquareSet::default();
            if stops_the_rest(target) {
                stoppers.insert(target);
            }
            for (direction, shape) in self.shapes(target, attacker).into_iter().enumerate() {
                if shape < least {
                    continue;
                }
                for (square, steps) in self.within_reach(target, direction) {
                    if stops_the_rest(square)
                        && !self.threat_after_block(target, attacker, direction, steps).has(threat)
                    {
                        stoppers.insert(square);
                    }
                }
            }
            common = Some(stoppers);
        }
        self.allowed(common.unwrap_or_default())
    }
}

/// The first of these sets of moves that is not empty.
pub fn first_non_empty(in_order: &[&dyn Fn() -> SquareSet]) -> SquareSet {
    in_order.iter().map(|moves| moves()).find(|moves| !moves.is_empty()).unwrap_or_default()
}
