//! Times dealing and exact odds beside other programs, in one run, and prints the ratio of the medians.

use clap::Parser;
use std::{
    hint::black_box,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
};
use takeback_engine::system_clock;
use takeback_mines::{Deal, Field, View, deal::deal, odds::Odds};
use takeback_tools::Fallible;

#[derive(Parser)]
struct Options {
    /// A shell command that deals no-guess 30x16 boards with `$MINES` mines, and prints a line after each.
    #[arg(long)]
    deal_peer: String,
    /// Positions, as `takeback mines odds` reads them.
    #[arg(long)]
    positions: PathBuf,
    /// A shell command that works out the odds of the file `$POSITIONS`, and prints each one's milliseconds.
    #[arg(long)]
    odds_peer: String,
}

const BOARDS: u64 = 200;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = system_clock();
    let result = black_box(work());
    (system_clock() - began, result)
}

/// Each line that a command prints, and how long after the one before it came.
fn timed_lines(command: &str, variable: &str, value: &str) -> Fallible<Vec<(f64, String)>> {
    let mut peer = Command::new("sh").args(["-c", command]).env(variable, value).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(peer.stdout.take().ok_or("no output")?).lines();
    let timed = std::iter::repeat_with(|| milliseconds(|| lines.next()))
        .map_while(|(time, line)| Some((time, line?.ok()?)))
        .collect();
    if peer.wait()?.success() { Ok(timed) } else { Err(format!("{command} failed").into()) }
}

fn report(task: &str, ours: Vec<f64>, theirs: Vec<f64>) {
    let [ours, theirs] = [ours, theirs].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times.get(times.len() / 2).copied().unwrap_or(f64::NAN)
    });
    println!("{task}: {ours:.3} ms against {theirs:.3} ms, {:.3} of the peer's time", ours / theirs);
}

fn main() -> Fallible {
    let options = Options::parse();
    let size = Field::EXPERT.size();
    for mines in [99, 130, 170] {
        let field = Field::new(size, mines, Deal::NoGuess)?;
        let mut rng = fastrand::Rng::with_seed(1);
        let mut ours = Vec::new();
        for seed in 0..BOARDS {
            let (time, dealt) = milliseconds(|| deal(field, size.point(rng.usize(..size.area())), seed));
            ours.push(dealt.map(|_| time)?);
        }
        let theirs = timed_lines(&options.deal_peer, "MINES", &mines.to_string())?;
        report(&format!("no-guess deal, {mines} mines"), ours, theirs.into_iter().map(|(time, _)| time).collect());
    }
    let mut ours = Vec::new();
    for line in std::fs::read_to_string(&options.positions)?.lines() {
        let view: View = serde_json::from_str(line)?;
        let (time, odds) = milliseconds(|| Odds::of(&view));
        ours.push(odds.map(|_| time)?);
    }
    let theirs = timed_lines(&options.odds_peer, "POSITIONS", &options.positions.to_string_lossy())?;
    report("exact odds", ours, theirs.into_iter().map(|(_, line)| line.parse()).collect::<Result<_, _>>()?);
    Ok(())
}
