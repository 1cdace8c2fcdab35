//! The end of a game, and where to go from it.

use crate::{
    app::{Action, NewGame},
    modes::row::{ReviewAction, RowEnding, text},
    ui::{controls::Button, panels::ResultCard},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RowResultCardProps {
    pub ending: RowEnding,
}

#[component]
pub fn RowResultCard(RowResultCardProps { ending }: &RowResultCardProps) -> Html {
    let is_good = ending.winner.is_some_and(|winner| ending.versus.is_none_or(|(human, _)| human == winner));
    html! {
        <ResultCard heading={text::game::ending(ending)} details={text::game::ending_details(ending)} {is_good}>
            <Button label={t!("play-again")} class="primary" action={Action::PlayAgain} />
            <Button label={t!("review")} action={ReviewAction::Open} />
            if let Some(options) = ending.next_level {
                <Button label={t!("next-level")} action={NewGame::Row(options)} />
            }
        </ResultCard>
    }
}
