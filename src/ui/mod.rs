//! The page, in Yew: `Game` → `Board` → `Square`, and each mode's panels beside the board.

pub(crate) mod board;
mod controls;
mod drill;
pub(crate) mod game;
mod gestures;
mod history;
mod hooks;
mod learn;
mod live;
mod mines;
mod panels;
mod practice;
mod puzzle;
mod renders;
mod row;
mod setup;
mod sheets;
pub(crate) mod square;
mod viewport;

use crate::{browser, i18n};
use game::GameProps;
use gloo::utils::document;
use std::rc::Rc;

/// Shows the page in the element `#app`, once the language is here and the store has said which game is on the board.
pub fn start() {
    // Yew would replace a hook that was set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        let effects = Rc::new(browser::first_state().await);
        if browser::language::adopt_latest().await.is_none() && !i18n::HAS_ENGLISH {
            browser::show_crash("Takeback could not be loaded: no file of messages can be fetched.");
        } else if let Some(root) = document().get_element_by_id("app") {
            yew::Renderer::<game::Game>::with_root_and_props(root, GameProps { effects }).render();
        }
    });
}
