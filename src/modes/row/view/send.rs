//! The button that ends a turn of a game by link.

use crate::{
    browser::sharing::share,
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_records::link::Fragment;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SendMoveProps {
    pub link: Fragment,
    /// False where the friend starts.
    pub has_moves: bool,
}

#[component]
pub fn SendMove(SendMoveProps { link, has_moves }: &SendMoveProps) -> Html {
    let (link, dispatch) = (link.clone(), use_dispatch());
    let label = if *has_moves { t!("send-your-move") } else { t!("live-invite-send") };
    html! { <Button {label} class="primary send-move" action={Callback::from(move |()| share(&link, &dispatch))} /> }
}
