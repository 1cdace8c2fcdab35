//! Iterative deepening over the moves at the root.

use super::{
    board::{Board, splitmix64},
    evaluator::Evaluator,
    limits::Limits,
    movegen::first_non_empty,
    params::PLY,
    score::{Score, WIN, is_decisive, win_at},
    search::{Node, Search},
    shape::ThreatFlags,
    square::{Square, SquareSet},
};
use takeback_rules::grid::Point;

/// What to search for, and for how long.
#[derive(Clone, Debug)]
pub struct Question {
    pub limits: Limits,
    /// How many of the best moves get an exact score and a line.
    pub multi_pv: usize,
    /// The root moves to choose from, like UCI's `searchmoves`. Empty means all.
    pub search_moves: Vec<Point>,
    /// Each root move gets a random bonus below this, drawn from `seed`, so that games differ.
    pub root_noise: Score,
    pub seed: u64,
    /// Whether to search even when there is only one move, to get its score.
    pub score_needed: bool,
}

impl Question {
    /// Asks for a move to play. A forced move is returned at once.
    pub fn best_move(limits: Limits) -> Self {
        Self { limits, multi_pv: 1, search_moves: Vec::new(), root_noise: 0, seed: 0, score_needed: false }
    }

    /// Asks for the best `multi_pv` moves, with their scores.
    pub fn best_lines(limits: Limits, multi_pv: usize) -> Self {
        Self { multi_pv, score_needed: true, ..Self::best_move(limits) }
    }
}

/// A principal variation, with its score for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PvLine {
    pub score: Score,
    /// The moves, of which there is at least one.
    pub moves: Vec<Point>,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchResult {
    /// The lines, the best first. There are none only when there is no legal move.
    pub lines: Vec<PvLine>,
    /// The last depth that was finished.
    pub depth: u8,
    pub nodes: u64,
}

impl SearchResult {
    /// `None` if there is no legal move.
    pub fn best_move(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }

    /// The best line's score, or zero if there is no legal move.
    pub fn score(&self) -> Score {
        self.lines.first().map_or(0, |line| line.score)
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    square: Square,
    score: Score,
    bonus: Score,
    /// How far the move's priority is below the best.
    priority_gap: i32,
}

const MAX_DEPTH: u8 = 64;

/// The state of iterative deepening, from which a later search can resume.
#[derive(Default)]
pub(super) struct RootState {
    /// The root moves, the best first.
    moves: Vec<RootMove>,
    /// The last depth that was finished.
    finished: u8,
    /// How many depths have ended with a mate score.
    decided: u8,
    /// The pass that was cut short, if only one line is wanted.
    unfinished: Option<AspirationPass>,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

impl RootState {
    /// The root moves, the best first.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().map(|root| root.square.point())
    }
}

/// One pass over the moves, within an aspiration window.
#[derive(Clone, Copy)]
struct AspirationPass {
    alpha: Score,
    beta: Score,
    /// By how much the window was last widened.
    width: Score,
    next_move: usize,
    best: Score,
}

impl AspirationPass {
    fn new(alpha: Score, beta: Score, width: Score) -> Self {
        Self { alpha: alpha.max(-WIN), beta: beta.min(WIN), width, next_move: 0, best: -WIN }
    }
}

impl<E: Evaluator> Search<'_, E> {
    /// Searches ever deeper, and calls `progress` after each finished depth.
    pub(super) fn iterative_deepening(
        &mut self,
        root_state: &mut RootState,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        if root_state.moves.is_empty() {
            root_state.moves = self.root_moves(question);
        }
        let lines = question.multi_pv.min(root_state.moves.len());
        if self.board.can_make(self.board.turn(), ThreatFlags::FIVE) {
            for five in &mut root_state.moves {
                five.score = win_at(1);
            }
            root_state.finished = 1;
            root_state.is_final = true;
        }
        let is_forced = root_state.moves.len() == 1 && !question.score_needed;
        root_state.is_final |= lines == 0 || is_forced || self.budget.depth() == 0;
        while !root_state.is_final && self.next_depth(root_state, lines) {
            progress(&self.result(&root_state.moves[..lines], root_state.finished));
        }
        self.result(&root_state.moves[..lines], root_state.finished)
    }

    /// Searches one depth further. Returns whether that depth was finished.
    fn next_depth(&mut self, root_state: &mut RootState, lines: usize) -> bool {
        let (depth, moves) = (root_state.finished + 1, &mut root_state.moves);
        let earlier = (lines > 1).then(|| moves.clone());
        for line in 0..lines {
            root_state.unfinished =
                self.aspiration_search(&mut moves[line..], depth, root_state.unfinished.filter(|_| lines == 1));
            if root_state.unfinished.is_some() {
                // Several lines are comparable only at one depth.
                if let Some(earlier) = earlier {
                    *moves = earlier;
                }
                return false;
            }
        }
        moves[..lines].sort_by_key(|root| -root.score);
        root_state.finished = depth;
        // A few more depths may find a shorter win, or a longer defence.
        root_state.decided += u8::from(is_decisive(moves[lines - 1].score) && is_decisive(moves[0].score));
        root_state.is_final = root_state.decided > 3
            || depth == self.budget.depth().min(MAX_DEPTH)
            || usize::from(depth) > 2 * self.board.free();
        true
    }

