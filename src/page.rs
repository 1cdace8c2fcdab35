//! Starts the page. This is the one place where the shell and the modes meet.

use crate::{
    browser, modes,
    ui::{
        embed::Embed,
        game::{Game, GameProps},
    },
};
use gloo::utils::document;
use std::rc::Rc;

/// Renders the page into `#app`, once the language and the first game have loaded.
pub fn start() {
    // Yew would replace a hook that was set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        let effects = Rc::new(browser::first_state(modes::ALL).await);
        if browser::language::adopt_latest().await.is_none() {
            browser::show_crash("Takeback could not be loaded: no file of messages can be fetched.");
        } else if let Some(root) = document().get_element_by_id("app") {
            if browser::is_embedded() {
                yew::Renderer::<Embed>::with_root_and_props(root, GameProps { effects }).render();
            } else {
                yew::Renderer::<Game>::with_root_and_props(root, GameProps { effects }).render();
            }
        }
    });
}
