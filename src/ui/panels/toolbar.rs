//! The five buttons that every mode has, and the menu behind the last of them.

use super::move_box::MoveBox;
use crate::{
    app::{
        Action, Dialog, ShareTab,
        move_list::{CanNavigate, Jump},
    },
    browser::{closest, focus, picked_files::pick_files},
    ui::{
        controls::{Button, Icon},
        hooks::use_dispatch,
    },
};
use yew::prelude::*;

/// The mode's entries come first, and those that every mode has fill the menu up to this.
const MAX_ENTRIES: usize = 7;

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub can_navigate: CanNavigate,
    pub has_move_box: bool,
    pub main_buttons: Html,
    /// The mode's entries under More, while that is open.
    pub more: Option<Vec<Html>>,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let &ToolbarProps { can_navigate, has_move_box, ref main_buttons, ref more } = props;
    let CanNavigate { back, forward, take_back } = can_navigate;
    let toggle = use_dispatch().on(Action::SetDialog(more.is_none().then_some(Dialog::More)));
    html! {
        <div class="controls">
            if has_move_box {
                <MoveBox is_docked=true />
            }
            <div class="tools">
                { main_buttons.clone() }
                <Button label={t!("undo")} above={Icon::Undo} action={Jump::TakeBack} enabled={take_back} />
                <Button label={t!("hint")} above={Icon::Hint} action={Action::Hint} />
                <Button label={t!("go-back")} above={Icon::Back} action={Jump::Back} enabled={back} />
                <Button label={t!("go-forward")} above={Icon::Forward} action={Jump::Forward} enabled={forward} />
                <button type="button" class="opens-menu" aria-expanded={more.is_some().to_string()} data-once="" onclick={toggle}>
                    { Icon::More.view() }
                    { t!("more") }
                </button>
            </div>
            if let Some(entries) = more.clone() {
                <Menu {entries} {has_move_box} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    entries: Vec<Html>,
    has_move_box: bool,
}

#[component]
fn Menu(MenuProps { entries, has_move_box }: &MenuProps) -> Html {
    // A press takes its button away, so the focus goes to the opener, where a sheet can leave it again.
    let onclick = |event: MouseEvent| {
        if closest(&event, "button").is_some() {
            focus(".opens-menu");
        }
    };
    let room = MAX_ENTRIES.saturating_sub(entries.len());
    let offers_move_box = !has_move_box && room > 2;
    let usual = [
        html! { <Button label={t!("share")} action={Dialog::Share(ShareTab::Link)} /> },
        html! { <Button label={t!("open-export")} action={Dialog::Export} /> },
        html! { <Button label={t!("open-file")} action={Callback::from(|()| pick_files())} /> },
    ];
    html! {
        <div class="menu" {onclick}>
            { for entries.iter().cloned().chain(usual.into_iter().take(room - usize::from(offers_move_box))) }
            if offers_move_box {
                <MoveBox is_docked=false />
            }
        </div>
    }
}
