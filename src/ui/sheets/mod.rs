//! The sheets, which are modal dialogs. [`current_dialog`] draws the one that the state has open.

mod choose_game;
mod confirm;
mod diagram;
mod export;
mod keys;
mod language;
mod library;
mod new_game;
mod own_relay;
mod picture;
mod settings;
mod share;

use super::{
    controls::{Button, Icon},
    hooks::use_dispatch,
    panels::errors,
};
use crate::app::{Action, App, Dialog};
use choose_game::ChooseGame;
pub use confirm::Confirm;
use diagram::DiagramExport;
pub use diagram::numbered_board;
use export::file_stem;
use keys::Keys;
pub use new_game::{GAME_KINDS, kind_picture};
use new_game::{NewGameForm, kind_to_offer};
pub use picture::{Picture, listed_picture};
use settings::SettingsForm;
pub use settings::{StoneSettings, switch};
use share::CopyByHand;
pub use share::share_button;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

pub fn current_dialog(app: &App) -> Html {
    let Some(dialog) = &app.dialog else { return Html::default() };
    let settings = app.profile.settings;
    let (title, body) = match dialog {
        Dialog::More => return html! { <Backdrop /> },
        Dialog::Mode(sheet) => (sheet.title(), sheet.body(&*app.mode, app.shared_state())),
        Dialog::NewGame => (t!("new-game"), html! { <NewGameForm {settings} kind={kind_to_offer(app)} /> }),
        &Dialog::NewGameOf(kind) => (t!("new-game"), html! { <NewGameForm {settings} {kind} /> }),
        Dialog::Settings => {
            (t!("settings"), html! { <SettingsForm {settings}>{ app.mode.settings(settings) }</SettingsForm> })
        }
        Dialog::Library => (t!("my-games"), library::my_games(app)),
        Dialog::Export => (t!("export"), export::sheet(&*app.mode, settings)),
        &Dialog::Share(tab) => (t!("share"), share::sheet(app, tab)),
        Dialog::CopyByHand(text) => (t!("share-link"), html! { <CopyByHand text={text.clone()} /> }),
        Dialog::Keys => (t!("keys"), html! { <Keys has_gravity={app.board().has_gravity} /> }),
        Dialog::ChooseGame => (
            t!("choose-game"),
            app.files.offer.clone().map(|offer| html! { <ChooseGame {offer} /> }).unwrap_or_default(),
        ),
    };
    html! { <Sheet key={title.as_str()} title={title.clone()} errors={errors(app)}>{ body }</Sheet> }
}

/// Takes the tap that closes a menu, so that it plays no stone.
#[component]
fn Backdrop() -> Html {
    let dispatch = use_dispatch();
    html! { <div class="scrim" onclick={dispatch.on(Action::SetDialog(None))} /> }
}

#[derive(Properties, PartialEq)]
struct SheetProps {
    title: AttrValue,
    errors: Html,
    children: Html,
}

#[component]
fn Sheet(SheetProps { title, errors, children }: &SheetProps) -> Html {
    let dispatch = use_dispatch();
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        // Opening may have scrolled to a focused button at the foot.
        if let Some(dialog) = &dialog {
            dialog.set_scroll_top(0);
        }
        // Closing gives the focus back to where it was.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
        }
    });
    // The content fills the dialog, so a press on the dialog itself is one on its backdrop. It closes on the
    // click, so that no part of that press reaches the board.
    let began_outside = use_mut_ref(|| false);
    let onpointerdown = {
        let began_outside = began_outside.clone();
        move |event: PointerEvent| *began_outside.borrow_mut() = event.target_dyn_into::<HtmlDialogElement>().is_some()
    };
    // Escape closes the sheet through the state. The browser's own `close` event comes late, and would shut the
    // sheet that the next key has opened.
    let onclose = dispatch.on(Action::SetDialog(None));
    let oncancel = onclose.reform(|event: Event| {
        event.prevent_default();
        event
    });
    let onclick = move |_| {
        if began_outside.take() {
            dispatch.send(Action::SetDialog(None));
        }
    };
    html! {
        <dialog ref={element} aria-label={title} {oncancel} {onclose} {onpointerdown} {onclick}>
            <div class="top">
                <div class="heading">
                    <h2>{ title }</h2>
                    <Button label={t!("close")} icon={Icon::Close} action={Action::SetDialog(None)} />
                </div>
                { errors.clone() }
            </div>
            <div class="sheet">{ children.clone() }</div>
        </dialog>
    }
}
