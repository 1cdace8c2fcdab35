//! Dialogs. None of them stands between the player and a new game: F2 works in all.

mod book_offer;
mod choose_game;
mod diagram;
mod evf;
mod export;
mod keys;
mod language;
mod lessons;
mod library;
mod new_game;
mod picture;
mod puzzles;
mod settings;

use super::{
    controls::{Button, Icon},
    hooks::use_dispatch,
    panels::faults,
};
use crate::{
    app::{Action, App, Dialog},
    browser::sharing::full_address,
};
use choose_game::ChooseGame;
pub(crate) use diagram::{DiagramOffer, numbered_board};
use export::{Export, Link};
use keys::Keys;
use lessons::Lessons;
use library::{ImportStatus, MyGames};
use new_game::NewGameForm;
use puzzles::Puzzles;
use settings::SettingsForm;
pub(crate) use settings::{StoneSettings, switch};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

pub(crate) fn open_sheet(app: &App, mode_settings: Html) -> Html {
    match app.dialog {
        None => Html::default(),
        Some(Dialog::Menu | Dialog::More) => html! { <Scrim /> },
        Some(dialog) => sheet(dialog, app, mode_settings),
    }
}

fn sheet(dialog: Dialog, app: &App, mode_settings: Html) -> Html {
    let settings = app.profile.settings;
    let (title, body) = match dialog {
        Dialog::NewGame => (t!("new-game"), html! { <NewGameForm {settings} /> }),
        Dialog::Menu
        | Dialog::More
        | Dialog::Seat(_)
        | Dialog::Figures(_)
        | Dialog::Daily
        | Dialog::Patterns
        | Dialog::Study
        | Dialog::GameDetails
        | Dialog::Played
        | Dialog::Diagram => {
            return Html::default();
        }
        Dialog::Settings => (
            t!("settings"),
            html! { <SettingsForm {settings} languages={language::list()}>{ mode_settings }</SettingsForm> },
        ),
        Dialog::Library => (
            t!("my-games"),
            html! {
                <MyGames
                    shelf={app.library.shelf.clone().unwrap_or_default()}
                    achievements={app.library.achievements.clone()}
                    import={app.library.import.as_ref().map(ImportStatus::from)}
                    last_deleted={app.library.last_deleted()}
                    last_backup={settings.last_backup}
                />
            },
        ),
        Dialog::Puzzles => (
            t!("puzzles"),
            html! {
                <Puzzles problems={app.puzzles.problems.clone()} theme={app.puzzles.theme} achievements={app.library.achievements.clone()} />
            },
        ),
        Dialog::Lessons => (t!("learn"), html! { <Lessons achievements={app.library.achievements.clone()} /> }),
        Dialog::Export => {
            let name = app.mode.saveable().map_or("", |game| game.name());
            let record = app.mode.record();
            let files = record.as_ref().map(|play| export::files(play, name)).unwrap_or_default();
            let others = html! { <>{ evf::offer(&app.mode, record.as_ref()) }{ book_offer::book_offer(record) }</> };
            (t!("export"), html! { <Export {files} {others} board={numbered_board(app)} /> })
        }
        Dialog::Link => (t!("share"), html! { <Link address={full_address(&app.mode.link())} /> }),
        Dialog::Keys => (t!("keys"), html! { <Keys /> }),
        Dialog::ChooseGame => {
            let games = app.files.choosing.as_ref().map(|source| source.games.clone()).unwrap_or_default();
            (t!("choose-game"), html! { <ChooseGame {games} /> })
        }
    };
    html! { <Sheet key={title.as_str()} title={title.clone()} faults={faults(app)}>{ body }</Sheet> }
}

/// Takes the tap that closes a menu, so that it plays no stone.
#[component]
fn Scrim() -> Html {
    let dispatch = use_dispatch();
    html! { <div class="scrim" onclick={dispatch.on(Action::Show(None))} /> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SheetProps {
    pub title: AttrValue,
    pub faults: Html,
    pub children: Html,
}

#[component]
pub(crate) fn Sheet(SheetProps { title, faults, children }: &SheetProps) -> Html {
    let dispatch = use_dispatch();
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        // The focus may have gone to a button at the foot.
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
    // Escape leaves the closing to the state. The browser's own `close` event comes late, and would shut the
    // sheet that the next key has opened.
    let onclose = dispatch.on(Action::Show(None));
    let oncancel = onclose.reform(|event: Event| {
        event.prevent_default();
        event
    });
    let onclick = move |_| {
        if began_outside.take() {
            dispatch.send(Action::Show(None));
        }
    };
    html! {
        <dialog ref={element} aria-label={title} {oncancel} {onclose} {onpointerdown} {onclick}>
            <div class="top">
                <div class="heading">
                    <h2>{ title }</h2>
                    <Button label={t!("close")} icon={Icon::Close} action={Action::Show(None)} />
                </div>
                { faults.clone() }
            </div>
            <div class="sheet">{ children.clone() }</div>
        </dialog>
    }
}
