//! Asks before an action that cannot be taken back.

use crate::{
    app::Action,
    ui::{controls::Button, hooks::use_dispatch},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub question: AttrValue,
    /// The name of the button that goes ahead.
    pub label: AttrValue,
    pub action: Action,
}

#[component]
pub fn Confirm(ConfirmProps { question, label, action }: &ConfirmProps) -> Html {
    let (dispatch, action) = (use_dispatch(), action.clone());
    let go_ahead = Callback::from(move |()| {
        dispatch.send(Action::SetDialog(None));
        dispatch.send(action.clone());
    });
    html! {
        <>
            <p>{ question }</p>
            <div class="buttons">
                <Button label={t!("cancel")} action={Action::SetDialog(None)} />
                <Button {label} class="primary" action={go_ahead} once=true />
            </div>
        </>
    }
}
