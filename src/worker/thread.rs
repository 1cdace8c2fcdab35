//! The web worker's entry point. It runs the page's [`MainWorker`], or one of that worker's [`HelperWorker`]s.

use super::{
    Job, JobError, PROTOCOL, Report,
    catalog::Catalog,
    decode, encode,
    team::{HelperCommand, HelperWorker, MainWorker, Outbox},
};
use crate::store::IndexedDb;
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};
use takeback_engine::gravity::Book;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    DedicatedWorkerGlobalScope, Event, MessageChannel, MessageEvent, Worker, WorkerOptions, XmlHttpRequest,
    XmlHttpRequestResponseType,
};

const HELPER_NAME: &str = "helper";
/// Each helper takes some 30 MB, and adds less than the one before it.
const MAX_HELPERS: usize = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub fn start() {
    if scope().name() == HELPER_NAME {
        run_helper();
    } else {
        run_main();
    }
    post(&PROTOCOL.into());
}

fn run_main() {
    // Half of the cores that a browser reports are often slow ones, or second threads of the others.
    let helpers = (scope().navigator().hardware_concurrency() as usize / 2).min(MAX_HELPERS);
    let main = Rc::new(RefCell::new(MainWorker::new(performance_now, helpers)));
    let ports = Rc::new(RefCell::new(Ports { main: Rc::downgrade(&main), helpers: vec![None; helpers] }));
    let keep_working = in_slices({
        let (main, ports) = (main.clone(), ports.clone());
        move || {
            main.borrow_mut().work(&mut *ports.borrow_mut());
            main.borrow().is_busy()
        }
    });
    let catalog = Rc::new(Cell::new(None));
    scope().set_onmessage(Some(&listener(move |event: MessageEvent| {
        // Each job may try again after a download that failed.
        Book::set_source(fetch_book);
        match read(&event) {
            // The page sends the catalog one request at a time.
            Some(Job::Catalog(request)) => {
                let slot = catalog.clone();
                spawn_local(async move {
                    let mut catalog = slot.take().unwrap_or_else(|| Catalog::new(IndexedDb::default()));
                    post(&write(&catalog.handle(&request).await));
                    slot.set(Some(catalog));
                });
            }
            Some(job) => main.borrow_mut().on_job(&job, &mut *ports.borrow_mut()),
            None => post(&write(&Report::Failed(JobError::NotUnderstood))),
        }
        keep_working();
    })));
}

/// The solver asks in the middle of a job, and a worker may block.
fn fetch_book() -> Option<Vec<u8>> {
    let request = XmlHttpRequest::new().ok()?;
    request.open_with_async("GET", "gravity-book.bin", false).ok()?;
    request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.send().ok()?;
    Some(Uint8Array::new(&request.response().ok()?).to_vec())
}

fn run_helper() {
    let helper = Rc::new(RefCell::new(HelperWorker::new(performance_now)));
    let keep_working = in_slices({
        let helper = helper.clone();
        move || {
            post(&write(&helper.borrow_mut().work()));
            helper.borrow().is_busy()
        }
    });
    scope().set_onmessage(Some(&listener(move |event: MessageEvent| {
        helper.borrow_mut().on_command(read(&event).unwrap_or(HelperCommand::Stop));
        keep_working();
    })));
}

/// The main worker's connections to the page and to its helpers. The helpers end when it does.
struct Ports {
    main: Weak<RefCell<MainWorker>>,
    helpers: Vec<Option<Worker>>,
}

impl Outbox for Ports {
    fn report(&mut self, report: Report) {
        post(&write(&report));
    }

    fn command(&mut self, helper: usize, command: HelperCommand) {
        match &self.helpers[helper] {
            Some(worker) => drop(worker.post_message(&write(&command))),
            None => self.helpers[helper] = start_helper(helper, self.main.clone()),
        }
    }
}

/// Without a helper the search is only less deep, so the player is told of no failure.
fn start_helper(number: usize, main: Weak<RefCell<MainWorker>>) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(HELPER_NAME);
    let worker = Worker::new_with_options(&scope().location().href(), &options).ok()?;
    worker.set_onerror(Some(&listener(|event: Event| event.prevent_default())));
    worker.set_onmessage(Some(&listener(move |event: MessageEvent| {
        let Some(main) = main.upgrade() else { return };
        match read::<Vec<_>>(&event) {
            Some(results) => main.borrow_mut().adopt(&results),
            None => main.borrow_mut().on_helper_ready(number),
        }
    })));
    Some(worker)
}

/// Gives a function that has `work` called until it says that it is done, with messages handled between the calls.
///
/// A message to itself wakes the worker, since a timer would wait at least 4 ms.
fn in_slices(mut work: impl FnMut() -> bool + 'static) -> impl Fn() {
    let channel = MessageChannel::new().unwrap_throw();
    let is_awaited = Rc::new(Cell::new(false));
    let wake = {
        let (port, is_awaited) = (channel.port1(), is_awaited.clone());
        move || {
            if !is_awaited.replace(true) {
                port.post_message(&JsValue::NULL).ok();
            }
        }
    };
    let wake_again = wake.clone();
    channel.port2().set_onmessage(Some(&listener(move |_: Event| {
        is_awaited.set(false);
        if work() {
            wake_again();
        }
    })));
    wake
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn listener<E: JsCast>(mut on_event: impl FnMut(E) + 'static) -> js_sys::Function {
    Closure::<dyn FnMut(Event)>::new(move |event: Event| on_event(event.unchecked_into()))
        .into_js_value()
        .unchecked_into()
}

fn read<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    decode(&event.data().dyn_ref::<Uint8Array>()?.to_vec())
}

fn write(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&encode(message)[..]).into()
}

fn post(message: &JsValue) {
    // If the page is gone there is no one to tell.
    scope().post_message(message).ok();
}
