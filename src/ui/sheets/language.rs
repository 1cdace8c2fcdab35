//! The choice of language.

use crate::{browser::language, ui::controls::select};
use yew::prelude::*;

/// Each language is under its own name, so that it can be found from any other.
pub(super) fn list() -> Html {
    let (tags, names): (Vec<String>, Vec<String>) = language::offered().into_iter().unzip();
    let in_use = language::in_use().tag;
    let chosen = tags.iter().position(|tag| *tag == in_use).unwrap_or_default();
    let on_choose = Callback::from(move |index: usize| language::choose(&tags[index]));
    html! {
        if names.len() > 1 {
            <div class="languages">
                { select(t!("settings-language"), names.into_iter().enumerate(), chosen, on_choose) }
            </div>
        }
    }
}
