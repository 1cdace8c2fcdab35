//! The lessons, with those done ticked.

use crate::{
    app::{
        Action, Mode, ModeSheet, SharedState,
        library::{Achievements, Needs},
    },
    modes::{
        learn::{lessons_done, open_lesson, text},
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
    let topics = |of_mines| Topic::ALL.iter().copied().filter(move |topic| topic.is_minesweeper() == of_mines);
    let lesson = |topic: Topic| {
        let is_done = done.contains(&topic);
        html! {
            <li>
                <button
                    type="button"
                    class={classes!(is_done.then_some("done"))}
                    onclick={dispatch.on(open_lesson(topic))}
                >
                    { text::title(topic) }
                    if is_done {
                        <span class="unseen">{ ", " }{ t!("lesson-done") }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        for (game, is_minesweeper) in [(t!("game-five-in-a-row"), false), (t!("game-minesweeper"), true)] {
            <section class="lessons">
                <h3>{ game }</h3>
                <ol>{ for topics(is_minesweeper).map(lesson) }</ol>
                if is_minesweeper {
                    <Button label={t!("practice-title")} action={Action::open_link(&practice::link(None))} />
                }
            </section>
        }
    }
}
