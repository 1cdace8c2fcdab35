//! The panels of a lesson.

use super::{
    controls::{Button, button_actions},
    panels::{Advice, Banner, Panels, tap_again},
    sheets::StoneSettings,
};
use crate::{
    app::{
        App, Dialog, NewGame,
        learn::{LearnAction, LearnMode, Task, open_lesson},
        puzzle::Pick,
    },
    i18n,
};
use takeback_coach::lessons::Topic;
use takeback_mines::Field;
use yew::prelude::*;

button_actions!(LearnAction);

pub(crate) fn panels(mode: &LearnMode, app: &App) -> Panels {
    let title = i18n::lessons::heading(mode.topic, mode.step, mode.steps);
    let status = match &mode.task {
        _ if mode.is_solved() => i18n::lessons::solved(mode.is_last_step()),
        Task::Stones(task) => i18n::lessons::row_task(&task.exercise),
        Task::Minefield(task) => i18n::lessons::mines_task(&task.exercise, mode.topic),
    };
    let reply = mode.reply.as_ref().map(|reply| i18n::lessons::reply(reply, mode.topic));
    Panels {
        players: html! { <Banner {title} {status} /> },
        coach: html! {
            <>
                if let Task::Stones(task) = &mode.task {
                    { tap_again(&task.overlay) }
                }
                <Advice text={reply} />
                if mode.is_solved() {
                    <WayOn topic={mode.topic} is_last_step={mode.is_last_step()} />
                }
                <p class="teaching" data-goal="">{ i18n::lessons::teaching(mode.topic) }</p>
            </>
        },
        main_buttons: html! {
            if let Task::Minefield(task) = &mode.task {
                <Button label={t!("mines-flag-mode")} class="flag-mode" action={LearnAction::ToggleFlagMode} pressed={task.field.flag_mode} />
            }
        },
        tools: html! { <Button label={t!("lessons-all")} action={Dialog::Lessons} /> },
        settings: html! {
            if let Task::Stones(_) = mode.task {
                <StoneSettings settings={app.profile.settings} />
            }
        },
        ..Panels::default()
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
