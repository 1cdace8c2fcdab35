//! The effects that outlast the page: saving, and the address bar.

use super::{
    PAINT_MILLISECONDS,
    address::{self, Address},
    downloads::download,
    instant, now,
    storage::Storage,
};
use crate::{
    app::{App, Dispatch, EffectEvent, ModeFactory},
    fresh_seed,
    store::StoreUpdate,
};
use gloo::{timers::callback::Timeout, utils::document};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub struct Persistence {
    /// Shared with `Effects`, which keeps it up to date.
    pub(super) latest: Rc<RefCell<Rc<App>>>,
    pub storage: Rc<Storage>,
    address: Address,
    is_save_scheduled: Cell<bool>,
}

impl Persistence {
    /// Reads the settings and the first game from the store.
    pub(super) async fn open(factories: &'static [&'static dyn ModeFactory]) -> Self {
        let storage = Rc::new(Storage::open().await);
        let address = Address::new();
        let mut app = App::new(factories, address::destination_at_load(), fresh_seed());
        while let Some(request) = app.library.request().filter(|_| app.is_loading()).cloned() {
            let response = Box::new(storage.handle(&request).await);
            app = app.reduce(EffectEvent::Stored(response).into(), now(), instant()).unwrap_or(app);
        }
        Self { latest: Rc::new(RefCell::new(Rc::new(app))), storage, address, is_save_scheduled: Cell::new(false) }
    }

    fn latest(&self) -> Rc<App> {
        self.latest.borrow().clone()
    }

    pub(super) fn start(&self, dispatch: &Dispatch) {
        if self.address.has_changed_since_load() {
            self.on_popstate(dispatch);
        }
    }

    pub(super) fn sync(self: &Rc<Self>, previous: &App, app: &App, dispatch: &Dispatch) {
        if previous.mode_change != app.mode_change {
            self.address.on_new_game(previous, app);
        }
        if app.is_covered() {
            self.address.cover(app);
        }
        if let Some(games) = &app.library.exported
            && games.count > 0
            && previous.library.exported.as_ref().is_none_or(|before| !Rc::ptr_eq(before, games))
        {
            download("takeback-games.sgf", &games.sgf);
        }
        if previous.library.catalog.edits != app.library.catalog.edits {
            self.storage.broadcast(Some(&StoreUpdate { has_collections: true, ..StoreUpdate::default() }));
        }
        self.storage.sync(app, dispatch);
        self.save_after_paint(dispatch);
    }

    fn save_after_paint(self: &Rc<Self>, dispatch: &Dispatch) {
        if self.is_save_scheduled.replace(true) {
            return;
        }
        let (this, dispatch) = (self.clone(), dispatch.clone());
        let save = move || {
            dispatch.send(EffectEvent::Save);
            let app = this.latest();
            this.storage.write_bookmark_and_journal(&app, document().hidden());
            this.is_save_scheduled.set(false);
            if !this.address.update(&app) {
                this.save_after_paint(&dispatch);
            }
        };
        Timeout::new(PAINT_MILLISECONDS, save).forget();
    }

    /// Handles Back, Forward, or a link entered in the address bar.
    pub fn on_popstate(&self, dispatch: &Dispatch) {
        if let Some(action) = self.address.on_popstate(&self.latest()) {
            dispatch.send(action);
        }
    }

    /// Puts what is unsaved where the next page will find it. Returns whether the page can be left with no loss.
    pub fn prepare_to_leave(&self, dispatch: &Dispatch) -> bool {
        dispatch.send(EffectEvent::Save);
        let app = self.latest();
        self.address.flush(&app);
        let is_journalled = self.storage.write_bookmark_and_journal(&app, true);
        is_journalled && !app.library.is_importing() && !app.library.has_unsavable_moves()
    }
}
