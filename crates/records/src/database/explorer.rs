//! The opening explorer: which games reach a position, what was played from it, and how that scored.

use super::{
    IndexEntry,
    entry::{Cell, cell_of},
};
use crate::book::symmetries_into;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use takeback_rules::{
    row::{BySide, Finish, Move, Position, Side},
    symmetry::Symmetry,
};

/// The counts are of games, and the results are those of the side that made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveStats {
    pub played: Move,
    /// The games with this move, including those that are unfinished or have the move only in a variation.
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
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

/// A bit for each of the board's symmetries.
type Symmetries = u8;

/// A line whose stones are all in the position, under each of some symmetries.
#[derive(Clone, Copy)]
struct Prefix {
    symmetries: Symmetries,
    stones: usize,
    turn: Side,
}

pub struct Explorer {
    turn: Side,
    stones: usize,
    /// For each cell, the symmetries that take it to one of a side's stones in the position.
    fits: BySide<Vec<Symmetries>>,
    /// For each symmetry and cell, the move that stands for it in the position. Mirror images are one move.
    images: Vec<Vec<Cell>>,
    /// By cell.
    stats: Vec<MoveStats>,
    /// The prefixes of the line that is being followed, by their length.
    path: Vec<Prefix>,
    /// The last game's moves from the position, each with whether it is on the main line.
    continuations: Vec<(Cell, bool)>,
}

impl Explorer {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let symmetries: Vec<Symmetry> = position.rules().symmetries().collect();
        let fits_at = |side, point| {
            let bits = symmetries.iter().map(|symmetry| position.side_at(symmetry.apply(point, size)) == Some(side));
            bits.rev().fold(0, |set, bit| set << 1 | Symmetries::from(bit))
        };
        let own_symmetries = symmetries_into(position, position);
        // The upper right is where opening tables put a move.
        let representative = |point| {
            let images = own_symmetries.iter().map(|symmetry| symmetry.apply(point, size));
            Move::Place(images.max_by_key(|image| (image.y, image.x)).unwrap_or(point))
        };
        let images_under = |symmetry: &Symmetry| {
            let moves = size.points().map(|point| representative(symmetry.apply(point, size))).chain([Move::Pass]);
            moves.map(|played| cell_of(played, size)).collect()
        };
        let moves = size.points().map(Move::Place).chain([Move::Pass]);
        Self {
            turn: position.turn(),
            stones: size.area() - position.free_points(),
            fits: BySide::from_fn(|side| size.points().map(|point| fits_at(side, point)).collect()),
            images: symmetries.iter().map(images_under).collect(),
            stats: moves.map(|played| MoveStats { played, games: 0, wins: 0, draws: 0, losses: 0 }).collect(),
            path: Vec::new(),
            continuations: Vec::new(),
        }
    }

    fn with_stone(&self, before: Prefix, cell: Cell, side: Side) -> Prefix {
        match self.fits[side].get(usize::from(cell)) {
            Some(fits) => Prefix { symmetries: before.symmetries & fits, stones: before.stones + 1, ..before },
            None => before,
        }
    }

    fn is_the_position(&self, prefix: Prefix) -> bool {
        prefix.symmetries != 0 && prefix.stones == self.stones && prefix.turn == self.turn
    }

    /// Whether any line of a game reaches the position. The game must be on a board of the position's size.
    pub fn visit(&mut self, game: &IndexEntry) -> bool {
        let empty = Prefix { symmetries: Symmetries::MAX, stones: 0, turn: game.first_turn };
        let start = game.setup.iter().fold(empty, |prefix, &(cell, side)| self.with_stone(prefix, cell, side));
        self.continuations.clear();
        self.path.clear();
        self.path.push(start);
        let mut is_reached = self.is_the_position(start);
        for (number, variation) in game.variations.iter().enumerate() {
            self.path.truncate(variation.fork + 1);
            for (ply, &cell) in (variation.fork..).zip(&variation.cells) {
                let Some(&before) = self.path.get(ply) else { break };
                if self.is_the_position(before) {
                    let image = self.images[before.symmetries.trailing_zeros() as usize][usize::from(cell)];
                    self.continuations.push((image, number == 0 && ply < game.details.moves));
                }
                let after = Prefix { turn: !before.turn, ..self.with_stone(before, cell, before.turn) };
                if after.symmetries != 0 {
                    is_reached |= self.is_the_position(after);
                    self.path.push(after);
                }
            }
        }
        is_reached
    }

    /// Counts the game that was last visited: once for each move, and with its result where that is on its main line.
    pub fn count(&mut self, game: &IndexEntry) {
        self.continuations.sort_unstable_by_key(|&(cell, is_main)| (cell, !is_main));
        self.continuations.dedup_by_key(|&mut (cell, _)| cell);
        for &(cell, is_main) in &self.continuations {
            let stats = &mut self.stats[usize::from(cell)];
            stats.games += 1;
            match game.details.result.winner().filter(|_| is_main).map(|winner| Finish::of(self.turn, winner)) {
                Some(Finish::Win) => stats.wins += 1,
                Some(Finish::Draw) => stats.draws += 1,
                Some(Finish::Loss) => stats.losses += 1,
                None => {}
            }
        }
    }

    /// The most played first.
    pub fn into_moves(mut self) -> Vec<MoveStats> {
        self.stats.retain(|stats| stats.games > 0);
        self.stats.sort_by_key(|stats| Reverse(stats.games));
        self.stats
    }
}
