//! The browser's concerns, each behind a hook.

mod app;
mod double_taps;
mod drop_and_paste;
mod language;
mod scrolling;
mod shortcuts;
mod zoom;

pub use app::{use_app, use_dispatch};
pub use double_taps::use_double_tap_guard;
pub use drop_and_paste::use_drop_and_paste;
pub use language::use_language;
pub use scrolling::{use_keep_in_view, use_keep_squares_in_view, use_reveal_squares, use_scroll_into_view};
pub use shortcuts::{latin_key, use_focus_on_new_screen, use_shortcuts};
pub use zoom::use_zoom;

use crate::store::Theme;
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, MediaQueryList};
use yew::prelude::*;

#[hook]
pub fn use_title(title: String) {
    use_effect_with(title, |title| document().set_title(&format!("{title} · Takeback")));
}

#[hook]
pub fn use_theme(theme: Theme) {
    use_effect_with(theme, |&theme| {
        document_element().set_attribute("data-theme", theme.into()).ok();
    });
}

#[hook]
pub fn use_media_query(query: &'static str) -> bool {
    let list = use_memo(query, |query| window().match_media(query).ok().flatten());
    let matches = use_state_eq(|| list.as_ref().as_ref().is_some_and(MediaQueryList::matches));
    let set_matches = matches.setter();
    use_effect_with(list, |list| {
        let on_change = move |event: &Event| set_matches.set(event.target_unchecked_into::<MediaQueryList>().matches());
        let listener = list.as_ref().as_ref().map(|list| listen(list, "change", on_change));
        move || drop(listener)
    });
    *matches
}

/// Adds listeners on the first render, and removes them with the component.
///
/// An effect is the usual place for that. But Yew puts effects off after a slow render, and a key or a reload in that
/// gap would go unheard.
#[hook]
pub fn use_listeners<T: 'static>(add: impl FnOnce() -> T) {
    use_memo((), |()| add());
}

/// Listens until the result is dropped. Unlike gloo's usual listener, it may prevent the default.
pub fn listen<E: JsCast>(target: &EventTarget, kind: &'static str, handle: impl Fn(&E) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| handle(event.unchecked_ref()))
}
