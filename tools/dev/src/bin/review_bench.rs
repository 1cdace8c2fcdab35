//! Reviews lost games between levels, and counts those whose first moment is a good lesson: the loser's own
//! move, from a position that was not yet lost, with a proof of five moves or fewer.
//!
//! Where the first moment is no such lesson, it looks through the whole game for one, without the review.

use clap::Parser;
use std::collections::BTreeMap;
use takeback_coach::{KeyMoment, review};
use takeback_engine::{Engine, Level, Limits, Solver, system_clock};
use takeback_rules::row::{Position, Rules, Side};
use takeback_tools::{Fallible, play_out};

#[derive(Parser)]
struct Options {
    /// Lost games in all. The pairings take turns.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The nodes in which a fresh solver tries to prove that a position was lost already.
    #[arg(long, default_value_t = 1_000_000)]
    check: u64,
    /// Each of these plays each other.
    #[arg(num_args = 2.., default_values = ["easy", "medium", "skilled", "hard"])]
    levels: Vec<Level>,
}

const MASTER: Limits = Limits::nodes(20_000);
const SHORT_PROOF: u8 = 5;
const SHORT_PROOF_LIMITS: Limits = Limits::nodes(100_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum FirstMoment {
    Good,
    /// The proof would be short, but for the fours with which its loser puts the end off.
    LongByBlocks,
    LongProof,
    Opinion,
    AlreadyLost,
    None,
}

fn wins(position: &Position, side: Side, moves: u8, limits: Limits) -> bool {
    Solver::new(1 << 23, system_clock).forced_win(position, side, moves, limits).is_some()
}

fn classify(game: &[Position], first: Option<&KeyMoment>, check: Limits) -> FirstMoment {
    let Some(moment) = first else { return FirstMoment::None };
    let short = usize::from(SHORT_PROOF);
    match moment.proof_length().zip(moment.attacking_moves()) {
        None => FirstMoment::Opinion,
        Some((_, attacking)) if attacking > short => FirstMoment::LongProof,
        Some(_) if wins(&game[moment.ply - 1], !moment.side, Solver::MAX_WIN_MOVES, check) => FirstMoment::AlreadyLost,
        Some((moves, _)) if moves > short => FirstMoment::LongByBlocks,
        Some(_) => FirstMoment::Good,
    }
}

/// Whether any move of the loser's threw a short win away, or let one in while the game was not yet lost.
fn has_a_good_lesson(game: &[Position], loser: Side, check: Limits) -> bool {
    let wins_soon = |position, side| wins(position, side, SHORT_PROOF, SHORT_PROOF_LIMITS);
    let wins_at_all = |position, side| wins(position, side, Solver::MAX_WIN_MOVES, check);
    game.iter().zip(&game[1..]).filter(|(before, _)| before.turn() == loser).any(|(before, after)| {
        (wins_soon(before, loser) && !wins_at_all(after, loser))
            || (wins_soon(after, !loser) && !wins_at_all(before, !loser))
    })
}

fn lost_game(engine: &mut Engine, mut pair: [Level; 2], seed: u64) -> Fallible<(Vec<Position>, Side)> {
    let rng = &mut fastrand::Rng::with_seed(seed);
    loop {
        rng.shuffle(&mut pair);
        let game = play_out(engine, Position::new(Rules::GOMOKU), pair, MASTER, rng)?;
        if let Some(winner) = game.last().and_then(Position::winner) {
            return Ok((game, !winner));
        }
    }
}

fn main() -> Fallible {
    let Options { games, check, levels } = Options::parse();
    let (check, mut engine) = (Limits::nodes(check), Engine::new(Engine::USUAL_MEMORY, system_clock));
    let pairings = |(at, &lower)| levels.iter().skip(at + 1).map(move |&higher| [lower, higher]);
    let pairs: Vec<[Level; 2]> = levels.iter().enumerate().flat_map(pairings).collect();
    let (mut good, mut possible, mut times, mut moves) = (0, 0, Vec::new(), 0);
    for (first_seed, &pair) in pairs.iter().enumerate() {
        let (mut counts, mut overlooked) = (BTreeMap::new(), 0);
        for seed in (first_seed..games).step_by(pairs.len()) {
            let (game, loser) = lost_game(&mut engine, pair, seed as u64)?;
            let began = system_clock();
            let review = review(&mut engine, &game, 0, 0, &mut |_| ());
            times.push(system_clock() - began);
            moves += game.len() - 1;
            let first = classify(&game, review.moments_of(loser).first(), check);
            *counts.entry(first).or_insert(0) += 1;
            good += usize::from(first == FirstMoment::Good);
            overlooked += usize::from(first != FirstMoment::Good && has_a_good_lesson(&game, loser, check));
        }
        possible += overlooked + counts.get(&FirstMoment::Good).unwrap_or(&0);
        println!("{} and {}: {counts:?}, {overlooked} overlooked", pair[0], pair[1]);
    }
    let (total, longest) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    println!("{good} of {games} reviews open on a good lesson. {possible} of the games have one.");
    println!("A review took {:.0} ms for every 30 moves, and at most {longest:.0} ms.", 30.0 * total / moves as f64);
    Ok(())
}
