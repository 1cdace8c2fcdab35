//! A board with gravity of any size and run, which keeps its evaluation up to date as discs are dropped and taken back.

use crate::{
    board::splitmix64,
    score::{MAX_EVAL, Score},
};
use takeback_rules::{
    grid::{Point, Size},
    row::{BySide, Position, Side, WinLine, win_lines},
};

/// What an unblocked line is worth, by the discs that it lacks.
const LINE_VALUES: [Score; 4] = [0, 24, 8, 3];
/// The extra for a threat on a row that its side gets as the board fills up.
const OWN_ROW_VALUE: Score = 60;

#[derive(Clone, Copy)]
struct Line {
    discs: BySide<u8>,
    /// The sum of the empty squares' indices, which names the gap once only one is left.
    gaps: usize,
}

pub struct Rack {
    size: Size,
    run: u8,
    lines: Vec<Line>,
    lines_through: Vec<Vec<usize>>,
    heights: Vec<u8>,
    /// For each square, the lines that a disc there would complete.
    threats: Vec<BySide<u8>>,
    /// For each square, the side that it falls to as the board fills up.
    owners: Vec<Side>,
    /// For the first side.
    value: Score,
    pub turn: Side,
    pub free_points: usize,
    pub hash: u64,
}

impl Rack {
    /// A line that is not `noticed` neither wins nor counts.
    pub fn new(position: &Position, noticed: impl FnMut(&WinLine) -> bool) -> Self {
        let (size, run) = (position.size(), position.rules().run() as u8);
        let mut rack = Self {
            size,
            run,
            lines: Vec::new(),
            lines_through: vec![Vec::new(); size.area()],
            heights: vec![0; size.width.into()],
            threats: vec![BySide::default(); size.area()],
            owners: size.points().map(|point| position.owner_of_row(point.y)).collect(),
            value: 0,
            turn: position.turn(),
            free_points: position.free_points(),
            hash: 0,
        };
        for line in win_lines(size.width, size.height, run).into_iter().filter(noticed) {
            line.points().for_each(|point| rack.lines_through[size.index(point)].push(rack.lines.len()));
            rack.lines.push(Line { discs: BySide::default(), gaps: line.points().map(|at| size.index(at)).sum() });
        }
        for point in size.points() {
            if let Some(side) = position.side_at(point) {
                rack.heights[usize::from(point.x)] += 1;
                rack.update(size.index(point), side, 1);
            }
        }
        rack
    }

    /// The columns with room, from the centre outwards.
    pub fn columns(&self) -> impl Iterator<Item = u8> {
        super::from_the_centre(self.size.width).filter(|&x| self.heights[usize::from(x)] < self.size.height)
    }

    pub fn landing(&self, x: u8) -> Point {
        Point { x, y: self.heights[usize::from(x)] }
    }

    pub fn wins_in(&self, column: u8, side: Side) -> bool {
        self.threats[self.size.index(self.landing(column))][side] > 0
    }

    /// For the side to move.
    pub fn evaluate(&self) -> Score {
        (if self.turn == Side::First { self.value } else { -self.value }).clamp(-MAX_EVAL, MAX_EVAL)
    }

    pub fn play(&mut self, column: u8) {
        self.update(self.size.index(self.landing(column)), self.turn, 1);
        self.heights[usize::from(column)] += 1;
        (self.turn, self.free_points) = (!self.turn, self.free_points - 1);
    }

    pub fn take_back(&mut self, column: u8) {
        (self.turn, self.free_points) = (!self.turn, self.free_points + 1);
        self.heights[usize::from(column)] -= 1;
        self.update(self.size.index(self.landing(column)), self.turn, -1);
    }

    /// Adds a disc to the lines through its square, or with a `step` of -1 takes it off.
    fn update(&mut self, square: usize, side: Side, step: i8) {
        self.hash ^= splitmix64((2 * square + side.index()) as u64);
        for nth in 0..self.lines_through[square].len() {
            let index = self.lines_through[square][nth];
            self.count(self.lines[index], -1);
            let line = &mut self.lines[index];
            line.discs[side] = line.discs[side].wrapping_add_signed(step);
            line.gaps = line.gaps.wrapping_add_signed(-isize::from(step) * square as isize);
            self.count(self.lines[index], 1);
        }
    }

    fn count(&mut self, Line { discs, gaps }: Line, step: i8) {
        let (side, sign) = match (discs.first, discs.second) {
            (1.., 0) => (Side::First, step),
            (0, 1..) => (Side::Second, -step),
            _ => return,
        };
        let lacking = usize::from(self.run - discs[side]);
        let mut value = LINE_VALUES.get(lacking).copied().unwrap_or(1);
        if lacking == 1 {
            self.threats[gaps][side] = self.threats[gaps][side].wrapping_add_signed(step);
            value += if self.owners[gaps] == side { OWN_ROW_VALUE } else { 0 };
        }
        self.value += Score::from(sign) * value;
    }
}
