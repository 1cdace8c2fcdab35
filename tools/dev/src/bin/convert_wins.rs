//! Reviews decided games, and has the master play out every forced win that the review claims,
//! against a master with ten times the time.

use clap::Parser;
use std::path::{Path, PathBuf};
use takeback_coach::Reviewer;
use takeback_engine::{Engine, Level, Limits, system_clock};
use takeback_records as record;
use takeback_records::{Overrides, game::Play};
use takeback_rules::row::{Position, Side};
use takeback_tools::{Fallible, on_threads};

#[derive(Parser)]
struct Options {
    /// Game files, in any format that `takeback inspect` reads.
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The winning side's milliseconds a move.
    #[arg(long, default_value_t = 100.0)]
    ms: f64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// The page's usual time for the master, which sets the review's.
const REVIEW: Limits = Limits::milliseconds(1000.0);

fn converts(mut position: Position, winner: Side, milliseconds: f64) -> Fallible<bool> {
    let mut engines = [(); 2].map(|()| Engine::new(Engine::USUAL_MEMORY, system_clock));
    while !position.is_over() {
        let limits = Limits::milliseconds(if position.turn() == winner { milliseconds } else { 10.0 * milliseconds });
        position = position.place(
            engines[position.turn().index()]
                .choose_point(&position, Level::Master, limits, 1, &mut |_| ())
                .ok_or("no move")?,
        )?;
    }
    Ok(position.winner() == Some(winner))
}

/// The games that were decided, the wins claimed, and those converted.
fn check(path: &Path, milliseconds: f64) -> Fallible<[usize; 3]> {
    let Play::Row(game) = record::read_file(&std::fs::read(path)?)?[0].open(Overrides::default())?.play else {
        return Ok([0; 3]);
    };
    if game.position().winner().is_none() {
        return Ok([0; 3]);
    }
    let positions: Vec<Position> = game.history.line().map(|id| game.history.position_at(id).clone()).collect();
    let assessments =
        Reviewer::new(&mut Engine::new(Engine::USUAL_MEMORY, system_clock), REVIEW).assess_all(&positions, &mut |_| ());
    let mut counts = [1, 0, 0];
    for (ply, (position, assessment)) in
        positions.into_iter().zip(assessments).enumerate().filter(|(_, (position, _))| !position.is_over())
    {
        let Some(winner) = assessment.proof.and_then(|proof| proof.winner) else { continue };
        counts[1] += 1;
        if converts(position, winner, milliseconds)? {
            counts[2] += 1;
        } else {
            println!("{}: the win after move {ply} was not converted", path.display());
        }
    }
    Ok(counts)
}

fn main() -> Fallible {
    let options = Options::parse();
    let share = |thread| {
        options
            .files
            .iter()
            .skip(thread)
            .step_by(options.threads)
            .map(|path| check(path, options.ms))
            .collect::<Vec<_>>()
    };
    let counts = on_threads(options.threads, share).into_iter().flatten().collect::<Fallible<Vec<_>>>()?;
    let [games, claimed, converted] = [0, 1, 2].map(|at| counts.iter().map(|counts| counts[at]).sum::<usize>());
    println!("{converted} of {claimed} forced wins converted, in {games} decided games");
    if converted == claimed { Ok(()) } else { Err("some were not".into()) }
}
