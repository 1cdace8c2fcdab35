//! Makes the opening book of four in a row.
//!
//! It solves every position of up to eight discs. Then, for as long as it is given, it takes the position that cost the
//! most nodes and solves its children too.

use clap::Parser;
use std::{
    collections::{BinaryHeap, HashMap},
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};
use takeback_engine::{
    Budget, Limits,
    gravity::{Bitboard, Book, ExactSolver},
    system_clock,
};

const SAVE_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Parser)]
struct Options {
    /// Where the book is written.
    book: PathBuf,
    /// How long to go on after the positions of eight discs.
    #[arg(long, default_value_t = 5)]
    minutes: u64,
    /// The solver's table, in MB.
    #[arg(long, default_value_t = 1024)]
    memory: usize,
}

struct Maker {
    solver: ExactSolver,
    scores: HashMap<u64, i32>,
    /// The positions whose children are not solved yet, and each one's nodes with its index there.
    leaves: Vec<Bitboard>,
    costs: BinaryHeap<(u64, usize)>,
}

fn discs(board: Bitboard) -> i32 {
    Bitboard::START.empty_squares() - board.empty_squares()
}

impl Maker {
    /// Goes depth first, so that each search finds its neighbours' work in the table.
    fn solve(&mut self, board: Bitboard) -> i32 {
        if let Some(&score) = self.scores.get(&board.key()) {
            return score;
        }
        let by_children =
            (discs(board) < Book::FULL_DISCS).then(|| board.children().map(|child| -self.solve(child)).max());
        let score = match by_children.flatten() {
            Some(score) if !(0..7).any(|column| board.wins_in(column)) => score,
            _ => self.search(board),
        };
        self.scores.insert(board.key(), score);
        if self.scores.len().is_multiple_of(2000) {
            eprintln!("{} positions in {:.0} s", self.scores.len(), system_clock() / 1000.0);
        }
        score
    }

    fn search(&mut self, board: Bitboard) -> i32 {
        let mut budget = Budget::new(Limits::NONE, system_clock);
        let score = self.solver.score(board, &mut budget).expect("the search has no limits");
        if discs(board) < Book::MAX_DISCS {
            self.costs.push((budget.nodes(), self.leaves.len()));
            self.leaves.push(board);
        }
        score
    }
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let solver = ExactSolver::new(options.memory << 20);
    let mut maker = Maker { solver, scores: HashMap::new(), leaves: Vec::new(), costs: BinaryHeap::new() };
    maker.solve(Bitboard::START);
    let began = Instant::now();
    loop {
        fs::write(&options.book, Book::write(&maker.scores))?;
        let Some(&(nodes, _)) = maker.costs.peek().filter(|_| began.elapsed().as_secs() < 60 * options.minutes) else {
            return Ok(());
        };
        eprintln!("Saved {} positions. The hardest without its children took {nodes} nodes.", maker.scores.len());
        let saved_at = Instant::now();
        while let Some((_, index)) = (saved_at.elapsed() < SAVE_INTERVAL).then(|| maker.costs.pop()).flatten() {
            for child in maker.leaves[index].children() {
                maker.solve(child);
            }
        }
    }
}
