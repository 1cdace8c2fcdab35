//! The buttons below the board.

use crate::{
    session::{Action, Session, Travel},
    ui::{
        Dispatch,
        controls::{Icon, button, buttons, group},
    },
};
use yew::prelude::*;

const WAYS: [(Travel, &str, Icon); 5] = [
    (Travel::Start, "Go to the start", Icon::Start),
    (Travel::Back, "Back", Icon::Back),
    (Travel::TakeBack, "Undo", Icon::Undo),
    (Travel::Forward, "Forward", Icon::Forward),
    (Travel::End, "Go to the end", Icon::End),
];

pub fn travel(session: &Session, dispatch: &Dispatch) -> Html {
    let open = WAYS.map(|(way, ..)| session.destination(way).is_some());
    html! { <TravelButtons {open} flag_mode={session.mines().map(|_| session.flag_mode)} {dispatch} /> }
}

#[derive(Properties, PartialEq)]
struct TravelProps {
    /// Which of the ways lead anywhere.
    open: [bool; WAYS.len()],
    flag_mode: Option<bool>,
    dispatch: Dispatch,
}

#[component]
fn TravelButtons(TravelProps { open, flag_mode, dispatch }: &TravelProps) -> Html {
    let go = |at: usize| {
        let (way, label, icon) = WAYS[at];
        let button = button(dispatch, Action::Travel(way), label).enabled(open[at]);
        Some(if way == Travel::TakeBack { button.icon(icon) } else { button.only_icon(icon) })
    };
    let flag_mode = flag_mode
        .map(|is_on| button(dispatch, Action::ToggleFlagMode, "Flag mode").only_icon(Icon::Flag).pressed(is_on));
    group("div", "travel", vec![buttons([go(0), go(1), go(2), go(3), go(4), flag_mode])])
}
