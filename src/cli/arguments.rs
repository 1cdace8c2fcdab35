//! The commands and options of `takeback`. The comments here are its `--help`.

use clap::{Args, Parser, Subcommand, value_parser};
use std::{num::NonZeroUsize, path::PathBuf};
use takeback_mines::{Deal, Difficulty};
use takeback_records::Format;
use takeback_rules::{
    grid::{Point, Size},
    row::Rule,
};

/// Reads, converts, analyses and solves games of five in a row, tic-tac-toe and Minesweeper.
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
    /// Describe each game in some files
    ///
    /// A game of k in a row gives width, height, run, rule, moves (the main line), nodes (the moves
    /// of all variations together), result (first, second, draw or none: what the board shows), forbidden
    /// (black's forbidden points in renju) and warnings (what was assumed or left out). Where the file has
    /// them, it adds black and white (the players) and recorded (the result that it states). A Minesweeper
    /// board gives width, height, mines and bbbv. A replay adds seconds, won, its clicks (left, right and
    /// double), player and warnings.
    #[command(after_help = "Example:\n  echo f8a1g8a3h6a5h7a7 | takeback inspect --rule renju -")]
    Inspect(BatchOptions),
    /// Write a file's games in another format
    ///
    /// SGF gets every game. Any other format holds one, and gets the first. What was assumed, and what
    /// the new format leaves out, is said on standard error.
    #[command(after_help = "Example:\n  takeback convert --to sgf --rule renju game.psq > game.sgf")]
    Convert(ConvertOptions),
    /// Give the best moves of a position
    ///
    /// Each line, the best first, gives moves, score and chance (from 0 to 1) for the side to move, depth,
    /// and proved if its win or loss is. A win in N plies scores 30000 - N.
    #[command(alias = "analyze", after_help = "Example:\n  takeback analyse --rule renju --moves h8i9j10 --lines 5")]
    Analyse(AnalyseOptions),
    /// Find the mistakes in each game of some files
    ///
    /// A game gives warnings and moves. Each move has ply (from 1), square, chance (from 0 to 1, for its
    /// side, after the move) and, if it was a bad one, verdict (losing, missed-win or mistake).
    #[command(after_help = "Example:\n  takeback review --rule renju round1/*.psq > reviews.jsonl")]
    Review(BatchOptions),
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
    /// freestyle, exact, renju, caro, caro-exact or gravity, in place of the file's [where neither says: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// The encoding of the file's text, like gbk, shift_jis or windows-1251 [where the file names none: a guess]
    #[arg(long, value_name = "E", value_parser = takeback_records::encoding_named)]
    pub encoding: Option<&'static takeback_records::Encoding>,
}

#[derive(Args)]
pub struct BatchOptions {
    #[command(flatten)]
    pub input: InputOptions,
    /// SGF, RenLib (.lib, .pos), RIF, BDT, SAV, PSQ, PlayOK or CCGC text, a move string, a link, MBF, a replay (AVF,
    /// RMV, MVF, EVF, EVFS, RAWVF) or a zip of them, told by content; - for standard input. With several, each result
    /// also has file and game (from 1)
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct ConvertOptions {
    /// sgf (with every branch), lib (a RenLib book), psq, moves, mbf (a Minesweeper board) or evf (a replay)
    #[arg(long, value_name = "FORMAT")]
    pub to: Format,
    /// Write only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = game_number)]
    pub game: Option<NonZeroUsize>,
    #[command(flatten)]
    pub input: InputOptions,
    /// Any file that inspect reads; - for standard input
    pub file: PathBuf,
}

fn game_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "games are counted from 1")
}

#[derive(Args)]
pub struct AnalyseOptions {
    /// Each side from 3 to 26 [default: 15x15, or 7x6 with gravity]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// How many in a row win [default: 5, or 4 with gravity, or the longer side if that is less]
    #[arg(long, value_name = "K")]
    pub run: Option<usize>,
    /// freestyle, exact, renju, caro, caro-exact or gravity
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The moves played so far, like h8i9
    #[arg(long, value_name = "STRING")]
    pub moves: Option<String>,
    /// How many of the best moves to give. Of moves that mirror each other, one is given
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    pub lines: u16,
    /// Search this many nodes on one core, which gives the same answer each time
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Search this long, on all cores
    #[arg(long, value_name = "S", default_value_t = 1.0, value_parser = seconds)]
    pub seconds: f64,
}

#[derive(Args)]
pub struct SolveOptions {
    /// Each side from 3 to 26
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// How many in a row win
    #[arg(long, value_name = "K")]
    pub run: usize,
    /// freestyle, exact, renju, caro, caro-exact or gravity
    #[arg(long, default_value_t)]
    pub rule: Rule,
    /// The moves played so far, like h8i9
    #[arg(long, value_name = "STRING")]
    pub moves: Option<String>,
    /// How long to try
    #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = seconds)]
    pub seconds: f64,
    /// The threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub threads: Option<u8>,
    /// Solve four in a row without the opening book
    #[arg(long)]
    pub no_book: bool,
    /// Write SGF instead: the given moves, then the proof of the win. Writing it out may take as long again
    #[arg(long)]
    pub tree: bool,
    /// Fail if the proof has more moves than this, in all its variations
    #[arg(long, value_name = "N", requires = "tree", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_moves: u32,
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
