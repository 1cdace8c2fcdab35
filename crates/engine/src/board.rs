//! The engine's mutable board, with make and unmake. Each empty square's shapes and threats are updated incrementally.
//!
//! Short loops in `play` and `undo` are written out, since a build that is optimised for size would not unroll them.

use super::{
    line,
    line::{LOW_BITS, LineClassifier, LineInfo},
    shape::{LineShape, ThreatFlags},
    square::{SQUARES, STRIDE, Square, SquareSet},
};
use bytemuck::cast;
use std::mem::replace;
use takeback_rules::row::{BySide, Position, Rules, Side};
use wide::u8x16;

type ThreatTables = BySide<&'static [ThreatFlags; 1 << 16]>;

/// The four lines through an empty square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareLines {
    /// The network's pattern id for each direction.
    pub patterns: [u16; 4],
    /// For each side, the shape that a stone would make: a nibble for each direction.
    pub shapes: [u16; 2],
}

impl SquareLines {
    #[inline(always)]
    fn set(&mut self, direction: usize, info: LineInfo) {
        self.patterns[direction] = info.pattern;
        // Both sides' nibbles are set in one step.
        let (old, new): (u32, u32) = (cast(self.shapes), cast([u16::from(info.shapes[0]), info.shapes[1].into()]));
        self.shapes = cast(old & !(0x000f_000f << (4 * direction)) | new << (4 * direction));
    }

    #[inline(always)]
    fn threats(&self, tables: ThreatTables) -> BySide<u8> {
        let [first, second] = self.shapes;
        BySide { first: tables.first[usize::from(first)].0, second: tables.second[usize::from(second)].0 }
    }
}

/// A square as it was before a move changed it.
#[derive(Clone, Copy, Default)]
pub(crate) struct SquareChange {
    pub before: SquareLines,
    pub square: Square,
    threats: BySide<u8>,
}

/// What `undo` needs to take a move back.
#[derive(Clone, Copy)]
struct UndoInfo {
    square: Square,
    first_change: usize,
    threats: BySide<u8>,
    present: BySide<ThreatFlags>,
}

/// A position that is searched in place, by [`Board::play`] and [`Board::undo`].
#[derive(Clone)]
pub struct Board {
    rules: Rules,
    classifier: LineClassifier,
    threat_tables: ThreatTables,
    lines: [[u64; 2 * STRIDE]; 4],
    cells: [SquareLines; SQUARES],
    /// Each square's [`ThreatFlags`]. They are zero on taken squares and off the board.
    threats: BySide<[u8; SQUARES]>,
    /// The union of each side's flags over the board.
    present: BySide<ThreatFlags>,
    taken: [u32; STRIDE],
    free: usize,
    turn: Side,
    hash: u64,
    undo_stack: Vec<UndoInfo>,
    /// The changes of every move played. The list is grown in advance, so that a move need not check for room.
    changes: Vec<SquareChange>,
    changes_used: usize,
}

/// A move changes at most the other points on its four lines.
const MAX_CHANGES: usize = 128;
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

impl Board {
    pub fn new(position: &Position) -> Self {
        Self::with_classifier(position, LineClassifier::new(position.rules()))
    }

    /// A board that uses no look-up tables. It is slow, and is the reference that tests hold the tables to.
    pub fn without_tables(position: &Position) -> Self {
        Self::with_classifier(position, LineClassifier::general(position.rules()))
    }

