//! The panels of Minesweeper.

mod best_times;
mod controls;
mod counters;
mod daily;
mod proof;
mod replay;
mod result;
pub mod sheets;
mod statistics;
mod trend;

pub use controls::MinesSettings;
pub use counters::use_ticks;

use super::status::MinesStatus;
use super::{DealState, MinesAction, MinesMode, text};
use crate::{
    app::{Action, EmbedView, ModeView, NewGame, Panels, Pending, SharedState, move_list::HasHistory},
    i18n,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::Advice,
    },
};
use controls::{FlagMode, Instructions};
use counters::Counters;
use proof::ProofStepper;
use result::MinesResultCard;
use takeback_mines::{Deal, Field};
use yew::prelude::*;

button_actions!(MinesAction);

impl ModeView for MinesMode {
    fn title(&self) -> String {
        i18n::mines::title(self.game.state.field, self.game.state.day)
    }

    fn panels(&self, page: SharedState) -> Panels {
        let explanation = self.overlay.explanation.ready().map(|explanation| &**explanation);
        let odds =
            html! { <Button label={t!("mines-odds")} action={MinesAction::ToggleOdds} pressed={self.shows_odds} /> };
        let same_board = html! {
            <Button label={t!("mines-same-board")} action={Action::Replay} enabled={self.may_replay()} once=true />
        };
        Panels {
            players: html! {
                <Counters
                    mines_left={self.game.position().mines_left()}
                    restart={self.restart()}
                    outcome={self.game.position().outcome()}
                    stopwatch={self.clock()}
                    status={text::game::status(self.status(), explanation)}
                    announcement={announcement(self)}
                />
            },
            commentary: html! { <>{ coach(self, page) }{ race_result(self) }</> },
            main_buttons: html! {
                <FlagMode controls={page.profile.settings.controls} flag_mode={self.flag_mode} />
            },
            more: [odds].into_iter().chain(replay::menu_entries(self)).chain([same_board]).collect(),
            dock: None,
        }
    }

    fn embed_view(&self) -> Option<EmbedView> {
        let heading = t!("embed-mines-left", count = self.game.position().mines_left());
        Some(EmbedView { heading, status: text::game::status(self.status(), None), ..EmbedView::default() })
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <MinesSettings {settings} /> }
    }
}

/// A cleared board may still be a lost race.
fn race_result(mode: &MinesMode) -> Option<Html> {
    let online = mode.game.state.online.as_ref()?;
    let text = if online.race_winner? == online.seat { t!("mines-race-won") } else { t!("mines-race-lost") };
    Some(html! { <p class="remark">{ text }</p> })
}

fn coach(mode: &MinesMode, page: SharedState) -> Html {
    let is_watching = mode.playback.is_some();
    // No advice appears at the end of a replay, where it would move the slider.
    let advice = advice(mode).filter(|_| !is_watching || mode.game.position().outcome().is_none());
    let ending = mode.ending(page.library.achievements.as_ref()).filter(|_| !is_watching);
    let is_under_way = ending.is_none() && mode.game.history.has_moves();
    let (step, odds_elsewhere) = (mode.overlay.step, mode.odds_elsewhere());
    let steps = mode.overlay.explanation.ready().map(|explanation| explanation.steps.len());
    let is_long = mode.overlay.explanation.ready().is_some_and(|proof| !text::proof::is_short(proof));
    let shows_stepper = step.is_some() || (ending.is_none() && is_long);
    html! {
        <>
            if let Some(playback) = &mode.playback {
                { replay::card(playback) }
            } else if matches!(mode.status(), MinesStatus::StartAt(_) | MinesStatus::Dealing) && mode.game.daily().is_none() {
                <p data-goal="">{ text::game::status(mode.status(), None) }</p>
            } else if ending.is_none() && advice.is_none() && odds_elsewhere.is_none() {
                <Instructions controls={page.profile.settings.controls} day={mode.game.state.day} {is_under_way} />
            }
            if let Some(percent) = odds_elsewhere {
                <p class="remark">{ t!("mines-odds-elsewhere", percent) }</p>
            }
            if let Some(ending) = ending.filter(|_| step.is_none()) {
                <MinesResultCard {ending} can_show_why={steps > Some(0)}>
                    { sheets::result_button(mode, ending.is_won, page) }
                </MinesResultCard>
            }
            <Advice text={advice} was_asked_for={ending.is_none()} />
            if let Some(steps) = steps.filter(|_| shows_stepper) {
                <ProofStepper {step} {steps} />
            }
            if mode.overlay.deal_state == DealState::Failed {
                <EasierBoards field={mode.game.state.field} />
            }
        </>
    }
}

fn advice(mode: &MinesMode) -> Option<String> {
    let state = &mode.game.state;
    match &mode.overlay.explanation {
        Pending::Idle if mode.overlay.advises_first_square => {
            Some(text::game::first_square(state.field, state.fixed.is_some(), state.safe_start))
        }
        Pending::Idle => None,
        Pending::Waiting => Some(t!("thinking")),
        Pending::Ready(explanation) => {
            let step = mode.overlay.step.and_then(|step| explanation.steps.get(step));
            Some(step.map_or_else(|| text::proof::summary(explanation), text::proof::step))
        }
    }
}

fn announcement(mode: &MinesMode) -> Option<String> {
    let history = &mode.game.history;
    let before = history.position_at(history.parent(history.shown())?);
    Some(text::game::announcement(mode.label_of(history.shown())?, before, history.position()))
}

#[derive(Properties, PartialEq)]
struct EasierBoardsProps {
    field: Field,
}

/// Offers other boards, when none without a guess was found.
#[component]
fn EasierBoards(&EasierBoardsProps { field }: &EasierBoardsProps) -> Html {
    // An even number, which a board two wide needs.
    let sparser = Field::new(field.size(), (field.mines() * 4 / 5) & !1, field.deal());
    html! {
        <div class="buttons">
            if field.difficulty().is_some() {
                <Button label={t!("difficulty-try-any")} action={NewGame::Mines(field.with_difficulty(None))} />
            }
            if let Ok(sparser) = sparser {
                <Button label={t!("mines-try-fewer", count = sparser.mines())} action={NewGame::Mines(sparser)} />
            }
            <Button label={t!("mines-allow-guessing")} action={NewGame::Mines(field.dealt_as(Deal::Opening))} />
        </div>
    }
}
