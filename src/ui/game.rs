//! The root component. It owns all the state, and hands down plain values and one callback.

use super::{
    Dispatch, Shared,
    board::Board,
    browser::{Browser, now},
    history::HistoryList,
    panels::{self, Chooser, Header},
    sheets,
};
use crate::{
    scene,
    session::{Action, Session},
};
use std::rc::Rc;
use yew::prelude::*;

impl Reducible for Session {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        // Returning the same `Rc` tells Yew that there is nothing to draw.
        self.after(action, now()).map_or(self, Rc::new)
    }
}

#[component]
pub fn Game() -> Html {
    let browser = Shared(use_memo((), |()| Browser::default()));
    // The session holds the history: a tree of immutable snapshots.
    let session = use_reducer(|| browser.first_session());
    // Saving, the address bar and the workers follow the state. None of them is part of it.
    let dispatch = Dispatch::clone(&use_memo((), |()| Browser::connect(&browser.0, session.clone())));
    use_effect({
        let browser = browser.clone();
        move || Browser::rendered(&browser.0)
    });

    html! {
        <>
            <Header dispatch={&dispatch} browser={browser.clone()} />
            <main class={panels::layout_class(&session)}>
                <Chooser choice={panels::Choice::of(&session)} dispatch={&dispatch} />
                { panels::status(&session, &dispatch) }
                <Board
                    size={session.game.play.size()}
                    faces={Rc::from(scene::faces(&session))}
                    surface={panels::surface(&session)}
                    dispatch={&dispatch}
                />
                { panels::travel(&session, &dispatch) }
                { panels::messages(&session, &dispatch) }
                <div class="side">
                    { panels::coach(&session, &dispatch) }
                    <HistoryList entries={Rc::from(scene::entries(&session))} dispatch={&dispatch} />
                    { panels::footer(&session, &dispatch) }
                </div>
            </main>
            { sheets::open_sheet(&session, &browser, &dispatch) }
        </>
    }
}
