//! The panels of practice.

mod patterns;

use super::{PracticeAction, PracticeMode, ROUND, Stage, Tries, text};
use crate::{
    app::{Action, Dialog, ModeView, Panels, ViewContext},
    browser::now,
    modes::mines::view::MinesSettings,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, ResultCard},
    },
};
use gloo::timers::callback::Interval;
use patterns::PatternsSheet;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

button_actions!(PracticeAction);

impl ModeView for PracticeMode {
    fn title(&self) -> String {
        t!("practice-title")
    }

    fn panels(&self, _page: ViewContext) -> Panels {
        let advice = match (self.stage, &self.spot) {
            (Stage::Missed(tried), Some(spot)) => Some(text::answer(&spot.deduction, tried)),
            (Stage::Dealing { .. } | Stage::Looking, _) => self.round.0.last().and_then(text::praise),
            _ => None,
        };
        Panels {
            players: html! {
                <div class="banner practice">
                    <h2>{ text::heading(self.focus) }</h2>
                    <dl><dt>{ t!("practice-mines") }</dt><dd>{ self.mines_left() }</dd></dl>
                    <p role="status" data-status="">{ text::status(self.stage) }</p>
                    <dl><dt>{ t!("practice-time") }</dt><dd><Tenths stopwatch={self.stopwatch} /></dd></dl>
                </div>
            },
            coach: html! {
                <>
                    <Progress round={self.round.clone()} />
                    if self.stage == Stage::Ready {
                        <div class="buttons"><Button label={t!("practice-start")} class="primary" action={PracticeAction::GoOn} /></div>
                        <p data-goal="">{ t!("practice-aim", mixed = self.focus.is_none()) }</p>
                    }
                    if let Stage::Missed(_) = self.stage {
                        <div class="buttons"><Button label={t!("practice-next")} class="primary" action={PracticeAction::GoOn} once=true /></div>
                    }
                    <Advice text={advice} />
                    if self.stage == Stage::RoundOver {
                        <ResultCard heading={text::score(&self.round)} details={text::pace(&self.round)} is_good={2 * self.round.right() > ROUND}>
                            <Button label={t!("practice-again")} class="primary" action={Action::PlayAgain} />
                        </ResultCard>
                    }
                </>
            },
            main_buttons: html! { <Button label={t!("practice-patterns")} action={Dialog::from(PatternsSheet)} /> },
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <MinesSettings {settings} /> }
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
    html! { { text::tenths(stopwatch.elapsed(now())) } }
}
