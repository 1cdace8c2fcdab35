//! Stands in for `crate::browser`: it does for an [`App`] what the page's effects do, in the same order.

use crate::{
    app::{App, Destination, EffectEvent, Lane, Message},
    modes,
    store::{
        Bookmark, JOURNAL_PREFIX, LocalStorageEntry, Response, Store, StoreUpdate,
        tests::memory::{Health, Memory, run},
        version1, write_journal,
    },
    worker::{Job, Runner, catalog::Catalog},
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};
use strum::VariantArray;
use takeback_engine::system_clock;
use takeback_records::game::Instant;

const BOOKMARK_KEY: &str = "takeback:place";
const OLD_BOOKMARK_KEY: &str = "takeback:bookmark";

/// What the tabs of one profile share.
#[derive(Default)]
pub struct Browser {
    pub database: Rc<Memory>,
    pub local_storage: RefCell<BTreeMap<String, String>>,
    pub is_local_storage_full: Cell<bool>,
    /// All that was broadcast, with its sender.
    updates: RefCell<Vec<(u64, Option<StoreUpdate>)>>,
}

thread_local! {
    /// Shared by all of a test's browsers, so that no two pages have one seed.
    static CLOCK: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    /// How far the system's date has been moved from the time that has passed.
    static DATE_STEP: Cell<i64> = const { Cell::new(0) };
    static RUNNER: RefCell<Runner> = RefCell::new(Runner::new(system_clock));
}

/// Each reading is a tenth of a second after the last.
pub fn instant() -> Instant {
    CLOCK.set(CLOCK.get() + 100);
    Instant(CLOCK.get())
}

pub fn now() -> u64 {
    CLOCK.get().saturating_add_signed(DATE_STEP.get())
}

/// Moves the system's date, while no time passes.
pub fn step_date(seconds: i64) {
    DATE_STEP.set(DATE_STEP.get() + 1000 * seconds);
}

pub fn wait(seconds: u64) {
    CLOCK.set(CLOCK.get() + 1000 * seconds);
}

impl Browser {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    /// For a run that must repeat exactly, whatever ran before it.
    pub fn seeded(seed: u64) -> Rc<Self> {
        CLOCK.set(1_800_000_000_000 + seed * 10_000_000);
        Self::new()
    }

    pub fn set_health(&self, health: Health) {
        self.database.health.set(health);
    }

    fn last_bookmark(&self) -> Option<Rc<Bookmark>> {
        let storage = self.local_storage.borrow();
        let bookmark =
            [OLD_BOOKMARK_KEY, BOOKMARK_KEY].into_iter().find_map(|key| Bookmark::from_text(storage.get(key)?))?;
        Some(Rc::new(Bookmark { cursor: None, ..bookmark }))
    }

    /// A new tab at a link.
    pub fn open(self: &Rc<Self>, link: &str) -> Tab {
        Tab::load(self, Destination::Link(link.into(), self.last_bookmark()))
    }

    /// A new tab at the bare address.
    pub fn visit(self: &Rc<Self>) -> Tab {
        Tab::load(self, self.last_bookmark().map_or(Destination::LastChosen, Destination::Bookmark))
    }

    /// False if the database stopped before it was done.
    pub fn migrate_local_storage(&self, store: &Store<Rc<Memory>>) -> bool {
        let read = |entry: (String, String)| match &entry.0 {
            key if key.starts_with(JOURNAL_PREFIX) => Some(LocalStorageEntry::of_journal(entry)),
            key if version1::owns_key(key) => Some(LocalStorageEntry::of_version_1(entry)),
            _ => None,
        };
        let entries: Vec<LocalStorageEntry> =
            self.local_storage.borrow().clone().into_iter().filter_map(read).collect();
        let Some(migrated) = run(store.migrate(&entries)) else { return false };
        self.local_storage.borrow_mut().retain(|key, _| migrated.iter().all(|entry| *key != entry.key));
        self.updates.borrow_mut().extend((!migrated.is_empty()).then_some((0, None)));
        true
    }
}

/// An open page. It learns of other tabs' saves only when told to [catch up](Tab::catch_up), and is stale until then.
pub struct Tab {
    pub app: App,
    pub browser: Rc<Browser>,
    store: Store<Rc<Memory>>,
    catalog: Catalog<Rc<Memory>>,
    number: u64,
    updates_received: usize,
    /// A response that the store has made, and the page has not yet received.
    response: Option<Response>,
}

