//! The exact solver for four in a row: null-window alpha-beta on bitboards.
//!
//! A score is for the side to move. It is 0 for a draw, 1 for a win with the winner's last possible disc, and one more
//! for each disc that the winner has to spare. A loss is the negative.

use super::{
    Bitboard, Book,
    bitboard::{Discs, Geometry},
    follow_up, ordering,
    table::{Bounds, Hash, Table},
};
use crate::Budget;
use arrayvec::ArrayVec;

/// With fewer empty squares, a search is quicker than a miss in the processor's cache.
const MIN_SQUARES_FOR_TABLE: i32 = 9;
/// From here up, the children are looked up before any is searched: an enhanced transposition cutoff.
const MIN_SQUARES_FOR_CHILD_LOOKUP: i32 = 15;
/// With more discs, a search seldom meets both a position and its mirror image.
pub(super) const MAX_MIRRORED_DISCS: i32 = 14;

pub struct ExactSolver {
    table: Table,
    /// The board that the table's entries are of.
    geometry: Geometry,
    square_values: [i32; 64],
    pub book: Option<&'static Book>,
}

impl ExactSolver {
    /// `memory` bounds the table, in bytes.
    pub fn new(memory: usize) -> Self {
        let geometry = Geometry::STANDARD;
        Self { table: Table::new(memory), geometry, square_values: ordering::square_values(geometry), book: None }
    }

    /// The position's score. `None` if the budget runs out first.
    pub fn score(&mut self, board: Bitboard, budget: &mut Budget) -> Option<i32> {
        let empty = board.empty_squares();
        let (mut lower, mut upper) = (-empty / 2, (empty + 1) / 2);
        while lower < upper {
            // A test of a quick win is a shallow search, so the tests work inwards from both ends.
            let beta = if upper > -lower { upper - upper / 4 } else { lower - lower / 4 + 1 };
            match self.bound(board, beta.clamp(lower + 1, upper), budget)? {
                bound if bound >= beta.clamp(lower + 1, upper) => lower = bound,
                bound => upper = bound,
            }
        }
        Some(lower)
    }

    /// Whether the position's score is at least this, which is quicker to tell than the score.
    pub fn scores_at_least(&mut self, board: Bitboard, score: i32, budget: &mut Budget) -> Option<bool> {
        Some(self.bound(board, score, budget)? >= score)
    }

    /// 1 for a win, 0 for a draw, and -1 for a loss.
    pub fn result(&mut self, board: Bitboard, budget: &mut Budget) -> Option<i32> {
        Some(if self.scores_at_least(board, 1, budget)? {
            1
        } else {
            i32::from(self.scores_at_least(board, 0, budget)?) - 1
        })
    }

    /// The first of these columns that scores at least `score`.
    pub fn first_reaching(
        &mut self,
        board: Bitboard,
        columns: impl Iterator<Item = u8>,
        score: i32,
        budget: &mut Budget,
    ) -> Option<u8> {
        for column in columns {
            match board.after(column) {
                Some(after) if self.scores_at_least(after, 1 - score, budget)? => {}
                _ => return Some(column),
            }
        }
        None
    }

    /// The columns of best play from a position with this score. The line stops early if the budget runs out.
    pub fn line(&mut self, board: Bitboard, mut score: i32, budget: &mut Budget) -> Vec<u8> {
        let (mut next, mut line) = (Some(board), Vec::new());
        while let Some(board) = next
            && let Some(column) = self.first_reaching(board, board.columns(), score, budget)
        {
            line.push(column);
            (next, score) = (board.after(column), -score);
        }
        line
    }

    /// A lower bound of at least `beta`, or an upper bound below it.
    fn bound(&mut self, board: Bitboard, beta: i32, budget: &mut Budget) -> Option<i32> {
        let (Bitboard { geometry, discs }, empty) = (board, board.empty_squares());
        if geometry.playable(discs.occupied) & discs.own_threats != 0 {
            return Some((empty + 1) / 2);
        } else if discs.safe_moves(geometry) == 0 {
            return Some(-empty / 2);
        } else if empty <= 2 {
            return Some(0);
        }
        if geometry != self.geometry {
            (self.geometry, self.square_values) = (geometry, ordering::square_values(geometry));
            self.table.clear();
        }
        if geometry == Geometry::STANDARD {
            Search::<true> { solver: self, budget }.root(discs, empty, beta)
        } else {
            Search::<false> { solver: self, budget }.root(discs, empty, beta)
        }
    }
}

/// The usual board has a search of its own, in which the masks and shifts are constants.
struct Search<'a, const IS_STANDARD: bool> {
    solver: &'a mut ExactSolver,
    budget: &'a mut Budget,
}

