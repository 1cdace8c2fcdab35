//! The ways into a lesson.

use super::{LearnMode, lessons_done, next_lesson, text, view::LessonsSheet};
use crate::{
    app::{Context, Dialog, HomeSections, LinkedGame, Mode, ModeFactory, SharedState, notices::Alert},
    ui::controls::{Button, Tile},
};
use takeback_coach::lessons::Topic;
use takeback_records::link::{Fragment, LinkError};
use yew::prelude::*;

const ROUTE: &str = "learn";

/// `step` is counted from 0, and in the link from 1.
pub fn link(topic: Topic, step: usize) -> Fragment {
    Fragment::new(ROUTE).with("lesson", topic).with_some("step", (step > 0).then_some(step + 1))
}

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &[ROUTE]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let step = link.number("step")?.map_or(0, |step| step.saturating_sub(1));
        let topic = link.get("lesson").map_err(LinkError::from)?.unwrap_or(Topic::Five);
        Ok(Box::new(LearnMode::new(topic, step, context.rng)))
    }

    fn home(&self, page: SharedState) -> HomeSections {
        let done = page.library.achievements.as_ref().map(lessons_done);
        let detail = done.map(|done| AttrValue::from(text::next_lesson(next_lesson(&done))));
        HomeSections {
            tiles: html! { <Tile title={t!("learn")} {detail} action={Dialog::from(LessonsSheet)} /> },
            ..HomeSections::default()
        }
    }

    fn header_button(&self) -> Option<Html> {
        Some(html! { <Button label={t!("learn")} action={Dialog::from(LessonsSheet)} /> })
    }
}
