//! The page's state as a hook.

use super::{listen, use_listeners};
use crate::{
    app::{Action, App, Dispatch, EffectEvent, Message},
    browser::{Effects, Persistence, instant, now},
};
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::EventTarget;
use yew::prelude::*;

struct State(Rc<App>);

impl Reducible for State {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        // Returning the same `Rc` tells Yew that there is nothing to draw.
        self.0.reduce(message, now(), instant()).map_or(self, |app| Rc::new(Self(Rc::new(app))))
    }
}

/// The state, and the page's one way to change it.
///
/// The effects run from the dispatch callback, and not from `use_effect`. After a slow render Yew
/// puts effects off, or skips to the next render's, and a reload or Back in that gap would lose a move.
#[hook]
pub fn use_app(effects: &Rc<Effects>) -> (Rc<App>, Dispatch) {
    let state = use_reducer(|| State(effects.latest()));
    let dispatch = use_memo((), |()| {
        let (state, effects) = (state.clone(), effects.clone());
        Dispatch::new(move |message, dispatch| {
            // Unlike React, Yew reduces at once, and the handle then gives the new state. It also keeps alive every
            // state that it has given, so each action uses a copy of the handle.
            let state = state.clone();
            state.dispatch(message);
            effects.sync(state.0.clone(), dispatch);
        })
    });
    let dispatch = Dispatch::clone(&dispatch);
    use_listeners(|| {
        // Starting may dispatch, which must wait until this render is over.
        spawn_local({
            let (effects, dispatch) = (effects.clone(), dispatch.clone());
            async move { effects.start(&dispatch) }
        });
        effects.persistence.as_ref().map(|persistence| listen_to_page_lifecycle(persistence, &dispatch))
    });
    (state.0.clone(), dispatch)
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("`Game` provides the dispatch to every component")
}

fn listen_to_page_lifecycle(persistence: &Rc<Persistence>, dispatch: &Dispatch) -> Vec<EventListener> {
    let on = |target: &EventTarget, kind, handle: fn(&Persistence, &Dispatch, &Event)| {
        let (persistence, dispatch) = (persistence.clone(), dispatch.clone());
        listen(target, kind, move |event| handle(&persistence, &dispatch, event))
    };
    let mut listeners = vec![
        on(&window(), "popstate", |persistence, dispatch, _| persistence.on_popstate(dispatch)),
        on(&window(), "online", |_, dispatch, _| dispatch.send(Action::Retry)),
        on(&window(), "beforeunload", |persistence, dispatch, event| {
            if !persistence.prepare_to_leave(dispatch) {
                event.prevent_default();
            }
        }),
        on(&window(), "pagehide", |persistence, dispatch, _| set_visible(persistence, dispatch, false)),
        on(&window(), "pageshow", |persistence, dispatch, _| set_visible(persistence, dispatch, !document().hidden())),
        on(&document(), "visibilitychange", |persistence, dispatch, _| {
            set_visible(persistence, dispatch, !document().hidden())
        }),
    ];
    listeners.extend(persistence.storage.listen(dispatch));
    listeners
}

fn set_visible(persistence: &Persistence, dispatch: &Dispatch, is_visible: bool) {
    dispatch.send(EffectEvent::Visible(is_visible));
    if !is_visible {
        persistence.prepare_to_leave(dispatch);
    }
}
