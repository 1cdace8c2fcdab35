//! What was played from a position in many games, and how it scored.

use super::transposition::{are_symmetric, find};
use crate::{
    game::{GameId, Key, RowGame},
    link::Link,
};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::HashSet};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    history::NodeId,
    row::{Finish, Move, Position},
};

const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionStats {
    /// How many games were searched.
    pub games: usize,
    /// The continuations, the most played first.
    pub moves: Vec<MoveStats>,
}

/// The counts are of games, and the results are those of the side that made the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveStats {
    pub played: Move,
    /// The games with this move, including those that are unfinished or have the move only in a variation.
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The latest games first.
    pub examples: Vec<ExampleGame>,
}

/// A game, at the move in question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExampleGame {
    pub id: GameId,
    pub name: String,
    /// When the game last changed, in milliseconds since 1970.
    pub updated: u64,
    pub link: String,
    pub shown: Key,
    /// The end of the line through that move.
    pub end: Key,
}

impl ExampleGame {
    fn of(game: &RowGame, node: NodeId, updated: u64) -> Self {
        let mut game = game.clone();
        game.history.jump(node);
        let (shown, end) = (game.shown_key(), Key::of_node(&game.history, game.history.end()));
        Self { id: game.id, link: Link::of_row(&game).to_string(), name: game.name, updated, shown, end }
    }
}

impl MoveStats {
    pub fn decided(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The mover's score in percent, with a draw as half a win.
    pub fn score(&self) -> Option<usize> {
        (100 * self.wins + 50 * self.draws + self.decided() / 2).checked_div(self.decided())
    }
}

impl PositionStats {
    pub fn count(&mut self, position: &Position, game: &RowGame, updated: u64) {
        self.games += 1;
        let history = &game.history;
        let mut continuations: Vec<_> =
            find(history, position).flat_map(|found| found.continuations(history)).collect();
        if continuations.is_empty() {
            return;
        }
        let result_line: HashSet<NodeId> = history.ancestry(game.main_end()).collect();
        let winner = game.ending().map(|ending| ending.winner);
        // A game counts once for a move, and with its result if it can.
        sort_by_key(&mut continuations, |(node, _)| !result_line.contains(node));
        let mut counted = HashSet::new();
        for (node, played) in continuations {
            let index = self.index_of(position, played);
            if !counted.insert(index) {
                continue;
            }
            let tally = &mut self.moves[index];
            tally.games += 1;
            match winner.filter(|_| result_line.contains(&node)).map(|winner| Finish::of(position.turn(), winner)) {
                Some(Finish::Win) => tally.wins += 1,
                Some(Finish::Draw) => tally.draws += 1,
                Some(Finish::Loss) => tally.losses += 1,
                None => {}
            }
            let rank = tally.examples.partition_point(|example| example.updated >= updated);
            if rank < MAX_EXAMPLES {
                tally.examples.insert(rank, ExampleGame::of(game, node, updated));
                tally.examples.truncate(MAX_EXAMPLES);
            }
        }
        sort_by_key(&mut self.moves, |tally| Reverse(tally.games));
    }

    fn index_of(&mut self, position: &Position, played: Move) -> usize {
        self.moves.iter().position(|tally| are_symmetric(position, tally.played, played)).unwrap_or_else(|| {
            self.moves.push(MoveStats { played, games: 0, wins: 0, draws: 0, losses: 0, examples: Vec::new() });
            self.moves.len() - 1
        })
    }
}
