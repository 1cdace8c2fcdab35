//! Times the exact solver of four in a row on one thread, with no book, beside other programs in the same run.
//!
//! A set has a line for each position: its columns from 1, and its score. A peer is a command that reads the columns of
//! each position as a line, and writes a line that ends in the score. Every solver keeps its table through a set.

use clap::Parser;
use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};
use takeback_engine::{
    Budget, Limits,
    gravity::{Bitboard, ExactSolver},
    system_clock,
};

/// A position near the end of the game, so that a peer has started before it is timed.
const WARM_UP: &str = "1212123434345656562121214343";
const MEMORY: usize = 16 << 20;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Options {
    sets: Vec<PathBuf>,
    /// How many positions are taken from the top of each set.
    #[arg(long, default_value_t = 1000)]
    count: usize,
    #[arg(long = "peer")]
    peers: Vec<PathBuf>,
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    for path in &options.sets {
        let text = fs::read_to_string(path)?;
        let set: Vec<(&str, &str)> = text.lines().filter_map(|line| line.split_once(' ')).take(options.count).collect();
        let (mut solver, mut budget) = (ExactSolver::new(MEMORY), Budget::new(Limits::NONE, system_clock));
        let own = time(&set, |columns| {
            let board = columns.bytes().try_fold(Bitboard::START, |board, digit| {
                board.after(digit.checked_sub(b'1').filter(|&column| column < 7)?)
            });
            Ok(board
                .and_then(|board| solver.score(board, &mut budget))
                .ok_or("A position is over, or illegal.")?
                .to_string())
        })?;
        println!("{}: {} positions, {own:.3} s, {} nodes", path.display(), set.len(), budget.nodes());
        for peer in &options.peers {
            let mut child = Command::new(peer).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("The peer has no pipes.")?;
            let mut lines = BufReader::new(output).lines();
            let theirs = time(&set, move |columns| {
                writeln!(input, "{columns}")?;
                Ok(lines.next().ok_or("The peer has stopped.")??.rsplit(' ').next().unwrap_or_default().into())
            })?;
            child.wait()?;
            println!("  {}: {theirs:.3} s, of which ours is {:.2}", peer.display(), own / theirs);
        }
    }
    Ok(())
}

/// The seconds that a solver takes for a set. A wrong score is an error.
fn time(set: &[(&str, &str)], mut solve: impl FnMut(&str) -> Outcome<String>) -> Outcome<f64> {
    solve(WARM_UP)?;
    let began = Instant::now();
    for &(columns, score) in set {
        let given = solve(columns)?;
        if given != score.trim() {
            return Err(format!("{columns} has the score {score}, and not {given}.").into());
        }
    }
    Ok(began.elapsed().as_secs_f64())
}
