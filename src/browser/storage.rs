//! Carries the library's requests to the store, and tells other tabs what was saved.
//!
//! Two things go into web storage, because a closing page cannot wait for IndexedDB: the journal of unsaved changes,
//! and the bookmark of the game on the board.

use super::local_storage;
use super::{downloads::download_parts, optional_property, workers::run_once};
use crate::{
    app::{App, Dispatch, EffectEvent, library::LibraryAction},
    fresh_seed,
    store::{
        Bookmark, IndexedDb, JOURNAL_PREFIX, LocalStorageEntry, Request, Response, Store, StoreUpdate, version1,
        write_journal,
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

/// The bookmark is in sessionStorage for a reload, and in localStorage for the next visit.
const BOOKMARK_KEY: &str = "takeback:place";
/// Version 1's key. It is removed whenever the current key is written, so where there are both it is the newer.
const OLD_BOOKMARK_KEY: &str = "takeback:bookmark";

fn session_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn bookmark_in(storage: web_sys::Storage) -> Option<Bookmark> {
    [OLD_BOOKMARK_KEY, BOOKMARK_KEY].into_iter().find_map(|key| Bookmark::from_text(&storage.get_item(key).ok()??))
}

pub fn tab_bookmark() -> Option<Bookmark> {
    bookmark_in(session_storage()?)
}

pub fn last_bookmark() -> Option<Bookmark> {
    bookmark_in(local_storage::storage()?)
}

/// The bytes that the site has stored, and whether the browser has promised not to evict them.
pub async fn usage() -> Option<(f64, bool)> {
    optional_property(&optional_property(&window().navigator(), "storage")?, "estimate")?;
    let manager = window().navigator().storage();
    let estimate = JsFuture::from(manager.estimate().ok()?).await.ok()?;
    let is_persistent = JsFuture::from(manager.persisted().ok()?).await.ok()?.is_truthy();
    // Where the browser tells the games from the site's own files, only the games count.
    let games =
        optional_property(&estimate, "usageDetails").and_then(|details| optional_property(&details, "indexedDB"));
    Some((games.or_else(|| optional_property(&estimate, "usage"))?.as_f64()?, is_persistent))
}

pub struct Storage {
    store: Store<IndexedDb>,
    channel: Option<BroadcastChannel>,
    journal_key: String,
    has_journal: Cell<bool>,
    in_flight: RefCell<Option<Rc<Request>>>,
    bookmark: RefCell<Option<Bookmark>>,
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
            in_flight: RefCell::default(),
            bookmark: RefCell::default(),
            is_downloading: Cell::new(false),
            has_asked_to_persist: Cell::new(false),
        };
        storage.migrate_local_storage().await;
        storage
    }

    async fn migrate_local_storage(&self) -> Option<()> {
        let storage = local_storage::storage()?;
        let keys = (0..storage.length().ok()?).filter_map(|at| storage.key(at).ok()?);
        let keys =
            keys.filter(|key| (key.starts_with(JOURNAL_PREFIX) && *key != self.journal_key) || version1::owns_key(key));
        let entries = keys.filter_map(|key| storage.get_item(&key).ok()?.map(|text| (key, text)));
        let (old, journals): (Vec<_>, Vec<_>) = entries.partition(|(key, _)| version1::owns_key(key));
        let mut to_migrate = upgraded(old).await.unwrap_or_default();
        to_migrate.extend(journals.into_iter().map(LocalStorageEntry::of_journal));
        let migrated = self.store.migrate(&to_migrate).await;
        for LocalStorageEntry { key, text, .. } in &migrated {
            // The tab that wrote the entry may still be open, and have written more.
            if storage.get_item(key).ok()?.as_ref() == Some(text) {
                storage.remove_item(key).ok()?;
            }
        }
        if !migrated.is_empty() {
            self.broadcast(None);
        }
        Some(())
    }

    /// Listens for saves by other tabs, those of version 1 included.
    pub fn listen(self: &Rc<Self>, dispatch: &Dispatch) -> Vec<EventListener> {
        let of_this_version = self.channel.as_ref().map(|channel| {
            let dispatch = dispatch.clone();
            EventListener::new(channel, "message", move |event| {
                let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                dispatch.send(EffectEvent::StoreUpdated(serde_json::from_str(&json).ok()));
            })
        });
        let (this, dispatch) = (self.clone(), dispatch.clone());
        let of_version_1 = EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            if event.new_value().is_some() && event.key().is_some_and(|key| version1::owns_key(&key)) {
                let (this, dispatch) = (this.clone(), dispatch.clone());
                spawn_local(async move {
                    this.migrate_local_storage().await;
                    dispatch.send(EffectEvent::StoreUpdated(None));
                });
            }
        });
        of_this_version.into_iter().chain([of_version_1]).collect()
    }

    pub(super) fn broadcast(&self, update: Option<&StoreUpdate>) {
        if let Some((channel, json)) = self.channel.as_ref().zip(serde_json::to_string(&update).ok()) {
            channel.post_message(&json.into()).ok();
        }
    }

    pub(super) async fn handle(&self, request: &Request) -> Response {
        let response = self.store.handle(request).await;
        if response.error.is_none() && response.update != StoreUpdate::default() {
            self.broadcast(Some(&response.update));
        }
        response
    }

    pub(super) fn sync(self: &Rc<Self>, app: &App, dispatch: &Dispatch) {
        let request = app.library.request().cloned();
        let before = self.in_flight.replace(request.clone());
        if let Some(request) = request.filter(|request| before.is_none_or(|before| !Rc::ptr_eq(&before, request))) {
            let (this, dispatch) = (self.clone(), dispatch.clone());
            spawn_local(async move { dispatch.send(EffectEvent::Stored(Box::new(this.handle(&request).await))) });
        }
        let file = app.library.backup.file();
        if let (false, Some((name, parts))) = (self.is_downloading.replace(file.is_some()), file) {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                download_parts(name, &parts);
                dispatch.send(LibraryAction::BackupDownloaded);
            });
        }
        if app.library.is_worth_persisting && !self.has_asked_to_persist.replace(true) {
            ask_to_persist();
        }
    }

    /// Writes the bookmark, and the journal if it may be needed. Returns false if there was no room for the journal.
    pub(super) fn write_bookmark_and_journal(&self, app: &App, is_leaving: bool) -> bool {
        let bookmark = app.bookmark();
        if !app.is_loading() && self.bookmark.replace(Some(bookmark.clone())).as_ref() != Some(&bookmark) {
            // A bookmark is only a convenience, so a failure is not reported.
            for storage in [session_storage(), local_storage::storage()].into_iter().flatten() {
                storage
                    .remove_item(OLD_BOOKMARK_KEY)
                    .and_then(|()| storage.set_item(BOOKMARK_KEY, &bookmark.to_text()))
                    .ok();
            }
        }
        let unsaved = app.library.unsaved();
        if unsaved.is_empty() {
            if let Some(storage) = self.has_journal.take().then(local_storage::storage).flatten() {
                storage.remove_item(&self.journal_key).ok();
            }
            return true;
        }
        if !is_leaving && app.library.save_error().is_none() {
            return true;
        }
        self.has_journal.set(true);
        local_storage::write(&self.journal_key, &write_journal(unsaved))
    }
}

/// Converts version 1's entries in a worker. If the worker fails, they stay where they are until the next visit.
async fn upgraded(entries: Vec<(String, String)>) -> Option<Vec<LocalStorageEntry>> {
    if entries.is_empty() {
        return None;
    }
    let Report::Upgraded(json) = run_once(Job::Upgrade(entries)).await? else { return None };
    serde_json::from_str(&json).ok()
}

fn ask_to_persist() {
    let can_ask =
        optional_property(&window().navigator(), "storage").and_then(|manager| optional_property(&manager, "persist"));
    if let Some(asked) = can_ask.and_then(|_| window().navigator().storage().persist().ok()) {
        // Whatever the answer is, My games will show it.
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}
