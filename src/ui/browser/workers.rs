//! Runs the session's jobs in web workers, which are loaded only when there is a job.
//!
//! A busy worker hears nothing, so the only way to cancel a job is to end its worker.

use super::{element, now};
use crate::{
    session::{Action, Lane, Session},
    ui::Dispatch,
    worker::{PROTOCOL, Reply, Request, decode, encode},
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::{Array, Uint8Array};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// A worker whose WebAssembly fails to load may fire no error.
const LOAD_MILLISECONDS: u32 = 20_000;
/// A move that comes sooner than this is hard to follow with the eye.
const LEAST_THINKING_MILLISECONDS: u64 = 250;

const NOT_LOADED: &str = "The computer could not be loaded. Check the connection, then retry.";
const STOPPED: &str = "The computer stopped unexpectedly. The game is safe.";
const MISMATCHED: &str = "The computer is from another version of this page. Reload the page.";

/// A worker, which ends when this is dropped.
struct Thread {
    worker: Worker,
    is_ready: Rc<Cell<bool>>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Thread {
    fn spawn() -> Option<Self> {
        // The build puts the worker's hashed name here.
        let script = element("meta[name=worker]")?.get_attribute("content")?;
        Some(Self { worker: Worker::new(&script).ok()?, is_ready: Rc::default() })
    }
}

struct Job {
    request: Rc<Request>,
    thread: Thread,
    is_done: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
    _deadline: Timeout,
}

#[derive(Default)]
pub struct Workers {
    /// By lane.
    jobs: RefCell<[Option<Job>; Lane::ALL.len()]>,
    /// One worker is kept warm. It remembers its last search, which helps with the next move.
    idle: RefCell<Option<Thread>>,
}

impl Workers {
    /// It dispatches nothing itself, since each action leads back here.
    pub fn follow(&self, session: &Session, dispatch: &Dispatch) -> Result<(), &'static str> {
        let (mut jobs, wanted) = (self.jobs.borrow_mut(), Lane::ALL.map(|lane| session.job(lane)));
        for (job, wanted) in jobs.iter_mut().zip(&wanted) {
            if let Some(ended) =
                job.take_if(|job| Some(&job.request) != wanted.as_ref()).filter(|ended| ended.is_done.get())
            {
                self.idle.replace(Some(ended.thread));
            }
        }
        for ((lane, job), request) in Lane::ALL.into_iter().zip(jobs.iter_mut()).zip(wanted) {
            let Some(request) = request.filter(|_| job.is_none()) else { continue };
            let file =
                session.upload.as_ref().filter(|_| lane == Lane::Reading).map_or(&[][..], |upload| &upload.bytes);
            let thread = self.idle.take().or_else(Thread::spawn).ok_or(NOT_LOADED)?;
            *job = Some(Job::start(thread, lane, request, file, dispatch));
        }
        Ok(())
    }
}

impl Job {
    fn start(thread: Thread, lane: Lane, request: Rc<Request>, file: &[u8], dispatch: &Dispatch) -> Self {
        let message = Array::of2(&Uint8Array::from(&encode(&request)[..]), &Uint8Array::from(file));
        let (worker, is_ready, is_done, began) =
            (thread.worker.clone(), thread.is_ready.clone(), Rc::new(Cell::new(false)), now());
        // A message that comes before the worker is ready would be lost.
        if is_ready.get() {
            let _ = worker.post_message(&message);
        }
        let fail = dispatch.reform(|cause: &str| Action::WorkerFailed(cause.into()));
        let on_error =
            EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), {
                let (fail, is_ready) = (fail.clone(), is_ready.clone());
                move |event| {
                    event.prevent_default();
                    fail.emit(if is_ready.get() { STOPPED } else { NOT_LOADED });
                }
            });
        let deadline = Timeout::new(LOAD_MILLISECONDS, {
            let (fail, is_ready) = (fail.clone(), is_ready.clone());
            move || (!is_ready.get()).then_some(NOT_LOADED).into_iter().for_each(|cause| fail.emit(cause))
        });
        let answer = dispatch.reform({
            let request = request.clone();
            move |reply| Action::Answered(lane, request.clone(), Rc::new(reply))
        });
        let on_message = EventListener::new(&thread.worker, "message", {
            let is_done = is_done.clone();
            move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                match data.dyn_ref::<Uint8Array>().and_then(|bytes| decode::<Reply>(&bytes.to_vec())) {
                    None if data.as_f64() == Some(PROTOCOL.into()) => {
                        is_ready.set(worker.post_message(&message).is_ok())
                    }
                    Some(reply @ Reply::Move(_)) => {
                        is_done.set(true);
                        let (answer, pause) =
                            (answer.clone(), (began + LEAST_THINKING_MILLISECONDS).saturating_sub(now()));
                        Timeout::new(pause.min(LEAST_THINKING_MILLISECONDS) as u32, move || answer.emit(reply))
                            .forget();
                    }
                    Some(reply) => {
                        is_done.set(reply.is_final());
                        answer.emit(reply);
                    }
                    _ => fail.emit(MISMATCHED),
                }
            }
        });
        Self { request, thread, is_done, _listeners: [on_error, on_message], _deadline: deadline }
    }
}
