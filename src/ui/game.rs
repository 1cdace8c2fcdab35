//! The root component, as `Game` is in React's tutorial. It owns the state, and passes down plain values as props and
//! a [`Dispatch`] as context.

use super::{
    board::Board,
    history::History,
    hooks::{use_app, use_document, use_language},
    panels::{Controls, Header, notices},
    sheets::open_sheet,
};
use crate::{
    app::{Action, Dialog, Dispatch, Panels, timeline::Timeline},
    browser::Effects,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GameProps {
    /// The side effects: saving, the address bar and the workers. They are kept in step with the state.
    pub effects: Rc<Effects>,
}

#[component]
pub fn Game(GameProps { effects }: &GameProps) -> Html {
    // `use_reducer`, wrapped so that the effects see each new state.
    let (app, dispatch) = use_app(effects);
    let language = use_language(&dispatch);
    use_document(&app, &dispatch);
    // One callback for all squares, made once, so that a move renders only the squares that it changes.
    let on_input = use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Input(input)));

    // The mode is whatever is on the board: a game, a puzzle, a lesson. Everything below is derived from it.
    let Timeline { entries, can_navigate, can_undo_delete } = app.mode.timeline();
    let Panels { players, coach, main_buttons, tools } = app.mode.panels(app.view_context());

    html! {
        // Props do not change with the language, so the language is a key, which remounts every component.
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
                <Controls {can_navigate} is_more_open={app.dialog == Some(Dialog::More)} {main_buttons} {tools} />
            </main>
            { open_sheet(&app) }
        </ContextProvider<Dispatch>>
    }
}