    fn root_moves(&self, question: &Question) -> Vec<RootMove> {
        let mut moves = Vec::new();
        let score = self.evaluator.evaluate(&self.accumulators[0], &self.board);
        self.evaluator.score_moves(
            &self.accumulators[0],
            &self.board,
            choices(&self.board, question),
            |square, priority| {
                let bonus =
                    (splitmix64(question.seed ^ square.index() as u64) % question.root_noise.max(1) as u64) as Score;
                moves.push(RootMove { square, score, bonus, priority_gap: -priority });
            },
        );
        moves.sort_by_key(|root| root.priority_gap);
        let least = moves.first().map_or(0, |root| root.priority_gap);
        for root in &mut moves {
            root.priority_gap -= least;
        }
        moves
    }

    /// Searches in an aspiration window around the last score, and widens it on a fail high or low. If it is stopped,
    /// it returns the pass to resume.
    fn aspiration_search(
        &mut self,
        moves: &mut [RootMove],
        depth: u8,
        unfinished: Option<AspirationPass>,
    ) -> Option<AspirationPass> {
        let expected = moves[0].score;
        let width = if depth < 4 || is_decisive(expected) { 2 * WIN } else { self.params.aspiration_width.max(1) };
        let mut pass = unfinished.unwrap_or(AspirationPass::new(expected - width, expected + width, width));
        while self.try_root_moves(moves, i32::from(depth) * PLY, &mut pass) {
            let width = if is_decisive(pass.best) { 2 * WIN } else { 2 * pass.width };
            pass = match pass.best {
                best if best <= pass.alpha => AspirationPass::new(best - width, pass.beta, width),
                best if best >= pass.beta => AspirationPass::new(pass.alpha, best + width, width),
                _ => return None,
            };
        }
        Some(pass)
    }

    /// Moves each new best move to the front as soon as it is found. Returns whether the pass was finished.
    fn try_root_moves(&mut self, moves: &mut [RootMove], depth: i32, pass: &mut AspirationPass) -> bool {
        while pass.next_move < moves.len() && pass.best < pass.beta {
            if self.budget.should_pause() {
                return false;
            }
            let (index, alpha) = (pass.next_move, pass.alpha.max(pass.best));
            let RootMove { square, bonus, priority_gap, .. } = moves[index];
            let plain = |bound: Score| if is_decisive(bound) { bound } else { bound - bonus };
            let node = Node { ply: 0, depth, alpha: plain(alpha), beta: plain(pass.beta), cut_node: false };
            let found = match index {
                0 => self.search_move(square, node, PLY),
                _ => self.search_late_move(square, node, PLY, self.params.root_reduction(depth, index, priority_gap)),
            };
            if self.budget.is_spent() {
                return false;
            }
            let score = if is_decisive(found) { found } else { found + bonus };
            if score > alpha {
                moves[index].score = score;
                moves[..=index].rotate_right(1);
            }
            pass.best = pass.best.max(score);
            pass.next_move += 1;
        }
        true
    }

    fn result(&mut self, moves: &[RootMove], depth: u8) -> SearchResult {
        let lines = moves
            .iter()
            .map(|root| PvLine { score: root.score, moves: self.principal_variation(root.square) })
            .collect();
        SearchResult { lines, depth, nodes: self.budget.nodes() }
    }

    /// Reads the principal variation from the table, and fills in the forced moves that the table does not hold.
    fn principal_variation(&mut self, first: Square) -> Vec<Point> {
        const LONGEST: usize = 24;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(square) = next.filter(|_| line.len() < LONGEST) {
            let wins = self.board.threat(square, self.board.turn()).has(ThreatFlags::FIVE);
            self.board.play(square);
            line.push(square.point());
            let stored = self.table.probe(self.board.hash(), 0).map(|tt_entry| tt_entry.best);
            next = obvious_move(&self.board)
                .or(stored.filter(|&best| self.board.candidates().contains(best)))
                .filter(|_| !wins);
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }
}

/// A five, a block or an open four.
fn obvious_move(board: &Board) -> Option<Square> {
    let urgent = || {
        if board.faces_four() {
            board.blocks().next().or(board.last_resort_moves().next())
        } else {
            board.moves_making(ThreatFlags::OPEN_FOUR).next()
        }
    };
    board.moves_making(ThreatFlags::FIVE).next().or_else(urgent)
}

fn choices(board: &Board, question: &Question) -> SquareSet {
    let size = board.rules().size();
    let centre = || (board.free() == size.area()).then(|| size.centre().into()).into_iter().collect();
    let asked = || question.search_moves.iter().map(|&point| point.into()).collect();
    // A search with no time at all must still take a win.
    let is_free_to_win = !question.score_needed && !board.faces_four();
    let open_fours = || if is_free_to_win { board.moves_making(ThreatFlags::OPEN_FOUR) } else { SquareSet::default() };
    first_non_empty(&[
        &|| board.moves_making(ThreatFlags::FIVE),
        &asked,
        &open_fours,
        &centre,
        &|| board.candidates(),
        &|| board.last_resort_moves(),
    ])
}
