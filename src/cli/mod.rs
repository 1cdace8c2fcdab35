//! The native programs: `takeback`, and the Gomocup protocol of `pbrain-takeback`.

mod arguments;
mod files;
pub mod gomocup;
mod lines;
mod mines;
mod omissions;
mod solve;

use arguments::{Arguments, Command, MinesCommand};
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

/// Runs `takeback`. Wrong usage exits with status 2, and any other error with 1.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Inspect { input } => files::inspect(&input),
        Command::Convert { to, input } => files::convert(&input, to),
        Command::Solve(options) => solve::solve(&options),
        Command::Mines(MinesCommand::Deal(options)) => mines::deal(&options),
        Command::Mines(MinesCommand::Odds { file }) => mines::odds(&file),
    };
    match result {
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
    let mut output = io::stdout().lock();
    Ok(output.write_all(&line).and_then(|()| output.flush())?)
}
