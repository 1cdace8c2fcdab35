//! The effects of a session on the browser, and the browser's events as actions.

mod address;
mod files;
mod keeper;
mod picture;
mod scrolling;
mod shortcuts;
mod storage;
mod workers;

pub use address::full_address;
pub use files::{download, pick_file};
pub use picture::download_picture;

use super::Dispatch;
use crate::{
    fresh_seed,
    grid::Point,
    session::{Action, Session},
    store::Holding,
};
use address::Address;
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::{document, window},
};
use keeper::Kept;
use scrolling::Sight;
use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};
use storage::WebStorage;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement, MouseEvent};
use workers::Workers;
use yew::UseReducerHandle;

/// Long enough for a move to be painted before it is saved.
const PAINT_MILLISECONDS: u32 = 25;

/// Everything outside the page's state. There is one, for as long as the page lives.
#[derive(Default)]
pub struct Browser {
    dispatch: OnceCell<Dispatch>,
    /// The session after the last action, which may not be rendered yet.
    latest: RefCell<Option<Rc<Session>>>,
    storage: OnceCell<Holding<WebStorage>>,
    kept: RefCell<Kept>,
    address: RefCell<Address>,
    workers: Workers,
    rendered_sight: Cell<Sight>,
    scrolled_sight: Cell<Sight>,
    is_catching_up: Cell<bool>,
    /// The last button was reached or pressed by a key, so the focus matters to the player.
    is_keyed: Cell<bool>,
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    let _ = element(selector).map(|element| element.focus());
}

pub fn focus_square(point: Point) {
    focus(&format!("[data-square={point}]"));
}

/// Uncovers the notice that `index.html` keeps ready, since nothing more can be rendered.
pub fn show_crash(details: &str) {
    element("#crash pre").into_iter().for_each(|place| place.set_text_content(Some(details)));
    element("#crash").into_iter().for_each(|notice| notice.set_hidden(false));
}

impl Browser {
    pub fn first_session(&self) -> Session {
        let (preferences, fault) = self.load_preferences();
        let mut arrival = self.arrival_at_load(&preferences);
        arrival.alert = arrival.alert.or(fault);
        self.note_key(&arrival);
        Session::new(arrival, preferences, fresh_seed(), now())
    }

    /// Makes the page's one callback, which hands an action to the reducer and then follows the result.
    ///
    /// An effect could not do the following. After a slow render Yew puts effects off, or skips to the next
    /// render's, and a reload or Back in that gap would lose a move.
    pub fn connect(this: &Rc<Self>, reducer: UseReducerHandle<Session>) -> Dispatch {
        let (browser, first) = (this.clone(), Session::clone(&reducer));
        let dispatch = this.dispatch.get_or_init(|| {
            Dispatch::from(move |action| {
                // A handle keeps every state that was read through it, so each action has its own.
                let reducer = reducer.clone();
                reducer.dispatch(action);
                browser.follow(Session::clone(&reducer));
            })
        });
        Self::listen(this);
        this.follow(first);
        dispatch.clone()
    }

    fn follow(&self, session: Session) {
        let session = Rc::new(session);
        let previous = self.latest.replace(Some(session.clone()));
        if previous.as_ref().is_none_or(|previous| previous.game.id != session.game.id) {
            self.enter_address(previous.as_deref(), &session);
        }
        if let Some(Err(cause)) = self.dispatch.get().map(|dispatch| self.workers.follow(&session, dispatch)) {
            self.send(Action::WorkerFailed(cause.into()));
        }
    }

    /// The page now shows the latest session.
    pub fn rendered(this: &Rc<Self>) {
        this.session().into_iter().for_each(|session| this.rendered_sight.set(Sight::of(&session)));
        Self::catch_up_after_paint(this);
    }

    fn catch_up_after_paint(this: &Rc<Self>) {
        if !this.is_catching_up.replace(true) {
            let this = this.clone();
            Timeout::new(PAINT_MILLISECONDS, move || {
                this.is_catching_up.set(false);
                this.save();
                this.scroll();
                this.rescue_focus();
                if !this.update_address() {
                    Self::catch_up_after_paint(&this);
                }
            })
            .forget();
        }
    }

    fn scroll(&self) {
        let sight = self.rendered_sight.get();
        sight.scroll_from(self.scrolled_sight.replace(sight));
    }

    fn send(&self, action: Action) {
        self.dispatch.get().into_iter().for_each(|dispatch| dispatch.emit(action.clone()));
    }

    fn session(&self) -> Option<Rc<Session>> {
        self.latest.borrow().clone()
    }

    fn listen(this: &Rc<Self>) {
        let on = |target: &EventTarget, kind: &'static str, handle: fn(&Rc<Self>, &Event)| {
            let this = this.clone();
            EventListener::new_with_options(
                target,
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| handle(&this, event),
            )
            .forget();
        };
        on(&window(), "keydown", |this, event| this.shortcut(event.unchecked_ref()));
        on(&window(), "click", |this, event| {
            this.is_keyed.set(event.unchecked_ref::<MouseEvent>().detail() == 0);
            scrolling::reveal_board_for(event);
            Self::catch_up_after_paint(this);
        });
        on(&window(), "popstate", |this, _| this.navigated());
        on(&window(), "pagehide", |this, _| this.save_before_leaving());
        on(&window(), "paste", |this, event| Self::paste(this, event.unchecked_ref()));
        on(&window(), "drop", |this, event| Self::dropped(this, event.unchecked_ref()));
        // Without this, the browser would open a dropped file itself.
        on(&window(), "dragover", |_, event| event.prevent_default());
        on(&document(), "visibilitychange", |this, _| {
            // A phone may end a hidden page with no further event.
            if document().hidden() {
                this.save_before_leaving();
            }
            this.send(Action::Visible(!document().hidden()));
        });
        if document().hidden() {
            this.send(Action::Visible(false));
        }
    }
}
