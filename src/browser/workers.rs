//! Runs the state's jobs in web workers, which are loaded only when there is a job.
//!
//! A busy worker hears nothing, so the only way to cancel a job is to end its worker.

use super::{element, now};
use crate::{
    app::{App, Dispatch, Lane, Message, Signal, notices::WorkerFault},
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
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

/// After this long the player is told what the wait is for. The download goes on.
const SLOW_MILLISECONDS: u32 = 8000;
/// A move that comes sooner than this is hard to follow with the eye.
const LEAST_THINKING_MILLISECONDS: u64 = 250;

#[derive(Default)]
pub struct Workers {
    busy: RefCell<HashMap<Lane, Thread>>,
    /// One worker is kept. It may be half downloaded, or remember its last search, which helps with the next. It ponders.
    spare: RefCell<Option<Thread>>,
}

impl Workers {
    pub fn follow(&self, app: &App, dispatch: &Dispatch) {
        let mut busy = self.busy.borrow_mut();
        let wanted: Vec<(Lane, Option<Job>)> = Lane::VARIANTS.iter().map(|&lane| (lane, app.job(lane))).collect();
        for (lane, job) in &wanted {
            let is_outdated = busy.get(lane).is_some_and(|thread| !thread.line.is_working_on(job.as_ref()));
            if let Some(thread) =
                is_outdated.then(|| busy.remove(lane)).flatten().filter(|thread| thread.line.release())
            {
                self.spare.replace(Some(thread));
            }
        }
        for (lane, job) in wanted {
            let Some(job) = job.filter(|_| !busy.contains_key(&lane)) else { continue };
            let spare = self.spare.take().filter(|thread| thread.line.state.get() != State::Broken);
            match spare.or_else(|| Thread::spawn(dispatch)).inspect(|thread| thread.line.assign(lane, job)) {
                Some(thread) => drop(busy.insert(lane, thread)),

                None => drop(send_after(0, dispatch, Signal::WorkerFault(lane, WorkerFault::NotLoaded)).forget()),
            }
        }
        if let Some(spare) = &*self.spare.borrow() {
            spare.line.ponder(app.ponder_position().filter(|_| busy.is_empty()));
        }
    }
}

/// Does one job that is no part of the state, in a worker of its own. `None` if the worker fails.
pub(super) async fn run_once(job: Job) -> Option<Report> {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let dispatch = Dispatch::new(move |message, _| {
        let report = match message {
            Message::Signal(Signal::WorkerFault(_, WorkerFault::Slow)) => return,
            Message::Signal(Signal::Reported(_, _, report)) => Some(*report),
            _ => None,
        };
        if let Some(sender) = sender.take() {
            sender.send(report).ok();
        }
    });

    let _thread = Thread::spawn(&dispatch).inspect(|thread| thread.line.assign(Lane::Reading, job))?;
    receiver.await.ok()?
}

fn send_after(milliseconds: u32, dispatch: &Dispatch, signal: Signal) -> Timeout {
    let dispatch = dispatch.clone();
    Timeout::new(milliseconds, move || dispatch.send(signal))
}

/// A worker, which ends when this is dropped.
struct Thread {
    line: Rc<Line>,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Loading,
    Idle,
    Working,
    Broken,
}

struct Assignment {
    lane: Lane,
    job: Rc<Job>,
    began: u64,
    slow_warning: Option<Timeout>,
}

/// The page's end of the talk with one worker.
struct Line {
    worker: Worker,
    state: Cell<State>,
    assignment: RefCell<Option<Assignment>>,
    /// What it was last told to think about while idle.
    pondered: RefCell<Option<PositionData>>,
    dispatch: Dispatch,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.line.worker.terminate();
    }
}

impl Thread {
    fn spawn(dispatch: &Dispatch) -> Option<Self> {
        // The build puts the worker's hashed name here.
        let worker = Worker::new(&element("meta[name=worker]")?.get_attribute("content")?).ok()?;
        let line = Rc::new(Line {
            worker,
            state: Cell::new(State::Loading),
            assignment: RefCell::default(),
            pondered: RefCell::default(),
            dispatch: dispatch.clone(),
        });
        let on_message = EventListener::new(&line.worker, "message", {
            let line = line.clone();
            move |event| line.hear(event.unchecked_ref::<MessageEvent>().data())
        });
        let on_error =
            EventListener::new_with_options(&line.worker, "error", EventListenerOptions::enable_prevent_default(), {
                let line = line.clone();
                move |event| {
                    event.prevent_default();
                    line.fail(if line.state.get() == State::Loading {
                        WorkerFault::NotLoaded
                    } else {
                        WorkerFault::Stopped
                    });
                }
            });
        Some(Self { line, _listeners: [on_message, on_error] })
    }
}

impl Line {
    fn is_working_on(&self, job: Option<&Job>) -> bool {
        self.assignment.borrow().as_ref().map(|assignment| &*assignment.job) == job
    }

    /// Takes its job away, and tells whether it can take another.
    fn release(&self) -> bool {
        self.assignment.take();
        matches!(self.state.get(), State::Loading | State::Idle)
    }

    fn assign(&self, lane: Lane, job: Job) {
        let is_loading = self.state.get() == State::Loading;
        let warning = || send_after(SLOW_MILLISECONDS, &self.dispatch, Signal::WorkerFault(lane, WorkerFault::Slow));
        self.assignment.replace(Some(Assignment {
            lane,
            job: Rc::new(job),
            began: now(),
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
            self.state.set(State::Working);
        }
    }

    /// It still counts as idle, since it listens while it ponders.
    fn ponder(&self, position: Option<PositionData>) {
        if self.state.get() == State::Idle && self.pondered.replace(position.clone()) != position {
            self.post(&Job::Ponder(position));
        }
    }

    fn post(&self, job: &Job) {
        self.worker.post_message(&Uint8Array::from(&encode(job)[..])).ok();
    }

    fn hear(&self, message: JsValue) {
        if message.as_f64() == Some(PROTOCOL.into()) {
            self.state.set(State::Idle);
            return self.send_job();
        }
        let Some(report) = message.dyn_ref::<Uint8Array>().and_then(|bytes| decode::<Report>(&bytes.to_vec())) else {
            return self.fail(WorkerFault::Mismatched);
        };
        if report.is_final() {
            self.state.set(State::Idle);
        }
        let assignment = self.assignment.borrow().as_ref().map(|given| (given.lane, given.job.clone(), given.began));
        let Some((lane, job, began)) = assignment else { return };
        let is_a_move = matches!(report, Report::Move(_));
        let signal = Signal::Reported(lane, job, Box::new(report));
        if is_a_move {
            let pause = LEAST_THINKING_MILLISECONDS.saturating_sub(now().saturating_sub(began));
            send_after(pause as u32, &self.dispatch, signal).forget();
        } else {
            self.dispatch.send(signal);
        }
    }

    fn fail(&self, fault: WorkerFault) {
        self.state.set(State::Broken);
        let lane = self.assignment.borrow().as_ref().map(|assignment| assignment.lane);
        if let Some(lane) = lane {
            self.dispatch.send(Signal::WorkerFault(lane, fault));
        }
    }
}
