//! The root component. It owns all the state, and hands down plain values and one way to ask for a change.

use super::{
    board::Board,
    drill,
    history::History,
    hooks::{use_app, use_language, use_page},
    learn, live, mines,
    panels::{Controls, Header, Panels, notices},
    practice, puzzle, row, setup, sheets,
};
use crate::{
    app::{Action, Dialog, Mode, timeline::Timeline},
    browser::{Dispatch, Effects},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct GameProps {
    /// Saving, the address bar and the workers. They follow the state, and are no part of it.
    pub effects: Rc<Effects>,
}

#[component]
pub(crate) fn Game(GameProps { effects }: &GameProps) -> Html {
    // The state holds the history: a tree of immutable snapshots.
    let (app, dispatch) = use_app(effects);
    let language = use_language(&dispatch);
    use_page(&app, &dispatch);
    let on_input = use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Input(input)));

    let Timeline { entries, ways, can_undo_delete } = app.mode.timeline();
    let Panels { players, coach, main_buttons, tools, settings, sheet } = match &app.mode {
        Mode::Row(mode) => row::panels(mode, &app),
        Mode::Puzzle(mode) => puzzle::panels(mode, &app),
        Mode::Mines(mode) => mines::panels(mode, &app),
        Mode::Practice(mode) => practice::panels(mode, &app),
        Mode::Setup(mode) => setup::panels(mode),
        Mode::Live(mode) => live::panels(mode, &app),
        Mode::Drill(mode) => drill::panels(mode, &app),
        Mode::Learn(mode) => learn::panels(mode, &app),
    };

    html! {
        // Props do not change with the language, so a new key makes every component anew.
        <ContextProvider<Dispatch> key={language} context={dispatch}>
            <Header is_menu_open={app.dialog == Some(Dialog::Menu)} effects={effects.clone()} />
            <main>
                { players }
                <Board view={app.board()} controls={app.profile.settings.controls} {on_input} />
                <History {entries} {can_undo_delete} />
                <section class="coach" aria-label={t!("coach")} tabindex="0">
                    { notices(&app) }
                    { coach }
                </section>
                <Controls {ways} is_more_open={app.dialog == Some(Dialog::More)} {main_buttons} {tools} />
            </main>
            { sheets::open_sheet(&app, settings) }
            { sheet }
        </ContextProvider<Dispatch>>
    }
}
