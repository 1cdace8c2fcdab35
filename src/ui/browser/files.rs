//! Files in, by picker, drop or paste, and files out.

use super::{Browser, element, shortcuts::is_within};
use crate::{
    record::{MOST_BYTES, ReadError, link},
    session::Action,
    store::{Merged, is_backup},
};
use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, FileList, HtmlAnchorElement, Url};

pub fn pick_file() {
    element("#file").into_iter().for_each(|input| input.click());
}

pub fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    blob.iter().for_each(|blob| _ = download_blob(name, blob));
}

pub(super) fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let (anchor, url): (HtmlAnchorElement, _) =
        (document().create_element("a").ok()?.unchecked_into(), Url::create_object_url_with_blob(blob).ok()?);
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Some browsers read the file only after the click returns.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

impl Browser {
    pub fn open_files(this: &Rc<Self>, files: Option<FileList>) {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        if file.size() > MOST_BYTES as f64 {
            return this.send(Action::Alert(ReadError::TooLarge.to_string()));
        }
        let this = this.clone();
        spawn_local(async move {
            match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => this.open_bytes(&Uint8Array::new(&buffer).to_vec()),
                Err(_) => this
                    .send(Action::Alert("The file cannot be read. It may be a folder, or it may have moved.".into())),
            }
        });
    }

    pub(super) fn paste(this: &Rc<Self>, event: &ClipboardEvent) {
        /// Longer than any one move that can be typed.
        const SHORTEST_GAME: usize = 14;
        // A phone has nowhere to paste but a text box.
        let is_a_game = event
            .clipboard_data()
            .is_some_and(|data| data.get_data("text/plain").is_ok_and(|text| text.len() >= SHORTEST_GAME));
        if !is_within(event, "input") || (is_a_game && is_within(event, ".typed")) {
            event.prevent_default();
            Self::open_transfer(this, event.clipboard_data());
        }
    }

    pub(super) fn dropped(this: &Rc<Self>, event: &DragEvent) {
        event.prevent_default();
        Self::open_transfer(this, event.data_transfer());
    }

    fn open_transfer(this: &Rc<Self>, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let (files, text) =
            (transfer.files().filter(|files| files.length() > 0), transfer.get_data("text/plain").unwrap_or_default());
        match (files, link::find_in(&text).filter(|_| !text.contains('['))) {
            (files @ Some(_), _) => Self::open_files(this, files),
            // As a link, it can extend a stored game.
            (None, Some(fragment)) => this.open_link(fragment),
            (None, None) => this.open_bytes(text.as_bytes()),
        }
    }

    fn open_bytes(&self, bytes: &[u8]) {
        if !is_backup(bytes) {
            return self.send(Action::Upload(bytes.into()));
        }
        match self.library().merge(&String::from_utf8_lossy(bytes)) {
            Ok(Merged { added, already_here, unreadable, preferences, stopped }) => {
                preferences.into_iter().for_each(|preferences| self.send(Action::SetPreferences(preferences)));
                let unreadable =
                    if unreadable > 0 { format!(", {unreadable} kept but unreadable") } else { String::new() };
                self.send(Action::Imported(format!(
                    "Games in the backup: {added} added, {already_here} already here{unreadable}."
                )));
                stopped
                    .into_iter()
                    .for_each(|fault| self.send(Action::Alert(format!("The import stopped early: {fault}."))));
            }
            Err(fault) => {
                self.send(Action::Alert(format!("This is not a game, nor a backup that can be read. {fault}")))
            }
        }
    }
}
