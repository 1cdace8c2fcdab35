//! The end of a game, and where to go from it.

use crate::{
    app::{Action, NewGame},
    i18n::game::level_name,
    modes::row::{ReviewAction, RowEnding, text},
    ui::{
        controls::Button,
        level::{Avatar, StarRow},
        panels::ResultCard,
    },
};
use yew::prelude::*;

/// The style sheet gives each of this many its own place and colour.
const CONFETTI: usize = 24;

#[derive(Properties, PartialEq)]
pub struct RowResultCardProps {
    pub ending: RowEnding,
}

#[component]
pub fn RowResultCard(RowResultCardProps { ending }: &RowResultCardProps) -> Html {
    let stars = ending.stars;
    let is_good = stars.won || (ending.winner.is_some() && ending.has_won() != Some(false));
    let pictures = html! {
        <>
            if let Some((_, level)) = ending.versus {
                <Avatar {level} />
            }
            if stars.won {
                <StarRow {stars} />
                <div class="confetti">{ for (0..CONFETTI).map(|_| html! { <i /> }) }</div>
            }
        </>
    };
    let again = classes!(ending.next_rung.is_none().then_some("primary"));
    html! {
        <ResultCard heading={text::game::ending(ending)} details={text::game::ending_details(ending)} {is_good} {pictures}>
            <Button label={t!("review")} action={ReviewAction::Open} />
            <Button label={t!("play-again")} class={again} action={Action::PlayAgain} />
            if let Some((level, options)) = ending.next_rung {
                <Button label={t!("next-level", level = level_name(level))} class="primary" action={NewGame::Row(options)} />
            }
        </ResultCard>
    }
}
