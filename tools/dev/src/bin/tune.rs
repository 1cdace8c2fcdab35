//! Tunes all the search's parameters together, by games (SPSA).
//!
//! For each pair of games, every parameter is moved a step one way for one player and the other way for the other. The
//! parameters then drift towards the winner's. They go to `--out` as JSON, and the games are printed for `train`.

use clap::Parser;
use fastrand::Rng;
use serde_json::{from_value, to_value};
use std::{collections::BTreeMap, path::PathBuf, sync::Mutex};
use takeback_engine::{Engine, Limits, Question, SearchParams, network::Network, system_clock};
use takeback_rules::row::{Position, Rule, Rules, Side};
use takeback_tools::{Fallible, SelfPlayGame, SelfPlayMove, even_opening, on_threads};

#[derive(Parser)]
struct Options {
    #[arg(long)]
    out: PathBuf,
    /// Parameters to start from, in place of the built-in ones.
    #[arg(long)]
    from: Option<PathBuf>,
    /// The network that plays, in place of the embedded one.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The parameters to tune, if not all. A short run only adds noise to those that are right already.
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// The factor on every parameter's step.
    #[arg(long, default_value_t = 1.0)]
    step_scale: f64,
    #[arg(long, default_value_t = 10_000)]
    pairs: usize,
    /// Milliseconds a move.
    #[arg(long, default_value_t = 5.0)]
    ms: f64,
    /// The share of its step that a parameter drifts for each game won. This rate falls to zero over the run.
    #[arg(long, default_value_t = 0.008)]
    rate: f64,
    /// The rules, which the pairs of games take in turn.
    #[arg(long, value_delimiter = ',', default_value = "freestyle,freestyle,renju")]
    rules: Vec<Rule>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type ParamsByName = BTreeMap<String, f64>;

/// Longer games are nearly all drawn, and tell little for their time.
const LONGEST_GAME: usize = 110;
const MEMORY: usize = 1 << 20;

fn by_name(params: SearchParams) -> Fallible<ParamsByName> {
    Ok(from_value(to_value(params)?)?)
}

/// One player's parameters. Each is rounded up or down at random, so that a fraction counts on average.
fn perturbed(centre: &ParamsByName, steps: &ParamsByName, sign: f64, rng: &mut Rng) -> Fallible<SearchParams> {
    let round = |(name, step): (&String, &f64)| (name.clone(), (centre[name] + sign * step + rng.f64()).floor() as i32);
    Ok(from_value(to_value(steps.iter().map(round).collect::<BTreeMap<_, _>>())?)?)
}

/// Adjudicates a game on which both players' scores agree, and returns the first side's result from -1 to 1.
fn adjudicate(plies: &[SelfPlayMove]) -> Option<f64> {
    let for_the_first =
        |(ply, turn): (usize, &SelfPlayMove)| Some(turn.searched?.1 * if ply % 2 == 0 { 1 } else { -1 });
    let latest = |count| plies.iter().enumerate().rev().take(count).map(for_the_first);
    if plies.len() > 60 && latest(12).all(|score| score.is_some_and(|score| score.abs() < 60)) {
        return Some(0.0);
    }
    [1, -1].into_iter().find(|sign| latest(2).all(|score| score.is_some_and(|score| sign * score > 900))).map(f64::from)
}

struct Match<'a> {
    options: &'a Options,
    network: &'a Network,
    players: [Engine; 2],
}

impl Match<'_> {
    /// Player 0's lead in games, from -1 to 1.
    fn play(&mut self, (mut position, mut plies): (Position, Vec<SelfPlayMove>), first_player: usize) -> Fallible<f64> {
        let question = Question::best_lines(Limits::milliseconds(self.options.ms), 1);
        self.players.iter_mut().for_each(Engine::clear);
        let mut firsts_lead = None;
        while plies.len() < LONGEST_GAME {
            let player = &mut self.players[position.turn().index() ^ first_player];
            let answer = player.search_with(self.network, &position, &question, &mut |_| ());
            let Some(played) = answer.best_move() else { break };
            plies.push(SelfPlayMove { played, searched: Some((played, answer.score())) });
            position = position.place(played)?;
            if let Some(lead) = adjudicate(&plies) {
                firsts_lead = Some(lead);
                break;
            }
        }
        println!("{}", SelfPlayGame { rules: position.rules(), plies });
        let by_the_rules = position.winner().map_or(0.0, |winner| if winner == Side::First { 1.0 } else { -1.0 });
        Ok(firsts_lead.unwrap_or(by_the_rules) * if first_player == 0 { 1.0 } else { -1.0 })
    }
}

fn main() -> Fallible {
    let options = Options::parse();
    let weights = options.weights.as_ref().map_or(Ok(Network::EMBEDDED_WEIGHTS.to_vec()), std::fs::read)?;
    let network = Network::from_file(&weights).ok_or("the weights do not fit the network")?;
    let mut start = by_name(SearchParams::default())?;
    if let Some(path) = &options.from {
        start.extend(serde_json::from_slice::<ParamsByName>(&std::fs::read(path)?)?);
    }
    if let Some(unknown) = options.only.iter().find(|&name| !start.contains_key(name)) {
        return Err(format!("there is no parameter {unknown}").into());
    }
    let centre = Mutex::new(start);
    let lock = || centre.lock().map_err(|_| "a thread panicked");
    let finished = on_threads(options.threads, |thread| -> Fallible {
        let rng = &mut Rng::with_seed((options.seed << 32) + thread as u64);
        let players = [(); 2].map(|()| Engine::new(MEMORY, system_clock));
        let mut games = Match { options: &options, network: &network, players };
        for pair in (thread..options.pairs).step_by(options.threads) {
            let mut steps = by_name(SearchParams::STEPS)?;
            for (name, step) in &mut steps {
                let is_tuned = options.only.is_empty() || options.only.contains(name);
                *step *= f64::from(is_tuned) * if rng.bool() { options.step_scale } else { -options.step_scale };
            }
            for (player, sign) in games.players.iter_mut().zip([1.0, -1.0]) {
                player.set_params(perturbed(&*lock()?, &steps, sign, rng)?);
            }
            let rules = Rules::tournament(options.rules[pair % options.rules.len()]);
            let opening = even_opening(&mut games.players[0], &network, rules, rng)?;
            let lead = games.play(opening.clone(), 0)? + games.play(opening, 1)?;
            let rate = options.rate * (1.0 - pair as f64 / options.pairs as f64);
            let mut centre = lock()?;
            for (name, step) in steps {
                *centre.entry(name).or_default() += rate * lead * step;
            }
            std::fs::write(&options.out, serde_json::to_string_pretty(&*centre)?)?;
        }
        Ok(())
    });
    finished.into_iter().collect()
}
