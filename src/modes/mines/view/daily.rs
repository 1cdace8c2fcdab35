//! The boards of the day, and sharing how one went.

use crate::{
    app::{
        Action, ShareOutcome,
        library::{Achievements, mines_stats::first_try},
    },
    browser::{
        now,
        sharing::{full_address, share_text},
    },
    modes::mines::{daily_link, text},
    ui::controls::Button,
};
use takeback_records::game::{Daily, Day, MinesPreset, PlayedBoard};
use wasm_bindgen_futures::spawn_local;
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
    let sharing = use_state(|| None);
    let link = daily_link(daily);
    let text = format!("{}\n{}", text::stats::shared_result(daily, &board_result), full_address(&link));
    let on_share = Callback::from({
        let (text, set_sharing) = (text.clone(), sharing.setter());
        move |()| {
            let (text, set_sharing) = (text.clone(), set_sharing.clone());
            spawn_local(async move { set_sharing.set(Some(share_text(&text).await)) });
        }
    });
    let label = if *sharing == Some(ShareOutcome::Copied) { t!("daily-copied") } else { t!("daily-share") };
    html! {
        <>
            <Button {label} action={on_share} />
            if *sharing == Some(ShareOutcome::Refused) {
                <textarea class="to-copy" readonly=true rows="5" aria-label={t!("daily-copy-by-hand")} value={text} />
            }
        </>
    }
}
