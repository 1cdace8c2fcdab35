//! Searches to the end of the game, on small or nearly full boards. Only this search proves draws.

use crate::{
    board::{Board, splitmix64},
    limits::Budget,
    shape::ThreatFlags,
    square::{SQUARES, Square},
};
use takeback_rules::row::{BySide, Rule, Side, win_lines};

pub struct ExhaustiveSearch<'a> {
    board: &'a mut Board,
    /// A hash table of solved positions: each slot is a key, with the result in its lowest bit.
    solved: &'a mut [u64],
    budget: &'a mut Budget,
    /// By win line: the stones on it.
    stones: Vec<BySide<u8>>,
    lines_through: Vec<Vec<u16>>,
}

impl<'a> ExhaustiveSearch<'a> {
    pub fn new(board: &'a mut Board, solved: &'a mut [u64], budget: &'a mut Budget) -> Self {
        let size = board.rules().size();
        let run = board.rules().run();
        let mut stones = Vec::new();
        let mut lines_through = vec![Vec::new(); SQUARES];
        for line in win_lines(size.width, size.height, run as u8) {
            let count = |side| line.points().filter(|&point| board.stone(point.into()) == Some(side)).count() as u8;
            let counts = BySide::from_fn(count);
            if counts.first == 0 || counts.second == 0 {
                for point in line.points() {
                    lines_through[Square::from(point).index()].push(stones.len() as u16);
                }
                stones.push(counts);
            }
        }
        Self { board, solved, budget, stones, lines_through }
    }

    /// Whether `maker` can force a win. `None` if the budget ran out.
    pub fn can_win(&mut self, maker: Side) -> Option<bool> {
        let turn = self.board.turn();
        let renju = self.board.rules().rule() == Rule::Renju;
        if self.board.can_make(turn, ThreatFlags::FIVE) {
            return Some(turn == maker);
        }
        if self.board.free() == 0 || self.is_out_of_reach(maker) {
            return Some(false);
        }
        // Black has only forbidden points left.
        if self.board.has_no_move() {
            self.board.pass();
            let answer = self.can_win(maker);
            self.board.pass();
            return answer;
        }
        if !renju && !self.board.faces_four() && self.board.can_make(turn, ThreatFlags::OPEN_FOUR) {
            return Some(turn == maker);
        }
        let key = splitmix64(self.board.hash() ^ maker as u64) | 2;
        let slot = (key >> 32) as usize % self.solved.len();
        if self.solved[slot] | 1 == key | 1 {
            return Some(self.solved[slot] & 1 == 1);
        }
        if self.budget.tick() {
            return None;
        }
        let mut answer = turn != maker;
        for square in self.moves(maker) {
            answer = self.can_win_after(square, maker)?;
            if answer == (turn == maker) {
                break;
            }
        }
        self.solved[slot] = key & !1 | u64::from(answer);
        Some(answer)
    }

    pub fn can_win_after(&mut self, square: Square, maker: Side) -> Option<bool> {
        let turn = self.board.turn();
        if self.board.threat(square, turn).has(ThreatFlags::FIVE) {
            return Some(turn == maker);
        }
        self.count_stone(square, turn, 1);
        self.board.play(square);
        let answer = self.can_win(maker);
        self.board.undo();
        self.count_stone(square, turn, -1);
        answer
    }

    fn count_stone(&mut self, square: Square, side: Side, change: i8) {
        for &line in &self.lines_through[square.index()] {
            let stones = &mut self.stones[usize::from(line)][side];
            *stones = stones.wrapping_add_signed(change);
        }
    }

    /// A line that `side` can still fill weighs twice as much with each stone on it.
    fn weight(stones: BySide<u8>, side: Side) -> u64 {
        u64::from(stones[!side] == 0) << stones[side]
    }

    /// The Erdős–Selfridge criterion: if the open lines weigh less than one full line, the other side, moving first,
    /// can block them all. The criterion holds only if that side is free to play anywhere.
    fn is_out_of_reach(&self, maker: Side) -> bool {
        let weight: u64 = self.stones.iter().map(|&stones| Self::weight(stones, maker)).sum();
        let after_own_move = weight << u8::from(self.board.turn() == maker);
        weight == 0 || (!self.board.rules().restricts(!maker) && after_own_move < 1 << self.board.rules().run())
    }

    /// The moves that do not lose at once, those on the heaviest lines first.
    fn moves(&self, maker: Side) -> Vec<Square> {
        let rule = self.board.rules().rule();
        let forced = self.board.forced_moves().filter(|_| rule != Rule::Renju || self.board.faces_four());
        let weight = |square: Square| -> u64 {
            let lines = self.lines_through[square.index()].iter().map(|&line| self.stones[usize::from(line)]);
            lines.map(|stones| 3 * Self::weight(stones, maker) + Self::weight(stones, !maker)).sum()
        };
        let mut moves: Vec<(u64, Square)> =
            forced.unwrap_or_else(|| self.board.legal_moves()).map(|square| (weight(square), square)).collect();
        moves.sort_by_key(|&weighed| std::cmp::Reverse(weighed));
        // In freestyle a stone never hurts its owner, so a point on no open line is the worst move.
        let useful =
            if rule == Rule::Freestyle { moves.partition_point(|&(weight, _)| weight > 0).max(1) } else { moves.len() };
        moves.into_iter().take(useful).map(|(_, square)| square).collect()
    }
}
