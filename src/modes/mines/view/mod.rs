//! The panels of Minesweeper.

mod best_times;
mod controls;
mod counters;
mod daily;
mod figures;
mod proof;
mod regulars;
mod replay;
mod result;
mod trend;

use super::{Dealing, MinesAction, MinesMode, text};
use crate::{
    app::{Action, ModeView, NewGame, Panels, Pending, ViewContext, timeline::HasHistory},
    i18n,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::Advice,
    },
};
pub use controls::MinesSettings;
use controls::{Aim, FlagMode};
use counters::Counters;
use proof::ProofStepper;
#[cfg(test)]
pub use regulars::MinesSheet;
use regulars::RegularTools;
use result::MinesResult;
use takeback_mines::{Deal, Field};
use yew::prelude::*;

button_actions!(MinesAction);

impl ModeView for MinesMode {
    fn title(&self) -> String {
        i18n::game::mines_title(self.game.state.field)
    }

    fn panels(&self, page: ViewContext) -> Panels {
        let explanation = self.overlay.explanation.ready();
        let is_watching = self.playback.is_some();
        // Nothing comes unasked at the end of a replay, where it would move the slider.
        let advice = advice(self).filter(|_| !is_watching || self.game.position().outcome().is_none());
        let settings = page.profile.settings;
        let ending = self.ending(page.library.achievements.as_ref()).filter(|_| !is_watching);
        let is_under_way = ending.is_none() && self.game.history.has_moves();
        Panels {
            players: html! {
                <Counters
                    mines_left={self.game.position().mines_left()}
                    stopwatch={self.clock()}
                    status={text::game::mines_status(self.status(), explanation.map(|explanation| &**explanation))}
                    announcement={announcement(self)}
                />
            },
            coach: html! {
                <>
                    if let Some(playback) = &self.playback {
                        { replay::card(playback) }
                    } else if ending.is_none() && advice.is_none() {
                        <Aim controls={settings.controls} day={self.game.state.day} {is_under_way} />
                    }
                    if let Some(ending) = ending.filter(|_| self.overlay.step.is_none()) {
                        <MinesResult {ending} further={regulars::result_button(self, ending.is_won, page)} can_show_why={explanation.is_some_and(|explanation| !explanation.steps.is_empty())} />
                    }
                    <Advice text={advice.clone()} was_asked_for={ending.is_none()} />
                    if let Some(explanation) = explanation.filter(|explanation| self.overlay.step.is_some() || (ending.is_none() && advice.is_some() && explanation.steps.len() > 1)) {
                        <ProofStepper step={self.overlay.step} steps={explanation.steps.len()} />
                    }
                    if self.overlay.dealing == Dealing::Failed {
                        <EasierBoards field={self.game.state.field} />
                    }
                </>
            },
            main_buttons: html! {
                <FlagMode controls={settings.controls} flag_mode={self.flag_mode} />
            },
            tools: html! {
                <>
                    <Button label={t!("mines-odds")} action={MinesAction::ToggleOdds} pressed={self.shows_odds} />
                    { replay::tools(self) }
                    <Button label={t!("mines-same-board")} class="minor" action={Action::Replay} enabled={self.may_replay()} once=true />
                    <RegularTools field={self.game.state.field} />
                </>
            },
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <MinesSettings {settings} /> }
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
            Some(step.map_or_else(|| text::proof::conclusion_first(explanation), text::proof::step))
        }
    }
}

fn announcement(mode: &MinesMode) -> Option<String> {
    let history = &mode.game.history;
    let before = history.position_at(history.parent(history.shown())?);
    Some(text::game::mines_announcement(mode.label_of(history.shown())?, before, history.position()))
}

#[derive(Properties, PartialEq)]
struct EasierBoardsProps {
    field: Field,
}

/// For when no board without a guess was found.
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
