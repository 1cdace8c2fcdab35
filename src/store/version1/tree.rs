//! A history as its moves alone.

use super::LoadError;
use serde::Deserialize;
use serde::Serialize;
use std::fmt::Display;
use std::str::FromStr;
use takeback_rules::history::History;
use takeback_rules::history::NodeId;
use takeback_rules::history::Snapshot;

/// Positions are numbered by the move that leads to them, from 1. The start is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    /// Each follows the one before it, unless `forks` says otherwise.
    pub moves: Vec<String>,
    /// In order: a move's number, and the position that it is played from.
    forks: Vec<(usize, usize)>,
    shown: usize,
    /// The end of the current line.
    end: usize,
}

impl Tree {
    /// The tree, and the node behind each of its numbers.
    pub fn of<S: Snapshot<Move: Display>>(history: &History<S>) -> (Self, Vec<NodeId>) {
        let (order, mut numbers, mut tree) = (history.preorder(), vec![0; history.id_limit()], Self::default());
        for (number, &id) in order.iter().enumerate() {
            numbers[id.index()] = number;
            tree.moves.extend(history.move_to(id).map(ToString::to_string));
            tree.forks.extend(
                history
                    .parent(id)
                    .map(|parent| (number, numbers[parent.index()]))
                    .filter(|&(_, from)| from + 1 != number),
            );
        }
        (Self { shown: numbers[history.shown().index()], end: numbers[history.end().index()], ..tree }, order)
    }

    /// Each move with the number of the position that it is played from.
    fn steps(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut forks = self.forks.iter().peekable();
        (1..).zip(&self.moves).map(move |(number, played)| {
            (forks.next_if(|fork| fork.0 == number).map_or(number - 1, |fork| fork.1), played.as_str())
        })
    }

    /// Plays the moves into a new history, and gives the node behind each number.
    pub fn replay<S>(&self, history: &mut History<S>) -> Result<Vec<NodeId>, LoadError>
    where
        S: Snapshot<Move: FromStr<Err: Display>, Refusal: Display>,
    {
        let mut nodes = vec![NodeId::START];
        let node = |nodes: &[NodeId], number: usize| {
            nodes.get(number).copied().ok_or_else(|| LoadError::damaged("A position is missing."))
        };
        for (from, played) in self.steps() {
            let played = played.parse().map_err(LoadError::damaged)?;
            nodes.push(history.add(node(&nodes, from)?, played).map_err(LoadError::damaged)?);
        }
        history.jump(node(&nodes, self.end)?);
        history.jump(node(&nodes, self.shown)?);
        Ok(nodes)
    }

    /// Whether every line of `other` is in this tree too.
    pub fn contains(&self, other: &Self) -> bool {
        let mut children = vec![Vec::new(); self.moves.len() + 1];
        for (number, (from, played)) in (1..).zip(self.steps()) {
            children.get_mut(from).into_iter().for_each(|children| children.push((played, number)));
        }
        let mut twins = vec![0];
        other.steps().all(|(from, played)| {
            let twin = twins.get(from).and_then(|&from: &usize| children[from].iter().find(|child| child.0 == played));
            twin.map(|&(_, number)| twins.push(number)).is_some()
        })
    }
}
