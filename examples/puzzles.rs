//! Mines "win in N" puzzles from self-play games, and prints them in the form of `src/coach/puzzles.txt`.

mod common;

use clap::Parser;
use common::{Outcome, SelfPlayed};
use std::{collections::BTreeMap, path::PathBuf};
use takeback::{
    coach::puzzle::{Grade, PROOF_LIMITS, Puzzle},
    engine::{Limits, Solver, board::Board, score::WIN, shape::Threat, system_clock},
    row::{Position, Rule},
};

#[derive(Parser)]
struct Options {
    /// A file written by `selfplay`.
    games: PathBuf,
    /// How many puzzles of each length, from two moves to eight.
    #[arg(long, default_value_t = 32)]
    each: usize,
}

/// A fuller board is hard to read on a phone.
const MOST_STONES: usize = 40;
/// With more right answers than this, a puzzle solves itself.
const MOST_SOLUTIONS: usize = 2;

/// The grade, if the position is a good puzzle of exactly this length.
fn grade(position: &Position, win: u8) -> Option<Grade> {
    let (mut solver, board, turn) = (Solver::new(1 << 21, system_clock), Board::new(position), position.turn());
    // A twentieth of the page's budget, so that the page is sure to follow every line.
    let limits = PROOF_LIMITS.share(0.05);
    let proof = solver
        .forced_win(position, turn, win, limits)
        .filter(|proof| proof.moves == Some(win) && !board.faces_four())?;
    let first_moves =
        board.moves_making(Threat::FOUR | Threat::OPEN_THREE).filter_map(|spot| position.place(spot.point()).ok());
    let solutions =
        first_moves.filter(|after| solver.forced_win(after, turn, win - 1, Limits::nodes(20_000)).is_some()).count();
    if solutions > MOST_SOLUTIONS || solver.forced_win(position, turn, win - 1, PROOF_LIMITS).is_some() {
        return None;
    }
    // Moves that are not fours leave the defender a choice, and are what people find hard.
    let (mut replayed, mut without_a_four) = (board, 0);
    for &point in &proof.line[..proof.line.len().saturating_sub(1)] {
        without_a_four += u8::from(replayed.turn() == turn && !replayed.threat(point.into(), turn).has(Threat::FOUR));
        replayed.play(point.into());
    }
    Some(match win + without_a_four {
        ..=3 => Grade::Easy,
        4..=6 => Grade::Medium,
        7..=9 => Grade::Hard,
        _ => Grade::Expert,
    })
}

fn main() -> Outcome {
    let options = Options::parse();
    let mut found: BTreeMap<u8, Vec<Puzzle>> = (2..=8).map(|win| (win, Vec::new())).collect();
    for line in std::fs::read_to_string(&options.games)?.lines() {
        let game: SelfPlayed = line.parse()?;
        let positions = game.positions()?;
        // One puzzle a game, the longest that is still wanted, so that no two look alike.
        let puzzle = game.turns.iter().enumerate().take(MOST_STONES).find_map(|(ply, turn)| {
            let win = u8::try_from((WIN - turn.searched?.1 + 1) / 2).ok().filter(|_| game.rule == Rule::Freestyle)?;
            found.get(&win).filter(|puzzles| puzzles.len() < options.each)?;
            // In the order that the page shares them in, so that a puzzle has one link.
            Some(Puzzle { grade: grade(&positions[ply], win)?, win, moves: positions[ply].to_setup().as_moves()? })
        });
        puzzle.into_iter().for_each(|puzzle| found.entry(puzzle.win).or_default().push(puzzle));
        if found.values().all(|puzzles| puzzles.len() == options.each) {
            break;
        }
    }
    let mut puzzles: Vec<Puzzle> = found.into_values().flatten().collect();
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.win, puzzle.moves.len()));
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}
