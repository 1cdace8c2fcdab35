//! Makes the workers, the store, the address bar and the loudspeaker follow the state.

use super::{PAINT_MILLISECONDS, address, address::Address, now, sound::Speaker, storage::Storage, workers::Workers};
use crate::{
    app::{App, Dispatch, ModeEffects, ModeKind, Signal},
    fresh_seed,
};
use gloo::{timers::callback::Timeout, utils::document};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// There is one, for as long as the page lives.
pub struct Effects {
    /// The state after the last action, which may not be rendered yet.
    latest: RefCell<Rc<App>>,
    storage: Rc<Storage>,
    workers: Workers,
    of_modes: Vec<Box<dyn ModeEffects>>,
    address: Address,
    sound: Rc<Speaker>,
    is_catching_up: Cell<bool>,
}

/// The state with its settings read and its game on the board, and the effects that will follow it.
pub async fn first_state(kinds: &'static [&'static dyn ModeKind]) -> Effects {
    let storage = Storage::open().await;
    let address = Address::here();
    let mut app = App::new(kinds, address::destination_at_load(), fresh_seed());
    while let Some(request) = app.library.request().filter(|_| app.is_loading()).cloned() {
        let response = Box::new(storage.handle(&request).await);
        app = app.reduce(Signal::Stored(response).into(), now()).unwrap_or(app);
    }
    Effects {
        latest: RefCell::new(Rc::new(app)),
        storage: Rc::new(storage),
        workers: Workers::default(),
        of_modes: kinds.iter().filter_map(|kind| kind.effects()).collect(),
        address,
        sound: Rc::default(),
        is_catching_up: Cell::new(false),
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

    /// Begins to follow, once there is a way to dispatch.
    pub fn start(self: &Rc<Self>, dispatch: &Dispatch) {
        if self.address.has_moved() {
            self.navigated(dispatch);
        }
        if document().hidden() {
            dispatch.send(Signal::Visible(false));
        }
        self.follow(self.latest(), dispatch);
    }

    /// Runs after every action. It dispatches nothing until later, since each action leads back here.
    pub fn follow(self: &Rc<Self>, app: Rc<App>, dispatch: &Dispatch) {
        let previous = self.latest.replace(app.clone());
        if previous.arrival != app.arrival {
            self.address.enter(&previous, &app);
        }
        if let Some((_, cue)) =
            app.notices.cue.filter(|_| previous.notices.cue != app.notices.cue && app.profile.settings.sound)
        {
            self.sound.play_soon(cue);
        }
        self.workers.follow(&app, dispatch);
        for effects in &self.of_modes {
            effects.sync(&*app.mode, dispatch);
        }
        self.storage.follow(&app, dispatch);

        self.catch_up_after_paint(dispatch);
    }

    fn catch_up_after_paint(self: &Rc<Self>, dispatch: &Dispatch) {
        if self.is_catching_up.replace(true) {
            return;
        }
        let (this, dispatch) = (self.clone(), dispatch.clone());
        let catch_up = move || {
            dispatch.send(Signal::Save);
            let app = this.latest();
            this.storage.keep_place(&app, document().hidden());
            this.is_catching_up.set(false);
            if !this.address.update(&app) {
                this.catch_up_after_paint(&dispatch);
            }
        };
        Timeout::new(PAINT_MILLISECONDS, catch_up).forget();
    }

    /// Back, Forward, or a link entered in the address bar.
    pub fn navigated(&self, dispatch: &Dispatch) {
        if let Some(action) = self.address.navigated() {
            dispatch.send(action);
        }
    }

    /// Puts what is unsaved where the next page will find it. Tells whether the page can be left with no loss.
    pub fn prepare_to_leave(&self, dispatch: &Dispatch) -> bool {
        dispatch.send(Signal::Save);
        let app = self.latest();
        self.address.write(&app);
        let is_journalled = self.storage.keep_place(&app, true);
        let is_importing = app.library.import.as_ref().is_some_and(|import| !import.is_over());
        is_journalled && !is_importing && !app.library.has_refused_moves()
    }
}
