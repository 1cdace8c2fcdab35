//! Runs the Nostr worker for as long as a live game is on the board.

use super::{
    LiveAction, LiveMode, WorkerState,
    connection::{FromEffects, LiveEvent},
    storage::{self, Place, SavedRoom},
};
use crate::{
    app::{Dispatch, EffectEvent, Mode, ModeEffects},
    browser::{element, relays::own_relay, sharing::page_address},
    nostr::{ClientReport, ClientRequest, EntryId, NoRelay, Plaintext},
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
use web_sys::{EventTarget, MessageEvent, Worker};

/// The shared clock's skew is saved again once it has changed by this many milliseconds.
const SKEW_PRECISION: u64 = 200;

#[derive(Default)]
pub struct LiveEffects(RefCell<Option<NostrWorker>>);

impl ModeEffects for LiveEffects {
    fn sync(&self, mode: &dyn Mode, dispatch: &Dispatch) {
        let mut running = self.0.borrow_mut();
        let Some(mode) = mode.downcast_ref::<LiveMode>() else { return *running = None };
        running.take_if(|worker| worker.id != mode.worker_id);
        running.get_or_insert_with(|| NostrWorker::new(mode, dispatch)).sync(mode, dispatch);
    }
}

/// The Nostr worker, which ends when this is dropped, and what it has been sent so far.
struct NostrWorker {
    id: u64,
    is_started: bool,
    /// `None` until the game may connect, and if the worker could not be started.
    handle: Option<Handle>,
    draft: Option<EntryId>,
    heartbeat: Option<Plaintext>,
    refreshes: u32,
    knows_players: bool,
    name: String,
    place: Option<Place>,
    /// After a failure, as when the page was loaded offline, this waits for the network to come back.
    retry: Option<EventListener>,
}

struct Handle {
    worker: Worker,
    saved: SavedRoom,
    _listeners: [EventListener; 4],
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn send(worker: &Worker, request: &ClientRequest) {
    worker.post_message(&Uint8Array::from(&encode(request)[..])).ok();
}

fn tell(dispatch: &Dispatch, id: u64, event: LiveEvent) {
    dispatch.send(EffectEvent::Mode(Box::new(FromEffects(id, event))));
}

/// Effects run during an action, so what they have to tell must wait.
fn tell_later(dispatch: &Dispatch, id: u64, event: LiveEvent) {
    let dispatch = dispatch.clone();
    spawn_local(async move { tell(&dispatch, id, event) });
}

impl NostrWorker {
    fn new(mode: &LiveMode, dispatch: &Dispatch) -> Self {
        tell_later(dispatch, mode.worker_id, LiveEvent::Loaded(storage::saved_visit(&mode.origin)));
        Self {
            id: mode.worker_id,
            is_started: false,
            handle: None,
            draft: None,
            heartbeat: None,
            refreshes: mode.peer.as_ref().map_or(0, |peer| peer.refreshes),
            knows_players: false,
            name: mode.name.clone(),
            place: None,
            retry: None,
        }
    }

    fn start(&mut self, mode: &LiveMode, dispatch: &Dispatch) {
        self.is_started = true;
        self.handle = spawn(mode, dispatch);
        if self.handle.is_none() {
            // Plain `trunk serve` builds no live worker, so friends play link by link.
            let failure = script().map_or(ClientReport::NoRelay(NoRelay::NoneListed), |_| ClientReport::Failed);
            tell_later(dispatch, self.id, LiveEvent::Reported(failure));
        }
    }

    fn sync(&mut self, mode: &LiveMode, dispatch: &Dispatch) {
        if !self.is_started && mode.may_connect() {
            self.start(mode, dispatch);
        }
        if mode.worker_state == WorkerState::Failed && self.retry.is_none() {
            let dispatch = dispatch.clone();
            self.retry = Some(EventListener::once(&window(), "online", move |_| dispatch.send(LiveAction::Reconnect)));
        }
        if self.name != mode.name {
            self.name.clone_from(&mode.name);
            storage::save_name(&self.name);
        }
        let (Some(Handle { worker, saved, .. }), Some(peer), Some(invite), WorkerState::Ready) =
            (&self.handle, &mode.peer, mode.invite(), mode.worker_state)
        else {
            return;
        };
        let (game, skew) = (peer.room().map(|room| room.game_id), peer.clock.skew());
        if self.place.as_ref().is_none_or(|place| place.game != game || place.skew.abs_diff(skew) > SKEW_PRECISION) {
            saved.save_place(self.place.insert(Place { invite: invite.clone(), game, skew }).clone());
        }
        if let Some(draft) = peer.session.next_to_sign().filter(|draft| self.draft != Some(draft.id)) {
            self.draft = Some(draft.id);
            send(worker, &ClientRequest::Post { draft: draft.id, entry: draft.plaintext() });
        }
        if let Some(heartbeat) = peer.heartbeat.as_ref().filter(|_| self.heartbeat != peer.heartbeat) {
            send(worker, &ClientRequest::Heartbeat(self.heartbeat.insert(heartbeat.clone()).clone()));
        }
        if std::mem::replace(&mut self.refreshes, peer.refreshes) != peer.refreshes {
            send(worker, &ClientRequest::Refresh);
        }
        if let Some(players) = mode.players().filter(|_| !self.knows_players) {
            self.knows_players = true;
            send(worker, &ClientRequest::SetPlayers(players));
        }
    }
}

fn script() -> Option<String> {
    element("meta[name=live-worker]")?.get_attribute("content")
}

fn spawn(mode: &LiveMode, dispatch: &Dispatch) -> Option<Handle> {
    let invite = mode.invite();
    let (host, relay) = invite.map_or_else(|| (None, own_relay()), |invite| (Some(invite.host), invite.relay.clone()));
    let saved = SavedRoom::of(invite.map(|invite| invite.secret))?;
    let worker = Worker::new(&script()?).ok()?;
    let id = mode.worker_id;
    let on_message = EventListener::new(&worker, "message", {
        let (worker, dispatch) = (worker.clone(), dispatch.clone());
        move |event| {
            let Ok(bytes) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() else {
                // The worker's first message has no bytes, and says that it has loaded.
                let (page, keys, relay, saved_events) = (page_address(), saved.keys, relay.clone(), saved.events());
                return send(&worker, &ClientRequest::Open { page, keys, host, relay, saved_events });
            };
            let report = decode(&bytes.to_vec()).unwrap_or(ClientReport::Failed);
            saved.save(&report);
            tell(&dispatch, id, LiveEvent::Reported(report));
        }
    });
    let on_error = EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), {
        let dispatch = dispatch.clone();
        move |event| {
            event.prevent_default();
            tell(&dispatch, id, LiveEvent::Reported(ClientReport::Failed));
        }
    });
    // A socket that died while the phone slept gives no sign of it.
    let refresh = |target: &EventTarget, kind| {
        let worker = worker.clone();
        EventListener::new(target, kind, move |_| {
            if !document().hidden() {
                send(&worker, &ClientRequest::Refresh);
            }
        })
    };
    let _listeners = [on_message, on_error, refresh(&window(), "online"), refresh(&document(), "visibilitychange")];
    Some(Handle { worker, saved, _listeners })
}
