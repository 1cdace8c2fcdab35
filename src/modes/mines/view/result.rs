//! The end of a game of Minesweeper, with its statistics.

use crate::{
    app::{Action, move_list::Jump},
    modes::mines::{MinesAction, MinesEnding, ReplayAction, text},
    ui::{controls::Button, panels::ResultCard},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MinesResultCardProps {
    pub ending: MinesEnding,
    /// Whether the loss has a proof to step through.
    pub can_show_why: bool,
    /// Buttons to add after the usual ones.
    pub children: Html,
}

#[component]
pub fn MinesResultCard(MinesResultCardProps { ending, children, can_show_why }: &MinesResultCardProps) -> Html {
    html! {
        <ResultCard
            heading={text::game::ending(ending)}
            details={text::game::ending_details(ending)}
            is_good={ending.is_won}
        >
            <Button label={t!("play-again")} class="primary" action={Action::PlayAgain} />
            if !ending.is_won {
                <Button label={t!("mines-take-it-back")} action={Jump::Back} />
            }
            if *can_show_why {
                <Button label={t!("mines-show-why")} action={MinesAction::ShowProofStep(Some(0))} />
            }
            // After a loss there is no room for this, and it is under More.
            if ending.is_won {
                <Button label={t!("replay-review")} action={ReplayAction::Review} />
            }
            { children.clone() }
        </ResultCard>
    }
}
