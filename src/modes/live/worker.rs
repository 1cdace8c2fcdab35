//! Runs the Nostr worker for as long as a live game is on the board.

use super::{
    LiveAction, LiveMode, Origin, WorkerState,
    connection::FromWorker,
    storage::{self, SavedRoom},
};
use crate::{
    app::{Dispatch, EffectEvent, Mode, ModeEffects},
    browser::{element, sharing::page_address},
    nostr::{ClientReport, ClientRequest, EntryId, NoRelay},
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

#[derive(Default)]
pub struct LiveEffects(RefCell<Option<NostrWorker>>);

impl ModeEffects for LiveEffects {
    fn sync(&self, mode: &dyn Mode, dispatch: &Dispatch) {
        let mut running = self.0.borrow_mut();
        let Some(mode) = mode.downcast_ref::<LiveMode>() else { return *running = None };
        running.take_if(|worker| worker.id != mode.worker_id);
        running.get_or_insert_with(|| NostrWorker::start(mode, dispatch)).sync(mode, dispatch);
    }
}

/// The Nostr worker, which ends when this is dropped, and what it has been sent so far.
struct NostrWorker {
    id: u64,
    /// `None` if the worker could not be started.
    handle: Option<(Worker, Vec<EventListener>)>,
    draft: Option<EntryId>,
    refreshes: u32,
    knows_players: bool,
    name: String,
    /// After a failure, as when the page was loaded offline, this waits for the network to come back.
    retry: Option<EventListener>,
}

impl Drop for NostrWorker {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.handle {
            worker.terminate();
        }
    }
}

fn send(worker: &Worker, request: &ClientRequest) {
    worker.post_message(&Uint8Array::from(&encode(request)[..])).ok();
}

impl NostrWorker {
    fn start(mode: &LiveMode, dispatch: &Dispatch) -> Self {
        let (id, handle) = (mode.worker_id, spawn(mode, dispatch));
        let (dispatch, has_failed) = (dispatch.clone(), handle.is_none());
        // Plain `trunk serve` builds no live worker, so friends play link by link.
        let failure =
            if script().is_some() { ClientReport::Failed } else { ClientReport::NoRelay(NoRelay::NoneListed) };
        // This runs during an action, so the actions that it sends have to wait.
        spawn_local(async move {
            dispatch.send(LiveAction::SetName(storage::name()));
            if has_failed {
                dispatch.send(EffectEvent::Mode(Box::new(FromWorker(id, failure))));
            }
        });
        Self {
            id,
            handle,
            draft: None,
            refreshes: mode.refreshes,
            knows_players: false,
            name: mode.name.clone(),
            retry: None,
        }
    }

    fn sync(&mut self, mode: &LiveMode, dispatch: &Dispatch) {
        if mode.worker_state == WorkerState::Failed && self.retry.is_none() {
            let dispatch = dispatch.clone();
            self.retry = Some(EventListener::once(&window(), "online", move |_| dispatch.send(LiveAction::Reconnect)));
        }
        if self.name != mode.name {
            self.name.clone_from(&mode.name);
            storage::save_name(&self.name);
        }
        let (Some((worker, _)), Some(session)) =
            (&self.handle, mode.session.as_ref().filter(|_| mode.worker_state == WorkerState::Ready))
        else {
            return;
        };
        if let Some(draft) = session.next_to_sign().filter(|draft| self.draft != Some(draft.id)) {
            self.draft = Some(draft.id);
            send(worker, &ClientRequest::Post { draft: draft.id, text: draft.text() });
        }
        if std::mem::replace(&mut self.refreshes, mode.refreshes) != mode.refreshes {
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

fn spawn(mode: &LiveMode, dispatch: &Dispatch) -> Option<(Worker, Vec<EventListener>)> {
    let invite = if let Origin::Invited(invite) = mode.origin { Some(invite) } else { None };
    let saved = SavedRoom::of(invite.map(|invite| invite.secret))?;
    let worker = Worker::new(&script()?).ok()?;
    let id = mode.worker_id;
    let on_message = EventListener::new(&worker, "message", {
        let (worker, dispatch) = (worker.clone(), dispatch.clone());
        move |event| {
            let Ok(bytes) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() else {
                // The worker's first message has no bytes, and says that it has loaded.
                let host = invite.map(|invite| invite.host);
                let (page, keys, saved_events) = (page_address(), saved.keys, saved.events());
                return send(&worker, &ClientRequest::Open { page, keys, host, saved_events });
            };
            let report = decode(&bytes.to_vec()).unwrap_or(ClientReport::Failed);
            saved.save(&report);
            dispatch.send(EffectEvent::Mode(Box::new(FromWorker(id, report))));
        }
    });
    let on_error = EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), {
        let dispatch = dispatch.clone();
        move |event| {
            event.prevent_default();
            dispatch.send(EffectEvent::Mode(Box::new(FromWorker(id, ClientReport::Failed))));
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
    let listeners = vec![on_message, on_error, refresh(&window(), "online"), refresh(&document(), "visibilitychange")];
    Some((worker, listeners))
}
