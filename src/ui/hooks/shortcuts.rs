//! The keys that work anywhere on the page. The board's own are in `gestures`.

use super::{listen, use_listeners};
use crate::ui::panels::MOVE_BOX;
use crate::{
    app::{Action, Dialog, Dispatch, Input, move_list::Jump},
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

/// The key that was pressed. In a layout such as Russian, it is the key that a Latin layout has in that place.
pub fn latin_key(event: &KeyboardEvent) -> Option<String> {
    // Autofill sends this event with no key at all.
    let key = Reflect::get(event, &"key".into()).ok()?.as_string()?;
    // An input method reports every key as `Process`.
    if key.is_ascii() && key != "Process" {
        return Some(key);
    }
    let latin = match (&*event.code(), event.shift_key()) {
        ("Comma", false) => ",".into(),
        ("Comma", true) => "<".into(),
        ("Period", false) => ".".into(),
        ("Period", true) => ">".into(),
        ("Slash", true) => "?".into(),
        (code, _) => code.strip_prefix("Key")?.to_ascii_lowercase(),
    };
    Some(latin)
}

/// Puts the focus on the board of a new game, or on Home, for a player who got there by the keyboard.
#[hook]
pub fn use_focus_on_new_screen<T: PartialEq + 'static>(screen: T) {
    let is_keyed = use_mut_ref(|| false);
    use_listeners(|| {
        [("keydown", true), ("pointerdown", false)].map(|(kind, is_a_key)| {
            let is_keyed = is_keyed.clone();
            listen(&window(), kind, move |_: &Event| *is_keyed.borrow_mut() = is_a_key)
        })
    });
    use_effect_with(screen, move |_| {
        // A closing sheet first gives the focus back to its opener.
        let later = is_keyed.borrow().then(|| {
            Timeout::new(0, || {
                focus(BOARD_TAB_STOP);
                focus(".home button");
            })
        });
        move || drop(later)
    });
}

fn shortcut(event: &KeyboardEvent, dispatch: &Dispatch) -> Option<()> {
    let key = latin_key(event)?;
    let is_within = |selector| closest(event, selector).is_some();
    let has_columns = || element(".gravity").is_some();
    let action: Action = match (key.as_str(), event.ctrl_key() || event.meta_key()) {
        _ if event.default_prevented() || event.alt_key() || is_within("textarea") => return None,
        ("F2", false) if !event.repeat() => Action::PlayAgain,
        ("Escape", false) if element(".menu").is_some() => {
            focus(".opens-menu");
            Action::SetDialog(None)
        }
        _ if is_within("input, dialog") => return None,
        ("Escape", false) if element(".home").is_some() => Action::ShowHome(false),
        ("?", false) => Dialog::Keys.into(),
        ("z", true) | ("u" | "U", false) => Jump::TakeBack.into(),
        (",", false) => Jump::Back.into(),
        (".", false) => Jump::Forward.into(),
        ("<", false) => Jump::Start.into(),
        (">", false) => Jump::End.into(),
        ("h" | "H", false) => Action::Hint,
        ("m" | "M", false) => {
            focus(MOVE_BOX);
            Action::ShowMoveBox(true)
        }
        ("b" | "B", false) if !has_columns() => return element(BOARD_TAB_STOP)?.focus().ok(),
        // A `<select>` has its own use for the remaining keys.
        _ if is_within("select") => return None,
        (column, false) if column.len() == 1 && column.contains(char::is_alphanumeric) && has_columns() => {
            (!event.repeat()).then(|| Input::Typed(key.clone()))?.into()
        }
        ("ArrowLeft", false) => Jump::Back.into(),
        ("ArrowRight", false) => Jump::Forward.into(),
        ("Home", false) => Jump::Start.into(),
        ("End", false) => Jump::End.into(),
        _ => return None,
    };
    dispatch.send(action);
    Some(())
}
