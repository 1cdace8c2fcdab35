//! Carries the library's requests to the store, tells other tabs of what is saved, and keeps in web storage the
//! two things that cannot wait for a database: the journal, and the bookmark.

use super::{database::IndexedDb, files::download, optional, workers::run_once};
use crate::{
    app::{App, Dispatch, Signal, library::LibraryAction},
    fresh_seed,
    store::{
        Bookmark, JOURNAL_PREFIX, LocalStorageEntry, Request, Response, Store, StoreUpdate, version1, write_journal,
    },
    worker::{Job, Report},
};
use gloo::{events::EventListener, utils::window};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, MessageEvent, StorageEvent};

/// In the tab's storage it is for a reload, and in lasting storage for the next visit.
const PLACE: &str = "takeback:place";
/// Version 1's. It is removed whenever the other is written, so where there are both it is the later.
const OLD_PLACE: &str = "takeback:bookmark";

fn lasting() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn of_this_tab() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn place_in(storage: web_sys::Storage) -> Option<Bookmark> {
    [OLD_PLACE, PLACE].into_iter().find_map(|key| Bookmark::from_text(&storage.get_item(key).ok()??))
}

pub fn this_tabs_place() -> Option<Bookmark> {
    place_in(of_this_tab()?)
}

pub fn last_place() -> Option<Bookmark> {
    place_in(lasting()?)
}

/// The bytes that the site has stored, and whether the browser has promised not to evict them.
pub async fn usage() -> Option<(f64, bool)> {
    optional(&optional(&window().navigator(), "storage")?, "estimate")?;
    let manager = window().navigator().storage();
    let estimate = JsFuture::from(manager.estimate().ok()?).await.ok()?;
    let is_persistent = JsFuture::from(manager.persisted().ok()?).await.ok()?.is_truthy();
    // Where the browser tells the games from the site's own files, only the games count.
    let games = optional(&estimate, "usageDetails").and_then(|details| optional(&details, "indexedDB"));
    Some((games.or_else(|| optional(&estimate, "usage"))?.as_f64()?, is_persistent))
}

pub struct Storage {
    store: Store<IndexedDb>,
    channel: Option<BroadcastChannel>,
    journal_key: String,
    has_journal: Cell<bool>,
    under_way: RefCell<Option<Rc<Request>>>,
    place: RefCell<Option<Bookmark>>,
    is_downloading: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
}

impl Storage {
    pub(super) async fn open() -> Self {
        let storage = Self {
            store: Store::new(IndexedDb::default()),
            channel: BroadcastChannel::new("takeback").ok(),
            journal_key: format!("{JOURNAL_PREFIX}{:x}", fresh_seed()),
            has_journal: Cell::new(false),
            under_way: RefCell::default(),
            place: RefCell::default(),
            is_downloading: Cell::new(false),
            has_asked_to_persist: Cell::new(false),
        };
        storage.adopt_leftovers().await;
        storage
    }

    async fn adopt_leftovers(&self) -> Option<()> {
        let storage = lasting()?;
        let keys = (0..storage.length().ok()?).filter_map(|at| storage.key(at).ok()?);
        let keys =
            keys.filter(|key| (key.starts_with(JOURNAL_PREFIX) && *key != self.journal_key) || version1::owns_key(key));
        let entries = keys.filter_map(|key| storage.get_item(&key).ok()?.map(|text| (key, text)));
        let (old, journals): (Vec<_>, Vec<_>) = entries.partition(|(key, _)| version1::owns_key(key));
        let mut leftovers = upgraded(old).await.unwrap_or_default();
        leftovers.extend(journals.into_iter().map(LocalStorageEntry::of_journal));
        let adopted = self.store.migrate(&leftovers).await;
        for LocalStorageEntry { key, text, .. } in &adopted {
            // The tab that wrote it may be open still, and have written more.
            if storage.get_item(key).ok()?.as_ref() == Some(text) {
                storage.remove_item(key).ok()?;
            }
        }
        if !adopted.is_empty() {
            self.tell_other_tabs(None);
        }
        Some(())
    }

