//! Runs the state's jobs in web workers, which are loaded only when there is a job.
//!
//! A busy worker cannot receive messages, so the only way to cancel a job is to terminate its worker.

use super::{element, instant};
use crate::{
    app::{App, Dispatch, EffectEvent, Lane, Message, notices::WorkerFault},
    store::on_page_cache,
    worker::{Job, PROTOCOL, PositionData, Report, decode, encode},
};
use futures::channel::oneshot;
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::Uint8Array;
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};
use strum::VariantArray;
use takeback_records::game::Instant;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

/// After this long the player is told what the wait is for. The download goes on.
const SLOW_MILLISECONDS: u32 = 8000;
/// A move that comes sooner than this is hard to follow with the eye.
const MIN_THINKING_MILLISECONDS: u32 = 250;

pub struct Workers {
    busy: Rc<RefCell<HashMap<Lane, WorkerHandle>>>,
    /// One worker is kept between jobs, and ponders. It may be half downloaded, or remember its last search.
    spare: RefCell<Option<WorkerHandle>>,
    /// The catalog's worker between its jobs. It holds the index, so it does nothing else.
    catalog: RefCell<Option<WorkerHandle>>,
    _on_page_cache: EventListener,
}

impl Default for Workers {
    fn default() -> Self {
        let busy = Rc::new(RefCell::new(HashMap::new()));
        // The catalog's transaction would be frozen with the page, and lock the database. Its job starts again later.
        let _on_page_cache = on_page_cache("pagehide", {
            let busy = busy.clone();
            move || drop(busy.borrow_mut().remove(&Lane::Catalog))
        });
        Self { busy, spare: RefCell::default(), catalog: RefCell::default(), _on_page_cache }
    }
}

impl Workers {
    fn idle_slot(&self, lane: Lane) -> &RefCell<Option<WorkerHandle>> {
        if lane == Lane::Catalog { &self.catalog } else { &self.spare }
    }

    pub fn sync(&self, app: &App, dispatch: &Dispatch) {
        let mut busy = self.busy.borrow_mut();
        let wanted: Vec<(Lane, Option<Job>)> = Lane::VARIANTS.iter().map(|&lane| (lane, app.job(lane))).collect();
        for (lane, job) in &wanted {
            let is_outdated = busy.get(lane).is_some_and(|handle| !handle.connection.is_working_on(job.as_ref()));
            if is_outdated
                && let Some(handle) = busy.remove(lane)
                && handle.connection.release()
            {
                self.idle_slot(*lane).replace(Some(handle));
            }
        }
        for (lane, job) in wanted {
            let Some(job) = job.filter(|_| !busy.contains_key(&lane)) else { continue };
            let spare =
                self.idle_slot(lane).take().filter(|handle| handle.connection.state.get() != WorkerState::Broken);
            if let Some(handle) = spare.or_else(|| WorkerHandle::spawn(dispatch)) {
                handle.connection.assign(lane, job);
                busy.insert(lane, handle);
            } else {
                send_after(0, dispatch, EffectEvent::WorkerFault(lane, WorkerFault::NotLoaded)).forget();
            }
        }
        if let Some(spare) = &*self.spare.borrow() {
            spare.connection.ponder(app.ponder_position().filter(|_| busy.is_empty()));
        }
    }
}

/// Does one job that is no part of the state, in a worker of its own. `None` if the worker fails.
pub async fn run_once(job: Job) -> Option<Report> {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let dispatch = Dispatch::new(move |message, _| {
        let report = match message {
            Message::EffectEvent(EffectEvent::WorkerFault(_, WorkerFault::Slow)) => return,
            Message::EffectEvent(EffectEvent::Reported(_, _, report)) => Some(*report),
            _ => None,
        };
        if let Some(sender) = sender.take() {
            sender.send(report).ok();
        }
    });
    let handle = WorkerHandle::spawn(&dispatch)?;
    handle.connection.assign(Lane::Reading, job);
    receiver.await.ok()?
}

fn send_after(milliseconds: u32, dispatch: &Dispatch, effect_event: EffectEvent) -> Timeout {
    let dispatch = dispatch.clone();
    Timeout::new(milliseconds, move || dispatch.send(effect_event))
}

