//! The end of a game, and where to go from it.

use crate::{
    app::{Action, NewGame},
    modes::row::{Ending, ReviewAction, text},
    ui::{controls::Button, panels::ResultCard},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RowResultProps {
    pub ending: Ending,
}

#[component]
pub fn RowResult(RowResultProps { ending }: &RowResultProps) -> Html {
    let is_good = ending.winner.is_some_and(|winner| ending.versus.is_none_or(|(human, _)| human == winner));
    html! {
        <ResultCard heading={text::game::row_ending(ending)} details={text::game::row_ending_details(ending)} {is_good}>
            <Button label={t!("play-again")} class="primary" action={Action::PlayAgain} />
            <Button label={t!("review")} action={ReviewAction::Open} />
            if let Some(options) = ending.next_level {
                <Button label={t!("next-level")} action={NewGame::Row(options)} />
            }
        </ResultCard>
    }
}
