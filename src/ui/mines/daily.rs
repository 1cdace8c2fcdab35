//! The boards of the day, and sharing how one went.

use crate::{
    app::{Action, Sharing, library::Achievements, mines::figures::first_try},
    browser::{
        now,
        sharing::{full_address, share_text},
    },
    i18n::sweeping as i18n,
    ui::controls::Button,
};
use takeback_records::{
    GameLink,
    game::{Daily, Day, Played, Preset},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct DailySheetProps {
    pub achievements: Achievements,
}

#[component]
pub(crate) fn DailySheet(DailySheetProps { achievements }: &DailySheetProps) -> Html {
    let day = Day::at(now());
    let card = |&preset: &Preset| {
        let daily = Daily { preset, day };
        let open = Action::open_link(&GameLink::Daily { preset, day: Some(day) });
        let first_try = first_try(achievements, daily);
        let board = t!("daily-board", size = preset.field().size(), mines = preset.field().mines());
        html! {
            <li>
                <Button label={i18n::preset(preset)} class={classes!(first_try.is_none().then_some("primary"))} action={open} />
                <p>{ first_try.as_ref().map_or(board, i18n::daily_result) }</p>
                if let Some(played) = first_try {
                    <ShareResult {daily} {played} />
                }
            </li>
        }
    };
    html! {
        <>
            <p>{ t!("daily-about", number = day.0.to_string()) }</p>
            <ul class="daily">{ for Preset::ALL.iter().map(card) }</ul>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ShareResultProps {
    pub daily: Daily,
    pub played: Played,
}

#[component]
pub(crate) fn ShareResult(&ShareResultProps { daily, played }: &ShareResultProps) -> Html {
    let sharing = use_state(|| None);
    let link = GameLink::Daily { preset: daily.preset, day: Some(daily.day) };
    let text = format!("{}\n{}", i18n::shared_result(daily, &played), full_address(&link));
    let on_share = Callback::from({
        let (text, set_sharing) = (text.clone(), sharing.setter());
        move |()| {
            let (text, set_sharing) = (text.clone(), set_sharing.clone());
            spawn_local(async move { set_sharing.set(Some(share_text(&text).await)) });
        }
    });
    let label = if *sharing == Some(Sharing::Copied) { t!("daily-copied") } else { t!("daily-share") };
    html! {
        <>
            <Button {label} action={on_share} />
            if *sharing == Some(Sharing::Refused) {
                <textarea class="to-copy" readonly=true rows="5" aria-label={t!("daily-copy-by-hand")} value={text} />
            }
        </>
    }
}
