//! The root component, as `Game` is in React's tutorial. It owns the state, and passes down plain values as props and
//! a [`Dispatch`] as context.

use super::{
    board::Board,
    history::History,
    hooks::{use_app, use_double_tap_guard, use_drop_and_paste, use_language, use_shortcuts, use_theme, use_title},
    panels::{Header, Toolbar, notices},
    printout::PrintOnRequest,
    sheets::current_dialog,
};
use super::{home::home, hooks::use_focus_on_new_screen};
use crate::{
    app::{Action, Dialog, Dispatch, Panels, move_list::MoveList},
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
    let title = app.mode.title();
    use_title(if app.mode.awaits_player() { t!("title-your-turn", title = title.clone()) } else { title.clone() });
    use_theme(app.profile.settings.theme);
    use_shortcuts(&dispatch);
    use_focus_on_new_screen((app.mode_change, app.is_home));
    use_drop_and_paste(&dispatch);
    use_double_tap_guard();

    // One callback for all squares, made once, so that a move renders only the squares that it changes.
    let on_input = use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Input(input)));

    // The mode is whatever is on the board: a game, a puzzle, a lesson. Everything below is derived from it.
    let MoveList { entries, can_navigate, can_restore_branch, .. } = app.mode.move_list();
    let can_restore_branch = can_restore_branch || app.last_stored_branch().is_some();
    let Panels { players, commentary, main_buttons, more, dock } = app.mode.panels(app.shared_state());

    let more = (app.dialog == Some(Dialog::More)).then_some(more);
    let view = app.board();
    let wants_axes = app.profile.settings.coordinates || app.has_move_box || dock.is_some();
    // `t!` gives a message in the player's language.
    html! {
        // Props do not change with the language, so the language is a key, which remounts every component.
        <ContextProvider<Dispatch> key={language} context={dispatch}>
            <Header is_home={app.is_home} {title}>
                { for app.factories.iter().filter_map(|factory| factory.header_button()) }
            </Header>
            // The board stays mounted behind Home, so that a live game's timers go on.
            <main hidden={app.is_home} class={classes!(dock.is_some().then_some("studying"))}>
                { players }
                <Board {view} {wants_axes} mines_controls={app.profile.settings.controls} {on_input} />
                <History {entries} {can_restore_branch} />
                <div class="side">
                    <section class="coach" aria-label={t!("coach")} tabindex="0">
                        { notices(&app) }
                        { commentary }
                    </section>
                    if let Some(dock) = dock {
                        <div class="dock">{ dock }</div>
                    }
                </div>
                <Toolbar {can_navigate} has_move_box={app.has_move_box} {main_buttons} {more} />
            </main>
            if app.is_home {
                { home(&app) }
            }
            { current_dialog(&app) }
            <PrintOnRequest {effects} />
        </ContextProvider<Dispatch>>
    }
}
