//! Bounds a score with no search. The other side can answer each disc by playing on top of it, which settles who gets
//! every square: Allis's claimeven, with his baseinverse, aftereven and odd threat.

use super::bitboard::{Discs, Geometry, fours};

/// The most that the mover can score if the other side only follows up. `None` if the mover might still win.
#[inline(always)]
pub fn upper_bound(discs: Discs, empty_squares: i32, geometry: Geometry) -> Option<i32> {
    if empty_squares % 2 == 0 {
        return with_replies(discs, geometry.upper, geometry);
    }
    // With an odd number of squares, following up would leave the other side to start a column. It must instead have a
    // threat that ends the game first, in a column where it takes the other rows.
    let mut threats = discs.their_threats & !geometry.upper & !geometry.playable(discs.occupied);
    while threats != 0 {
        let column = geometry.column(threats.trailing_zeros() / geometry.stride);
        if let Some(bound) = with_replies(discs, geometry.upper ^ column, geometry) {
            return Some(bound);
        }
        threats &= !column;
    }
    None
}

/// `replies` are the squares that the other side takes when the mover plays under them.
#[inline(always)]
fn with_replies(discs: Discs, replies: u64, geometry: Geometry) -> Option<i32> {
    let empty = geometry.squares ^ discs.occupied;
    // Replies with nothing left under them are even in number, and answer each other. The mover may get any of them.
    let answered = replies & empty & !geometry.playable(discs.occupied);
    let reachable = geometry.below(discs.their_threats & answered);
    let (own, theirs) = (discs.mover | (empty & reachable & !answered), (discs.mover ^ discs.occupied) | answered);
    let (mut own_fours, mut their_fours) = (fours(own, 1), 0);
    for step in geometry.sideways() {
        // A four right above one of the other side's comes too late.
        own_fours |= fours(own, step) & geometry.below(fours(theirs, step));
        their_fours |= fours(theirs, step);
    }
    let left_at_the_end = (empty & !reachable).count_ones() as i32;
    (own_fours == 0).then(|| if their_fours == 0 { 0 } else { -((left_at_the_end + 1) / 2).max(1) })
}
