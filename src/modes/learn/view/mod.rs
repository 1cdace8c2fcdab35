//! The panels of a lesson.

mod picture;
mod sheet;

pub use sheet::LessonsSheet;

use super::{Attempt, LearnAction, LearnMode, RowAttempt, open_lesson, text};
use crate::{
    app::{Action, Dialog, EmbedView, ModeView, NewGame, Panels, SharedState},
    modes::puzzle::PickPuzzle,
    store::Settings,
    ui::{
        controls::{Button, Icon, button_actions},
        panels::{Advice, Banner, Stepper, tap_again},
        sheets::StoneSettings,
    },
};
use takeback_coach::lessons::Topic;
use takeback_mines::Field;
use yew::prelude::*;

button_actions!(LearnAction);

impl ModeView for LearnMode {
    fn title(&self) -> String {
        t!("learn")
    }

    fn panels(&self, _page: SharedState) -> Panels {
        let refutation = if let Attempt::Row(attempt) = &self.attempt { attempt.overlay.preview.clone() } else { None };
        Panels {
            players: html! { <Banner title={self.heading()} status={self.status()} /> },
            commentary: html! {
                <>
                    if let Attempt::Row(attempt) = &self.attempt {
                        { tap_again(&attempt.overlay) }
                    }
                    <Advice text={self.advice()} />
                    if let Some(preview) = refutation {
                        <Stepper {preview} to_action={|action| Action::from(LearnAction::Overlay(action))} />
                    }
                    if self.is_solved() {
                        <NextButton topic={self.topic} is_last_step={self.is_last_step()} />
                    }
                    <p class="teaching" data-goal="">{ text::teaching(self.topic) }</p>
                </>
            },
            main_buttons: html! {
                if let Attempt::Mines(attempt) = &self.attempt {
                    <Button
                        label={t!("mines-flag-mode")}
                        above={Icon::Flag}
                        action={LearnAction::ToggleFlagMode}
                        pressed={attempt.mode.flag_mode}
                    />
                }
            },
            more: vec![html! { <Button label={t!("lessons-all")} action={Dialog::from(LessonsSheet)} /> }],
            dock: None,
        }
    }

    fn embed_view(&self) -> Option<EmbedView> {
        let comment = self.advice().or_else(|| Some(text::teaching(self.topic)));
        let buttons = html! {
            if self.is_solved() && !self.is_last_step() {
                <Button label={t!("lesson-next-step")} class="primary" action={LearnAction::NextStep} once=true />
            }
        };
        Some(EmbedView { heading: self.heading(), status: self.status(), comment, buttons })
    }

    fn settings(&self, settings: Settings) -> Html {
        html! {
            if let Attempt::Row(_) = self.attempt {
                <StoneSettings {settings} />
            }
        }
    }
}

impl LearnMode {
    fn heading(&self) -> String {
        text::heading(self.topic, self.step, self.steps)
    }

    fn status(&self) -> String {
        match &self.attempt {
            _ if self.is_solved() => text::solved(self.is_last_step()),
            Attempt::Row(attempt) => text::row_task(&attempt.exercise, attempt.pieces[attempt.learner()]),
            Attempt::Mines(attempt) => text::mines_task(&attempt.exercise, self.topic),
        }
    }

    fn advice(&self) -> Option<String> {
        let (tip, run) = match &self.attempt {
            Attempt::Row(RowAttempt { exercise, .. }) => (exercise.tip, exercise.rules.run()),
            Attempt::Mines(attempt) => (attempt.exercise.tip, 0),
        };
        self.message.as_ref().map(|message| text::message(message, tip, run))
    }
}

#[derive(Properties, PartialEq)]
struct NextButtonProps {
    topic: Topic,
    is_last_step: bool,
}

/// After a game's last lesson, the button leads to a game or a puzzle.
#[component]
fn NextButton(&NextButtonProps { topic, is_last_step }: &NextButtonProps) -> Html {
    html! {
        <div class="buttons">
            if !is_last_step {
                <Button label={t!("lesson-next-step")} class="primary" action={LearnAction::NextStep} once=true />
            } else if let Some(next) = topic.next() {
                <Button label={t!("lesson-next")} class="primary" action={open_lesson(next)} once=true />
            } else if topic.is_minesweeper() {
                <Button
                    label={t!("lesson-play-minesweeper")}
                    class="primary"
                    action={NewGame::Mines(Field::BEGINNER)}
                    once=true
                />
            } else {
                <Button label={t!("lesson-try-puzzle")} class="primary" action={PickPuzzle::ByRating(None)} once=true />
            }
        </div>
    }
}
