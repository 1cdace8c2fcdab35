//! The bar across the top, and the file input that every "open" button clicks.

use crate::{
    session::{Action, Sheet},
    ui::{
        Dispatch, Shared,
        browser::Browser,
        controls::{Icon, button, button_for, buttons, text},
    },
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub dispatch: Dispatch,
    pub browser: Shared<Browser>,
}

#[component]
pub fn Header(HeaderProps { dispatch, browser }: &HeaderProps) -> Html {
    let opens = |sheet, label, icon| Some(button(dispatch, Action::Show(Some(sheet)), label).icon(icon));
    let share = button_for("Share", {
        let browser = browser.clone();
        move || browser.share()
    });
    let onchange = {
        let browser = browser.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            Browser::open_files(&browser.0, input.files());
            // So that the same file can be picked again.
            input.set_value("");
        }
    };
    html! {
        <header>
            { text("h1", "", "Takeback") }
            { buttons([
                opens(Sheet::Puzzles, "Puzzles", Icon::Puzzle),
                opens(Sheet::Library, "My games", Icon::Library),
                Some(share.icon(Icon::Share)),
                opens(Sheet::Settings, "Settings", Icon::Settings),
                opens(Sheet::Keys, "Keys", Icon::Keys),
            ]) }
            <input type="file" id="file" hidden=true aria-label="Game file" {onchange} />
        </header>
    }
}
