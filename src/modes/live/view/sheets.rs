//! The sheets of a live game.

use super::invite_watchers;
use crate::{
    app::{Action, Mode, ModeSheet, SharedState},
    modes::live::{LiveAction, LiveMode, protocol::Phrase, text},
    ui::{controls::Button, sheets::Confirm},
};
use strum::VariantArray;
use yew::prelude::*;

#[derive(Debug, PartialEq, Eq)]
pub struct ResignSheet;

impl ModeSheet for ResignSheet {
    fn title(&self) -> String {
        t!("club-resign")
    }

    fn body(&self, _mode: &dyn Mode, _page: SharedState) -> Html {
        let action = Action::from(LiveAction::Resign);
        html! { <Confirm question={t!("live-resign-question")} label={t!("club-resign")} {action} /> }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct ChatSheet;

impl ModeSheet for ChatSheet {
    fn title(&self) -> String {
        t!("live-say")
    }

    fn body(&self, mode: &dyn Mode, _page: SharedState) -> Html {
        html! {
            <>
                <div class="phrases">
                    for &phrase in Phrase::VARIANTS {
                        <Button label={text::phrase(phrase)} action={LiveAction::Say(phrase)} once=true />
                    }
                </div>
                <div class="buttons">
                    if mode.downcast_ref::<LiveMode>().is_some_and(LiveMode::may_give_time) {
                        <Button label={t!("live-give-time")} action={LiveAction::GiveTime} once=true />
                    }
                    { invite_watchers() }
                </div>
            </>
        }
    }

    fn closes_on_action(&self) -> bool {
        true
    }
}
