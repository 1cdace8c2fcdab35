//! The native programs: `takeback`, and the Gomocup protocol of `pbrain-takeback`.

mod arguments;
mod files;
pub mod gomocup;
mod lines;
mod mines;
mod solve;

use arguments::Arguments;
use arguments::Command;
use arguments::MinesCommand;
use clap::Parser;
use std::error::Error;
use std::fs::File;
use std::io;
use std::io::BufRead;
use std::io::BufReader;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Runs `takeback`. Wrong usage exits with status 2, and any other error with 1.
pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Inspect { source } => files::inspect(&source),
        Command::Convert { to, source } => files::convert(&source, to),
        Command::Solve(problem) => solve::solve(&problem),
        Command::Mines(MinesCommand::Deal(order)) => mines::deal(&order),
        Command::Mines(MinesCommand::Odds { file }) => mines::odds(&file),
    };
    match outcome {
        // A reader such as `head` has had all that it wants.
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `eprintln!` panics if no one reads any more.
fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "takeback: {text}");
}

fn open(path: &Path) -> Outcome<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| format!("{} cannot be opened: {error}", path.display()))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Prints one JSON object on a line, at once.
fn print(result: &impl serde::Serialize) -> Outcome {
    let mut line = serde_json::to_vec(result)?;
    line.push(b'\n');
    let mut output = io::stdout().lock();
    Ok(output.write_all(&line).and_then(|()| output.flush())?)
}