impl Tab {
    fn load(browser: &Rc<Browser>, destination: Destination) -> Self {
        let store = Store::new(browser.database.clone());
        assert!(browser.migrate_local_storage(&store));
        let number = instant().0;
        let updates_received = browser.updates.borrow().len();
        let app = App::new(modes::ALL, destination, number);
        let catalog = Catalog::new(browser.database.clone());
        let mut tab = Self { app, browser: browser.clone(), store, catalog, number, updates_received, response: None };
        tab.settle();
        assert!(!tab.app.is_loading());
        tab
    }

    /// Reduces the action and does nothing else: nothing is saved, and no worker answers.
    pub fn act(&mut self, action: impl Into<Message>) {
        let instant = instant();
        if let Some(next) = self.app.reduce(action.into(), now(), instant) {
            self.app = next;
        }
    }

    /// Reduces the action, and lets the store and the workers finish.
    pub fn send(&mut self, action: impl Into<Message>) {
        self.act(action);
        self.settle();
    }

    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            self.save();
            if !Lane::VARIANTS.iter().any(|&lane| self.work(lane)) {
                return self.write_bookmark_and_journal(false);
            }
        }
        panic!("the workers are never done");
    }

    pub fn save(&mut self) {
        for _ in 0..10_000 {
            self.act(EffectEvent::Save);
            if !self.step_store() {
                return;
            }
        }
        panic!("the store is never done");
    }

    /// Does half of a request: the store handles it, or the page receives the response. False if there is none.
    pub fn step_store(&mut self) -> bool {
        if let Some(response) = self.response.take() {
            self.act(EffectEvent::Stored(Box::new(response)));
        } else if let Some(request) = self.app.library.request() {
            let response = run(self.store.handle(request)).unwrap();
            if response.error.is_none() && response.update != StoreUpdate::default() {
                self.browser.updates.borrow_mut().push((self.number, Some(response.update.clone())));
            }
            self.response = Some(response);
        } else {
            return false;
        }
        true
    }

    /// Does a lane's job. False if it has none.
    pub fn work(&mut self, lane: Lane) -> bool {
        let Some(job) = self.app.job(lane).map(Rc::new) else { return false };
        let mut reports = Vec::new();
        match &*job {
            Job::Catalog(request) => reports.extend(run(self.catalog.handle(request))),
            _ => RUNNER.with_borrow_mut(|runner| runner.run(&job, &mut |report| reports.push(report))),
        }
        for report in reports {
            self.act(EffectEvent::Reported(lane, job.clone(), Box::new(report)));
        }
        true
    }

    pub fn receive_updates(&mut self) {
        let new = self.browser.updates.borrow()[self.updates_received..].to_vec();
        self.updates_received += new.len();
        for (sender, update) in new {
            if sender != self.number {
                self.act(EffectEvent::StoreUpdated(update));
            }
        }
    }

    pub fn catch_up(&mut self) {
        self.receive_updates();
        self.settle();
    }

    /// What the page does when a tab of the first release has saved something.
    pub fn on_old_tab_saved(&mut self) {
        assert!(self.browser.migrate_local_storage(&self.store));
        self.send(EffectEvent::StoreUpdated(None));
    }

    fn write_bookmark_and_journal(&self, is_leaving: bool) {
        let mut storage = self.browser.local_storage.borrow_mut();
        storage.remove(OLD_BOOKMARK_KEY);
        storage.insert(BOOKMARK_KEY.into(), self.app.bookmark().to_text());
        let (journal, unsaved) =
            (format!("{JOURNAL_PREFIX}{:x}", self.number.reverse_bits()), self.app.library.unsaved());
        if unsaved.is_empty() {
            storage.remove(&journal);
        } else if (is_leaving || self.app.library.save_error().is_some()) && !self.browser.is_local_storage_full.get() {
            storage.insert(journal, write_journal(unsaved));
        }
    }

    /// Closes the page at once, without waiting for the store.
    pub fn leave(&mut self) {
        self.act(EffectEvent::Visible(false));
        self.write_bookmark_and_journal(true);
    }

    pub fn reload(&mut self) {
        self.leave();
        let bookmark = Bookmark::from_text(&self.app.bookmark().to_text()).unwrap();
        *self = Self::load(&self.browser, Destination::Bookmark(Rc::new(bookmark)));
    }
}
