//! The commands and options of `takeback`. The comments here are its `--help`.

use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;
use takeback_mines::{Deal, Difficulty};
use takeback_records::Format;
use takeback_rules::{
    grid::{Point, Size},
    row::Rule,
};

/// Reads, converts and solves games of five in a row, tic-tac-toe and Minesweeper.
///
/// Results go to standard output, one JSON object a line. Errors go to standard error, with exit
/// status 1 (2 for wrong usage). A square is its column letter, then its row from 1 at the bottom: h8.
#[derive(Parser)]
#[command(name = "takeback", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Describe each game in a file
    ///
    /// A game of k in a row gives width, height, run, rule, moves (the main line), nodes (the moves
    /// of all variations together), result (first, second, draw or none: what the board shows), forbidden
    /// (black's forbidden points in renju) and warnings (what was assumed or left out). A Minesweeper
    /// board gives width, height, mines and bbbv. A replay adds seconds, won, its clicks (left, right and
    /// double), player and warnings.
    #[command(after_help = "Example:\n  echo f8a1g8a3h6a5h7a7 | takeback inspect --rule renju -")]
    Inspect {
        #[command(flatten)]
        input: InputOptions,
    },
    /// Write a file's first game in another format
    ///
    /// What was assumed, and what the new format leaves out, is said on standard error.
    #[command(after_help = "Example:\n  takeback convert --to sgf --rule renju game.psq > game.sgf")]
    Convert {
        /// sgf (with every branch), lib (a RenLib book), psq, moves, mbf (a Minesweeper board) or evf (a replay)
        #[arg(long, value_name = "FORMAT")]
        to: Format,
        #[command(flatten)]
        input: InputOptions,
    },
    /// Prove the result of a position with best play
    ///
    /// Gives value (first, second, draw, or unknown if nothing was proved in time) and line, one way
    /// that best play can go from the position.
    #[command(after_help = "Example:\n  takeback solve --size 4x4 --run 3 --moves b2")]
    Solve(SolveOptions),
    /// Deal Minesweeper boards, or work out their odds
    #[command(subcommand)]
    Mines(MinesCommand),
}

#[derive(Args)]
pub struct InputOptions {
    /// The board's size, in place of the file's [where neither says: 15x15]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// How many in a row win, in place of the file's [where neither says: 5]
    #[arg(long, value_name = "K")]
    pub run: Option<usize>,
    /// freestyle, exact, renju, caro or caro-exact, in place of the file's [where neither says: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// The encoding of the file's text, like gbk, shift_jis or windows-1251 [where the file names none: a guess]
    #[arg(long, value_name = "E", value_parser = takeback_records::encoding_named)]
    pub encoding: Option<&'static takeback_records::Encoding>,
    /// SGF, RenLib (.lib, .pos), RIF, BDT, SAV, PSQ, PlayOK or CCGC text, a move string, a link, MBF, a replay (AVF,
    /// RMV, MVF, EVF, EVFS, RAWVF) or a zip of them, told by content; - for standard input
    pub file: PathBuf,
}

#[derive(Args)]
pub struct SolveOptions {
    /// Each side from 3 to 26
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// How many in a row win
    #[arg(long, value_name = "K")]
    pub run: usize,
    /// freestyle, exact, renju, caro or caro-exact
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The moves played so far, like h8i9
    #[arg(long, value_name = "STRING")]
    pub moves: Option<String>,
    /// How long to try
    #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = seconds)]
    pub seconds: f64,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&seconds| seconds >= 0.0).ok_or("it must be a number, and not negative")
}

#[derive(Subcommand)]
pub enum MinesCommand {
    /// Deal boards for a given first click
    ///
    /// Each board gives rows: strings of . and * (a mine), top row first.
    #[command(after_help = "Example:\n  takeback mines deal --size 30x16 --mines 99 --deal no-guess --start p8")]
    Deal(DealOptions),
    /// Give the exact odds of positions, one a line
    ///
    /// A line is like {"mines": 1, "rows": ["1?", "??"]}, with ? for a covered square, top row first.
    /// Its answer has p (rows of mine probabilities, null where open, exactly 0 or 1 where certain) and
    /// best (the square to open). An impossible or too tangled position gets error instead.
    Odds {
        /// - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct DealOptions {
    /// Each side from 2 to 100
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// How many mines
    #[arg(long, value_name = "N")]
    pub mines: usize,
    /// safe (the first square is no mine), opening (nor are its neighbours) or no-guess (logic clears it)
    #[arg(long, default_value_t)]
    pub deal: Deal,
    /// For no-guess: easy (single numbers), medium (needs two together) or hard (needs a chain or the count of mines)
    #[arg(long)]
    pub difficulty: Option<Difficulty>,
    /// The first click
    #[arg(long, value_name = "SQUARE")]
    pub start: Point,
    /// How many boards
    #[arg(long, value_name = "C", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same boards [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}
