//! The language in use, as a hook.

use super::{listen, use_listeners};
use crate::{
    app::{Dispatch, EffectEvent},
    browser::{focus, language},
};
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The language's tag. The component renders again when another language arrives; one that fails gives an alert.
#[hook]
pub fn use_language(dispatch: &Dispatch) -> String {
    let tag = use_state_eq(|| language::in_use().tag);
    use_listeners(|| {
        let (set_tag, dispatch) = (tag.setter(), dispatch.clone());
        let show = move || {
            let language = language::in_use();
            set_tag.set(language.tag);
            dispatch.send(EffectEvent::LanguageLoaded { missing: language.missing });
        };
        // `show` may dispatch, which must wait until this render is over.
        let show_first = show.clone();
        spawn_local(async move { show_first() });
        listen(&window(), language::LOADED, move |_: &Event| {
            let show = show.clone();
            spawn_local(async move {
                language::adopt_latest().await;
                show();
            });
        })
    });
    // A new language remounts the list that it was chosen from, so the focus has to be put back.
    use_effect_with(tag.to_string(), |_| focus(".languages select"));
    tag.to_string()
}
