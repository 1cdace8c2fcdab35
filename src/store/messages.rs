//! What the page asks of the store, and what it hears back.

use super::Fault;
use super::Fields;
use super::SavedGame;
use super::Stamp;
use serde::Deserialize;
use serde::Serialize;
use std::rc::Rc;
use takeback_records::game::Achievement;
use takeback_records::game::GameId;
use takeback_records::game::GameResult;
use takeback_records::game::Key;
use takeback_records::game::Summary;
use takeback_records::settings::Profile;
use takeback_rules::row::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Game(SavedGame),
    /// A game has one at most, and the first stays.
    Achievement(GameId, Achievement),
    Profile(SavedProfile),
}

impl Change {
    pub fn game(&self) -> Option<&SavedGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// The game that this deletes, if it does.
    pub fn deletes(&self) -> Option<GameId> {
        self.game().filter(|game| game.is_deleted()).map(|game| game.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedProfile {
    settings: Fields,
    tallies: Fields,
}

impl SavedProfile {
    pub fn between(before: &Profile, after: &Profile, at: Stamp) -> Self {
        Self {
            settings: Fields::between(&before.settings, &after.settings, at),
            tallies: Fields::between(&before.tallies, &after.tallies, at),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.tallies.merge(&other.tallies);
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.settings.covers(&other.settings) && self.tallies.covers(&other.tallies)
    }

    pub fn latest(&self) -> Stamp {
        self.settings.latest().max(self.tallies.latest())
    }

    pub fn restore(&self) -> Profile {
        Profile { settings: self.settings.read_or_default(), tallies: self.tallies.read_or_default() }
    }
}

/// One line of the library.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub id: GameId,
    pub name: String,
    pub updated: u64,
    /// The game's latest change, which a renaming or a deletion must follow.
    pub stamp: Stamp,
    pub summary: Summary,
    pub result: Option<GameResult>,
}

/// Saves the changes, and then answers the query, even if they could not be saved.
#[derive(Debug, Default)]
pub struct Request {
    pub changes: Vec<Rc<Change>>,
    pub query: Option<Query>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Profile,
    /// A game, unless it is still at this revision.
    Game(GameId, Option<u32>),
    /// The game whose line has the first of these keys that any has.
    Line(Vec<Key>),
    /// The latest games, from after a place in the list.
    List {
        after: Option<String>,
        most: u32,
    },
    /// Some whole games, from after a place in the store.
    GamesBy {
        rules: Rules,
        after: Option<String>,
    },
    Achievements,
    Backup,
    /// Games from a file or a backup. Unlike changes, they are dropped if there is no room for them.
    Import(Rc<[Change]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// It may be only the record that the game was deleted, or some changes to one that is not here.
    Game {
        saved: SavedGame,
        revision: u32,
        is_damaged: bool,
    },
    Unchanged,
    Damaged,
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that were here, and gained moves, comments or a later name.
    pub updated: usize,
    pub already_here: usize,
    /// They are stored all the same.
    pub unreadable: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Profile(SavedProfile),
    Game(Found),
    /// `next` is the place to go on from, unless the list ends here.
    List {
        games: Vec<Listed>,
        next: Option<String>,
    },
    /// The games as JSON, unless there were none up to `next`.
    GamesBy {
        json: Option<Rc<str>>,
        next: Option<String>,
    },
    Achievements(Vec<(GameId, Achievement)>),
    Backup(String),
    Imported(Imported),
}

/// What a save has changed. Other tabs hear it too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    /// `None` for a game that is deleted.
    pub games: Vec<(GameId, Option<Listed>)>,
    pub achievements: Vec<(GameId, Achievement)>,
    pub has_profile: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// Why none of the changes is saved, if so.
    pub fault: Option<Fault>,
    pub news: News,
    /// The games that were written, each with the revision that it had before.
    pub written: Vec<(GameId, u32)>,
    /// Games that were played on, but are not in the store. They have to be sent whole.
    pub missing: Vec<GameId>,
    /// All that the store had of them, so that their deletion can be undone.
    pub deleted: Vec<SavedGame>,
    pub answer: Option<Answer>,
}
