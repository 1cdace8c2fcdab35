//! Keeps the workers, the store, the address bar and the sound in step with the state.

use super::{
    PAINT_MILLISECONDS,
    address::{self, Address},
    downloads::download,
    instant, now,
    sound::Speaker,
    storage::Storage,
    workers::Workers,
};
use crate::{
    app::{App, Dispatch, EffectEvent, ModeEffects, ModeFactory},
    fresh_seed,
    store::StoreUpdate,
};
use gloo::{timers::callback::Timeout, utils::document};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// The page's side effects. One `Effects` lives as long as the page.
pub struct Effects {
    /// The state after the last action, which may not be rendered yet.
    latest: RefCell<Rc<App>>,
    storage: Rc<Storage>,
    workers: Workers,
    mode_effects: Vec<Box<dyn ModeEffects>>,
    address: Address,
    speaker: Rc<Speaker>,
    is_save_scheduled: Cell<bool>,
}

/// Reads the settings and the first game from the store, and returns the effects with that state in them.
pub async fn first_state(factories: &'static [&'static dyn ModeFactory]) -> Effects {
    let storage = Storage::open().await;
    let address = Address::new();
    let mut app = App::new(factories, address::destination_at_load(), fresh_seed());
    while let Some(request) = app.library.request().filter(|_| app.is_loading()).cloned() {
        let response = Box::new(storage.handle(&request).await);
        app = app.reduce(EffectEvent::Stored(response).into(), now(), instant()).unwrap_or(app);
    }
    Effects {
        latest: RefCell::new(Rc::new(app)),
        storage: Rc::new(storage),
        workers: Workers::default(),
        mode_effects: factories.iter().filter_map(|factory| factory.effects()).collect(),
        address,
        speaker: Rc::default(),
        is_save_scheduled: Cell::new(false),
    }
}

impl PartialEq for Effects {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Effects {
    pub fn latest(&self) -> Rc<App> {
        self.latest.borrow().clone()
    }

    pub fn storage(&self) -> &Rc<Storage> {
        &self.storage
    }

    /// Runs the effects for the first time, once there is a dispatch.
    pub fn start(self: &Rc<Self>, dispatch: &Dispatch) {
        if self.address.has_changed_since_load() {
            self.on_popstate(dispatch);
        }
        if document().hidden() {
            dispatch.send(EffectEvent::Visible(false));
        }
        self.sync(self.latest(), dispatch);
    }

    /// Runs after every message. It must not dispatch synchronously, since every message leads back here.
    pub fn sync(self: &Rc<Self>, app: Rc<App>, dispatch: &Dispatch) {
        let previous = self.latest.replace(app.clone());
        if previous.mode_change != app.mode_change {
            self.address.on_new_game(&previous, &app);
        }
        if app.is_covered() {
            self.address.cover(&app);
        }
        if let Some((_, sound)) = app.notices.last_sound
            && previous.notices.last_sound != app.notices.last_sound
            && app.profile.settings.sound
        {
            self.speaker.play_soon(sound);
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
        self.workers.sync(&app, dispatch);
        for effects in &self.mode_effects {
            effects.sync(&*app.mode, dispatch);
        }
        self.storage.sync(&app, dispatch);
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
