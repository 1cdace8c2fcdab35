//! Opens files that are picked, dropped or pasted, and downloads files.

use super::{element, workers::run_once};
use crate::{
    app::{Action, Dispatch, files::FileAction, notices::Alert},
    store::{BackupError, BackupFile, MAX_BACKUP_PIECE, is_backup, is_streamable},
    worker::{BookJob, BookReport, Job, JobError, Report},
};
use gloo::{
    file::{Blob, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::Array;
use std::rc::Rc;
use takeback_records::{RenLibBook, check_size};
use wasm_bindgen::{JsCast, JsValue};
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

/// The parts are not joined first, which would take their memory twice.
pub(super) fn download_parts(name: &str, parts: &[Rc<[u8]>]) {
    let parts: Array = parts.iter().map(|part| JsValue::from(Blob::new(&**part))).collect();
    if let Ok(blob) = web_sys::Blob::new_with_blob_sequence(&parts) {
        download_blob(name, blob.into());
    }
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
        dispatch
            .send(open_file(first.name().into(), Blob::from(first), others).await.unwrap_or_else(FileAction::Refuse));
    });
}

async fn open_file(name: Rc<str>, file: Blob, others: usize) -> Result<FileAction, Alert> {
    /// Enough to tell the format by, in gzip too.
    const HEAD_BYTES: u64 = 4096;
    let read = async |blob: &Blob| read_as_bytes(blob).await.map_err(|_| Alert::FileUnreadable);
    let head = read(&file.slice(0, HEAD_BYTES)).await?;
    if is_streamable(&head) {
        let file = BackupFile::new(file.size(), move |range| {
            let slice = file.slice(range.start, range.end);
            async move { read_as_bytes(&slice).await.ok() }
        });
        return Ok(FileAction::OpenBackup { file, others });
    }
    check_limit(&head, file.size())?;
    Ok(FileAction::Open { name, bytes: Rc::new(read(&file).await?), others })
}

/// Refuses what is too large to be read in one piece.
fn check_limit(head: &[u8], size: u64) -> Result<(), Alert> {
    if !is_backup(head) {
        return check_size(head, size).map_err(|error| Alert::Job(JobError::File(error)));
    }
    if size > MAX_BACKUP_PIECE as u64 { Err(Alert::Job(JobError::Backup(BackupError::TooLarge))) } else { Ok(()) }
}

/// Opens what was dropped or pasted: files, or else text.
pub fn open_transfer(transfer: &DataTransfer, dispatch: &Dispatch) {
    let text = transfer.get_data("text/plain").unwrap_or_default();
    match transfer.files().filter(|files| files.length() > 0) {
        Some(files) => open_files(&files, dispatch),
        None if text.is_empty() => {}
        None => dispatch.send(match check_limit(text.as_bytes(), text.len() as u64) {
            Ok(()) => FileAction::Open { name: "".into(), bytes: Rc::new(text.into_bytes()), others: 0 },
            Err(alert) => FileAction::Refuse(alert),
        }),
    }
}
