//! Iterative deepening over the moves at the root.

use super::{
    board::{Board, scramble},
    evaluator::Evaluator,
    limits::Limits,
    score::{Score, WIN, is_decisive, win_at},
    search::{Search, Task},
    shape::Threat,
    spot::{Spot, SpotSet},
    tuning::PLY,
};
use takeback_rules::grid::Point;

/// What a search is asked for.
#[derive(Clone, Debug)]
pub struct Question {
    pub limits: Limits,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    /// The moves to choose from. If empty, all.
    pub among: Vec<Point>,
    /// The noise at the root: each move gets a random bonus below this, drawn from `seed`, so that games differ.
    pub whim: Score,
    pub seed: u64,
    /// Whether to go on when there is only one move, for the sake of its score.
    pub score_needed: bool,
}

impl Question {
    pub fn best_move(limits: Limits) -> Self {
        Self { limits, lines: 1, among: Vec::new(), whim: 0, seed: 0, score_needed: false }
    }

    pub fn best_lines(limits: Limits, lines: usize) -> Self {
        Self { lines, score_needed: true, ..Self::best_move(limits) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The best first. Empty only when there is no legal move.
    pub lines: Vec<Line>,
    pub depth: u8,
    pub nodes: u64,
}

impl Answer {
    pub fn best_move(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }

    pub fn score(&self) -> Score {
        self.lines.first().map_or(0, |line| line.score)
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    spot: Spot,
    score: Score,
    bonus: Score,
    /// How far its priority is below the best.
    priority_gap: i32,
}

const DEEPEST: u8 = 64;

/// How far the deepening has come. A search that is given it goes on from there.
#[derive(Default)]
pub(super) struct Deepening {
    /// The best first.
    moves: Vec<RootMove>,
    finished: u8,
    /// How many depths have seen the end of the game.
    decided: u8,
    /// The pass that was cut short, if only one line is wanted.
    unfinished: Option<Pass>,
    /// More time would change nothing.
    pub is_final: bool,
}

impl Deepening {
    /// The best first.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().map(|root| root.spot.point())
    }
}

/// One pass over the moves, within an aspiration window.
#[derive(Clone, Copy)]
struct Pass {
    alpha: Score,
    beta: Score,
    /// By how much the window was last widened.
    width: Score,
    next_move: usize,
    best: Score,
}

impl Pass {
    fn new(alpha: Score, beta: Score, width: Score) -> Self {
        Self { alpha: alpha.max(-WIN), beta: beta.min(WIN), width, next_move: 0, best: -WIN }
    }
}

impl<E: Evaluator> Search<'_, E> {
    /// Searches ever deeper, and tells `progress` of each depth finished.
    pub(super) fn deepen(
        &mut self,
        so_far: &mut Deepening,
        question: &Question,
        progress: &mut dyn FnMut(&Answer),
    ) -> Answer {
        if so_far.moves.is_empty() {
            so_far.moves = self.root_moves(question);
        }
        let lines = question.lines.min(so_far.moves.len());
        if self.board.can_make(self.board.turn(), Threat::FIVE) {
            for five in &mut so_far.moves {
                five.score = win_at(1);
            }
            so_far.finished = 1;
            so_far.is_final = true;
        }
        let is_forced = so_far.moves.len() == 1 && !question.score_needed;
        so_far.is_final |= lines == 0 || is_forced || self.budget.depth() == 0;
        while !so_far.is_final && self.next_depth(so_far, lines) {
            progress(&self.answer(&so_far.moves[..lines], so_far.finished));
        }
        self.answer(&so_far.moves[..lines], so_far.finished)
    }

    /// Tells whether the depth was finished.
    fn next_depth(&mut self, so_far: &mut Deepening, lines: usize) -> bool {
        let (depth, moves) = (so_far.finished + 1, &mut so_far.moves);
        let earlier = (lines > 1).then(|| moves.clone());
        for line in 0..lines {
            so_far.unfinished = self.aspire(&mut moves[line..], depth, so_far.unfinished.filter(|_| lines == 1));
            if so_far.unfinished.is_some() {
                // Several lines are comparable only at one depth.
                if let Some(earlier) = earlier {
                    *moves = earlier;
                }
                return false;
            }
        }
        moves[..lines].sort_by_key(|root| -root.score);
        so_far.finished = depth;
        // A few more depths may find a shorter win, or a longer defence.
        so_far.decided += u8::from(is_decisive(moves[lines - 1].score) && is_decisive(moves[0].score));
        so_far.is_final = so_far.decided > 3
            || depth == self.budget.depth().min(DEEPEST)
            || usize::from(depth) > 2 * self.board.free();
        true
    }

    fn root_moves(&self, question: &Question) -> Vec<RootMove> {
        let mut moves = Vec::new();
        let score = self.evaluator.evaluate(&self.totals[0], &self.board);
        self.evaluator.rank(&self.totals[0], &self.board, choices(&self.board, question), |spot, priority| {
            let bonus = (scramble(question.seed ^ spot.index() as u64) % question.whim.max(1) as u64) as Score;
            moves.push(RootMove { spot, score, bonus, priority_gap: -priority });
        });
        moves.sort_by_key(|root| root.priority_gap);
        let least = moves.first().map_or(0, |root| root.priority_gap);
        for root in &mut moves {
            root.priority_gap -= least;
        }
        moves
    }

    /// Expects the last score, and widens the window on a surprise. If it is cut short, it gives the pass to go on with.
    fn aspire(&mut self, moves: &mut [RootMove], depth: u8, unfinished: Option<Pass>) -> Option<Pass> {
        let expected = moves[0].score;
        let width = if depth < 4 || is_decisive(expected) { 2 * WIN } else { self.margins.aspiration_width.max(1) };
        let mut pass = unfinished.unwrap_or(Pass::new(expected - width, expected + width, width));
        while self.try_root_moves(moves, i32::from(depth) * PLY, &mut pass) {
            let width = if is_decisive(pass.best) { 2 * WIN } else { 2 * pass.width };
            pass = match pass.best {
                best if best <= pass.alpha => Pass::new(best - width, pass.beta, width),
                best if best >= pass.beta => Pass::new(pass.alpha, best + width, width),
                _ => return None,
            };
        }
        Some(pass)
    }

    /// Brings the best move to the front, as soon as it is found. Tells whether the pass was finished.
    fn try_root_moves(&mut self, moves: &mut [RootMove], depth: i32, pass: &mut Pass) -> bool {
        while pass.next_move < moves.len() && pass.best < pass.beta {
            if self.budget.calls_for_a_pause() {
                return false;
            }
            let (index, alpha) = (pass.next_move, pass.alpha.max(pass.best));
            let RootMove { spot, bonus, priority_gap, .. } = moves[index];
            let plain = |bound: Score| if is_decisive(bound) { bound } else { bound - bonus };
            let task = Task { ply: 0, depth, alpha: plain(alpha), beta: plain(pass.beta), expects_cut: false };
            let found = match index {
                0 => self.try_move(spot, task, PLY),
                _ => self.try_later_move(spot, task, PLY, self.margins.root_reduction(depth, index, priority_gap)),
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

    fn answer(&mut self, moves: &[RootMove], depth: u8) -> Answer {
        let lines = moves.iter().map(|root| Line { score: root.score, moves: self.expected_line(root.spot) }).collect();
        Answer { lines, depth, nodes: self.budget.nodes() }
    }

    /// Follows the table's moves, and the forced ones that it does not hold.
    fn expected_line(&mut self, first: Spot) -> Vec<Point> {
        const LONGEST: usize = 24;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(spot) = next.filter(|_| line.len() < LONGEST) {
            let wins = self.board.threat(spot, self.board.turn()).has(Threat::FIVE);
            self.board.play(spot);
            line.push(spot.point());
            let stored = self.table.get(self.board.hash(), 0).map(|known| known.best);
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
fn obvious_move(board: &Board) -> Option<Spot> {
    let urgent = || {
        if board.faces_four() {
            board.blocks().next().or(last_stand(board).next())
        } else {
            board.moves_making(Threat::OPEN_FOUR).next()
        }
    };
    board.moves_making(Threat::FIVE).next().or_else(urgent)
}

/// In a lost position, blocking something still gives a human the chance to slip.
pub fn last_stand(board: &Board) -> SpotSet {
    let threat = if board.faces_four() { Threat::FIVE } else { Threat::OPEN_FOUR };
    let blocks: SpotSet = board.spots(!board.turn(), threat).filter(|&spot| board.allows(spot)).collect();
    if blocks.is_empty() { board.legal_moves() } else { blocks }
}

fn choices(board: &Board, question: &Question) -> SpotSet {
    let size = board.rules().size();
    let centre = || (board.free() == size.area()).then(|| size.centre().into()).into_iter().collect();
    let asked = || question.among.iter().map(|&point| point.into()).collect();
    // A search with no time at all must still take a win.
    let is_free_to_win = !question.score_needed && !board.faces_four();
    let open_fours = || if is_free_to_win { board.moves_making(Threat::OPEN_FOUR) } else { SpotSet::default() };
    first_with_any(&[
        &|| board.moves_making(Threat::FIVE),
        &asked,
        &open_fours,
        &centre,
        &|| board.candidates(),
        &|| last_stand(board),
    ])
}

/// The first of these sets of moves that is not empty.
pub fn first_with_any(in_order: &[&dyn Fn() -> SpotSet]) -> SpotSet {
    in_order.iter().map(|moves| moves()).find(|moves| !moves.is_empty()).unwrap_or_default()
}
