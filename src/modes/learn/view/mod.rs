//! The panels of a lesson.

mod picture;
mod sheet;

pub use sheet::LessonsSheet;

use super::{Attempt, LearnAction, LearnMode, RowAttempt, open_lesson, text};
use crate::{
    app::{Action, Dialog, ModeView, NewGame, Panels, SharedState},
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
        let title = text::heading(self.topic, self.step, self.steps);
        let status = match &self.attempt {
            _ if self.is_solved() => text::solved(self.is_last_step()),
            Attempt::Row(attempt) => text::row_task(&attempt.exercise, attempt.pieces[attempt.learner()]),
            Attempt::Mines(attempt) => text::mines_task(&attempt.exercise, self.topic),
        };
        let (tip, run, refutation) = match &self.attempt {
            Attempt::Row(RowAttempt { exercise, overlay, .. }) => {
                (exercise.tip, exercise.rules.run(), overlay.preview.clone())
            }
            Attempt::Mines(attempt) => (attempt.exercise.tip, 0, None),
        };
        let message = self.message.as_ref().map(|message| text::message(message, tip, run));
        Panels {
            players: html! { <Banner {title} {status} /> },
            commentary: html! {
                <>
                    if let Attempt::Row(attempt) = &self.attempt {
                        { tap_again(&attempt.overlay) }
                    }
                    <Advice text={message} />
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

    fn settings(&self, settings: Settings) -> Html {
        html! {
            if let Attempt::Row(_) = self.attempt {
                <StoneSettings {settings} />
            }
        }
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
