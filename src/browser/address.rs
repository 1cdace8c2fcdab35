//! The address bar and the browser's history: one entry a game, which follows its moves.

use super::history_entry::{HistoryEntry, Layer, Place};
use super::{instant, optional_property, storage};
use crate::{
    app::{Action, App, Destination, HistoryUpdate},
    store::Bookmark,
};
use gloo::utils::window;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use takeback_records::game::Instant;

/// Browsers throttle changes of address, and some throw past a hundred in thirty seconds.
const MILLISECONDS_BETWEEN_WRITES: u32 = 350;

pub struct Address {
    fragment_at_load: Option<String>,
    /// The bookmark in the current entry.
    written: RefCell<Option<Bookmark>>,
    written_at: Cell<Option<Instant>>,
    place: Cell<Place>,
}

/// The address's fragment, unless it names no game. `web/language.js` reads a language from the fragment too.
fn fragment() -> Option<String> {
    let is_no_game = |rest: &str| rest.is_empty() || (rest.starts_with("lang=") && !rest.contains('&'));
    window().location().hash().ok().filter(|fragment| !is_no_game(fragment.trim_matches(['#', '/', '?'])))
}

fn history_bookmark() -> Option<Bookmark> {
    Some(HistoryEntry::current()?.bookmark)
}

/// An entry may lag behind its game, so on a return to it the game opens where it was last left.
fn without_cursor(bookmark: Bookmark) -> Rc<Bookmark> {
    Rc::new(Bookmark { cursor: None, ..bookmark })
}

/// Whether the page was reloaded, and no link was entered while it downloaded.
fn is_reload() -> bool {
    let navigation = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let loaded = |name| optional_property(navigation.as_ref()?, name)?.as_string();
    // WebKit may name the cached file in place of the address, which tells nothing.
    let reloaded = loaded("name").filter(|address| address.contains('#'));
    let is_new_link = history_bookmark().is_none() && reloaded.is_some() && reloaded != window().location().href().ok();
    loaded("type").is_some_and(|kind| kind == "reload") && !is_new_link
}

/// On a reload the tab's game outranks the address. Otherwise a link does, and then the last game played.
pub fn destination_at_load() -> Destination {
    let own = is_reload().then(|| storage::tab_bookmark().or_else(history_bookmark)).flatten().map(Rc::new);
    let last = storage::last_bookmark().map(without_cursor);
    match (own.or_else(|| history_bookmark().map(without_cursor)), fragment()) {
        (Some(bookmark), _) => Destination::Bookmark(bookmark),
        (None, Some(link)) => Destination::Link(link, last),
        (None, None) => last.map_or(Destination::LastChosen, Destination::Bookmark),
    }
}

impl Address {
    pub fn new() -> Self {
        let place = HistoryEntry::current().and_then(|entry| entry.place).unwrap_or_default();
        Self {
            fragment_at_load: fragment(),
            written: RefCell::default(),
            written_at: Cell::new(None),
            place: Cell::new(place),
        }
    }

    /// Whether a link was entered while the page was starting.
    pub fn has_changed_since_load(&self) -> bool {
        fragment() != self.fragment_at_load
    }

    pub fn on_popstate(&self, app: &App) -> Option<Action> {
        self.written.take();
        let left = self.place.get();
        let place = HistoryEntry::current()
            .and_then(|entry| entry.place)
            .unwrap_or(Place { index: left.index + 1, layer: Layer::Alone });
        self.place.set(place);
        if place.layer == Layer::Covered {
            let is_one_back = place.index + 1 == left.index;
            if is_one_back && app.is_covered() {
                self.set_layer(Layer::Alone);
                return Some(if app.dialog.is_some() { Action::SetDialog(None) } else { Action::ShowHome(false) });
            }
            window().history().ok()?.go_with_delta(if place.index < left.index { -1 } else { 1 }).ok();
            if is_one_back {
                return None;
            }
        }
        let (revisited, current) = (history_bookmark(), app.bookmark());
        // Opening the game on the board again would lose what no link holds, such as a puzzle run.
        if revisited.as_ref().is_some_and(|entry| (entry.id, &entry.link) == (current.id, &current.link)) {
            return Some(Action::ShowHome(false));
        }
        let revisited = revisited.map(without_cursor).map(Destination::Bookmark);
        let destination = revisited.or_else(|| Some(Destination::Link(fragment()?, None)))?;
        Some(Action::Open(destination, HistoryUpdate::Keep))
    }

    /// Gives a new game an entry of its own, if there is a game before it to go back to.
    pub fn on_new_game(&self, previous: &App, app: &App) {
        let before = previous.bookmark();
        // A live game and its record have one id.
        let is_elsewhere = previous.mode.address().route() != app.mode.address().route();
        let is_another = match before.id {
            Some(id) => {
                (before.unplayed.is_none() || before.is_borrowed()) && (Some(id) != app.game_id() || is_elsewhere)
            }
            // A lesson or a puzzle is told by its link.
            None => before.link != app.bookmark().link,
        };
        // Back from a sheet on the first entry leaves the page on the covered one.
        if self.place.get().layer == Layer::Covered {
            self.set_layer(Layer::Alone);
        }
        let pushes = app.mode_change.history_update == HistoryUpdate::Push && is_another;
        if pushes {
            self.write(previous, false);
        }
        self.write(app, pushes);
    }

    /// Gives Back an entry to close a sheet with, unless the game has one.
    pub fn cover(&self, app: &App) {
        if self.place.get().layer != Layer::Covering {
            self.set_layer(Layer::Covered);
            self.write(app, false);
            self.write(app, true);
        }
    }

    fn set_layer(&self, layer: Layer) {
        self.place.set(Place { layer, ..self.place.get() });
    }

    /// Writes the address, at a limited rate. Returns false if it is out of date and must be tried again later.
    pub fn update(&self, app: &App) -> bool {
        if app.is_loading() || self.written.borrow().as_ref() == Some(&app.bookmark()) {
            return true;
        }
        let may_write = self.written_at.get().is_none_or(|at| instant().since(at) >= MILLISECONDS_BETWEEN_WRITES);
        if may_write {
            self.write(app, false);
        }
        may_write
    }

    /// Writes the address without waiting, unless the history entry is already another game's.
    pub fn flush(&self, app: &App) {
        let is_stale = self.written.borrow().as_ref().is_some_and(|written| *written != app.bookmark());
        if is_stale && fragment().is_some() && history_bookmark() == *self.written.borrow() {
            self.write(app, false);
        }
    }

    fn write(&self, app: &App, as_new_entry: bool) {
        let Place { index, layer } = self.place.get();
        if as_new_entry {
            let layer = if layer == Layer::Covered { Layer::Covering } else { Layer::Alone };
            self.place.set(Place { index: index + 1, layer });
        }
        let entry = HistoryEntry { place: Some(self.place.get()), bookmark: app.bookmark() };
        entry.write(&app.mode.address().to_string(), as_new_entry);
        self.written.replace(Some(entry.bookmark));
        self.written_at.set(Some(instant()));
    }
}
