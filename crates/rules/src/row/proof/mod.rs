//! A win written out as a tree, and a checker for it that knows only the rules.

mod check;
mod grid;

use super::{Move, Position};
use crate::history::{NodeId, TreeBuilder};
pub use check::{ProofFlaw, check_proof};
use serde::{Deserialize, Serialize};

/// A move of a proof tree. The winner has one move in each position, and every line ends with its five.
///
/// A defence may be left out in three cases:
///
/// - It loses at once, to a five or to an open four and then a five.
/// - It is a four, and once that is blocked the loser's listed moves lose as before.
/// - The loser's moves include a pass, and the winner's moves under that pass beat it just the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProofNode {
    pub played: Move,
    /// The longest defence comes first, and a pass last.
    pub replies: Vec<ProofNode>,
}

impl ProofNode {
    /// The moves in the longest line from here, this one included.
    pub fn height(&self) -> usize {
        1 + self.replies.iter().map(Self::height).max().unwrap_or(0)
    }

    /// The moves in all the lines of a tree.
    pub fn count(tree: &[Self]) -> usize {
        tree.iter().map(|node| 1 + Self::count(&node.replies)).sum()
    }

    /// Adds a tree's lines to a history, as variations after `parent`. Moves that are there already are kept.
    pub fn add_variations(tree: &[Self], builder: &mut TreeBuilder<Position>, parent: NodeId) {
        for node in tree {
            let known = builder.existing_child(parent, &node.played);
            let id = known.unwrap_or_else(|| builder.add_unchecked(parent, node.played));
            Self::add_variations(&node.replies, builder, id);
        }
    }
}
