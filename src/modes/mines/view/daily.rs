//! The boards of the day, and sharing how one went.

use crate::{
    app::{
        Action,
        library::{Achievements, mines_stats::first_try},
    },
    browser::{now, sharing::full_address},
    modes::mines::{daily_link, text},
    ui::controls::{Button, ShareText},
};
use takeback_records::game::{Daily, Day, MinesPreset, PlayedBoard};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DailySheetProps {
    pub achievements: Achievements,
}

#[component]
pub fn DailySheet(DailySheetProps { achievements }: &DailySheetProps) -> Html {
    let day = Day::at(now());
    let card = |&preset: &MinesPreset| {
        let daily = Daily { preset, day };
        let open = Action::open_link(&daily_link(daily));
        let first_try = first_try(achievements, daily);
        let board = t!("daily-board", size = preset.field().size(), mines = preset.field().mines());
        html! {
            <li>
                <Button
                    label={text::stats::preset(preset)}
                    class={classes!(first_try.is_none().then_some("primary"))}
                    action={open}
                />
                <p>{ first_try.as_ref().map_or(board, text::stats::daily_result) }</p>
                if let Some(board_result) = first_try {
                    <ShareResult {daily} {board_result} />
                }
            </li>
        }
    };
    html! {
        <>
            <p>{ t!("daily-about", number = day.0.to_string()) }</p>
            <ul class="daily">{ for MinesPreset::ALL.iter().map(card) }</ul>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShareResultProps {
    pub daily: Daily,
    pub board_result: PlayedBoard,
}

#[component]
pub fn ShareResult(&ShareResultProps { daily, board_result }: &ShareResultProps) -> Html {
    let text = format!("{}\n{}", text::stats::shared_result(daily, &board_result), full_address(&daily_link(daily)));
    html! { <ShareText {text} /> }
}
