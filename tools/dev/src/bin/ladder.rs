//! Plays each level against the one below, from balanced openings, with both colours.

use clap::Parser;
use takeback_engine::{Engine, Level, Limits, system_clock};
use takeback_rules::{
    grid::Size,
    row::{Position, Rule, Rules, Side},
};
use takeback_tools::{Fallible, on_threads, play_out};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "15x15")]
    size: Size,
    #[arg(long, default_value_t = 5)]
    run: usize,
    #[arg(long, default_value_t)]
    rule: Rule,
    /// Starts from the empty board, where a board is too small for balanced openings.
    #[arg(long)]
    empty: bool,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The master's nodes a move. A second in a browser is about a million.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The levels to play, the weakest first. All of them if none is given.
    levels: Vec<Level>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// The higher level's games against the lower.
#[derive(Clone, Copy, Default)]
struct MatchScore {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// One thread's share of the games, for each pair of levels.
fn play(options: &Options, thread: usize) -> Fallible<Vec<MatchScore>> {
    let rules = Rules::new(options.size, options.run, options.rule)?;
    let mut table = vec![MatchScore::default(); options.levels.len()];
    for seed in (thread as u64..options.games / 2).step_by(options.threads) {
        // A new engine for each opening, so that the results do not depend on the number of threads.
        let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
        let opening = if options.empty { Some(Vec::new()) } else { engine.balanced_opening(rules, seed) };
        let opening = opening.ok_or("no balanced opening was found")?;
        let start = opening.iter().try_fold(Position::new(rules), |position, &point| position.place(point))?;
        for (results, pair) in table.iter_mut().zip(options.levels.windows(2)) {
            let rng = &mut fastrand::Rng::with_seed(seed);
            for (higher, levels) in [(Side::First, [pair[1], pair[0]]), (Side::Second, [pair[0], pair[1]])] {
                let game = play_out(&mut engine, start.clone(), levels, Limits::nodes(options.nodes), rng)?;
                match game.last().and_then(Position::winner) {
                    Some(winner) if winner == higher => results.won += 1,
                    Some(_) => results.lost += 1,
                    None => results.drawn += 1,
                }
            }
        }
    }
    Ok(table)
}

fn main() -> Fallible {
    let mut options = Options::parse();
    if options.levels.is_empty() {
        options.levels = Level::ALL.to_vec();
    }
    let tables =
        on_threads(options.threads, |thread| play(&options, thread)).into_iter().collect::<Fallible<Vec<_>>>()?;
    for (pair, levels) in options.levels.windows(2).enumerate() {
        let total = |count: fn(MatchScore) -> u32| tables.iter().map(|table| count(table[pair])).sum::<u32>();
        let (won, drawn, lost) = (total(|all| all.won), total(|all| all.drawn), total(|all| all.lost));
        let games = f64::from(won + drawn + lost);
        let score = f64::from(100 * won + 50 * drawn) / games;
        let variance = f64::from(100 * 100 * won + 50 * 50 * drawn) / games - score * score;
        // A 95% interval.
        let margin = 1.96 * (variance / games).sqrt();
        let (lower, higher) = (levels[0], levels[1]);
        println!("{higher} against {lower}: {won} won, {drawn} drawn, {lost} lost, {score:.1}% ±{margin:.1}");
    }
    Ok(())
}
