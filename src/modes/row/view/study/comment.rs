//! The shown move's comment, and the box that edits one.

use crate::{
    browser::focus,
    modes::row::{CommentAction, RowMode},
    ui::{controls::Button, hooks::use_dispatch},
};
use gloo::timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// After this long without a key, what is typed is saved.
const PAUSE_MILLISECONDS: u32 = 1500;

pub fn comment(mode: &RowMode) -> Html {
    let history = &mode.game.history;
    let (shown, edited) = (history.shown(), mode.commented_move());
    let long_labels = mode.long_labels(shown);
    html! {
        <>
            if let Some(id) = edited {
                <Editor
                    text={mode.comment(id).to_owned()}
                    ply={history.ply(id)}
                    is_shown={id == shown}
                    is_unsaved={mode.has_unsaved_comment()}
                />
            }
            if edited != Some(shown) && !mode.comment(shown).is_empty() {
                <blockquote data-comment="">{ mode.comment(shown) }</blockquote>
            }
            if !long_labels.is_empty() {
                <dl class="card long-labels">
                    for (square, text) in long_labels {
                        <dt>{ square.to_string() }</dt>
                        <dd>{ text }</dd>
                    }
                </dl>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct EditorProps {
    text: AttrValue,
    ply: usize,
    is_shown: bool,
    is_unsaved: bool,
}

#[component]
fn Editor(&EditorProps { ref text, ply, is_shown, is_unsaved }: &EditorProps) -> Html {
    let dispatch = use_dispatch();
    use_effect_with(ply, |_| focus(".comment-editor textarea"));
    use_effect_with((text.clone(), is_unsaved, dispatch.clone()), |(_, is_unsaved, dispatch)| {
        let dispatch = dispatch.clone();
        let pause = is_unsaved.then(|| Timeout::new(PAUSE_MILLISECONDS, move || dispatch.send(CommentAction::Save)));
        move || drop(pause)
    });
    let typed = |event: InputEvent| CommentAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let close = dispatch.on(CommentAction::Close);
    let onkeydown = move |event: KeyboardEvent| {
        // An input method uses Escape to drop a word.
        if event.key() == "Escape" && !event.is_composing() {
            focus("[data-square][tabindex='0']");
            close.emit(());
        }
    };
    html! {
        <div class="comment-editor">
            <textarea
                aria-label={t!("study-comment")}
                placeholder={t!("study-comment-prompt", ply)}
                rows="2"
                value={text}
                oninput={dispatch.with(typed)}
                onblur={dispatch.on(CommentAction::Save)}
                {onkeydown}
            />
            // This hidden copy of the text makes the box grow as the comment does.
            <blockquote data-comment={is_shown.then_some("")} aria-hidden="true">{ text }</blockquote>
            <Button label={t!("study-done")} action={CommentAction::Close} />
        </div>
    }
}
