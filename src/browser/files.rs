//! Opens files that are picked, dropped or pasted, and downloads files.

use super::{element, workers::run_once};
use crate::{
    app::{Action, Dispatch, files::FileAction, notices::Alert},
    store::{MAX_BACKUP_BYTES, is_backup},
    worker::{BookJob, BookReport, Job, JobError, Report},
};
use gloo::{
    file::{Blob, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
    utils::document,
};
use std::rc::Rc;
use takeback_records::{MAX_BYTES, ReadError, RenLibBook};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DataTransfer, FileList, HtmlAnchorElement};

pub fn pick_file() {
    if let Some(input) = element("input[type=file]") {
        input.click();
    }
}

pub fn download(name: &str, bytes: &[u8]) {
    download_blob(name, Blob::new(bytes));
}

pub fn download_book(name: String, book: RenLibBook, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        match run_once(Job::Book(BookJob::Write(book))).await {
            Some(Report::Book(BookReport::Written(bytes))) => download(&name, &bytes),
            _ => dispatch.send(Action::ShowAlert(Alert::BookNotWritten)),
        }
    });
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

pub fn open_files(files: &FileList, dispatch: &Dispatch) {
    let Some(first) = files.get(0) else { return };
    let others = files.length() as usize - 1;
    let dispatch = dispatch.clone();
    spawn_local(async move {
        match read_within_limits(&Blob::from(first)).await {
            Ok(bytes) => dispatch.send(FileAction::Open { bytes: Rc::new(bytes), others }),
            Err(alert) => dispatch.send(Action::ShowAlert(alert)),
        }
    });
}

async fn read_within_limits(file: &Blob) -> Result<Vec<u8>, Alert> {
    const HEADER_BYTES: u64 = 256;
    let read = async |blob: &Blob| read_as_bytes(blob).await.map_err(|_| Alert::FileUnreadable);
    if file.size() > MAX_BYTES as u64 && !is_backup(&read(&file.slice(0, HEADER_BYTES)).await?) {
        return Err(Alert::Job(JobError::File(ReadError::TooLarge)));
    }
    if file.size() > MAX_BACKUP_BYTES as u64 {
        return Err(Alert::BackupTooLarge);
    }
    read(file).await
}

/// Opens what was dropped or pasted: files, or else text.
pub fn open_transfer(transfer: &DataTransfer, dispatch: &Dispatch) {
    let text = transfer.get_data("text/plain").unwrap_or_default();
    match transfer.files().filter(|files| files.length() > 0) {
        Some(files) => open_files(&files, dispatch),
        None if text.is_empty() => {}
        None if text.len() > MAX_BYTES => {
            dispatch.send(Action::ShowAlert(Alert::Job(JobError::File(ReadError::TooLarge))))
        }
        None => dispatch.send(FileAction::Open { bytes: Rc::new(text.into_bytes()), others: 0 }),
    }
}
