//! Decides whether a change made the engine stronger, by a sequential probability ratio test between two Gomocup
//! programs.
//!
//! Each opening is played with both colours, and the pair counts as one observation.
//! The exit status is 0 if the change is accepted, and 1 if it is rejected or the games run out.

use clap::Parser;
use fastrand::Rng;
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, ExitCode, Stdio},
    sync::Mutex,
};
use takeback_engine::{Engine, network::Network, system_clock};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rule, Rules, Side},
};
use takeback_tools::{Fallible, even_opening, on_threads};

#[derive(Parser)]
struct Options {
    /// The command that runs the changed engine.
    changed: String,
    /// The command that runs the engine to beat.
    baseline: String,
    /// Milliseconds a move.
    #[arg(long, default_value_t = 20)]
    ms: u64,
    /// Nodes a move. Zero for no limit.
    #[arg(long, default_value_t = 0)]
    nodes: u64,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value = "15x15")]
    size: Size,
    /// The gain in Elo that is told apart from none.
    #[arg(long, default_value_t = 20.0)]
    elo: f64,
    #[arg(long, default_value_t = 4000)]
    max_games: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The log-likelihood ratio that leaves a 5% chance of either wrong decision.
const LLR_BOUND: f64 = 2.944;
const DRAWN_AFTER: usize = 150;

struct EngineProcess {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl EngineProcess {
    fn start(command: &str) -> Fallible<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().ok_or("no command")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self { replies: BufReader::new(process.stdout.take().ok_or("no output")?), process })
    }

    fn ask(&mut self, commands: &str) -> Fallible<String> {
        self.process.stdin.as_mut().ok_or("no input")?.write_all(commands.as_bytes())?;
        let mut replies = (&mut self.replies).lines().map_while(Result::ok);
        Ok(replies
            .find(|line| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG"))
            .ok_or("the engine stopped")?)
    }

    fn play(&mut self, size: Size, moves: &[Point]) -> Fallible<Point> {
        let stone = |(ply, &point): (usize, &Point)| {
            format!("{},{},{}\n", point.x, size.row_from_top(point), 1 + (moves.len() - ply) % 2)
        };
        let reply = self.ask(&format!("BOARD\n{}DONE\n", moves.iter().enumerate().map(stone).collect::<String>()))?;
        let (x, row) = reply.trim().split_once(',').ok_or_else(|| format!("not a move: {reply}"))?;
        Ok(size.at_from_top(x.parse()?, row.parse()?).ok_or("a move outside the board")?)
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The value of `INFO rule`. Its bits are 1 for exactly five, 4 for renju and 8 for caro.
fn gomocup_number(rule: Rule) -> Fallible<u8> {
    Ok(match rule {
        Rule::Freestyle => 0,
        Rule::Exact => 1,
        Rule::Renju => 4,
        Rule::Caro => 8,
        Rule::CaroExact => 9,
        Rule::Gravity => return Err("The Gomocup protocol has no rule with gravity.".into()),
    })
}

/// The half points that the changed engine, `players[0]`, scores with `side`.
fn game(
    options: &Options,
    rules: Rules,
    players: &mut [EngineProcess; 2],
    opening: &[Point],
    side: Side,
) -> Fallible<usize> {
    let rule = gomocup_number(options.rule)?;
    let info = format!(
        "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {}\nINFO max_node {}\n",
        options.ms, options.nodes
    );
    for player in players.iter_mut() {
        player.ask(&format!("{info}RECTSTART {},{}\n", options.size.width, options.size.height))?;
    }
    let mut moves = opening.to_vec();
    let mut position = moves.iter().try_fold(Position::new(rules), |position, &point| position.place(point))?;
    while !position.is_over() && moves.len() < DRAWN_AFTER {
        let point = players[usize::from(position.turn() != side)].play(options.size, &moves)?;
        position = position.place(point)?;
        moves.push(point);
    }
    Ok(position.winner().map_or(1, |winner| 2 * usize::from(winner == side)))
}

/// How many pairs ended with each number of half points, from 0 to 4.
#[derive(Default)]
struct Pentanomial([usize; 5]);

impl Pentanomial {
    fn count(&self) -> usize {
        self.0.iter().sum()
    }

    /// The mean score, and the variance of that mean.
    fn score(&self) -> (f64, f64) {
        // A prior of one pair of each kind keeps the first few from deciding the test.
        let count = self.count() as f64 + 5.0;
        let moment =
            |power| (0..5).map(|kind| (self.0[kind] + 1) as f64 * (kind as f64 / 4.0).powi(power)).sum::<f64>() / count;
        (moment(1), (moment(2) - moment(1).powi(2)) / count)
    }

    fn log_likelihood_ratio(&self, elo: f64) -> f64 {
        let (mean, variance) = self.score();
        let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance)
    }
}

fn main() -> Fallible<ExitCode> {
    let options = Options::parse();
    let pairs = Mutex::new(Pentanomial::default());
    let rules = Rules::new(options.size, 5, options.rule)?;
    let finished = on_threads(options.threads, |thread| -> Fallible {
        let mut players = [EngineProcess::start(&options.changed)?, EngineProcess::start(&options.baseline)?];
        let mut engine = Engine::new(1 << 20, system_clock);
        let mut rng = Rng::with_seed((options.seed << 32) + thread as u64);
        loop {
            let (_, plies) = even_opening(&mut engine, Network::embedded(), rules, &mut rng)?;
            let opening: Vec<Point> = plies.iter().map(|ply| ply.played).collect();
            let points = game(&options, rules, &mut players, &opening, Side::First)?
                + game(&options, rules, &mut players, &opening, Side::Second)?;
            let mut pairs = pairs.lock().map_err(|_| "a thread panicked")?;
            pairs.0[points] += 1;
            if pairs.log_likelihood_ratio(options.elo).abs() >= LLR_BOUND || 2 * pairs.count() >= options.max_games {
                return Ok(());
            }
        }
    });
    finished.into_iter().collect::<Fallible>()?;
    let pairs = pairs.into_inner()?;
    let (mean, variance) = pairs.score();
    let ratio = pairs.log_likelihood_ratio(options.elo);
    let elo = |score: f64| -400.0 * (1.0 / score - 1.0).log10();
    let margin = (elo(mean + 1.96 * variance.sqrt()) - elo(mean - 1.96 * variance.sqrt())) / 2.0;
    let verdict = match ratio {
        LLR_BOUND.. => "accepted",
        _ if ratio <= -LLR_BOUND => "rejected",
        _ => "undecided",
    };
    println!(
        "{verdict}: {:+.0} ±{margin:.0} Elo over {} games, pairs {:?}, ratio {ratio:.2}",
        elo(mean),
        2 * pairs.count(),
        pairs.0
    );
    Ok(ExitCode::from(u8::from(ratio < LLR_BOUND)))
}
