//! Saves each game as it changes, and opens stored ones.

use super::{Browser, now, storage::WebStorage};
use crate::{
    fresh_seed,
    game::Game,
    session::{Action, Arrival, Bookmark},
    settings::Preferences,
    store::{Library, Saved, Storage, StorageError},
};

/// In the tab's storage it is for a reload, and in lasting storage for the next visit.
const BOOKMARK: &str = "takeback:bookmark";

/// What this tab has saved so far.
#[derive(Default)]
pub struct Kept {
    /// The session's count of changes at the last save.
    changes: u32,
    /// By game id: the key that the game was read from, or last saved to.
    keys: Vec<(String, String)>,
    preferences: Preferences,
    bookmark: String,
    /// Games that storage refused, to try again once it has room.
    refused: Vec<Game>,
}

impl Kept {
    fn key(&self, id: &str) -> Option<String> {
        self.keys.iter().find(|(known, _)| known == id).map(|(_, key)| key.clone())
    }

    fn set_key(&mut self, id: &str, key: Option<String>) {
        self.keys.retain(|(known, _)| known != id);
        self.keys.extend(key.map(|key| (id.to_owned(), key)));
    }
}

pub fn read_bookmark(storage: &WebStorage) -> Option<Bookmark> {
    Bookmark::from_text(&storage.get(BOOKMARK)?)
}

impl Browser {
    /// The library, with everything that this tab has played in it.
    pub fn library(&self) -> Library<WebStorage> {
        self.save();
        Library(WebStorage::lasting())
    }

    pub(super) fn load_preferences(&self) -> (Preferences, Option<String>) {
        let (preferences, fault) = self.library().preferences();
        self.kept.borrow_mut().preferences = preferences.clone();
        (preferences, fault.map(|fault| format!("Your settings cannot be read, so the usual ones are in use. {fault}")))
    }

    pub(super) fn note_key(&self, arrival: &Arrival) {
        self.kept.borrow_mut().set_key(&arrival.game.id, arrival.key.clone());
    }

    pub(super) fn bookmark(&self, game: &Game) -> String {
        Bookmark::of(game, self.kept.borrow().key(&game.id)).to_text()
    }

    pub(super) fn arrive(&self, arrival: Result<Arrival, String>) {
        arrival.iter().for_each(|arrival| self.note_key(arrival));
        self.send(arrival.map_or_else(Action::Alert, |arrival| Action::Arrive(Box::new(arrival))));
    }

    pub fn open_stored(&self, key: &str) {
        self.arrive(
            self.library()
                .load(key)
                .ok_or_else(|| "Another tab has changed that game. Open My games again.".to_owned())
                .and_then(Arrival::stored),
        );
    }

    pub fn open_link(&self, fragment: &str) {
        self.arrive(Arrival::by_link(&self.library(), fragment, fresh_seed()));
    }

    /// Saves whatever has changed since the last time.
    pub(super) fn save(&self) {
        let Some(session) = self.session() else { return };
        let (changes, changed) = session.changed_games(self.kept.borrow().changes);
        let mut games = self.kept.borrow().refused.clone();
        games.retain(|refused| changed.iter().all(|game| game.id != refused.id));
        // With nothing new to save, a refusal would only be repeated.
        if std::mem::replace(&mut self.kept.borrow_mut().changes, changes) != changes {
            let mut fault = None;
            games.extend(changed.into_iter().cloned());
            games.retain(|game| self.save_game(game).map_err(|refusal| fault = Some(refusal)).is_err());
            self.kept.borrow_mut().refused = games;
            self.send(Action::Unsaved(fault.map(|fault| {
                format!("This game is not being saved: {fault}. You can still play, share and export it.")
            })));
        }
        let (bookmark, mut kept) = (self.bookmark(&session.game), self.kept.borrow_mut());
        if kept.preferences != session.preferences
            && Library(WebStorage::lasting()).keep_preferences(&session.preferences).is_ok()
        {
            kept.preferences = session.preferences.clone();
        }
        if kept.bookmark != bookmark {
            // A bookmark is only a convenience, and the game's own failure is already reported.
            let _ = [WebStorage::of_this_tab(), WebStorage::lasting()].map(|storage| storage.set(BOOKMARK, &bookmark));
            kept.bookmark = bookmark;
        }
    }

    /// A running clock changes no state, so it is saved here.
    pub(super) fn save_before_leaving(&self) {
        if let Some(session) =
            self.session().filter(|session| session.mines().is_some_and(|game| game.stopwatch.is_running()))
        {
            let _ = self.save_game(&session.game);
        }
        self.save();
    }

    fn save_game(&self, game: &Game) -> Result<(), StorageError> {
        let (library, previous) = (Library(WebStorage::lasting()), self.kept.borrow().key(&game.id));
        game.play.feat().map_or(Ok(()), |feat| library.record(&game.id, feat))?;
        if game.play.is_worth_keeping() {
            let shelved = library.save(&Saved::of(game, now()), previous.as_deref(), fresh_seed())?;
            self.kept.borrow_mut().set_key(&game.id, Some(shelved.key));
            if shelved.diverged {
                self.send(Action::Note("This game also went on in another tab. Both versions are in My games.".into()));
            }
        }
        Ok(())
    }

    fn is_on_the_board(&self, key: &str) -> bool {
        self.session().is_some_and(|session| self.kept.borrow().key(&session.game.id).as_deref() == Some(key))
    }

    pub fn rename(&self, key: &str, name: &str) -> Result<(), StorageError> {
        let library = self.library();
        let Some(mut saved) = library.load(key).and_then(|listing| listing.saved.ok()) else { return Ok(()) };
        saved.name = name.into();
        let (is_on_the_board, shelved) = (self.is_on_the_board(key), library.save(&saved, Some(key), fresh_seed())?);
        if is_on_the_board {
            self.kept.borrow_mut().set_key(&saved.id, Some(shelved.key));
            self.send(Action::Rename(saved.name));
        }
        Ok(())
    }

    /// Deletes games, and returns what was stored. The one on the board gives way to a new game.
    pub fn delete(&self, keys: &[String]) -> Vec<(String, String)> {
        let library = self.library();
        if keys.iter().any(|key| self.is_on_the_board(key)) {
            self.send(Action::Discard);
        }
        keys.iter().filter_map(|key| library.take_out(key)).collect()
    }
}