/// A position in which the mover cannot win at once, but has a move that does not lose at once.
#[derive(Clone, Copy)]
struct Node {
    discs: Discs,
    key: u64,
}

impl<const IS_STANDARD: bool> Search<'_, IS_STANDARD> {
    #[inline(always)]
    fn geometry(&self) -> Geometry {
        if IS_STANDARD { Geometry::STANDARD } else { self.solver.geometry }
    }

    #[inline(always)]
    fn node(&self, discs: Discs, empty: i32) -> Node {
        let geometry = self.geometry();
        let is_early = geometry.squares.count_ones() as i32 - empty <= MAX_MIRRORED_DISCS;
        Node { discs, key: if is_early { discs.symmetric_key(geometry) } else { discs.key(geometry) } }
    }

    fn root(&mut self, discs: Discs, empty: i32, beta: i32) -> Option<i32> {
        self.search(&self.node(discs, empty), empty, beta)
    }

    /// Runs [`Self::expand`] with the processor's instructions for counting and finding bits, where it has them.
    fn search(&mut self, node: &Node, empty: i32, beta: i32) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if let Some(instructions) = pulp::x86::V3::try_new() {
            return instructions.vectorize(
                #[inline(always)]
                || self.expand(node, empty, beta),
            );
        }
        self.expand(node, empty, beta)
    }

    #[inline(always)]
    fn known_bounds(&self, node: &Node, empty: i32) -> Bounds {
        let book = self.solver.book.filter(|book| IS_STANDARD && empty >= book.min_empty_squares());
        match book.and_then(|book| book.score(node.key)) {
            Some(score) => Bounds { lower: score, upper: score },
            None => self.solver.table.get(Hash::of(node.key)),
        }
    }

    /// A fail-soft test of whether the score reaches `beta`, with at least three empty squares.
    #[inline(always)]
    fn expand(&mut self, node: &Node, empty: i32, beta: i32) -> Option<i32> {
        let (geometry, first_node) = (self.geometry(), self.budget.nodes());
        if self.budget.tick() {
            return None;
        }
        let (worst, win_next_move) = (-(empty - 2) / 2, (empty - 1) / 2);
        if worst >= beta || win_next_move < beta {
            return Some(beta.clamp(worst, win_next_move));
        }
        let mut moves = node.discs.safe_moves(geometry);
        let uses_table = empty >= MIN_SQUARES_FOR_TABLE && moves & (moves - 1) != 0;
        let known = if uses_table { self.known_bounds(node, empty) } else { Bounds::NONE };
        if known.lower >= beta || known.upper < beta {
            return Some(beta.clamp(known.lower, known.upper));
        }

        let mut children = ArrayVec::<Node, { Geometry::MAX_WIDTH }>::new();
        // Each child's priority, over its index. The highest comes first.
        let mut order = [0; Geometry::MAX_WIDTH];
        while moves != 0 {
            let square = moves & moves.wrapping_neg();
            moves ^= square;
            let discs = node.discs.after(square, geometry);
            if discs.safe_moves(geometry) == 0 {
                return Some(win_next_move);
            }
            if let Some(bound) = follow_up::upper_bound(discs, empty - 1, geometry).filter(|&bound| -bound >= beta) {
                return Some(-bound);
            }
            let child = self.node(discs, empty - 1);
            if empty > MIN_SQUARES_FOR_TABLE {
                self.solver.table.prefetch(Hash::of(child.key));
            }
            let priority = ordering::priority(node.discs, square, discs, empty, geometry)
                + self.solver.square_values[square.trailing_zeros() as usize % 64];
            let (entry, mut place) = (priority << 4 | children.len() as i32, children.len());
            while place > 0 && order[place - 1] < entry {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = entry;
            children.push(child);
        }
        if win_next_move - 1 < beta || empty == 3 {
            return Some(win_next_move - 1);
        }

        let mut best = worst;
        if uses_table && empty >= MIN_SQUARES_FOR_CHILD_LOOKUP {
            let lower = children.iter().map(|child| -self.known_bounds(child, empty - 1).upper).max();
            best = lower.filter(|&lower| lower >= beta).unwrap_or(best);
        }
        for &entry in &order[..children.len()] {
            if best >= beta {
                break;
            }
            best = best.max(-self.search(&children[entry as usize & 15], empty - 1, 1 - beta)?);
        }
        if uses_table {
            let bounds = if best >= beta { Bounds { lower: best, ..known } } else { Bounds { upper: best, ..known } };
            self.solver.table.put(Hash::of(node.key), bounds, self.budget.nodes() - first_node);
        }
        Some(best)
    }
}
