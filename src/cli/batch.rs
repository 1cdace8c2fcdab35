//! Goes through the games of many files. A bad file or game is reported, and costs no other.

use super::{AlreadyReported, CliResult, arguments::InputOptions, files::about, print, print_error};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::{
    cell::Cell,
    fmt::Display,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::Duration,
};
use takeback_records::{ParsedGame, Record};

/// Each file fills this much of the progress bar, and its games share that.
const STEPS_PER_FILE: u64 = 1 << 30;

/// Where a game comes from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    file: &'a Path,
    /// The game's number in its file, from 1.
    number: usize,
    games_in_file: usize,
}

pub struct Batch<'a> {
    input: &'a InputOptions,
    files: &'a [PathBuf],
    progress: ProgressBar,
    /// Whether results go to a terminal too, where the bar has to make way for them.
    shares_terminal: bool,
    has_failed: Cell<bool>,
}

impl<'a> Batch<'a> {
    pub fn new(input: &'a InputOptions, files: &'a [PathBuf]) -> Self {
        // Input that is being typed must not be drawn over.
        let is_typed = io::stdin().is_terminal() && files.iter().any(|file| file == Path::new("-"));
        let has_bar = io::stderr().is_terminal() && !is_typed;
        let progress = if has_bar { progress_bar(files.len()) } else { ProgressBar::hidden() };
        Self { input, files, progress, shares_terminal: io::stdout().is_terminal(), has_failed: Cell::new(false) }
    }

    /// The games that open, in order. One file is held at a time.
    pub fn games(&self) -> impl Iterator<Item = (Source<'a>, Record)> {
        self.files.iter().flat_map(move |file| {
            let games = self.read(file).unwrap_or_default();
            let games_in_file = games.len();
            (1..).zip(games).filter_map(move |(number, game)| {
                let source = Source { file, number, games_in_file };
                let record = game.open(self.input.overrides()).inspect_err(|error| self.skip(source, error));
                Some((source, record.ok()?))
            })
        })
    }

    fn read(&self, file: &Path) -> Option<Vec<ParsedGame>> {
        let games = self.input.games(file).inspect_err(|error| {
            self.report(&error.to_string());
            self.progress.inc(STEPS_PER_FILE);
        });
        games.ok()
    }

    /// Prints a game's result. With several files, it says where the game is from.
    pub fn print(&self, source: Source, mut result: Value) -> CliResult {
        if self.files.len() > 1 {
            result["file"] = json!(source.file.to_string_lossy());
            result["game"] = json!(source.number);
        }
        self.advance(source);
        if self.shares_terminal { self.progress.suspend(|| print(&result)) } else { print(&result) }
    }

    /// Reports why a game has no result.
    pub fn skip(&self, source: Source, cause: &dyn Display) {
        let game = if source.games_in_file > 1 { format!("game {}: ", source.number) } else { String::new() };
        self.report(&about(source.file, &format!("{game}{cause}")));
        self.advance(source);
    }

    /// Fails if any file or game did.
    pub fn finish(self) -> CliResult {
        if self.has_failed.get() { Err(AlreadyReported.into()) } else { Ok(()) }
    }

    fn advance(&self, source: Source) {
        self.progress.inc(STEPS_PER_FILE / source.games_in_file as u64);
    }

    fn report(&self, error: &str) {
        self.has_failed.set(true);
        self.progress.suspend(|| print_error(error));
    }
}

/// The bar clears itself when it is dropped.
fn progress_bar(files: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_bar} {percent}%");
    let bar = ProgressBar::new(files as u64 * STEPS_PER_FILE)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
