//! One game of a file, before and after it is played through.

use super::{ReadError, Warning, board_size::play_on_a_board_that_fits, empty_boards::EmptyBoards, raw_game::RawGame};
use crate::{AnyGame, formats::replay::Replay};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use takeback_rules::{grid::Size, history::NodeId, row::Rule};

/// One game of a file, parsed but not yet checked against the rules.
pub struct ParsedGame {
    parsed: Parsed,
    /// The warnings about the whole file.
    warnings: Vec<Warning>,
    boards: Option<Rc<EmptyBoards>>,
}

enum Parsed {
    Raw(Box<RawGame>),
    /// A board, a replay or a puzzle, which leaves nothing to override.
    Complete(Box<Record>),
    /// One game of many, which is parsed each time that it is needed.
    Deferred(Box<dyn Fn() -> Result<ParsedGame, ReadError>>),
}

/// The board and the rules as the user gives them, which outranks the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides {
    pub size: Option<Size>,
    pub run: Option<usize>,
    pub rule: Option<Rule>,
}

/// Which settings had to be assumed, since neither the user nor the file gave them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumed {
    pub size: bool,
    pub rule: bool,
}

/// What a list of a file's games shows of one. The title and the date may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamePreview {
    pub title: String,
    pub date: String,
    /// The stones and passes of the main line.
    pub moves: usize,
}

/// A game from a file, with what reading it found.
#[derive(Clone)]
pub struct Record {
    /// The game, shown at the end of its main line. It gets its name and its result from [`Record::into_play`].
    pub play: AnyGame,
    pub name: String,
    pub assumed: Assumed,
    pub warnings: Vec<Warning>,
    /// Whether the file is an opening book, whose first line is no game that was played.
    pub is_book: bool,
    /// The position at which the file asks to be opened.
    pub opens_at: Option<NodeId>,
    /// A result such as `1-0`. It names a seat, whose colour is not known, so the game does not have it.
    pub seat_result: Option<&'static str>,
}

impl Record {
    fn new(play: AnyGame) -> Self {
        let (name, assumed, warnings) = Default::default();
        Self { play, name, assumed, warnings, is_book: false, opens_at: None, seat_result: None }
    }

    /// The game as a library keeps it: named, with its result dated `now`, and at the position to show first. A book
    /// opens at its first fork, and a replay at its first open square.
    pub fn into_play(self, now: u64) -> AnyGame {
        match self.play {
            AnyGame::Row(mut game) => {
                if self.is_book {
                    let first_fork = game.history.line().find(|&id| game.history.children(id).len() != 1);
                    game.history.jump(self.opens_at.or(first_fork).unwrap_or_default());
                } else {
                    game.finish_as_recorded(now);
                }
                game.name = self.name;
                AnyGame::Row(game)
            }
            AnyGame::Mines(mut game) => {
                if game.state.played_by.is_some() {
                    game.finish_if_over(now);
                    let first_open = game.history.line().find(|&id| game.history.position_at(id).layout().is_some());
                    game.history.jump(first_open.unwrap_or_default());
                }
                game.name = self.name;
                AnyGame::Mines(game)
            }
        }
    }
}

impl ParsedGame {
    fn new(parsed: Parsed) -> Self {
        Self { parsed, warnings: Vec::new(), boards: None }
    }

    pub(crate) fn deferred(parse: impl Fn() -> Result<Self, ReadError> + 'static) -> Self {
        Self::new(Parsed::Deferred(Box::new(parse)))
    }

    /// Plays the game through. An error here does not keep the file's other games from opening.
    pub fn open(&self, overrides: Overrides) -> Result<Record, ReadError> {
        match &self.parsed {
            Parsed::Raw(raw) => {
                let boards = self.boards.clone().unwrap_or_default();
                play_on_a_board_that_fits(raw, overrides, &self.warnings, &boards)
            }
            Parsed::Complete(record) => {
                Ok(Record { warnings: [&record.warnings[..], &self.warnings].concat(), ..Record::clone(record) })
            }
            Parsed::Deferred(parse) => {
                let mut game = Self { boards: self.boards.clone(), ..parse()? };
                game.add_warnings(&self.warnings);
                game.open(overrides)
            }
        }
    }

    pub fn preview(&self) -> GamePreview {
        match &self.parsed {
            Parsed::Raw(raw) => raw.preview(),
            Parsed::Complete(record) => GamePreview { title: record.name.clone(), ..GamePreview::default() },
            Parsed::Deferred(parse) => parse().map(|game| game.preview()).unwrap_or_default(),
        }
    }

    pub(crate) fn add_warnings(&mut self, warnings: &[Warning]) {
        self.warnings.reserve_exact(warnings.len());
        self.warnings.extend_from_slice(warnings);
    }

    pub(super) fn share_boards(games: &mut [Self]) {
        let boards = Rc::<EmptyBoards>::default();
        for game in games {
            game.boards = Some(boards.clone());
        }
    }
}

impl From<RawGame> for ParsedGame {
    fn from(raw: RawGame) -> Self {
        Self::new(Parsed::Raw(Box::new(raw)))
    }
}

impl From<AnyGame> for ParsedGame {
    fn from(play: AnyGame) -> Self {
        Self::new(Parsed::Complete(Box::new(Record::new(play))))
    }
}

impl From<Replay> for ParsedGame {
    fn from(Replay { game, warnings }: Replay) -> Self {
        let name = game.state.played_by.clone().unwrap_or_default();
        Self::new(Parsed::Complete(Box::new(Record { name, warnings, ..Record::new(AnyGame::Mines(game)) })))
    }
}
