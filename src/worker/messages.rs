//! The messages between page and worker. They travel in postcard's form, whose code is small.

use crate::{
    coach::{
        Advice, Analysis, Review,
        puzzle::{Judgement, Puzzle},
    },
    game::RowGame,
    grid::Point,
    mines::{Field, Layout, View, hint::Lesson},
    record::{Assumed, Overrides},
    row::{Position, Rules, Setup},
    settings::Level,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A worker says this first. A page that hears another number has met a worker of another release.
pub const PROTOCOL: u32 = 1;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A position, and what its sides are called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub rules: Rules,
    pub setup: Setup,
    pub names: [String; 2],
}

impl Sketch {
    pub fn of(game: &RowGame, position: &Position) -> Self {
        Self { rules: position.rules(), setup: position.to_setup(), names: game.settings.names().map(String::from) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Think {
        position: Sketch,
        level: Level,
        milliseconds: u32,
        seed: u64,
    },
    Opening {
        rules: Rules,
        seed: u64,
    },
    Advise {
        position: Sketch,
        win_within: Option<u8>,
    },
    Analyse(Sketch),
    Review {
        start: Sketch,
        moves: Vec<Point>,
        milliseconds: u32,
    },
    Puzzles,
    Judge {
        position: Sketch,
        moves_left: u8,
    },
    Deal {
        field: Field,
        start: Point,
        seed: u64,
    },
    MinesHint {
        view: View,
        flags: Vec<Point>,
    },
    PostMortem {
        view: View,
        hit: Point,
    },
    Odds(View),
    /// The file's bytes travel beside the message. `upload` tells one file from the next.
    ReadFile {
        upload: u32,
        game: Option<usize>,
        overrides: Overrides,
    },
    /// Searches to a depth and reports the speed, for the benchmark.
    Bench {
        position: Sketch,
        depth: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileOutcome {
    /// `saved` is the JSON of a saved game, which the page can already read.
    Game { saved: String, assumed: Assumed, warnings: Vec<String> },
    /// A line on each of the file's games.
    Several(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A busy worker hears nothing, so it says what it would play if it were stopped.
    BestSoFar(Point),
    Deepening(Analysis),
    Reviewed {
        done: usize,
    },
    Move(Point),
    Opening(Vec<Point>),
    Advice(Advice),
    Analysis(Analysis),
    Review(Review),
    Puzzles(Vec<Puzzle>),
    Judgement(Judgement),
    Dealt(Layout),
    Lesson(Lesson),
    /// In reading order and in hundredths. Only a certain square has 0 or 100.
    Odds(Vec<Option<u8>>),
    File(FileOutcome),
    Bench {
        nodes: u64,
        microseconds: u64,
    },
    /// The request cannot be met, for this reason.
    Refused(String),
}

impl Reply {
    /// Whether the worker is free again.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::BestSoFar(_) | Self::Deepening(_) | Self::Reviewed { .. })
    }
}
