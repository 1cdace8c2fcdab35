//! A solver that plays a known layout by logic alone. It is built for speed, since dealing tries thousands.

use crate::{
    Difficulty, View,
    odds::{Odds, WorkBudget},
};
use takeback_rules::grid::{Point, Size};

/// A cell's neighbours are bits of a frame eight wide, so that two cells' frames line up by a shift.
const FRAME: usize = 8;
const NEIGHBOUR_BITS: [usize; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
/// A border on every side spares each look-up a test for the edge.
const BORDER: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellState {
    Unknown,
    Open,
    KnownMine,
    Border,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// A bit for each neighbour that is unknown.
    pub unknown: u32,
    pub unknown_count: u8,
    /// How many unknown neighbours are mines. Logic reads this only where the cell is open.
    pub unknown_mines: u8,
    pub state: CellState,
    /// Whether the cell is in `pairs`.
    queued: bool,
}

pub struct LogicSolver {
    size: Size,
    stride: usize,
    blank: Vec<Cell>,
    pub cells: Vec<Cell>,
    pub mined: Vec<bool>,
    /// Every cell of the board, in reading order.
    pub squares: Vec<usize>,
    mines: usize,
    mines_left: usize,
    safe_left: usize,
    /// Open cells that may decide their neighbours alone.
    singles: Vec<usize>,
    /// Open cells that are still to be compared with the numbers near them.
    pairs: Vec<usize>,
    /// The hardest logic that the solver may use.
    allowed: Difficulty,
    /// The hardest logic that it has needed since `begin`.
    pub needed: Difficulty,
}

impl LogicSolver {
    pub fn new(size: Size, mines: usize, allowed: Difficulty) -> Self {
        let stride = usize::from(size.width) + 2 * BORDER;
        let length = stride * (usize::from(size.height) + 2 * BORDER);
        let blank =
            vec![
                Cell { unknown: 0, unknown_count: 0, unknown_mines: 0, state: CellState::Border, queued: false };
                length
            ];
        let mut solver = Self {
            size,
            stride,
            cells: Vec::new(),
            blank,
            mined: vec![false; length],
            squares: Vec::new(),
            mines,
            mines_left: 0,
            safe_left: 0,
            singles: Vec::new(),
            pairs: Vec::new(),
            allowed,
            needed: Difficulty::Easy,
        };
        solver.squares = size.points().map(|point| solver.cell_of(point)).collect();
        for &cell in &solver.squares {
            solver.blank[cell].state = CellState::Unknown;
            for (near, bit) in solver.around(cell).into_iter().zip(NEIGHBOUR_BITS.into_iter().rev()) {
                solver.blank[near].unknown |= 1 << bit;
                solver.blank[near].unknown_count += 1;
            }
        }
        solver.cells.clone_from(&solver.blank);
        solver
    }

    pub fn cell_of(&self, point: Point) -> usize {
        (usize::from(self.size.row_from_top(point)) + BORDER) * self.stride + usize::from(point.x) + BORDER
    }

    pub fn around(&self, cell: usize) -> [usize; 8] {
        NEIGHBOUR_BITS.map(|bit| cell + bit / FRAME * self.stride + bit % FRAME - self.stride - 1)
    }

    /// Starts a new solve, and opens `start`. `mines` are the cells of the layout.
    pub fn begin(&mut self, mines: &[usize], start: usize) {
        self.cells.copy_from_slice(&self.blank);
        self.mined.fill(false);
        for &mine in mines {
            self.mined[mine] = true;
            for near in self.around(mine) {
                self.cells[near].unknown_mines += 1;
            }
        }
        self.mines_left = self.mines;
        self.safe_left = self.squares.len() - self.mines;
        self.singles.clear();
        self.pairs.clear();
        self.needed = Difficulty::Easy;
        self.settle(start);
    }

    /// Turns an unknown cell from safe to mine or back, in the middle of a solve. The caller must keep the total of
    /// mines.
    pub fn flip(&mut self, cell: usize) {
        self.mined[cell] = !self.mined[cell];
        for near in self.around(cell) {
            let count = &mut self.cells[near].unknown_mines;
            *count = if self.mined[cell] { *count + 1 } else { *count - 1 };
            self.enqueue(near);
        }
    }

    /// Goes as far as one or two numbers at a time decide, and tells whether that clears the board.
    pub fn clears_simply(&mut self) -> bool {
        // That the rest is safe once every mine is found is known only from the count of mines.
        while self.safe_left > 0 && (self.mines_left > 0 || self.allowed < Difficulty::Hard) {
            if let Some(cell) = self.singles.pop() {
                let Cell { unknown, unknown_count, unknown_mines, .. } = self.cells[cell];
                if unknown_mines == 0 || unknown_mines == unknown_count {
                    self.settle_all(unknown.into(), cell - self.stride - 1);
                }
            } else if let Some(cell) = self.pairs.pop().filter(|_| self.allowed > Difficulty::Easy) {
                self.cells[cell].queued = false;
                self.compare(cell);
            } else {
                return false;
            }
        }
        true
    }

    /// Whether all the logic that is allowed clears the board.
    pub fn clears(&mut self) -> bool {
        while !self.clears_simply() {
            if self.allowed < Difficulty::Hard || !self.open_by_exact_odds() {
                return false;
            }
        }
        true
    }

    /// Opens every square that any logic proves safe, and tells whether there was one.
    pub fn open_by_exact_odds(&mut self) -> bool {
        let safe: Vec<usize> = self.exact_odds().iter().flat_map(Odds::safe_squares).collect();
        for &square in &safe {
            self.settle(self.squares[square]);
            self.needed = Difficulty::Hard;
        }
        !safe.is_empty()
    }

    /// Whether a cell is a number beside something unknown.
    pub fn is_clue(&self, cell: usize) -> bool {
        self.cells[cell].state == CellState::Open && self.cells[cell].unknown != 0
    }

    fn exact_odds(&self) -> Option<Odds> {
        let is_known_mine = |cell: usize| self.cells[cell].state == CellState::KnownMine;
        let number = |&cell: &usize| {
            // Only the numbers beside something unknown are ever read.
            let shown = || {
                if self.is_clue(cell) {
                    self.around(cell).into_iter().filter(|&near| self.mined[near]).count() as u8
                } else {
                    0
                }
            };
            (self.cells[cell].state == CellState::Open).then(shown)
        };
        let view = View { size: self.size, mines: self.mines, numbers: self.squares.iter().map(number).collect() };
        let settled = self
            .squares
            .iter()
            .map(|&cell| (self.cells[cell].state != CellState::Unknown).then(|| is_known_mine(cell)));
        let clues = (0..self.squares.len()).filter(|&square| self.is_clue(self.squares[square])).collect();
        Odds::given(&view, settled.collect(), clues, &mut WorkBudget(200_000)).ok()
    }

    /// Opens a cell or marks it as a mine. Only logic that has proved which it is may call this.
    fn settle(&mut self, cell: usize) {
        let mine = self.mined[cell];
        self.cells[cell].state = if mine { CellState::KnownMine } else { CellState::Open };
        self.mines_left -= usize::from(mine);
        self.safe_left -= usize::from(!mine);
        for (near, bit) in self.around(cell).into_iter().zip(NEIGHBOUR_BITS.into_iter().rev()) {
            let neighbour = &mut self.cells[near];
            neighbour.unknown ^= 1 << bit;
            neighbour.unknown_count -= 1;
            neighbour.unknown_mines -= u8::from(mine);
            self.enqueue(near);
        }
        self.enqueue(cell);
    }

    fn settle_all(&mut self, mut frame: u64, corner: usize) {
        while frame != 0 {
            let bit = frame.trailing_zeros() as usize;
            frame &= frame - 1;
            self.settle(corner + bit / FRAME * self.stride + bit % FRAME);
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, at: usize) {
        let cell = &mut self.cells[at];
        if cell.state != CellState::Open || cell.unknown == 0 {
            return;
        }
        if cell.unknown_mines == 0 || cell.unknown_mines == cell.unknown_count {
            self.singles.push(at);
        } else if !std::mem::replace(&mut cell.queued, true) {
            self.pairs.push(at);
        }
    }

    /// If one number needs every square that the other lacks, those are mines and the other's are safe.
    fn compare(&mut self, cell: usize) {
        let own = self.cells[cell];
        if own.unknown == 0 {
            return;
        }
        let corner = cell - 2 * self.stride - 2;
        let own_frame = u64::from(own.unknown) << (2 * FRAME + 2);
        for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
            let other = self.cells[corner + row * self.stride + column];
            let other_frame = u64::from(other.unknown) << (row * FRAME + column);
            if other.state != CellState::Open || own_frame & other_frame == 0 || own_frame == other_frame {
                continue;
            }
            let surplus = i32::from(own.unknown_mines) - i32::from(other.unknown_mines);
            if surplus == (own_frame & !other_frame).count_ones() as i32
                || -surplus == (other_frame & !own_frame).count_ones() as i32
            {
                // The shared frame starts a row and a column before `corner`.
                self.settle_all(own_frame ^ other_frame, corner - self.stride - 1);
                self.needed = self.needed.max(Difficulty::Medium);
                return self.enqueue(cell);
            }
        }
    }
}
