//! The lessons, with those done ticked.

use crate::{
    app::{
        Action,
        learn::{lessons_done, open_lesson},
        library::Achievements,
    },
    i18n,
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_coach::lessons::Topic;
use takeback_records::GameLink;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonsProps {
    pub achievements: Option<Achievements>,
}

#[component]
pub(crate) fn Lessons(LessonsProps { achievements }: &LessonsProps) -> Html {
    let dispatch = use_dispatch();
    let done = achievements.as_ref().map(lessons_done).unwrap_or_default();
    let lesson = |topic: Topic| {
        let is_done = done.contains(&topic);
        html! {
            <li>
                <button type="button" class={classes!(is_done.then_some("done"))} onclick={dispatch.on(open_lesson(topic))}>
                    { i18n::lessons::title(topic) }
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
                <ol>
                    { for Topic::ALL.iter().copied().filter(|topic| topic.is_minesweeper() == is_minesweeper).map(lesson) }
                </ol>
                if is_minesweeper {
                    <Button label={t!("practice-title")} action={Action::open_link(&GameLink::Practice(None))} />
                }
            </section>
        }
    }
}
