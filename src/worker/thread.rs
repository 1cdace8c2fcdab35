//! The web worker's entry point. It is the page's [`Lead`], or a [`Helper`] that a lead has started.

use super::JobFault;
use super::PROTOCOL;
use super::Report;
use super::decode;
use super::encode;
use super::team::Helper;
use super::team::Lead;
use super::team::Order;
use super::team::Post;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::cell::RefCell;
use std::rc::Rc;
use std::rc::Weak;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;
use web_sys::Event;
use web_sys::MessageChannel;
use web_sys::MessageEvent;
use web_sys::Worker;
use web_sys::WorkerOptions;

const HELPER_NAME: &str = "helper";
/// Each takes some 30 MB, and adds less than the one before it.
const MAX_HELPERS: usize = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub fn start() {
    if scope().name() == HELPER_NAME {
        help();
    } else {
        lead();
    }
    post(&PROTOCOL.into());
}

fn lead() {
    // Half of the cores that a browser reports are often slow ones, or second threads of the others.
    let helpers = (scope().navigator().hardware_concurrency() as usize / 2).min(MAX_HELPERS);
    let lead = Rc::new(RefCell::new(Lead::new(performance_now, helpers)));
    let mail = Rc::new(RefCell::new(Mail { lead: Rc::downgrade(&lead), helpers: vec![None; helpers] }));
    let keep_working = in_slices({
        let (lead, mail) = (lead.clone(), mail.clone());
        move || {
            lead.borrow_mut().work(&mut *mail.borrow_mut());
            lead.borrow().is_busy()
        }
    });
    scope().set_onmessage(Some(&listener(move |event: MessageEvent| {
        match read(&event) {
            Some(job) => lead.borrow_mut().hear(&job, &mut *mail.borrow_mut()),
            None => post(&write(&Report::Failed(JobFault::NotUnderstood))),
        }
        keep_working();
    })));
}

fn help() {
    let helper = Rc::new(RefCell::new(Helper::new(performance_now)));
    let keep_working = in_slices({
        let helper = helper.clone();
        move || {
            post(&write(&helper.borrow_mut().work()));
            helper.borrow().is_busy()
        }
    });
    scope().set_onmessage(Some(&listener(move |event: MessageEvent| {
        helper.borrow_mut().hear(read(&event).unwrap_or(Order::Rest));
        keep_working();
    })));
}

/// The lead's lines to the page and to its helpers. They end when it does.
struct Mail {
    lead: Weak<RefCell<Lead>>,
    helpers: Vec<Option<Worker>>,
}

impl Post for Mail {
    fn report(&mut self, report: Report) {
        post(&write(&report));
    }

    fn order(&mut self, helper: usize, order: Order) {
        match &self.helpers[helper] {
            Some(worker) => drop(worker.post_message(&write(&order))),
            None => self.helpers[helper] = start_helper(helper, self.lead.clone()),
        }
    }
}

/// Without it the lead only thinks less deeply, so the player is told of no failure.
fn start_helper(number: usize, lead: Weak<RefCell<Lead>>) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_name(HELPER_NAME);
    let worker = Worker::new_with_options(&scope().location().href(), &options).ok()?;
    worker.set_onerror(Some(&listener(|event: Event| event.prevent_default())));
    worker.set_onmessage(Some(&listener(move |event: MessageEvent| {
        let Some(lead) = lead.upgrade() else { return };
        match read::<Vec<_>>(&event) {
            Some(results) => lead.borrow_mut().adopt(&results),
            None => lead.borrow_mut().welcome(number),
        }
    })));
    Some(worker)
}

/// Gives a function that has `work` called until it says that it is done, with messages heard between the calls.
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

fn listener<E: JsCast>(mut hear: impl FnMut(E) + 'static) -> js_sys::Function {
    Closure::<dyn FnMut(Event)>::new(move |event: Event| hear(event.unchecked_into())).into_js_value().unchecked_into()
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
