//! Runs the courier for as long as a live game is on the board.

use super::{CourierState, LiveAction, LiveMode, Origin, connection::FromWorker, saved, saved::Copies};
use crate::{
    app::{Dispatch, Mode, ModeEffects, Signal},
    browser::{element, sharing::page_address},
    nostr::{EntryId, News, Order},
    worker::{decode, encode},
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use js_sys::Uint8Array;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};

#[derive(Default)]
pub struct LiveEffects(RefCell<Option<Courier>>);

impl ModeEffects for LiveEffects {
    fn sync(&self, mode: &dyn Mode, dispatch: &Dispatch) {
        let mut running = self.0.borrow_mut();
        let Some(mode) = mode.downcast_ref::<LiveMode>() else { return *running = None };
        running.take_if(|courier| courier.id != mode.courier);
        running.get_or_insert_with(|| Courier::start(mode, dispatch)).follow(mode, dispatch);
    }
}

/// A worker, which ends when this is dropped, and what it has been told so far.
struct Courier {
    id: u64,
    /// `None` if it could not be started.
    thread: Option<(Worker, Vec<EventListener>)>,
    draft: Option<EntryId>,
    refreshes: u32,
    knows_players: bool,
    name: String,
    /// Once it has failed, as when the page was loaded offline: waits for the network to come back.
    retry: Option<EventListener>,
}

impl Drop for Courier {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.thread {
            worker.terminate();
        }
    }
}

fn send(worker: &Worker, order: &Order) {
    worker.post_message(&Uint8Array::from(&encode(order)[..])).ok();
}

impl Courier {
    fn start(mode: &LiveMode, dispatch: &Dispatch) -> Self {
        let (id, thread) = (mode.courier, spawn(mode, dispatch));
        let (dispatch, has_failed) = (dispatch.clone(), thread.is_none());
        // This runs within an action, so its own have to wait.
        spawn_local(async move {
            dispatch.send(LiveAction::Name(saved::name()));
            if has_failed {
                dispatch.send(Signal::Mode(Box::new(FromWorker(id, News::Failed))));
            }
        });
        Self {
            id,
            thread,
            draft: None,
            refreshes: mode.refreshes,
            knows_players: false,
            name: mode.name.clone(),
            retry: None,
        }
    }

    fn follow(&mut self, mode: &LiveMode, dispatch: &Dispatch) {
        if mode.courier_state == CourierState::Failed && self.retry.is_none() {
            let dispatch = dispatch.clone();
            self.retry = Some(EventListener::once(&window(), "online", move |_| dispatch.send(LiveAction::Reconnect)));
        }
        if self.name != mode.name {
            self.name.clone_from(&mode.name);
            saved::keep_name(&self.name);
        }
        let (Some((worker, _)), Some(session)) =
            (&self.thread, mode.session.as_ref().filter(|_| mode.courier_state == CourierState::Ready))
        else {
            return;
        };
        if let Some(draft) = session.next_to_sign().filter(|draft| self.draft != Some(draft.id)) {
            self.draft = Some(draft.id);
            send(worker, &Order::Post { draft: draft.id, text: draft.text() });
        }
        if std::mem::replace(&mut self.refreshes, mode.refreshes) != mode.refreshes {
            send(worker, &Order::Refresh);
        }
        if let Some(players) = mode.players().filter(|_| !self.knows_players) {
            self.knows_players = true;
            send(worker, &Order::Seated(players));
        }
    }
}

fn spawn(mode: &LiveMode, dispatch: &Dispatch) -> Option<(Worker, Vec<EventListener>)> {
    let invite = if let Origin::Invited(invite) = mode.origin { Some(invite) } else { None };
    let copies = Copies::of(invite.map(|invite| invite.secret))?;
    let worker = Worker::new(&element("meta[name=live-worker]")?.get_attribute("content")?).ok()?;
    let id = mode.courier;
    let on_message = EventListener::new(&worker, "message", {
        let (worker, dispatch) = (worker.clone(), dispatch.clone());
        move |event| {
            let Ok(bytes) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() else {
                // It has loaded, and listens.
                let host = invite.map(|invite| invite.host);
                return send(
                    &worker,
                    &Order::Open { page: page_address(), keys: copies.keys, host, copies: copies.events() },
                );
            };
            let news = decode(&bytes.to_vec()).unwrap_or(News::Failed);
            copies.keep(&news);
            dispatch.send(Signal::Mode(Box::new(FromWorker(id, news))));
        }
    });
    let on_error = EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), {
        let dispatch = dispatch.clone();
        move |event| {
            event.prevent_default();
            dispatch.send(Signal::Mode(Box::new(FromWorker(id, News::Failed))));
        }
    });
    // A socket that died while the phone slept gives no sign of it.
    let refresh = |target: &web_sys::EventTarget, kind| {
        let worker = worker.clone();
        EventListener::new(target, kind, move |_| {
            if !document().hidden() {
                send(&worker, &Order::Refresh);
            }
        })
    };
    let listeners = vec![on_message, on_error, refresh(&window(), "online"), refresh(&document(), "visibilitychange")];
    Some((worker, listeners))
}
