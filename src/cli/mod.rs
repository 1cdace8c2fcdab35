//! The native programs: `takeback`, and the Gomocup protocol of `pbrain-takeback`.

mod analyse;
mod arguments;
mod batch;
mod convert;
mod files;
pub mod gomocup;
mod lines;
mod mines;
mod omissions;
mod pool;
mod position;
mod review;
mod solve;

use arguments::{Arguments, BatchOptions, Command, MinesCommand};
use clap::Parser;
use std::{
    error::Error,
    fs::File,
    io,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::ExitCode,
};

type CliResult<T = ()> = Result<T, Box<dyn Error>>;

/// Ends a command that has named its failures as it went.
#[derive(Debug, thiserror::Error)]
#[error("some files or games failed")]
struct AlreadyReported;

/// Runs `takeback`. Wrong usage exits with status 2, and any other error with 1.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Inspect(BatchOptions { input, files }) => files::inspect(&input, &files),
        Command::Review(BatchOptions { input, files }) => review::review(&input, &files),
        Command::Convert(options) => convert::convert(&options),
        Command::Analyse(options) => analyse::analyse(&options),
        Command::Solve(options) => solve::solve(&options),
        Command::Mines(MinesCommand::Deal(options)) => mines::deal(&options),
        Command::Mines(MinesCommand::Odds { file }) => mines::odds(&file),
    };
    match result {
        Err(error) if error.is::<AlreadyReported>() => ExitCode::FAILURE,
        // A reader such as `head` has had all that it wants.
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            print_error(&error.to_string());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes to standard error. `eprintln!` would panic if no one reads it any more.
fn print_error(text: &str) {
    let _ = writeln!(io::stderr(), "takeback: {text}");
}

fn open(path: &Path) -> CliResult<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| format!("{} cannot be opened: {error}", path.display()))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Prints one JSON object on a line, at once.
fn print(result: &impl serde::Serialize) -> CliResult {
    let mut line = serde_json::to_vec(result)?;
    line.push(b'\n');
    write(&line)
}

fn write(bytes: &[u8]) -> CliResult {
    let mut output = io::stdout().lock();
    Ok(output.write_all(bytes).and_then(|()| output.flush())?)
}

/// A chance from 0 to 1.
fn chance(hundredths: u8) -> f64 {
    f64::from(hundredths) / 100.0
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
