//! Checks a proof tree by trying every legal defence, listed or not. It shares nothing with the solver but the rules.

use super::{ProofNode, grid::Grid};
use crate::{
    grid::Point,
    row::{Move, Position, Side},
};
use std::collections::HashSet;

/// Why a tree is no proof. Each has the moves that lead to the flaw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofFlaw {
    /// A line as it is written has an illegal move, has several moves for the winner, or does not end in its win.
    BadLine(Vec<Move>),
    /// The tree has no answer to the last of these moves.
    Unanswered(Vec<Move>),
}

/// Checks that `winner` wins from `position` by following `tree`, whatever the other side plays. A side with a legal move
/// is taken to place a stone.
///
/// ```
/// use takeback_rules::row::{Move, Position, ProofNode, Rules, Side, check_proof};
/// let mut position = Position::new(Rules::TIC_TAC_TOE);
/// for square in ["a1", "b1", "a2", "b2"] {
///     position = position.place(square.parse()?)?;
/// }
/// let tree = [ProofNode { played: Move::Place("a3".parse()?), replies: Vec::new() }];
/// assert!(check_proof(&position, Side::First, &tree).is_ok());
/// assert!(check_proof(&position, Side::Second, &tree).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_proof(position: &Position, winner: Side, tree: &[ProofNode]) -> Result<(), ProofFlaw> {
    check_lines(position, winner, tree).map_err(ProofFlaw::BadLine)?;
    if position.is_over() {
        return Ok(());
    } else if position.has_gravity() {
        return check_columns(position, winner, tree).map_err(ProofFlaw::Unanswered);
    }
    let (mut checker, grid) = (Checker::default(), Grid::new(position));
    let checked = if grid.turn == winner { checker.attack(&grid, &tree[0]) } else { checker.defences(&grid, tree) };
    checked.map_err(ProofFlaw::Unanswered)
}

/// An error has the moves that lead to the flaw.
type Checked = Result<(), Vec<Move>>;

fn after(played: Move, checked: Checked) -> Checked {
    checked.map_err(|line| [vec![played], line].concat())
}

fn require(holds: bool) -> Checked {
    if holds { Ok(()) } else { Err(Vec::new()) }
}

fn check_lines(position: &Position, winner: Side, tree: &[ProofNode]) -> Checked {
    require(position.winner() == tree.is_empty().then_some(winner) && (position.turn() != winner || tree.len() < 2))?;
    tree.iter().try_for_each(|node| {
        let next = position.play_legal(node.played).map_err(|_| Vec::new());
        after(node.played, next.and_then(|next| check_lines(&next, winner, &node.replies)))
    })
}

/// Under gravity, only a defence that loses at once may be left out.
fn check_columns(position: &Position, winner: Side, tree: &[ProofNode]) -> Checked {
    position.legal_moves().try_for_each(|point| {
        let (played, next) = (Move::Place(point), position.place(point).map_err(|_| Vec::new())?);
        after(
            played,
            match tree.iter().find(|node| node.played == played) {
                Some(node) => check_columns(&next, winner, &node.replies),
                None => require(position.turn() == winner || next.has_winning_move()),
            },
        )
    })
}

#[derive(Default)]
struct Checker {
    /// The last open four that won, which tends to beat the next defence too.
    open_four: Option<Point>,
    /// The loser's spare fours can come in any order, so each position after a block is checked once against a list.
    blocked: HashSet<(Grid, *const ProofNode)>,
}

impl Checker {
    fn attack(&mut self, grid: &Grid, attack: &ProofNode) -> Checked {
        if !grid.fives[grid.turn].is_empty() {
            return Ok(());
        }
        let point = attack.played.stone().filter(|&point| grid.is_legal(point)).ok_or(Vec::new())?;
        after(attack.played, self.defences(&grid.place(point), &attack.replies))
    }

    fn defences(&mut self, grid: &Grid, listed: &[ProofNode]) -> Checked {
        if let Some(&five) = grid.fives[grid.turn].first() {
            return Err(vec![Move::Place(five)]);
        }
        let mut replies = grid.legal_moves().map(|point| (Move::Place(point), grid.place(point))).peekable();
        let pass = replies.peek().is_none().then(|| (Move::Pass, grid.pass()));
        replies.chain(pass).try_for_each(|(reply, next)| after(reply, self.answer(&next, reply, listed)))
    }

    /// Tries each way in which the tree may answer `reply`, which has led to `grid`.
    fn answer(&mut self, grid: &Grid, reply: Move, listed: &[ProofNode]) -> Checked {
        let mut checked = require(!grid.fives[grid.turn].is_empty());
        for played in [reply, Move::Pass] {
            if checked.is_err()
                && let Some(attack) =
                    listed.iter().find(|node| node.played == played).and_then(|node| node.replies.first())
            {
                checked = self.attack(grid, attack);
            }
        }
        checked
            .or_else(|line| (self.wins_by_blocking(grid, listed) || self.has_open_four(grid)).then_some(()).ok_or(line))
    }

    fn wins_by_blocking(&mut self, grid: &Grid, listed: &[ProofNode]) -> bool {
        let faces_four = |grid: &Grid, side: Side| !grid.fives[!side].is_empty();
        faces_four(grid, grid.turn)
            && grid.legal_moves().map(|point| grid.place(point)).filter(|next| !faces_four(next, grid.turn)).any(
                |next| {
                    let key = (next, listed.as_ptr());
                    self.blocked.contains(&key) || self.defences(&key.0, listed).is_ok() && self.blocked.insert(key)
                },
            )
    }

    fn has_open_four(&mut self, grid: &Grid) -> bool {
        let mut moves = self.open_four.filter(|&point| grid.is_legal(point)).into_iter().chain(grid.legal_moves());
        let found = moves.find(|&point| is_unstoppable(&grid.place(point)));
        self.open_four = found.or(self.open_four);
        found.is_some()
    }
}

/// Whether the side that has just moved makes five next, whatever the reply.
fn is_unstoppable(grid: &Grid) -> bool {
    let fives = &grid.fives[!grid.turn];
    let stops = |point| grid.is_legal(point) && grid.place(point).fives[!grid.turn].is_empty();
    // Only under caro can a stone stop a five from beside it.
    let can_stop = || if grid.is_caro() { grid.legal_moves().any(stops) } else { fives.len() == 1 && stops(fives[0]) };
    grid.fives[grid.turn].is_empty() && !fives.is_empty() && !can_stop()
}
