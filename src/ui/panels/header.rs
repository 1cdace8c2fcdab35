//! The bar across the top, and the file input that every "open" button clicks.

use crate::{
    app::{Action, Dialog},
    browser::picked_files::open_files,
    ui::{
        controls::{Button, Icon},
        hooks::use_dispatch,
    },
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub is_home: bool,
    /// What is on the board. A phone shows this in place of the site's name.
    pub title: AttrValue,
    /// The modes' shortcuts, for a screen that has room for them.
    pub children: Html,
}

#[component]
pub fn Header(&HeaderProps { is_home, ref title, ref children }: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    let on_file = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            open_files(&files, &dispatch);
        }
        // Clearing the input lets the same file be picked again.
        input.set_value("");
    };
    html! {
        <header class={classes!(is_home.then_some("at-home"))}>
            <Button label={t!("home")} icon={Icon::Home} action={Action::ShowHome(true)} once=true />
            <h1><span class="site">{ "Takeback" }</span><span class="title">{ title }</span></h1>
            <nav aria-label={t!("menu")}>
                if !is_home {
                    { children.clone() }
                }
                <Button label={t!("my-games")} action={Dialog::Library} />
                <Button label={t!("settings")} class="settings" action={Dialog::Settings} />
            </nav>
            if !is_home {
                <Button label={t!("new-game")} class="new-game" action={Dialog::NewGame} />
            }
            <input type="file" multiple=true hidden=true aria-label={t!("game-file")} onchange={on_file} />
        </header>
    }
}
