//! The end of a game of Minesweeper, with its figures.

use crate::{
    app::{Action, timeline::Jump},
    modes::mines::{Ending, MinesAction, ReplayAction, text},
    ui::{controls::Button, panels::ResultCard},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MinesResultProps {
    pub ending: Ending,
    /// Whether the loss has a proof to step through.
    pub can_show_why: bool,
    /// The way to the best times, or to sharing the result.
    pub further: Html,
}

#[component]
pub fn MinesResult(MinesResultProps { ending, further, can_show_why }: &MinesResultProps) -> Html {
    html! {
        <ResultCard heading={text::game::mines_ending(ending)} details={text::game::mines_ending_details(ending)} is_good={ending.is_won}>
            <Button label={t!("play-again")} class="primary" action={Action::PlayAgain} />
            if !ending.is_won {
                <Button label={t!("mines-take-it-back")} action={Jump::Back} />
            }
            if *can_show_why {
                <Button label={t!("mines-show-why")} action={MinesAction::Step(Some(0))} />
            }
            <Button label={t!("replay-review")} action={ReplayAction::Review} />
            { further.clone() }
        </ResultCard>
    }
}
