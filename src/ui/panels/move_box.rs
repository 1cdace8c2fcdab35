//! The box for typing a move. It starts under More, and stays beside the board once it has been used.

use crate::{
    app::{Action, Input},
    browser::focus,
    ui::{
        controls::{Button, Icon, TextBox, on_submit},
        hooks::use_dispatch,
    },
};
use takeback_rules::grid::half_width;
use yew::prelude::*;

pub const MOVE_BOX: &str = ".typed input";

#[derive(Properties, PartialEq)]
pub struct MoveBoxProps {
    pub is_docked: bool,
}

#[component]
pub fn MoveBox(&MoveBoxProps { is_docked }: &MoveBoxProps) -> Html {
    let dispatch = use_dispatch();
    let typed = use_state(String::new);
    use_effect_with(is_docked, |&is_docked| {
        if is_docked {
            focus(MOVE_BOX);
        }
    });
    let on_input = dispatch.with({
        let typed = typed.setter();
        move |text: String| {
            typed.set(text.clone());
            Input::Typing(half_width(&text))
        }
    });
    let onsubmit = on_submit({
        let typed = typed.clone();
        move || {
            let text = half_width(&typed).trim().to_owned();
            typed.set(String::new());
            dispatch.send(Action::ShowMoveBox(true));
            dispatch.send(if text.is_empty() { Input::Typing(text) } else { Input::Typed(text) });
        }
    });
    html! {
        <form class="typed" {onsubmit}>
            <TextBox label={t!("move-box")} placeholder={t!("move-box-prompt")} value={typed.to_string()} {on_input} />
            if is_docked {
                <Button label={t!("move-box-close")} icon={Icon::Close} action={Action::ShowMoveBox(false)} />
            }
        </form>
    }
}
