//! The buttons that every mode has, with places for the mode's own.

use super::menu::Menu;
use crate::{
    app::{
        Action, Dialog, Input,
        move_list::{CanNavigate, Jump},
    },
    browser::files::pick_file,
    ui::{
        controls::{Button, Icon, TextBox, on_submit},
        hooks::use_dispatch,
    },
};
use takeback_rules::grid::half_width;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub can_navigate: CanNavigate,
    pub is_more_open: bool,
    pub main_buttons: Html,
    pub more_buttons: Html,
}

#[component]
pub fn Toolbar(
    &ToolbarProps { can_navigate, is_more_open, ref main_buttons, ref more_buttons }: &ToolbarProps,
) -> Html {
    let on_open = use_callback((), |(), ()| pick_file());
    let CanNavigate { back, forward, take_back } = can_navigate;
    html! {
        <div class={classes!("controls", (!back && !forward).then_some("unplayed"))}>
            { main_buttons.clone() }
            <Button label={t!("undo")} class="travel" action={Jump::TakeBack} enabled={take_back} />
            <Button label={t!("hint")} action={Action::Hint} />
            <Button
                label={t!("go-to-start")}
                icon={Icon::Start}
                class="travel arrow far"
                action={Jump::Start}
                enabled={back}
            />
            <Button label={t!("go-back")} icon={Icon::Back} class="travel arrow" action={Jump::Back} enabled={back} />
            <Button
                label={t!("go-forward")}
                icon={Icon::Forward}
                class="travel arrow"
                action={Jump::Forward}
                enabled={forward}
            />
            <Button
                label={t!("go-to-end")}
                icon={Icon::End}
                class="travel arrow far"
                action={Jump::End}
                enabled={forward}
            />
            <Menu label={t!("more")} dialog={Dialog::More} is_open={is_more_open}>
                <MoveBox />
                { more_buttons.clone() }
                <Button label={t!("open-file")} class="minor" action={on_open} />
                <Button label={t!("open-export")} class="minor" action={Dialog::Export} />
            </Menu>
        </div>
    }
}

#[component]
fn MoveBox() -> Html {
    let dispatch = use_dispatch();
    let typed = use_state(String::new);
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
            dispatch.send(if text.is_empty() { Input::Typing(text) } else { Input::Typed(text) });
        }
    });
    html! {
        <form class="typed" {onsubmit}>
            <TextBox label={t!("move-box")} placeholder={t!("move-box-prompt")} value={typed.to_string()} {on_input} />
        </form>
    }
}
