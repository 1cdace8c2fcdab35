//! Four and five in a row, tic-tac-toe and Minesweeper, where every move can be taken back.
//!
//! This crate re-exports the workspace's libraries. They know nothing of the browser, and are handed their clocks and
//! their random seeds. A program that needs only one can depend on that alone.
//!
//! | Module | Crate | What it has |
//! |---|---|---|
//! | [`grid`], [`history`], [`row`] | `takeback-rules` | Squares, a tree of positions, and the rules of k in a row |
//! | [`engine`] | `takeback-engine` | The search, and a solver that claims only what it proves |
//! | [`mines`] | `takeback-mines` | Minesweeper's rules, exact odds, and boards that need no guess |
//! | [`coach`] | `takeback-coach` | Hints, reviews, puzzles and lessons, as data |
//! | [`record`] | `takeback-records` | Games with their results, links and files |
//!
//! The other modules are public only for this package's own programs. `docs/architecture.md` describes them.
//!
//! # Rules
//!
//! ```
//! use takeback::{record::read_move_string, row::{Position, Refusal, Rule, Rules}};
//! let mut position = Position::new(Rules::tournament(Rule::Renju));
//! for square in read_move_string("f8 a1 g8 a3 h6 a5 h7 a7")? {
//!     position = position.place(square)?;
//! }
//! // Black may not make two open threes.
//! assert!(matches!(position.place("h8".parse()?), Err(Refusal::Forbidden(..))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # History
//!
//! ```
//! use takeback::{history::History, row::{Move, Position, Rules}};
//! let mut history = History::new(Position::new(Rules::TIC_TAC_TOE));
//! let centre = history.play(Move::Place("b2".parse()?))?;
//! history.play(Move::Place("a1".parse()?))?;
//! // Taking a move back loses nothing: another move from there starts a branch.
//! history.jump(centre);
//! history.play(Move::Place("a2".parse()?))?;
//! assert_eq!(history.children(centre).len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Records
//!
//! ```
//! use takeback::record::{Format, Overrides, export, read_file};
//! let games = read_file(b"(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])")?;
//! let game = games[0].open(Overrides::default())?;
//! assert_eq!(export(&game.play, &game.name, Format::Moves)?.bytes, b"h8i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The engine
//!
//! ```
//! use takeback::engine::{Engine, Limits, Question, Solver, system_clock};
//! use takeback::{record::read_move_string, row::{Position, Rules, Side}};
//! let mut position = Position::new(Rules::GOMOKU);
//! for square in read_move_string("h8 a1 i8 a3 j8 a5")? {
//!     position = position.place(square)?;
//! }
//! let limits = Limits::nodes(10_000);
//! let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
//! let answer = engine.search(&position, &Question::best_move(limits), &mut |_each_depth| ());
//! assert!(answer.best_move().is_some_and(|square| ["g8", "k8"].contains(&&*square.to_string())));
//!
//! let proof = Solver::new(1 << 20, system_clock).solve(&position, limits);
//! assert_eq!(proof.map(|proof| (proof.winner, proof.moves)), Some((Some(Side::First), Some(2))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Minesweeper
//!
//! ```
//! use takeback::{grid::Size, history::Snapshot};
//! use takeback::mines::{Deal, Field, Move, Outcome, Position, deal::deal, guess::best_square, odds::Odds};
//! let field = Field::new(Size::new(9, 9), 10, Deal::NoGuess)?;
//! let start = "e5".parse()?;
//! let seed = 1;
//! let mut position = Position::new(field).play(&Move::Deal(start, deal(field, start, seed)?))?;
//! // The solver sees only what a player would, and clears the board.
//! while position.outcome().is_none() {
//!     let view = position.view();
//!     let square = best_square(&view, &Odds::of(&view)?).ok_or("no square is left")?;
//!     position = position.play(&Move::Open(square))?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The page.
#[cfg(feature = "page")]
#[macro_use]
mod i18n;
#[cfg(feature = "page")]
mod app;
#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
mod diagram;
#[cfg(feature = "page")]
mod modes;
#[cfg(feature = "page")]
pub mod page;
#[cfg(all(test, feature = "page"))]
mod testing;
#[cfg(feature = "page")]
mod ui;

// The other programs, and what they share with the page.
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(any(feature = "page", feature = "live"))]
pub mod nostr;
pub mod qr_code;
#[cfg(all(feature = "relay", not(target_arch = "wasm32")))]
pub mod relay;
pub mod store;
pub mod worker;

pub use takeback_coach as coach;
pub use takeback_engine as engine;
pub use takeback_mines as mines;
pub use takeback_records as record;
pub use takeback_rules::{grid, history, row};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// A seed from the system's randomness. The rest of the library is handed its seeds.
pub fn fresh_seed() -> u64 {
    // Without randomness, games repeat but still work.
    getrandom::u64().unwrap_or_default()
}
