//! Games that are dropped or pasted anywhere on the page.

use super::{listen, use_listeners};
use crate::{
    app::Dispatch,
    browser::{closest, picked_files::open_transfer},
};
use gloo::utils::window;
use web_sys::ClipboardEvent;
use yew::prelude::*;

/// Pasted text of this length is a game, since no single typed move is so long.
const MIN_GAME_LENGTH: usize = 14;

#[hook]
pub fn use_drop_and_paste(dispatch: &Dispatch) {
    use_listeners(|| {
        let (dropping, pasting) = (dispatch.clone(), dispatch.clone());
        [
            // Without this, the browser would open a dropped file itself.
            listen(&window(), "dragover", Event::prevent_default),
            listen(&window(), "drop", move |event: &DragEvent| {
                let Some(transfer) = event.data_transfer() else { return };
                if closest(event, "textarea").is_none() || transfer.files().is_some_and(|files| files.length() > 0) {
                    event.prevent_default();
                    open_transfer(&transfer, &dropping);
                }
            }),
            listen(&window(), "paste", move |event: &ClipboardEvent| {
                let Some(transfer) = event.clipboard_data() else { return };
                // A phone has nowhere to paste but a text box.
                let is_a_game = transfer.get_data("text/plain").is_ok_and(|text| text.len() >= MIN_GAME_LENGTH);
                if closest(event, "input, textarea").is_none() || (is_a_game && closest(event, ".typed").is_some()) {
                    event.prevent_default();
                    open_transfer(&transfer, &pasting);
                }
            }),
        ]
    });
}
