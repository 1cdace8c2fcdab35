//! The choice of a file's encoding, where that had to be guessed.

use crate::{
    app::files::FileAction,
    ui::{controls::select, hooks::use_dispatch},
};
use std::rc::Rc;
use takeback_records::{ENCODINGS, EncodingPreview};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct EncodingChoiceProps {
    /// `None` has it guessed.
    pub chosen: Option<String>,
    /// Empty for files that have not been read yet.
    pub previews: Rc<[EncodingPreview]>,
}

#[component]
pub fn EncodingChoice(EncodingChoiceProps { chosen, previews }: &EncodingChoiceProps) -> Html {
    /// A longer one would make the list wider than a phone.
    const PREVIEW_CHARS: usize = 16;
    let on_choose = use_dispatch().with(|name: Option<&str>| FileAction::SetEncoding(name.map(String::from)));
    let with_preview = |name: &'static str| match previews.iter().find(|preview| preview.encoding == name) {
        Some(preview) => {
            (Some(name), format!("{name}: {}", preview.text.chars().take(PREVIEW_CHARS).collect::<String>()))
        }
        None => (Some(name), name.into()),
    };
    let choices = [(None, t!("encoding-guess"))].into_iter().chain(ENCODINGS.map(with_preview));
    select(t!("encoding"), choices, ENCODINGS.into_iter().find(|&name| chosen.as_deref() == Some(name)), on_choose)
}
