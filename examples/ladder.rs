//! Plays each level against the one below, from balanced openings, with both colours.

mod common;

use clap::Parser;
use common::{Outcome, on_threads};
use takeback::{
    engine::{Engine, Limits, system_clock},
    game::Finish,
    grid::Size,
    row::{Position, Rule, Rules, Side},
    settings::Level,
};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "15x15")]
    size: Size,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The master's milliseconds a move.
    #[arg(long, default_value_t = 100.0)]
    ms: f64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// For each pair of levels: the wins, draws and losses of the higher.
type Table = [[u32; 3]; Level::ALL.len() - 1];

fn play(options: &Options, thread: usize) -> Outcome<Table> {
    let (rules, mut table) = (Rules::new(options.size, 5, Rule::Freestyle)?, Table::default());
    let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
    for seed in (thread as u64..options.games / 2).step_by(options.threads) {
        let opening = engine.balanced_opening(rules, seed).ok_or("no balanced opening was found")?;
        let start = opening.iter().try_fold(Position::new(rules), |position, &point| position.place(point))?;
        let mut rng = fastrand::Rng::with_seed(seed);
        for (results, levels) in table.iter_mut().zip(Level::ALL.windows(2)) {
            for &higher in Side::ALL {
                let mut position = start.clone();
                let level = |position: &Position| levels[usize::from(position.turn() == higher)];
                while let Some(point) = engine.choose(
                    &position,
                    level(&position),
                    Limits::milliseconds(options.ms),
                    rng.u64(..),
                    &mut |_| (),
                ) {
                    position = position.place(point)?;
                }
                results[Finish::of(higher, position.winner()) as usize] += 1;
            }
        }
    }
    Ok(table)
}

fn main() -> Outcome {
    let options = Options::parse();
    let tables =
        on_threads(options.threads, |thread| play(&options, thread)).into_iter().collect::<Outcome<Vec<_>>>()?;
    for (pair, levels) in Level::ALL.windows(2).enumerate() {
        let [wins, draws, losses] = [0, 1, 2].map(|finish| tables.iter().map(|table| table[pair][finish]).sum::<u32>());
        let score = f64::from(100 * wins + 50 * draws) / f64::from(wins + draws + losses);
        println!("{} against {}: {wins} won, {draws} drawn, {losses} lost, {score:.1}%", levels[1], levels[0]);
    }
    Ok(())
}
