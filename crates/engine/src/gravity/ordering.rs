//! The order in which the solver tries its moves. The weights were tuned by coordinate descent on its node counts.

use super::bitboard::{Discs, Geometry, fours};

/// With fewer empty squares, counting lines costs more than it saves.
const MIN_SQUARES_FOR_LINES: i32 = 21;

/// What each square is worth on an empty board: by the fours through it, its distance from the sides, and its height.
pub fn square_values(geometry: Geometry) -> [i32; 64] {
    std::array::from_fn(|bit| {
        let (x, y) = (bit as u32 / geometry.stride, bit as u32 % geometry.stride);
        let steps = geometry.sideways().into_iter().chain([1]);
        let lines: u32 = steps.map(|step| (fours(geometry.squares, step) & starts(1 << bit, step)).count_ones()).sum();
        (2 * lines + 6 * x.min(geometry.width.saturating_sub(x + 1)) + 6 * y) as i32
    })
}

/// The first squares of the lines that run through any of these.
#[inline(always)]
fn starts(squares: u64, step: u32) -> u64 {
    let pairs = squares | squares >> step;
    pairs | pairs >> (2 * step)
}

/// The value of a move on `square`, beyond that of the square.
#[inline(always)]
pub fn priority(before: Discs, square: u64, after: Discs, empty_squares: i32, geometry: Geometry) -> i32 {
    // The rows that the mover gets if the board fills up with no other threat.
    let own_rows = if empty_squares % 2 == 0 { !geometry.upper } else { geometry.upper };
    let threats = after.their_threats;
    let useful = threats & !(after.own_threats << 1);
    let mut value = 34 * useful.count_ones() as i32
        + 20 * (useful & own_rows).count_ones() as i32
        + 96 * i32::from(threats & geometry.playable(after.occupied) != 0)
        + 40 * i32::from(threats & threats >> 1 != 0)
        + 6 * i32::from(square & own_rows != 0)
        - 350 * i32::from(square << 1 & before.own_threats != 0);
    if empty_squares >= MIN_SQUARES_FOR_LINES {
        let empty = geometry.squares ^ before.occupied;
        for step in geometry.sideways() {
            let open_lines = |discs: u64| fours(discs | empty, step) & starts(square, step) & starts(discs, step);
            value += 6 * (open_lines(before.mover).count_ones() + open_lines(after.mover).count_ones()) as i32;
        }
    }
    value
}
