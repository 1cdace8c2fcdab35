//! Saves each game as it changes, and opens stored ones.
//!
//! No save here fails: [`Holding`] keeps what storage refuses, and [`Browser::save`] reports that.

use super::{Browser, now, storage::WebStorage};
use crate::{
    fresh_seed,
    game::Game,
    session::{Action, Arrival, Bookmark, Sheet},
    settings::Preferences,
    store::{Holding, Library, Saved, Storage, TakenOut},
};

/// In the tab's storage it is for a reload, and in lasting storage for the next visit.
const BOOKMARK: &str = "takeback:bookmark";

const CHANGED_ELSEWHERE: &str = "Another tab has changed or deleted that game.";

/// What this tab has saved so far.
#[derive(Default)]
pub struct Kept {
    /// The session's count of changes at the last save.
    changes: u32,
    /// By game id: the key that the game was read from, or last saved to.
    keys: Vec<(String, String)>,
    preferences: Preferences,
    bookmark: String,
    /// What each deletion took out of the library, to put back.
    deleted: Vec<Vec<TakenOut>>,
    /// The keys that this tab has replaced under the open library, each with its game's id.
    outdated: Vec<(String, String)>,
}

impl Kept {
    fn key(&self, id: &str) -> Option<String> {
        self.keys.iter().find(|(known, _)| known == id).map(|(_, key)| key.clone())
    }

    /// Where a listed game is now. A computer or a clock may have gone on behind the list.
    fn latest(&self, key: &str) -> String {
        self.outdated.iter().find(|(old, _)| old == key).and_then(|(_, id)| self.key(id)).unwrap_or_else(|| key.into())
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
    pub fn library(&self) -> Library<&Holding<WebStorage>> {
        self.save();
        Library(self.storage())
    }

    fn storage(&self) -> &Holding<WebStorage> {
        self.storage.get_or_init(|| Holding::new(WebStorage::lasting()))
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
        Bookmark::of(game, self.kept.borrow().key(&game.id).filter(|key| !self.storage().holds(key))).to_text()
    }

    pub(super) fn arrive(&self, arrival: Result<Arrival, String>) {
        arrival.iter().for_each(|arrival| self.note_key(arrival));
        self.send(arrival.map_or_else(Action::Alert, |arrival| Action::Arrive(Box::new(arrival))));
    }

    pub fn open_stored(&self, key: &str) {
        let (library, key) = (self.library(), self.kept.borrow().latest(key));
        self.arrive(
            library
                .load(&key)
                .ok_or_else(|| format!("{CHANGED_ELSEWHERE} Open My games again."))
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
        self.kept.borrow_mut().changes = changes;
        changed.into_iter().for_each(|game| self.save_game(game));
        let unsaved = self
            .storage()
            .retry()
            .map(|fault| format!("This game is not being saved: {fault}. You can still play, share and export it."));
        if unsaved != session.unsaved {
            self.send(Action::Unsaved(unsaved));
        }
        let (bookmark, mut kept) = (self.bookmark(&session.game), self.kept.borrow_mut());
        if kept.preferences != session.preferences
            && Library(self.storage()).keep_preferences(&session.preferences).is_ok()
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
            self.save_game(&session.game);
        }
        self.save();
    }

    fn save_game(&self, game: &Game) {
        let (library, previous) = (Library(self.storage()), self.kept.borrow().key(&game.id));
        let _ = game.play.feat().map(|feat| library.record(&game.id, feat));
        if game.play.is_worth_keeping()
            && let Ok(shelved) = library.save(&Saved::of(game, now()), previous.as_deref(), fresh_seed())
        {
            self.kept.borrow_mut().set_key(&game.id, Some(shelved.key));
            if self.session().is_some_and(|session| session.sheet == Some(Sheet::Library)) {
                self.kept.borrow_mut().outdated.extend(previous.map(|key| (key, game.id.clone())));
            }
            if self.session().is_some_and(|session| session.game.id == game.id) {
                shelved.renamed.into_iter().for_each(|name| self.send(Action::Rename(name)));
            }
            if shelved.diverged {
                self.send(Action::Note("This game also went on in another tab. Both versions are in My games.".into()));
            }
        }
    }

    fn is_on_the_board(&self, key: &str) -> bool {
        self.session().is_some_and(|session| self.kept.borrow().key(&session.game.id).as_deref() == Some(key))
    }

    pub fn rename(&self, key: &str, name: &str) {
        let (library, key) = (self.library(), &self.kept.borrow().latest(key));
        let Some(mut saved) = library.load(key).and_then(|listing| listing.saved.ok()) else {
            return self.send(Action::Alert(CHANGED_ELSEWHERE.into()));
        };
        saved.name = name.into();
        if let (true, Ok(shelved)) = (self.is_on_the_board(key), library.save(&saved, Some(key), fresh_seed())) {
            self.kept.borrow_mut().set_key(&saved.id, Some(shelved.key));
            self.send(Action::Rename(saved.name));
        }
    }

    /// The game on the board gives way to a new one.
    pub fn delete(&self, keys: &[String]) {
        let library = self.library();
        let keys: Vec<String> = keys.iter().map(|key| self.kept.borrow().latest(key)).collect();
        if keys.iter().any(|key| self.is_on_the_board(key)) {
            self.send(Action::Discard);
        }
        let deleted: Vec<_> = keys.iter().filter_map(|key| library.take_out(key)).collect();
        if deleted.len() < keys.len() {
            self.send(Action::Alert(CHANGED_ELSEWHERE.into()));
        }
        self.kept.borrow_mut().deleted.extend((!deleted.is_empty()).then_some(deleted));
    }

    /// How many games the last deletion took, if it can be undone.
    pub fn last_deleted(&self) -> Option<usize> {
        self.kept.borrow().deleted.last().map(Vec::len)
    }

    pub fn undelete(&self) {
        let deleted = self.kept.borrow_mut().deleted.pop();
        deleted.iter().flatten().for_each(|entry| _ = Library(self.storage()).put_back(entry));
    }
}