    /// Listens for saves by other tabs, those of version 1 included.
    pub fn listen(self: &Rc<Self>, dispatch: &Dispatch) -> Vec<EventListener> {
        let of_this_version = self.channel.as_ref().map(|channel| {
            let dispatch = dispatch.clone();
            EventListener::new(channel, "message", move |event| {
                let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                dispatch.send(Signal::StoreUpdated(serde_json::from_str(&json).ok()));
            })
        });
        let (this, dispatch) = (self.clone(), dispatch.clone());
        let of_version_1 = EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            if event.new_value().is_some() && event.key().is_some_and(|key| version1::owns_key(&key)) {
                let (this, dispatch) = (this.clone(), dispatch.clone());
                spawn_local(async move {
                    this.adopt_leftovers().await;
                    dispatch.send(Signal::StoreUpdated(None));
                });
            }
        });
        of_this_version.into_iter().chain([of_version_1]).collect()
    }

    fn tell_other_tabs(&self, news: Option<&StoreUpdate>) {
        if let Some((channel, json)) = self.channel.as_ref().zip(serde_json::to_string(&news).ok()) {
            channel.post_message(&json.into()).ok();
        }
    }

    pub(super) async fn handle(&self, request: &Request) -> Response {
        let response = self.store.handle(request).await;
        if response.error.is_none() && response.update != StoreUpdate::default() {
            self.tell_other_tabs(Some(&response.update));
        }
        response
    }

    pub(super) fn follow(self: &Rc<Self>, app: &App, dispatch: &Dispatch) {
        let request = app.library.request().cloned();
        let before = self.under_way.replace(request.clone());
        if let Some(request) = request.filter(|request| before.is_none_or(|before| !Rc::ptr_eq(&before, request))) {
            let (this, dispatch) = (self.clone(), dispatch.clone());
            spawn_local(async move { dispatch.send(Signal::Stored(Box::new(this.handle(&request).await))) });
        }
        let backup = app.library.backup.ready().cloned();
        if let (false, Some(backup)) = (self.is_downloading.replace(backup.is_some()), backup) {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                download("takeback-backup.json", backup.as_bytes());
                dispatch.send(LibraryAction::BackupTaken);
            });
        }
        if app.library.is_valuable && !self.has_asked_to_persist.replace(true) {
            ask_to_persist();
        }
    }

    /// Writes the bookmark, and the journal if it may be needed. False if that had no room.
    pub(super) fn keep_place(&self, app: &App, is_leaving: bool) -> bool {
        let place = app.bookmark();
        if !app.is_loading() && self.place.replace(Some(place.clone())).as_ref() != Some(&place) {
            // A bookmark is only a convenience, so its failure is no news.
            for storage in [of_this_tab(), lasting()].into_iter().flatten() {
                storage.remove_item(OLD_PLACE).and_then(|()| storage.set_item(PLACE, &place.to_text())).ok();
            }
        }
        let unsaved = app.library.unsaved();
        if unsaved.is_empty() {
            if let Some(storage) = self.has_journal.take().then(lasting).flatten() {
                storage.remove_item(&self.journal_key).ok();
            }
            return true;
        }
        if !is_leaving && app.library.fault().is_none() {
            return true;
        }
        self.has_journal.set(true);
        lasting().is_some_and(|storage| storage.set_item(&self.journal_key, &write_journal(unsaved)).is_ok())
    }
}

/// If no worker can be had, version 1's entries stay where they are until the next visit.
async fn upgraded(entries: Vec<(String, String)>) -> Option<Vec<LocalStorageEntry>> {
    if entries.is_empty() {
        return None;
    }
    let Report::Upgraded(json) = run_once(Job::Upgrade(entries)).await? else { return None };
    serde_json::from_str(&json).ok()
}

fn ask_to_persist() {
    let can_ask = optional(&window().navigator(), "storage").and_then(|manager| optional(&manager, "persist"));
    if let Some(asked) = can_ask.and_then(|_| window().navigator().storage().persist().ok()) {
        // Whatever the answer is, My games will show it.
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}
