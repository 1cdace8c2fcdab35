//! Reviews games, and has the master play out every forced win that the review claims,
//! against a master with ten times the time.

use clap::Parser;
use std::path::PathBuf;
use takeback_coach::Assessor;
use takeback_engine::{Engine, Level, Limits, system_clock};
use takeback_rules::row::{Position, Side};
use takeback_tools::{Fallible, SelfPlayGame, on_threads};

#[derive(Parser)]
struct Options {
    /// Games, one a line, as `selfplay` prints them or just as `freestyle h8 i9 ...`.
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The winning side's milliseconds a move.
    #[arg(long, default_value_t = 100.0)]
    ms: f64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// For each position: what a review spends at its least effort.
const REVIEW: Limits = Limits::nodes(100_000);

fn converts(mut position: Position, winner: Side, milliseconds: f64) -> Fallible<bool> {
    let mut engines = [(); 2].map(|()| Engine::new(Engine::USUAL_MEMORY, system_clock));
    while !position.is_over() {
        let limits = Limits::milliseconds(if position.turn() == winner { milliseconds } else { 10.0 * milliseconds });
        let engine = &mut engines[position.turn().index()];
        let point = engine.choose_point(&position, Level::Master, limits, 1, &mut |_| ()).ok_or("no move")?;
        position = position.place(point)?;
    }
    Ok(position.winner() == Some(winner))
}

/// For each forced win that the review of a game claims, whether the master converts it.
fn check(number: usize, game: &SelfPlayGame, milliseconds: f64) -> Fallible<Vec<bool>> {
    let positions = game.positions()?;
    let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
    let assessments = Assessor::new(&mut engine, REVIEW).assess_all(&positions, &mut |_| ());
    let mut results = Vec::new();
    for (ply, (position, assessment)) in positions.iter().zip(assessments).enumerate() {
        let winner = assessment.proof.and_then(|proof| proof.winner);
        let Some(winner) = winner.filter(|_| !position.is_over()) else { continue };
        let is_converted = converts(position.clone(), winner, milliseconds)?;
        if !is_converted {
            println!("game {number}: the win after move {ply} was not converted");
        }
        results.push(is_converted);
    }
    Ok(results)
}

fn main() -> Fallible {
    let options = Options::parse();
    let mut games = Vec::new();
    for path in &options.files {
        for line in std::fs::read_to_string(path)?.lines() {
            games.push(line.parse::<SelfPlayGame>()?);
        }
    }
    let by_thread = on_threads(options.threads, |thread| {
        let share = (1..).zip(&games).skip(thread).step_by(options.threads);
        share.map(|(number, game)| check(number, game, options.ms)).collect::<Vec<_>>()
    });
    let results = by_thread.into_iter().flatten().collect::<Fallible<Vec<_>>>()?.concat();
    let converted = results.iter().filter(|&&is_converted| is_converted).count();
    println!("{converted} of {} forced wins converted, in {} games", results.len(), games.len());
    if converted == results.len() { Ok(()) } else { Err("some were not".into()) }
}
