//! The panels of practice.

mod patterns;

use super::{
    controls::{Button, button_actions},
    mines::MinesSettings,
    panels::{Advice, Panels, ResultCard, faults},
    sheets::Sheet,
};
use crate::{
    app::{
        Action, App, Dialog,
        practice::{PracticeAction, PracticeMode, ROUND, Stage, Tries},
    },
    browser::now,
    i18n::practice as i18n,
};
use gloo::timers::callback::Interval;
use patterns::Patterns;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

button_actions!(PracticeAction);

pub(crate) fn panels(mode: &PracticeMode, app: &App) -> Panels {
    let advice = match (mode.stage, &mode.spot) {
        (Stage::Missed(tried), Some(spot)) => Some(i18n::answer(&spot.deduction, tried)),
        (Stage::Dealing { .. } | Stage::Looking, _) => mode.round.0.last().and_then(i18n::praise),
        _ => None,
    };
    Panels {
        players: html! {
            <div class="banner practice">
                <h2>{ i18n::heading(mode.focus) }</h2>
                <dl><dt>{ t!("practice-mines") }</dt><dd>{ mode.mines_left() }</dd></dl>
                <p role="status" data-status="">{ i18n::status(mode.stage) }</p>
                <dl><dt>{ t!("practice-time") }</dt><dd><Tenths stopwatch={mode.stopwatch} /></dd></dl>
            </div>
        },
        coach: html! {
            <>
                <Progress round={mode.round.clone()} />
                if mode.stage == Stage::Ready {
                    <div class="buttons"><Button label={t!("practice-start")} class="primary" action={PracticeAction::GoOn} /></div>
                    <p data-goal="">{ t!("practice-aim", mixed = mode.focus.is_none()) }</p>
                }
                if let Stage::Missed(_) = mode.stage {
                    <div class="buttons"><Button label={t!("practice-next")} class="primary" action={PracticeAction::GoOn} once=true /></div>
                }
                <Advice text={advice} />
                if mode.stage == Stage::RoundOver {
                    <ResultCard heading={i18n::score(&mode.round)} details={i18n::pace(&mode.round)} is_good={2 * mode.round.right() > ROUND}>
                        <Button label={t!("practice-again")} class="primary" action={Action::PlayAgain} />
                    </ResultCard>
                }
            </>
        },
        main_buttons: html! { <Button label={t!("practice-patterns")} action={Dialog::Patterns} /> },
        settings: html! { <MinesSettings settings={app.profile.settings} /> },
        sheet: html! {
            if app.dialog == Some(Dialog::Patterns) {
                <Sheet title={t!("practice-patterns")} faults={faults(app)}>
                    <Patterns achievements={app.library.achievements.clone().unwrap_or_default()} />
                </Sheet>
            }
        },
        ..Panels::default()
    }
}

#[derive(Properties, PartialEq)]
struct ProgressProps {
    round: Tries,
}

#[component]
fn Progress(ProgressProps { round }: &ProgressProps) -> Html {
    let class = |place: usize| {
        round.0.get(place).map(|spotted| if spotted.milliseconds.is_some() { "right" } else { "missed" })
    };
    html! {
        <div class="round" role="img" aria-label={t!("practice-progress", done = round.count(), total = ROUND, right = round.right())}>
            for place in 0..ROUND { <span class={class(place)} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TenthsProps {
    stopwatch: Stopwatch,
}

/// It ticks by itself, so that the passing of time renders nothing else.
#[component]
fn Tenths(&TenthsProps { stopwatch }: &TenthsProps) -> Html {
    let render = use_force_update();
    use_effect_with(stopwatch.is_running(), |&is_running| {
        let ticking = is_running.then(|| Interval::new(100, move || render.force_update()));
        move || drop(ticking)
    });
    html! { { i18n::tenths(stopwatch.elapsed(now())) } }
}
