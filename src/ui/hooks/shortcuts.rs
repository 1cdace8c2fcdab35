//! The keys that work anywhere on the page. The board's own are in `gestures`.

use super::{listen, use_listeners};
use crate::{
    app::{Action, Dialog, Dispatch, move_list::Jump},
    browser::{closest, element, focus},
};
use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Reflect;
use web_sys::Element;
use yew::prelude::*;

const BOARD_TAB_STOP: &str = "[data-square][tabindex='0']";
const MOVE_BOX: &str = ".typed input";
/// How long the page may take to render what a key did.
const RENDER_MILLISECONDS: u32 = 60;

#[hook]
pub fn use_shortcuts(dispatch: &Dispatch) {
    let pressed = use_mut_ref(|| None::<Element>);
    use_listeners(|| {
        let (dispatch, pressed) = (dispatch.clone(), pressed.clone());
        let on_key = listen(&window(), "keydown", move |event| {
            if shortcut(event, &dispatch).is_some() {
                event.prevent_default();
            }
        });
        let on_keyed_click = listen(&window(), "click", move |event: &MouseEvent| {
            pressed.replace(closest(event, "button").filter(|_| event.detail() == 0));
            if pressed.borrow().is_some() {
                Timeout::new(RENDER_MILLISECONDS, restore_focus).forget();
            }
        });
        [on_key, on_keyed_click]
    });
    // The pressed button may be removed much later, once the store or a worker has answered.
    use_effect(move || {
        let gone = pressed.borrow_mut().take_if(|button| !button.is_connected());
        if gone.is_some() {
            restore_focus();
        }
    });
}

/// A button that has gone away leaves the focus nowhere, so it goes to the board, or into the open dialog.
fn restore_focus() {
    if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
        focus(BOARD_TAB_STOP);
        focus("dialog input");
    }
}

fn shortcut(event: &KeyboardEvent, dispatch: &Dispatch) -> Option<()> {
    // Autofill sends this event with no key at all.
    let key = Reflect::get(event, &"key".into()).ok()?.as_string()?;
    let is_within = |selector| closest(event, selector).is_some();
    let action: Action = match (key.as_str(), event.ctrl_key() || event.meta_key()) {
        _ if event.default_prevented() || event.alt_key() || is_within("textarea") => return None,
        ("F2", false) if !event.repeat() => Action::PlayAgain,
        ("Escape", false) if element(".scrim").is_some() => Action::SetDialog(None),
        _ if is_within("input, dialog") => return None,
        ("?", false) => Dialog::Keys.into(),
        ("z", true) | ("u" | "U", false) => Jump::TakeBack.into(),
        (",", false) => Jump::Back.into(),
        (".", false) => Jump::Forward.into(),
        ("<", false) => Jump::Start.into(),
        (">", false) => Jump::End.into(),
        ("h" | "H", false) => Action::Hint,
        ("m" | "M", false) => return focus_move_box(dispatch),
        ("b" | "B", false) => return element(BOARD_TAB_STOP)?.focus().ok(),
        // A `<select>` has its own use for the remaining keys.
        _ if is_within("select") => return None,
        ("ArrowLeft", false) => Jump::Back.into(),
        ("ArrowRight", false) => Jump::Forward.into(),
        ("Home", false) => Jump::Start.into(),
        ("End", false) => Jump::End.into(),
        _ => return None,
    };
    dispatch.send(action);
    Some(())
}

fn focus_move_box(dispatch: &Dispatch) -> Option<()> {
    let input = element(MOVE_BOX)?;
    // On a narrow screen the box is in a menu, which has to open first.
    if input.offset_parent().is_none() {
        dispatch.send(Dialog::More);
        Timeout::new(RENDER_MILLISECONDS, || focus(MOVE_BOX)).forget();
    }
    input.focus().ok()
}