/// Owns a worker, and terminates it on drop.
struct WorkerHandle {
    connection: Rc<Connection>,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WorkerState {
    Loading,
    Idle,
    Working,
    Broken,
}

struct Assignment {
    lane: Lane,
    job: Rc<Job>,
    started_at: Instant,
    slow_warning: Option<Timeout>,
}

/// The page's end of the connection to one worker. The worker's event listeners share it.
struct Connection {
    worker: Worker,
    state: Cell<WorkerState>,
    assignment: RefCell<Option<Assignment>>,
    /// The position that the worker was last told to think about while idle.
    pondered: RefCell<Option<PositionData>>,
    dispatch: Dispatch,
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.connection.worker.terminate();
    }
}

impl WorkerHandle {
    fn spawn(dispatch: &Dispatch) -> Option<Self> {
        // The build puts the worker's hashed name here.
        let worker = Worker::new(&element("meta[name=worker]")?.get_attribute("content")?).ok()?;
        let connection = Rc::new(Connection {
            worker,
            state: Cell::new(WorkerState::Loading),
            assignment: RefCell::default(),
            pondered: RefCell::default(),
            dispatch: dispatch.clone(),
        });
        let on_message = EventListener::new(&connection.worker, "message", {
            let connection = connection.clone();
            move |event| connection.on_message(event.unchecked_ref::<MessageEvent>().data())
        });
        let on_error = EventListener::new_with_options(
            &connection.worker,
            "error",
            EventListenerOptions::enable_prevent_default(),
            {
                let connection = connection.clone();
                move |event| {
                    event.prevent_default();
                    let is_loading = connection.state.get() == WorkerState::Loading;
                    connection.fail(if is_loading { WorkerFault::NotLoaded } else { WorkerFault::Stopped });
                }
            },
        );
        Some(Self { connection, _listeners: [on_message, on_error] })
    }
}

impl Connection {
    fn is_working_on(&self, job: Option<&Job>) -> bool {
        self.assignment.borrow().as_ref().map(|assignment| &*assignment.job) == job
    }

    /// Takes the worker's job away, and returns whether the worker can take another.
    fn release(&self) -> bool {
        self.assignment.take();
        matches!(self.state.get(), WorkerState::Loading | WorkerState::Idle)
    }

    fn assign(&self, lane: Lane, job: Job) {
        let is_loading = self.state.get() == WorkerState::Loading;
        let warning =
            || send_after(SLOW_MILLISECONDS, &self.dispatch, EffectEvent::WorkerFault(lane, WorkerFault::Slow));
        self.assignment.replace(Some(Assignment {
            lane,
            job: Rc::new(job),
            started_at: instant(),
            slow_warning: is_loading.then(warning),
        }));
        // A message that comes before the worker is ready would be lost.
        if !is_loading {
            self.send_job();
        }
    }

    fn send_job(&self) {
        if let Some(assignment) = self.assignment.borrow_mut().as_mut() {
            assignment.slow_warning = None;
            self.post(&assignment.job);
            self.pondered.take();
            self.state.set(WorkerState::Working);
        }
    }

    /// A pondering worker counts as idle, since it still receives messages.
    fn ponder(&self, position: Option<PositionData>) {
        if self.state.get() == WorkerState::Idle && self.pondered.replace(position.clone()) != position {
            self.post(&Job::Ponder(position));
        }
    }

    fn post(&self, job: &Job) {
        self.worker.post_message(&Uint8Array::from(&encode(job)[..])).ok();
    }

    fn on_message(&self, message: JsValue) {
        if message.as_f64() == Some(PROTOCOL.into()) {
            self.state.set(WorkerState::Idle);
            return self.send_job();
        }
        let Some(report) = message.dyn_ref::<Uint8Array>().and_then(|bytes| decode::<Report>(&bytes.to_vec())) else {
            return self.fail(WorkerFault::Mismatched);
        };
        if report.is_final() {
            self.state.set(WorkerState::Idle);
        }
        let assignment =
            self.assignment.borrow().as_ref().map(|given| (given.lane, given.job.clone(), given.started_at));
        let Some((lane, job, started_at)) = assignment else { return };
        let is_move = matches!(report, Report::Move(_));
        let effect_event = EffectEvent::Reported(lane, job, Box::new(report));
        if is_move {
            let pause = MIN_THINKING_MILLISECONDS.saturating_sub(instant().since(started_at));
            send_after(pause, &self.dispatch, effect_event).forget();
        } else {
            self.dispatch.send(effect_event);
        }
    }

    fn fail(&self, fault: WorkerFault) {
        self.state.set(WorkerState::Broken);
        let lane = self.assignment.borrow().as_ref().map(|assignment| assignment.lane);
        if let Some(lane) = lane {
            self.dispatch.send(EffectEvent::WorkerFault(lane, fault));
        }
    }
}
