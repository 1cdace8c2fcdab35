//! The lessons as a path, with those done ticked and the next one picked out.

use super::picture::picture;
use crate::{
    app::{
        Action, Mode, ModeSheet, SharedState,
        library::{Achievements, Needs},
    },
    modes::{
        learn::{lessons_done, next_lesson, open_lesson, text},
        practice,
    },
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_coach::lessons::Topic;
use yew::prelude::*;

#[derive(Debug, PartialEq, Eq)]
pub struct LessonsSheet;

impl ModeSheet for LessonsSheet {
    fn title(&self) -> String {
        t!("learn")
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        html! { <Lessons achievements={page.library.achievements.clone()} /> }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        Needs::ACHIEVEMENTS
    }
}

#[derive(Properties, PartialEq)]
struct LessonsProps {
    achievements: Option<Achievements>,
}

#[component]
fn Lessons(LessonsProps { achievements }: &LessonsProps) -> Html {
    let dispatch = use_dispatch();
    let done = achievements.as_ref().map(lessons_done).unwrap_or_default();
    let next = next_lesson(&done);
    let lesson = |&topic: &Topic| {
        let is_done = done.contains(&topic);
        html! {
            <li>
                <button
                    type="button"
                    class={classes!(is_done.then_some("done"))}
                    aria-current={(next == Some(topic)).then_some("step")}
                    onclick={dispatch.on(open_lesson(topic))}
                >
                    { picture(topic) }
                    { text::title(topic) }
                    if is_done {
                        <span class="unseen">{ ", " }{ t!("lesson-done") }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <div class="path">
            if let Some(topic) = next {
                <Button label={text::next_lesson(next)} class="primary" action={open_lesson(topic)} />
            }
            <progress
                max={Topic::ALL.len().to_string()}
                value={done.len().to_string()}
                aria-label={t!("lessons-progress")}
            />
            for topics in Topic::ALL.chunk_by(|&a, &b| text::game(a) == text::game(b)) {
                <h3>{ text::game(topics[0]) }</h3>
                <ol>{ for topics.iter().map(lesson) }</ol>
            }
            <Button label={t!("practice-title")} action={Action::open_link(&practice::link(None))} />
        </div>
    }
}
