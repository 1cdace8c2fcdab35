//! Plays the engine against itself and prints the games, one a line, for `train`.

use clap::Parser;
use fastrand::Rng;
use std::path::PathBuf;
use takeback_engine::{
    Engine, Limits, Question, evaluator::ClassicalEval, network::Network, score::is_decisive, system_clock,
};
use takeback_rules::row::{Position, Rule};
use takeback_tools::{Fallible, SelfPlayGame, SelfPlayMove, random_opening, random_point_near};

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
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Longer games are nearly all drawn, and teach little for their time.
const LONGEST_GAME: usize = 130;

fn main() -> Fallible {
    let options = Options::parse();
    let network = match &options.weights {
        Some(path) => Some(Network::from_file(&std::fs::read(path)?).ok_or("the weights do not fit the network")?),
        None => None,
    };
    let mut engine = Engine::new(1 << 20, system_clock);
    let mut rng = Rng::with_seed(options.seed);
    let mut search = |position: &Position, nodes| {
        let question = Question::best_lines(Limits::nodes(nodes), 1);
        match &network {
            Some(network) => engine.search_with(network, position, &question, &mut |_| ()),
            None => engine.search_with(&ClassicalEval::default(), position, &question, &mut |_| ()),
        }
    };
    for _ in 0..options.games {
        // Most random openings are lopsided. Some of those are kept, since a search meets many lopsided positions.
        let (mut position, mut plies) = loop {
            let (position, plies) = random_opening(options.rule, &mut rng)?;
            if search(&position, 300).score().abs() < rng.i32(100..450) {
                break (position, plies);
            }
        };
        while plies.len() < LONGEST_GAME {
            let answer = search(&position, options.nodes);
            let Some(best) = answer.best_move() else { break };
            // A stray move now and then shows what follows a mistake.
            let stray = (rng.u8(..25) == 0 && !is_decisive(answer.score()))
                .then(|| random_point_near(&position, best, 2, &mut rng));
            let played = stray.flatten().unwrap_or(best);
            plies.push(SelfPlayMove { played, searched: Some((best, answer.score())) });
            position = position.place(played)?;
        }
        println!("{}", SelfPlayGame { rule: options.rule, plies });
    }
    Ok(())
}
