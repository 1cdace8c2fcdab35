//! The offer of a Minesweeper game as a replay.

use crate::{
    app::{Action, Mode},
    browser::files::download,
    ui::{controls::Button, hooks::use_dispatch},
};
use std::rc::Rc;
use takeback_records::{Play, write_evf};
use yew::prelude::*;

/// Nothing, unless the game has been recorded.
pub(super) fn offer(mode: &Mode, record: Option<&Play>) -> Html {
    let (Mode::Mines(mode), Some(Play::Mines(record))) = (mode, record) else { return Html::default() };
    let player = mode.game.state.played_by.as_deref().unwrap_or_default();
    write_evf(record, player).map(|bytes| html! { <Offer bytes={Rc::new(bytes)} /> }).unwrap_or_default()
}

#[derive(Properties, PartialEq)]
struct OfferProps {
    bytes: Rc<Vec<u8>>,
}

#[component]
fn Offer(OfferProps { bytes }: &OfferProps) -> Html {
    let (dispatch, bytes) = (use_dispatch(), bytes.clone());
    let save = Callback::from(move |()| {
        download("takeback.evf", &bytes);
        dispatch.send(Action::Exported);
    });
    html! {
        <div class="offer">
            <Button label="EVF" action={save} />
            <p>{ t!("replay-export") }</p>
        </div>
    }
}
