//! The bar across the top, and the file input that every "open" button clicks.

use super::menu::Menu;
use crate::{
    app::Dialog,
    browser::{Effects, files::open_files, sharing::share},
    ui::{controls::Button, hooks::use_dispatch},
};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub is_menu_open: bool,
    /// Browsers allow sharing only inside the click, so the handler reads the latest link from here.
    pub effects: Rc<Effects>,
}

#[component]
pub fn Header(&HeaderProps { is_menu_open, ref effects }: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    let on_share = Callback::from({
        let (effects, dispatch) = (effects.clone(), dispatch.clone());
        move |()| share(&effects.latest().mode.link(), &dispatch)
    });
    let on_file = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            open_files(&files, &dispatch);
        }
        // Clearing the input lets the same file be picked again.
        input.set_value("");
    };
    html! {
        <header>
            <h1>{ "Takeback" }</h1>
            <Button label={t!("new-game")} class="new-game" action={Dialog::NewGame} />
            <Menu label={t!("menu")} dialog={Dialog::Menu} is_open={is_menu_open}>
                { for effects.latest().factories.iter().filter_map(|factory| factory.menu_button()) }
                <Button label={t!("my-games")} action={Dialog::Library} />
                <Button label={t!("share")} action={on_share} />
                <Button label={t!("settings")} action={Dialog::Settings} />
            </Menu>
            <input type="file" hidden=true aria-label={t!("game-file")} onchange={on_file} />
        </header>
    }
}
