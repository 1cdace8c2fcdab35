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

use super::{
    controls::{Button, button_actions},
    panels::{Advice, Panels},
};
use crate::{
    app::{
        Action, App, Asked, NewGame,
        mines::{Dealing, MinesAction, MinesMode},
        timeline::Chronicle,
    },
    i18n,
};
pub(crate) use controls::MinesSettings;
use controls::{Aim, FlagMode};
use counters::Counters;
use proof::ProofStepper;
use regulars::RegularTools;
use result::MinesResult;
use takeback_mines::{Deal, Field};
use yew::prelude::*;

button_actions!(MinesAction);

pub(crate) fn panels(mode: &MinesMode, app: &App) -> Panels {
    let explanation = mode.overlay.explanation.answer();
    let is_watching = mode.playback.is_some();
    // Nothing comes unasked at the end of a replay, where it would move the slider.
    let advice = advice(mode).filter(|_| !is_watching || mode.game.position().outcome().is_none());
    let settings = app.profile.settings;
    let ending = mode.ending(app.library.achievements.as_ref()).filter(|_| !is_watching);
    let is_under_way = ending.is_none() && mode.game.history.has_moves();
    Panels {
        players: html! {
            <Counters
                mines_left={mode.game.position().mines_left()}
                stopwatch={mode.clock()}
                status={i18n::game::mines_status(mode.status(), explanation.map(|explanation| &**explanation))}
                announcement={announcement(mode)}
            />
        },
        coach: html! {
            <>
                if let Some(playback) = &mode.playback {
                    { replay::card(playback) }
                } else if ending.is_none() && advice.is_none() {
                    <Aim controls={settings.controls} day={mode.game.state.day} {is_under_way} />
                }
                if let Some(ending) = ending.filter(|_| mode.overlay.step.is_none()) {
                    <MinesResult {ending} further={regulars::result_button(mode, ending.is_won, app)} can_show_why={explanation.is_some_and(|explanation| !explanation.steps.is_empty())} />
                }
                <Advice text={advice.clone()} was_asked_for={ending.is_none()} />
                if let Some(explanation) = explanation.filter(|explanation| mode.overlay.step.is_some() || (ending.is_none() && advice.is_some() && explanation.steps.len() > 1)) {
                    <ProofStepper step={mode.overlay.step} steps={explanation.steps.len()} />
                }
                if mode.overlay.dealing == Dealing::Failed {
                    <EasierBoards field={mode.game.state.field} />
                }
            </>
        },
        main_buttons: html! {
            <FlagMode controls={settings.controls} flag_mode={mode.flag_mode} />
        },
        tools: html! {
            <>
                <Button label={t!("mines-odds")} action={MinesAction::ToggleOdds} pressed={mode.shows_odds} />
                { replay::tools(mode) }
                <Button label={t!("mines-same-board")} class="minor" action={Action::Replay} enabled={mode.may_replay()} once=true />
                <RegularTools field={mode.game.state.field} />
            </>
        },
        settings: html! { <MinesSettings {settings} /> },
        sheet: regulars::sheet(app),
    }
}

fn advice(mode: &MinesMode) -> Option<String> {
    let state = &mode.game.state;
    match &mode.overlay.explanation {
        Asked::No if mode.overlay.advises_first_square => {
            Some(i18n::game::first_square(state.field, state.fixed.is_some(), state.safe_start))
        }
        Asked::No => None,
        Asked::Waiting => Some(t!("thinking")),
        Asked::Answered(explanation) => {
            let step = mode.overlay.step.and_then(|step| explanation.steps.get(step));
            Some(step.map_or_else(|| i18n::proof::conclusion_first(explanation), i18n::proof::step))
        }
    }
}

fn announcement(mode: &MinesMode) -> Option<String> {
    let history = &mode.game.history;
    let before = history.position_at(history.parent(history.shown())?);
    Some(i18n::game::mines_announcement(mode.label_of(history.shown())?, before, history.position()))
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
