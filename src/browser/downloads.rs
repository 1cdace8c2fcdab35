//! Downloads files.

use super::workers::run_once;
use crate::{
    app::{Action, Dispatch, notices::Alert},
    worker::{Job, Report},
};
use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::Array;
use std::rc::Rc;
use takeback_records::RenLibBook;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlAnchorElement;

pub fn download(name: &str, bytes: &[u8]) {
    download_blob(name, Blob::new(bytes));
}

/// The parts are not joined first, which would take their memory twice.
pub(super) fn download_parts(name: &str, parts: &[Rc<[u8]>]) {
    let parts: Array = parts.iter().map(|part| JsValue::from(Blob::new(&**part))).collect();
    if let Ok(blob) = web_sys::Blob::new_with_blob_sequence(&parts) {
        download_blob(name, blob.into());
    }
}

pub fn download_book(name: String, book: RenLibBook, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move { download_from_worker(&name, Job::WriteBook(book), &dispatch).await });
}

/// `job` writes the file.
pub(super) async fn download_from_worker(name: &str, job: Job, dispatch: &Dispatch) {
    match run_once(job).await {
        Some(Report::Bytes(bytes)) => download(name, &bytes),
        _ => dispatch.send(Action::ShowAlert(Alert::NoWorker)),
    }
}

pub(super) fn download_blob(name: &str, blob: Blob) {
    let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(blob);
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Some browsers read the file only after the click returns.
    Timeout::new(60_000, move || drop(url)).forget();
}
