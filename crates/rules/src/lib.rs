//! Boards, game trees, and the rules of k in a row: tic-tac-toe, gomoku, renju and caro.
//!
//! A position never changes. A move makes a new one, and a [`history::History`] keeps them all as a tree.

pub mod grid;
pub mod history;
pub mod keyword;
pub mod markup;
pub mod move_string;
pub mod row;
pub mod shared_vec;
pub mod sort;
pub mod symmetry;
