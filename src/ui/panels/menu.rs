//! Buttons that a small screen keeps behind one of their own.

use crate::{
    app::{Action, Dialog},
    browser::{closest, focus},
    ui::hooks::use_dispatch,
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct MenuProps {
    pub label: AttrValue,
    pub dialog: Dialog,
    pub is_open: bool,
    pub children: Html,
}

#[component]
pub(super) fn Menu(&MenuProps { ref label, ref dialog, is_open, ref children }: &MenuProps) -> Html {
    let toggle = use_dispatch().on(Action::SetDialog((!is_open).then(|| dialog.clone())));
    // A press hides its button, so the focus goes to the opener, where a sheet can leave it again.
    let onclick = |event: MouseEvent| {
        if closest(&event, "button").is_some() {
            focus(".opens-menu[aria-expanded=true]");
        }
    };
    let is_navigation = *dialog == Dialog::Menu;
    html! {
        <>
            <button type="button" class="opens-menu" aria-expanded={is_open.to_string()} data-once="" onclick={toggle}>
                { label }
            </button>
            <@{if is_navigation { "nav" } else { "div" }}
                class={classes!("menu", is_open.then_some("shown"))}
                aria-label={is_navigation.then(|| label.clone())}
                {onclick}
            >
                { children.clone() }
            </@>
        </>
    }
}
