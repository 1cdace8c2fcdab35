//! Dialogs. None of them stands between the player and a new game: F2 works in all.

mod collection;
mod custom;
mod export;
mod keys;
mod library;
mod puzzles;
mod results;
mod settings;
mod shelf;

use super::{
    Dispatch, Shared,
    browser::Browser,
    controls::{Icon, button, group, text},
};
use crate::session::{Action, Session, Sheet};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

pub fn open_sheet(session: &Session, browser: &Shared<Browser>, dispatch: &Dispatch) -> Html {
    let Some(sheet) = session.sheet else { return Html::default() };
    let (title, body) = match sheet {
        Sheet::CustomRow => ("Custom board", custom::row(session, dispatch)),
        Sheet::CustomMines => ("Custom Minesweeper", custom::mines(session, dispatch)),
        Sheet::Settings => ("Settings", settings::settings(session, dispatch)),
        Sheet::Library => ("My games", library::library(session, browser)),
        Sheet::Puzzles => ("Puzzles", puzzles::puzzles(session, browser, dispatch)),
        Sheet::Export => ("Export", export::export(session)),
        Sheet::Keys => ("Keys", keys::keys()),
        Sheet::ChooseGame => ("Choose a game", collection::choose_game(session, dispatch)),
    };
    let alert = session.alert.as_ref().map(|alert| html! { <p role="alert" class="message">{ alert }</p> });
    html! { <Dialog key={title} {title} {dispatch}>{ alert.unwrap_or_default() }{ body }</Dialog> }
}

#[derive(Properties, PartialEq)]
struct DialogProps {
    title: &'static str,
    dispatch: Dispatch,
    children: Html,
}

#[component]
fn Dialog(DialogProps { title, dispatch, children }: &DialogProps) -> Html {
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        // Closing gives the focus back to where it was.
        move || dialog.into_iter().for_each(|dialog| dialog.close())
    });
    // The content fills the dialog, so a click on the dialog itself is one on its backdrop.
    let on_backdrop = dispatch
        .filter_reform(|event: MouseEvent| event.target_dyn_into::<HtmlDialogElement>().map(|_| Action::Show(None)));
    let onmousedown = move |event| _ = on_backdrop.emit(event);
    let close = button(dispatch, Action::Show(None), "Close").only_icon(Icon::Close);
    html! {
        <dialog ref={element} aria-label={*title} onclose={dispatch.reform(|_| Action::Show(None))} {onmousedown}>
            { group("div", "sheet", vec![group("div", "title", vec![text("h2", "", *title), close.into()]), children.clone()]) }
        </dialog>
    }
}
