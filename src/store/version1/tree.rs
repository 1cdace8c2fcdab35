//! A history as version 1 saved it: the moves alone.

use serde::Deserialize;
use std::str::FromStr;
use takeback_rules::history::{History, NodeId, Snapshot};

/// Positions are numbered by the move that leads to them, from 1. The start is 0.
#[derive(Deserialize)]
pub struct Tree {
    /// Each move follows the one before it, unless `forks` says otherwise.
    moves: Vec<String>,
    /// In order: a move's number, and the position that it is played from.
    forks: Vec<(usize, usize)>,
    shown: usize,
    /// The end of the current line.
    end: usize,
}

impl Tree {
    /// Plays the moves into a history, and gives the node behind each number. `None` if the tree is damaged.
    pub fn replay<S: Snapshot<Move: FromStr>>(&self, history: &mut History<S>) -> Option<Vec<NodeId>> {
        let mut nodes = vec![NodeId::START];
        let mut forks = self.forks.iter().peekable();
        for (number, played) in (1..).zip(&self.moves) {
            let from = forks.next_if(|fork| fork.0 == number).map_or(number - 1, |fork| fork.1);
            nodes.push(history.add(*nodes.get(from)?, played.parse().ok()?).ok()?);
        }
        history.jump(*nodes.get(self.end)?);
        history.jump(*nodes.get(self.shown)?);
        Some(nodes)
    }
}
