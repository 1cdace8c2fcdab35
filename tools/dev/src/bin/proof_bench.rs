//! Times the solver on positions from the engine's own games, and holds its proofs to the checker.

use clap::Parser;
use fastrand::Rng;
use std::{
    path::PathBuf,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};
use takeback_engine::{Engine, Level, Limits, Solver, system_clock};
use takeback_rules::{
    grid::join_squares,
    row::{Position, ProofNode, Rule, Rules, Side, check_proof},
};
use takeback_tools::{Fallible, play_out};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "renju")]
    rule: Rule,
    #[arg(long, default_value_t = 40)]
    games: usize,
    #[arg(long, default_value_t = 1.0)]
    seconds: f64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Trees of up to this many moves are checked.
    #[arg(long, default_value_t = 1000)]
    check: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The `solve` example of the renju solver quintet, to be timed on the same positions.
    #[arg(long)]
    quintet: Option<PathBuf>,
}

const PLIES_BEFORE_THE_END: [usize; 3] = [13, 19, 25];
const MAX_TREE_MOVES: usize = 100_000;

/// Positions with the game's winner to move. Not all of them are won yet.
fn positions(options: &Options) -> Fallible<Vec<Position>> {
    let (mut engine, mut rng) = (Engine::new(4 << 20, system_clock), Rng::with_seed(options.seed));
    let (rules, mut positions) = (Rules::tournament(options.rule), Vec::new());
    for _ in 0..options.games {
        let opening = engine.balanced_opening(rules, rng.u64(..)).ok_or("no even opening was found")?;
        let start = opening.into_iter().try_fold(Position::new(rules), |position, point| position.place(point))?;
        let game = play_out(&mut engine, start, [Level::Elite; 2], Limits::NONE, &mut rng)?;
        let winner = game.last().and_then(Position::winner);
        let earlier = PLIES_BEFORE_THE_END.iter().filter_map(|&plies| game.iter().nth_back(plies));
        positions.extend(earlier.filter(|position| Some(position.turn()) == winner).cloned());
    }
    Ok(positions)
}

/// The milliseconds that quintet reports for a win by threes and fours, if it finds one in time.
fn quintet_milliseconds(program: &PathBuf, position: &Position, seconds: f64) -> Fallible<Option<f64>> {
    let moves = join_squares(&position.to_setup().as_moves().ok_or("the stones do not alternate")?);
    let attacker = if position.turn() == Side::First { "o" } else { "x" };
    let arguments = ["vct_dfpns", "255", "3", attacker, &moves.to_uppercase().replace(' ', ",")];
    let (mut peer, began) = (Command::new(program).args(arguments).stdout(Stdio::piped()).spawn()?, Instant::now());
    while peer.try_wait()?.is_none() && began.elapsed().as_secs_f64() < seconds {
        sleep(Duration::from_millis(2));
    }
    peer.kill().ok();
    let output = String::from_utf8(peer.wait_with_output()?.stdout)?;
    let elapsed = output.lines().find_map(|line| line.strip_prefix("Elapsed: ")).filter(|_| output.contains("Moves: "));
    let in_unit = |(unit, milliseconds)| Some(elapsed?.strip_suffix(unit)?.parse::<f64>().ok()? * milliseconds);
    Ok([("µs", 0.001), ("ms", 1.0), ("s", 1000.0)].into_iter().find_map(in_unit))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn main() -> Fallible {
    let options = Options::parse();
    let (positions, limits) = (positions(&options)?, Limits::milliseconds(1000.0 * options.seconds));
    let (mut times, mut sizes, mut checked, mut peer_proved, mut pairs) = (Vec::new(), Vec::new(), 0, 0, Vec::new());
    for position in &positions {
        let mut solver = Solver::new(16 << 20, system_clock).with_threads(options.threads);
        let began = system_clock();
        let proof = solver.forced_win(position, position.turn(), Solver::MAX_WIN_MOVES, limits);
        let ours = proof.is_some().then(|| system_clock() - began);
        times.extend(ours);
        if let Some(tree) = proof.and_then(|proof| solver.proof_tree(position, &proof, MAX_TREE_MOVES, limits).ok()) {
            sizes.push(ProofNode::count(&tree) as f64);
            if ProofNode::count(&tree) <= options.check {
                check_proof(position, position.turn(), &tree)
                    .map_err(|flaw| format!("{flaw:?} in {:?}", position.to_setup()))?;
                checked += 1;
            }
        }
        if let Some(program) = &options.quintet {
            let theirs = quintet_milliseconds(program, position, options.seconds)?;
            peer_proved += usize::from(theirs.is_some());
            pairs.extend(ours.zip(theirs));
        }
    }
    println!("{} of {} proved, in a median of {:.1} ms", times.len(), positions.len(), median(times.clone()));
    println!("{} trees written, with a median of {} moves; {checked} checked", sizes.len(), median(sizes.clone()));
    if options.quintet.is_some() {
        let (ours, theirs) = pairs.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
        let ratio = median(pairs.iter().map(|(ours, theirs)| ours / theirs).collect());
        println!(
            "quintet proved {peer_proved}. The {} that both proved took {ours:.0} ms and its {theirs:.0} ms",
            pairs.len()
        );
        println!("the median ratio is {ratio:.2}");
    }
    Ok(())
}
