//! One game of a file, and what opening it gives.

use super::{Play, ReadError, RowRecord, Warning, draft::Draft, replay::Replay};
use serde::{Deserialize, Serialize};
use takeback_rules::{grid::Size, history::NodeId, row::Rule};

/// One game of a file, read but not yet played through.
pub struct Entry(pub(super) Content);

pub(super) enum Content {
    Row(Box<Draft>),
    /// A board or a link, which says all about itself.
    Whole(Box<Play>),
    Replay(Box<Replay>),
}

/// How the user says that a game is to be read, which outranks the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub size: Option<Size>,
    pub run: Option<usize>,
    pub rule: Option<Rule>,
}

/// What neither the user nor the file said for certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumed {
    pub size: bool,
    pub rule: bool,
}

/// A game from a file, shown at the end of its main line.
#[derive(Clone)]
pub struct Opened {
    pub play: Play,
    pub name: String,
    pub assumed: Assumed,
    pub warnings: Vec<Warning>,
    pub is_book: bool,
    /// Where the file asks to be opened.
    pub opens_at: Option<NodeId>,
}

impl Opened {
    /// The game as the page first shows it. A book's first line is no game, so it opens where it forks.
    pub fn as_first_shown(&self) -> Play {
        let mut play = self.play.clone();
        if let (Play::Row(RowRecord { history, .. }), true) = (&mut play, self.is_book) {
            let first_fork = history.line().find(|&id| history.children(id).len() != 1);
            history.jump(self.opens_at.or(first_fork).unwrap_or_default());
        }
        play
    }
}

/// What tells a game from the others of its file. The title and the date may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub title: String,
    pub date: String,
    /// In all variations together.
    pub moves: usize,
}

/// What the user says, which outranks the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides {
    pub size: Option<Size>,
    pub run: Option<usize>,
    pub rule: Option<Rule>,
}

/// A game from a file, shown at the end of its main line, with its warnings in English.
#[derive(Clone)]
pub struct Record {
    pub play: Play,
    pub name: String,
    pub assumed: Assumed,
    pub warnings: Vec<String>,
}

impl Entry {
    /// Plays the game through. Its faults are its own, and do not keep the file's other games from opening.
    pub fn open_as(&self, reading: Reading) -> Result<Opened, ReadError> {
        match &self.0 {
            Content::Row(draft) => draft.play_through(reading),
            Content::Whole(play) => Ok(Opened {
                play: Play::clone(play),
                name: String::new(),
                assumed: Assumed::default(),
                warnings: Vec::new(),
                is_book: false,
                opens_at: None,
            }),
            Content::Replay(replay) => Ok(Opened {
                play: Play::Mines(replay.record.clone()),
                name: replay.player.clone(),
                assumed: Assumed::default(),
                warnings: replay.doubts.iter().copied().map(Warning::Replay).collect(),
                is_book: false,
                opens_at: None,
            }),
        }
    }

    pub fn heading(&self) -> Heading {
        match &self.0 {
            Content::Row(draft) => draft.heading(),
            Content::Whole(play) => Heading { title: play.title(), ..Heading::default() },
            Content::Replay(replay) => Heading { title: replay.player.clone(), ..Heading::default() },
        }
    }

    /// Plays the game through. Its faults are its own, and do not keep the file's other games from opening.
    pub fn open(&self, overrides: Overrides) -> Result<Record, ReadError> {
        let reading = Reading { size: overrides.size, run: overrides.run, rule: overrides.rule };
        let Opened { play, name, assumed, warnings, .. } = self.open_as(reading)?;
        Ok(Record { play, name, assumed, warnings: warnings.iter().map(Warning::to_string).collect() })
    }

    /// A line that tells the game from the others of its file.
    pub fn summary(&self) -> String {
        let Heading { title, date, moves } = self.heading();
        let mut parts = vec![title, date];
        if matches!(self.0, Content::Row(_)) {
            parts.push(format!("{moves} moves"));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(", ")
    }
}
