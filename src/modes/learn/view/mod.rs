//! The panels of a lesson.

mod sheet;

use super::{LearnAction, LearnMode, Task, open_lesson, text};
use crate::{
    app::{Dialog, ModeView, NewGame, Panels, ViewContext},
    modes::puzzle::Pick,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Banner, tap_again},
        sheets::StoneSettings,
    },
};
pub use sheet::LessonsSheet;
use takeback_coach::lessons::Topic;
use takeback_mines::Field;
use yew::prelude::*;

button_actions!(LearnAction);

impl ModeView for LearnMode {
    fn title(&self) -> String {
        t!("title-lesson", title = text::title(self.topic))
    }

    fn panels(&self, _page: ViewContext) -> Panels {
        let title = text::heading(self.topic, self.step, self.steps);
        let status = match &self.task {
            _ if self.is_solved() => text::solved(self.is_last_step()),
            Task::Stones(task) => text::row_task(&task.exercise),
            Task::Minefield(task) => text::mines_task(&task.exercise, self.topic),
        };
        let reply = self.reply.as_ref().map(|reply| text::reply(reply, self.topic));
        Panels {
            players: html! { <Banner {title} {status} /> },
            coach: html! {
                <>
                    if let Task::Stones(task) = &self.task {
                        { tap_again(&task.overlay) }
                    }
                    <Advice text={reply} />
                    if self.is_solved() {
                        <WayOn topic={self.topic} is_last_step={self.is_last_step()} />
                    }
                    <p class="teaching" data-goal="">{ text::teaching(self.topic) }</p>
                </>
            },
            main_buttons: html! {
                if let Task::Minefield(task) = &self.task {
                    <Button label={t!("mines-flag-mode")} class="flag-mode" action={LearnAction::ToggleFlagMode} pressed={task.field.flag_mode} />
                }
            },
            tools: html! { <Button label={t!("lessons-all")} action={Dialog::from(LessonsSheet)} /> },
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! {
            if let Task::Stones(_) = self.task {
                <StoneSettings {settings} />
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct WayOnProps {
    topic: Topic,
    is_last_step: bool,
}

/// After a game's last lesson, it leads to where the learning can be used.
#[component]
fn WayOn(&WayOnProps { topic, is_last_step }: &WayOnProps) -> Html {
    html! {
        <div class="buttons">
            if !is_last_step {
                <Button label={t!("lesson-next-step")} class="primary" action={LearnAction::NextStep} once=true />
            } else if let Some(next) = topic.next() {
                <Button label={t!("lesson-next")} class="primary" action={open_lesson(next)} once=true />
            } else if topic.is_minesweeper() {
                <Button label={t!("lesson-play-minesweeper")} class="primary" action={NewGame::Mines(Field::BEGINNER)} once=true />
            } else {
                <Button label={t!("lesson-try-puzzle")} class="primary" action={Pick::Suiting(None)} once=true />
            }
        </div>
    }
}
