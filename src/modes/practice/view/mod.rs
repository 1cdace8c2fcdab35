//! The panels of practice.

mod patterns;

use super::{Attempts, PracticeAction, PracticeMode, PracticeStage, ROUND_LENGTH, text};
use crate::{
    app::{Action, Dialog, ModeView, Panels, SharedState},
    browser::instant,
    modes::mines::{
        text::replay::seconds,
        view::{MinesSettings, use_ticks},
    },
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, ResultCard},
    },
};
use patterns::PatternsSheet;
use takeback_mines::pattern::Pattern;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

button_actions!(PracticeAction);

impl ModeView for PracticeMode {
    fn title(&self) -> String {
        t!("practice-title")
    }

    fn panels(&self, _page: SharedState) -> Panels {
        let advice = match (self.stage, &self.position) {
            (PracticeStage::Missed(tried), Some(position)) => Some(text::answer(&position.deduction, tried)),
            (PracticeStage::Dealing { .. } | PracticeStage::Solving, _) => self.round.0.last().and_then(text::praise),
            _ => None,
        };
        Panels {
            players: html! {
                <PracticeBanner
                    focus={self.focus}
                    stage={self.stage}
                    mines_left={self.mines_left()}
                    stopwatch={self.stopwatch}
                />
            },
            commentary: html! {
                <>
                    <RoundProgress round={self.round.clone()} />
                    if self.stage == PracticeStage::Ready {
                        <div class="buttons">
                            <Button label={t!("practice-start")} class="primary" action={PracticeAction::Continue} />
                        </div>
                        <p data-goal="">{ t!("practice-aim", mixed = self.focus.is_none()) }</p>
                    }
                    <Advice text={advice} />
                    if self.stage == PracticeStage::RoundOver {
                        <ResultCard
                            heading={text::score(&self.round)}
                            details={text::pace(&self.round)}
                            is_good={2 * self.round.right() > ROUND_LENGTH}
                        >
                            <Button label={t!("practice-again")} class="primary" action={Action::PlayAgain} />
                        </ResultCard>
                    }
                </>
            },
            // On a short phone the answer takes all the room above the buttons.
            main_buttons: if let PracticeStage::Missed(_) = self.stage {
                html! { <Button key="next" label={t!("practice-next")} class="primary" action={PracticeAction::Continue} once=true /> }
            } else {
                html! { <Button label={t!("practice-patterns")} action={Dialog::from(PatternsSheet)} /> }
            },
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <MinesSettings {settings} /> }
    }
}

#[derive(Properties, PartialEq)]
struct PracticeBannerProps {
    focus: Option<Pattern>,
    stage: PracticeStage,
    mines_left: isize,
    stopwatch: Stopwatch,
}

#[component]
fn PracticeBanner(&PracticeBannerProps { focus, stage, mines_left, stopwatch }: &PracticeBannerProps) -> Html {
    html! {
        <div class="banner practice">
            <h2>{ text::heading(focus) }</h2>
            <dl><dt>{ t!("practice-mines") }</dt><dd>{ mines_left }</dd></dl>
            <p role="status" data-status="">{ text::status(stage) }</p>
            <dl><dt>{ t!("practice-time") }</dt><dd><Tenths {stopwatch} /></dd></dl>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RoundProgressProps {
    round: Attempts,
}

#[component]
fn RoundProgress(RoundProgressProps { round }: &RoundProgressProps) -> Html {
    let class = |index: usize| {
        round.0.get(index).map(|attempt| if attempt.milliseconds.is_some() { "right" } else { "missed" })
    };
    html! {
        <div
            class="round"
            role="img"
            aria-label={t!("practice-progress", done = round.count(), total = ROUND_LENGTH, right = round.right())}
        >
            for index in 0..ROUND_LENGTH {
                <span class={class(index)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TenthsProps {
    stopwatch: Stopwatch,
}

#[component]
fn Tenths(&TenthsProps { stopwatch }: &TenthsProps) -> Html {
    use_ticks(stopwatch.is_running(), 100);
    seconds(stopwatch.elapsed(instant())).into()
}
