//! Games in which a disc falls to the lowest free square of its column.
//!
//! [`Engine`](crate::Engine) and [`Solver`](crate::Solver) hand such positions over by themselves. The public names are
//! for making the book, and for timing the solver.

mod bitboard;
mod book;
mod exact;
mod follow_up;
mod ordering;
mod play;
mod prover;
mod rack;
mod search;
mod table;

pub use bitboard::Bitboard;
pub use book::Book;
pub use exact::ExactSolver;
pub(crate) use prover::Prover;
pub use prover::is_within_reach;

/// A board's columns, from the centre outwards.
fn from_the_centre(width: u8) -> impl Iterator<Item = u8> {
    (0..width).map(move |nth| if nth % 2 == 0 { width / 2 + nth / 2 } else { width / 2 - nth.div_ceil(2) })
}