    fn with_classifier(position: &Position, classifier: LineClassifier) -> Self {
        let rules = position.rules();
        let size = position.size();
        let identity = u64::from_le_bytes([size.width, size.height, rules.run() as u8, rules.rule() as u8, 1, 0, 0, 0]);
        let mut board = Self {
            rules,
            classifier,
            threat_tables: BySide::from_fn(|side| ThreatFlags::table(rules.restricts(side))),
            lines: [[u64::MAX; 2 * STRIDE]; 4],
            cells: [SquareLines::default(); SQUARES],
            threats: BySide::from_fn(|_| [0; SQUARES]),
            present: BySide::default(),
            taken: [0; STRIDE],
            free: 0,
            turn: position.turn(),
            hash: splitmix64(identity),
            undo_stack: Vec::new(),
            changes: Vec::new(),
            changes_used: 0,
        };
        for point in size.points() {
            board.toggle_code(point.into(), line::WALL);
            match position.side_at(point) {
                Some(side) => board.toggle_stone(point.into(), side),
                None => board.free += 1,
            }
        }
        for square in board.free_squares() {
            for direction in 0..4 {
                let (line, at) = square.on_line(direction);
                board.cells[square.index()].set(direction, classifier.read(board.lines[direction][line], at));
            }
            let threats = board.cell(square).threats(board.threat_tables);
            replace_threats(&mut board.threats, square, threats);
        }
        board.refresh_present();
        board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many squares are empty.
    pub fn free(&self) -> usize {
        self.free
    }

    /// The Zobrist hash, which covers the rules and the side to move too.
    pub fn hash(&self) -> u64 {
        self.hash ^ (self.turn as u64).wrapping_mul(TURN_KEY)
    }

    /// What [`Board::hash`] would be after a move.
    #[inline(always)]
    pub(super) fn hash_after(&self, square: Square) -> u64 {
        self.hash() ^ TURN_KEY ^ stone_key(square, self.turn)
    }

    pub(super) fn hash_after_pass(&self) -> u64 {
        self.hash() ^ TURN_KEY
    }

    /// The lines through an empty square. For the last move's square, they tell what that move made.
    pub fn cell(&self, square: Square) -> &SquareLines {
        &self.cells[square.index()]
    }

    pub(crate) fn shapes(&self, square: Square, side: Side) -> [LineShape; 4] {
        LineShape::unpack(self.cell(square).shapes[side.index()])
    }

    /// What `side` would make by playing on `square`.
    pub fn threat(&self, square: Square, side: Side) -> ThreatFlags {
        ThreatFlags(self.threats[side][square.index()])
    }

    /// Whether renju may forbid a point with these lines to black.
    #[inline(always)]
    pub fn may_forbid(&self, cell: &SquareLines) -> bool {
        self.rules.restricts(Side::First)
            && self.threat_tables.first[usize::from(cell.shapes[0])].has(ThreatFlags::MAYBE_FORBIDDEN)
    }

    /// Whether `side` can make any of these threats somewhere.
    pub fn can_make(&self, side: Side, any_of: ThreatFlags) -> bool {
        self.present[side].has(any_of)
    }

    pub fn stone(&self, square: Square) -> Option<Side> {
        let found = self.lines[0][square.y()] >> (2 * square.x()) & 3;
        Side::ALL.iter().copied().find(|&side| line::code(side) == found)
    }

    /// The last move, and the squares that it changed. Panics if no move was played.
    #[inline]
    pub(crate) fn last_changes(&self) -> (Square, &[SquareChange]) {
        let last = self.undo_stack[self.undo_stack.len() - 1];
        (last.square, &self.changes[last.first_change..self.changes_used])
    }

    /// Makes a move on an empty square, without checking that it is legal.
    pub fn play(&mut self, square: Square) {
        let threats = replace_threats(&mut self.threats, square, BySide::default());
        self.undo_stack.push(UndoInfo { square, first_change: self.changes_used, threats, present: self.present });
        if self.changes.len() < self.changes_used + MAX_CHANGES {
            self.changes.resize(2 * (self.changes_used + MAX_CHANGES), SquareChange::default());
        }
        self.toggle_stone(square, self.turn);
        let classifier = self.classifier;
        match classifier.look_up() {
            Some(look_up) => {
                self.refresh_line(square, 0, look_up);
                self.refresh_line(square, 1, look_up);
                self.refresh_line(square, 2, look_up);
                self.refresh_line(square, 3, look_up);
            }
            None => {
                (0..4).for_each(|direction| self.refresh_line(square, direction, |line, at| classifier.read(line, at)))
            }
        }
        self.refresh_present();
        self.free -= 1;
        self.turn = !self.turn;
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) {
        let Some(last) = self.undo_stack.pop() else { return };
        for change in &self.changes[last.first_change..self.changes_used] {
            self.cells[change.square.index()] = change.before;
            replace_threats(&mut self.threats, change.square, change.threats);
        }
        replace_threats(&mut self.threats, last.square, last.threats);
        self.changes_used = last.first_change;
        self.present = last.present;
        self.free += 1;
        self.turn = !self.turn;
        self.toggle_stone(last.square, self.turn);
    }

    /// A null move. Passing again undoes it.
    pub(crate) fn pass(&mut self) {
        self.turn = !self.turn;
    }

    /// The points where `side` makes any of these threats.
    #[inline]
    pub fn squares_making(&self, side: Side, any_of: ThreatFlags) -> SquareSet {
        let mut found = SquareSet::default();
        if self.can_make(side, any_of) {
            let marked = |half: u8x16| !(half & u8x16::splat(any_of.0)).simd_eq(u8x16::splat(0)).to_bitmask() & 0xffff;
            for (y, [left, right]) in self.threat_rows(side).enumerate() {
                found.add_row(y, marked(left) | marked(right) << 16);
            }
        }
        found
    }

    pub fn free_squares(&self) -> SquareSet {
        self.free_where(|_| u32::MAX)
    }

    /// The empty points within two of a stone, or three along a line: where sensible moves are.
    pub fn near_squares(&self) -> SquareSet {
        self.free_where(|y| {
            let row = |dy| self.taken_in_row(y, dy);
            let close = row(-2) | row(-1) | row(0) | row(1) | row(2);
            let far = row(-3) | row(0) | row(3);
            close << 2 | close << 1 | close | close >> 1 | close >> 2 | far << 3 | far | far >> 3
        })
    }

    /// The empty points that touch a stone.
    pub(super) fn touching_squares(&self) -> SquareSet {
        self.free_where(|y| {
            let row = |dy| self.taken_in_row(y, dy);
            let close = row(-1) | row(0) | row(1);
            close << 1 | close | close >> 1
        })
    }

    /// The empty points on one line through `square` that are close enough to change its shapes.
    pub(crate) fn within_reach(&self, square: Square, direction: usize) -> impl Iterator<Item = (Square, i32)> + use<> {
        let (line, at) = square.on_line(direction);
        let mut gaps = gaps_near(self.lines[direction][line], at, self.classifier.reach) & !(1 << (2 * at));
        std::iter::from_fn(move || {
            let steps = (gaps != 0).then(|| gaps.trailing_zeros() as i32 / 2 - at as i32)?;
            gaps &= gaps - 1;
            Some((square.along(direction, steps), steps))
        })
    }

    /// What `side` would still make on `square`, if the other side first played `steps` along from it.
    pub(crate) fn threat_after_block(&self, square: Square, side: Side, direction: usize, steps: i32) -> ThreatFlags {
        let (line, at) = square.on_line(direction);
        let blocked = self.lines[direction][line] | line::code(!side) << (2 * at.wrapping_add_signed(steps));
        let mut cell = *self.cell(square);
        cell.set(direction, self.classifier.read(blocked, at));
        self.threat_tables[side][usize::from(cell.shapes[side.index()])]
    }

    #[inline(always)]
    fn taken_in_row(&self, y: usize, offset: isize) -> u32 {
        self.taken[y.wrapping_add_signed(offset) % STRIDE]
    }

    fn free_where(&self, wanted: impl Fn(usize) -> u32) -> SquareSet {
        let size = self.rules.size();
        let mut found = SquareSet::default();
        for y in 0..usize::from(size.height) {
            found.add_row(y, wanted(y) & !self.taken[y % STRIDE] & ((1 << size.width) - 1));
        }
        found
    }

    #[inline(always)]
    fn refresh_line(&mut self, played: Square, direction: usize, read: impl Fn(u64, u32) -> LineInfo) {
        let (line, at) = played.on_line(direction);
        let line = self.lines[direction][line];
        let mut gaps = gaps_near(line, at, self.classifier.reach_by_side[self.turn]);
        let mut used = self.changes_used;
        let changes = &mut self.changes[..];
        let tables = self.threat_tables;
        while gaps != 0 {
            let gap = gaps.trailing_zeros() / 2;
            gaps &= gaps - 1;
            let square = played.along(direction, gap as i32 - at as i32);
            let (cell, change) = (&mut self.cells[square.index()], &mut changes[used]);
            (change.square, change.before) = (square, *cell);
            cell.set(direction, read(line, gap));
            change.threats = replace_threats(&mut self.threats, square, cell.threats(tables));
            used += 1;
        }
        self.changes_used = used;
    }

    #[inline(always)]
    fn threat_rows(&self, side: Side) -> impl Iterator<Item = [u8x16; 2]> {
        let rows: &[[[u8; 16]; 2]] = bytemuck::cast_slice(&self.threats[side]);
        rows[..self.rules.size().height.into()].iter().map(|&halves| cast(halves))
    }

    /// Recomputes `present`. A SIMD scan of the whole board is cheaper than counting flags as they change.
    #[inline(always)]
    fn refresh_present(&mut self) {
        let mut first = u8x16::splat(0);
        let mut second = u8x16::splat(0);
        for ([a, b], [c, d]) in self.threat_rows(Side::First).zip(self.threat_rows(Side::Second)) {
            first |= a | b;
            second |= c | d;
        }
        let flags = |all: u8x16| {
            let [low, high]: [u64; 2] = cast(all);
            let fold = |bits: u64, shift: u32| bits | bits >> shift;
            ThreatFlags(fold(fold(fold(low | high, 32), 16), 8) as u8)
        };
        self.present = BySide { first: flags(first), second: flags(second) };
    }

    #[inline(always)]
    fn toggle_code(&mut self, square: Square, code: u64) {
        let mut toggle = |direction: usize| {
            let (line, at) = square.on_line(direction);
            self.lines[direction][line] ^= code << (2 * at);
        };
        toggle(0);
        toggle(1);
        toggle(2);
        toggle(3);
    }

    #[inline(always)]
    fn toggle_stone(&mut self, square: Square, side: Side) {
        self.toggle_code(square, line::code(side));
        self.taken[square.y()] ^= 1 << square.x();
        self.hash ^= stone_key(square, side);
    }
}

#[inline(always)]
fn gaps_near(line: u64, at: u32, reach: u32) -> u64 {
    let up_to = u64::MAX >> 62_u32.saturating_sub(2 * (at + reach));
    let from = u64::MAX << (2 * at.saturating_sub(reach));
    !(line | line >> 1) & LOW_BITS & up_to & from
}

#[inline(always)]
fn stone_key(square: Square, side: Side) -> u64 {
    splitmix64((2 * square.index() + side.index()) as u64)
}

/// Sets each side's flags on a square, and returns the old ones.
#[inline(always)]
fn replace_threats(threats: &mut BySide<[u8; SQUARES]>, square: Square, new: BySide<u8>) -> BySide<u8> {
    BySide {
        first: replace(&mut threats.first[square.index()], new.first),
        second: replace(&mut threats.second[square.index()], new.second),
    }
}

/// The SplitMix64 hash, which stands in for a table of Zobrist keys.
pub(crate) const fn splitmix64(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
