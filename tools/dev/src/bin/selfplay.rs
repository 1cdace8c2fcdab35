//! Plays the engine against itself and prints the games, one a line, for `train`.

use clap::Parser;
use fastrand::Rng;
use std::path::PathBuf;
use takeback_engine::{
    Engine, Limits, Question,
    board::Board,
    evaluator::{ClassicalEval, Evaluator, PRIORITY_SCALE},
    network::Network,
    score::is_decisive,
    system_clock,
};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rule, Rules},
};
use takeback_tools::{Fallible, SelfPlayGame, SelfPlayMove, random_opening};

#[derive(Parser)]
struct Options {
    /// The network that plays. Without one, the classical evaluation does.
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// Nodes a move.
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value = "15x15")]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Longer games are nearly all drawn, and teach little for their time.
const LONGEST_GAME: usize = 130;

/// One move in this many strays from the search's choice, since a search mostly meets positions after poor moves.
const STRAY_INTERVAL: u8 = 14;
/// Above one, the policy's unlikely moves are drawn more often.
const STRAY_TEMPERATURE: f32 = 1.5;

/// A move drawn from the policy, by the Gumbel-max trick.
fn stray_move(evaluator: &impl Evaluator, position: &Position, rng: &mut Rng) -> Option<Point> {
    let board = Board::new(position);
    let mut drawn = (f32::MIN, None);
    evaluator.score_moves(&evaluator.refresh(&board), &board, board.candidates(), |square, priority| {
        let noisy = priority as f32 / (PRIORITY_SCALE as f32 * STRAY_TEMPERATURE) - (-rng.f32().ln()).ln();
        if noisy > drawn.0 {
            drawn = (noisy, Some(square.point()));
        }
    });
    drawn.1
}

fn play(options: &Options, evaluator: &impl Evaluator) -> Fallible {
    let rules = Rules::new(options.size, 5, options.rule)?;
    let mut engine = Engine::new(1 << 20, system_clock);
    let mut rng = Rng::with_seed(options.seed);
    let mut search = |position: &Position, nodes| {
        engine.search_with(evaluator, position, &Question::best_lines(Limits::nodes(nodes), 1), &mut |_| ())
    };
    for _ in 0..options.games {
        // Most random openings are lopsided. Some of those are kept, since a search meets many lopsided positions.
        let (mut position, mut plies) = loop {
            let (position, plies) = random_opening(rules, &mut rng)?;
            if search(&position, 300).score().abs() < rng.i32(100..450) {
                break (position, plies);
            }
        };
        while plies.len() < LONGEST_GAME {
            let answer = search(&position, options.nodes);
            let Some(best) = answer.best_move() else { break };
            let strays = rng.u8(..STRAY_INTERVAL) == 0 && !is_decisive(answer.score());
            let played = strays.then(|| stray_move(evaluator, &position, &mut rng)).flatten().unwrap_or(best);
            plies.push(SelfPlayMove { played, searched: Some((best, answer.score())) });
            position = position.place(played)?;
        }
        println!("{}", SelfPlayGame { rules, plies });
    }
    Ok(())
}

fn main() -> Fallible {
    let options = Options::parse();
    match &options.weights {
        Some(path) => {
            play(&options, &Network::from_file(&std::fs::read(path)?).ok_or("the weights do not fit the network")?)
        }
        None => play(&options, &ClassicalEval::default()),
    }
}
