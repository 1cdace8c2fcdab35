//! Measures the Minesweeper solver: how often its own play wins a classic expert game.

use clap::Parser;
use takeback_mines::{Deal, Field, Move, Outcome, Position, deal::deal, guess::best_square, odds::Odds};
use takeback_rules::{grid::Point, history::Snapshot};
use takeback_tools::{Fallible, on_threads};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn wins(seed: u64) -> Fallible<bool> {
    let field = Field::new(Field::EXPERT.size(), Field::EXPERT.mines(), Deal::Safe)?;
    let corner = Point::default();
    let mut position = Position::new(field).play(&Move::Deal(corner, deal(field, corner, seed)?))?;
    while position.outcome().is_none() {
        let view = position.view();
        let odds = Odds::of(&view)?;
        let safe = odds.safe_squares().map(|square| view.size().point(square));
        for point in best_square(&view, &odds).into_iter().chain(safe) {
            // A flood may have opened it already.
            position = position.play(&Move::Open(point)).unwrap_or(position);
        }
    }
    Ok(position.outcome() == Some(Outcome::Won))
}

fn main() -> Fallible {
    let options = Options::parse();
    let won = on_threads(options.threads, |thread| {
        let games = (thread as u64..options.games).step_by(options.threads);
        games.map(|game| wins((options.seed << 32) + game).map(u32::from)).sum::<Fallible<u32>>()
    });
    let rate = f64::from(won.into_iter().sum::<Fallible<u32>>()?) / options.games as f64;
    println!(
        "{:.2}% ±{:.2} of {} games",
        100.0 * rate,
        196.0 * (rate * (1.0 - rate) / options.games as f64).sqrt(),
        options.games
    );
    Ok(())
}
