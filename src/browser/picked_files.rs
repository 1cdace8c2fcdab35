//! Opens files and folders that are picked, dropped or pasted.

use super::{element, language, optional_property};
use crate::{
    app::{Dispatch, files::FileAction, notices::Alert},
    store::{BackupError, FileHandle, MAX_BACKUP_PIECE, is_backup, is_streamable},
    worker::JobError,
};
use gloo::file::{Blob, futures::read_as_bytes};
use js_sys::{Array, Function, Promise};
use std::rc::Rc;
use takeback_records::{ReadError, check_size};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

pub fn pick_files() {
    pick(false);
}

pub fn pick_folder() {
    pick(true);
}

fn pick(is_folder: bool) {
    if let Some(input) = element("input[type=file]") {
        input.toggle_attribute_with_force("webkitdirectory", is_folder).ok();
        input.click();
    }
}

fn handle(path: String, file: File) -> FileHandle {
    let blob = Blob::from(file);
    FileHandle::new(path.into(), blob.size(), move |range| {
        let slice = blob.slice(range.start, range.end);
        async move { read_as_bytes(&slice).await.ok() }
    })
}

fn handles(files: &FileList) -> Vec<FileHandle> {
    let with_path = |file: File| {
        let path = optional_property(&file, "webkitRelativePath").and_then(|path| path.as_string());
        handle(path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file)
    };
    (0..files.length()).filter_map(|index| files.get(index)).map(with_path).collect()
}

pub fn open_files(files: &FileList, dispatch: &Dispatch) {
    if files.length() > 0 {
        open_handles(handles(files), dispatch);
    }
}

pub fn open_handles(mut files: Vec<FileHandle>, dispatch: &Dispatch) {
    // A folder's hidden files are the system's.
    files.retain(|file| !file.name.contains("/."));
    let dispatch = dispatch.clone();
    spawn_local(async move {
        dispatch.send(match &files[..] {
            [] => FileAction::Refuse(Alert::EmptyFolder),
            [file] => open_one(file).await.unwrap_or_else(FileAction::Refuse),
            _ => FileAction::OpenSeveral { files: files.into(), language: language::in_use().variety() },
        });
    });
}

async fn open_one(file: &FileHandle) -> Result<FileAction, Alert> {
    /// Enough to tell the format by, in gzip too.
    const HEAD_BYTES: u64 = 4096;
    let read = async |end| file.read(0..end).await.ok_or(Alert::Job(JobError::File(ReadError::NotRead)));
    let head = read(HEAD_BYTES).await?;
    if is_streamable(&head) {
        return Ok(FileAction::OpenBackup(file.clone()));
    }
    check_limit(&head, file.size)?;
    Ok(FileAction::Open {
        name: file.name.clone(),
        bytes: Rc::new(read(file.size).await?),
        language: language::in_use().variety(),
    })
}

/// Refuses what is too large to be read in one piece.
fn check_limit(head: &[u8], size: u64) -> Result<(), Alert> {
    if !is_backup(head) {
        return check_size(head, size).map_err(|error| Alert::Job(JobError::File(error)));
    }
    if size > MAX_BACKUP_PIECE as u64 { Err(Alert::Job(JobError::Backup(BackupError::TooLarge))) } else { Ok(()) }
}

/// Opens what was dropped or pasted: folders, files, or else text.
pub fn open_transfer(transfer: &DataTransfer, dispatch: &Dispatch) {
    let items = transfer.items();
    let entries: Vec<FileSystemEntry> =
        (0..items.length()).filter_map(|at| items.get(at)?.webkit_get_as_entry().ok()?).collect();
    let text = transfer.get_data("text/plain").unwrap_or_default();
    match transfer.files().filter(|files| files.length() > 0) {
        _ if entries.iter().any(FileSystemEntry::is_directory) => {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                match files_under(entries).await {
                    Ok(files) => open_handles(files, &dispatch),
                    Err(_) => dispatch.send(FileAction::Refuse(Alert::Job(JobError::File(ReadError::NotRead)))),
                }
            });
        }
        Some(files) => open_files(&files, dispatch),
        None if text.is_empty() => {}
        None => open_handles(vec![FileHandle::of_bytes("".into(), Rc::new(text.into_bytes()))], dispatch),
    }
}

async fn files_under(mut entries: Vec<FileSystemEntry>) -> Result<Vec<FileHandle>, JsValue> {
    let answer =
        |ask: &dyn Fn(&Function, &Function)| JsFuture::from(Promise::new(&mut |done, failed| ask(&done, &failed)));
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_file() {
            let file = entry.unchecked_ref::<FileSystemFileEntry>();
            let file = answer(&|done, failed| file.file_with_callback_and_callback(done, failed)).await?;
            files.push(handle(entry.full_path().trim_start_matches('/').into(), file.unchecked_into()));
            continue;
        }
        // A reader gives a folder's entries some at a time, and then none.
        let reader = entry.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
        loop {
            let some =
                answer(&|done, failed| drop(reader.read_entries_with_callback_and_callback(done, failed))).await?;
            let some: Array = some.unchecked_into();
            if some.length() == 0 {
                break;
            }
            entries.extend(some.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}
