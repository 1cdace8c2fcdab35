//! The end of a game of Minesweeper, with its figures.

use crate::{
    app::{
        Action,
        mines::{Ending, MinesAction, ReplayAction},
        timeline::Travel,
    },
    i18n::game as i18n,
    ui::{controls::Button, panels::ResultCard},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct MinesResultProps {
    pub ending: Ending,
    /// Whether the loss has a proof to step through.
    pub can_show_why: bool,
    /// The way to the best times, or to sharing the result.
    pub further: Html,
}

#[component]
pub(crate) fn MinesResult(MinesResultProps { ending, further, can_show_why }: &MinesResultProps) -> Html {
    html! {
        <ResultCard heading={i18n::mines_ending(ending)} details={i18n::mines_ending_details(ending)} is_good={ending.is_won}>
            <Button label={t!("play-again")} class="primary" action={Action::PlayAgain} />
            if !ending.is_won {
                <Button label={t!("mines-take-it-back")} action={Travel::Back} />
            }
            if *can_show_why {
                <Button label={t!("mines-show-why")} action={MinesAction::Step(Some(0))} />
            }
            <Button label={t!("replay-review")} action={ReplayAction::Review} />
            { further.clone() }
        </ResultCard>
    }
}
