//! A lesson: a few positions, each with one move to find. The answers are data, so it needs no worker.

mod kind;
mod minefield;
mod stones;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;

use crate::{
    app::{
        Action, Context, Input, Mode, ModeAction, Switch,
        board_view::{BoardView, Mark},
        library::Achievements,
        notices::{Alert, InputError, Sound},
        timeline::{Navigation, Timeline},
    },
    store::Settings,
};
use fastrand::Rng;
pub use kind::Kind;
use minefield::MinefieldTask;
use std::collections::HashSet;
use stones::StonesTask;
use takeback_coach::lessons::{Exercises, Feedback, Topic};
use takeback_records::{
    Play,
    game::{Achievement, Key},
    link::Fragment,
};
use takeback_rules::{grid::Point, history::NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    NextStep,
    ToggleFlagMode,
}

impl ModeAction for LearnAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<LearnMode>() {
            mode.update(*self, context)?;
        }
        Ok(None)
    }
}

/// One position of a lesson, on the board.
#[derive(Clone)]
pub enum Task {
    Stones(StonesTask),
    Minefield(MinefieldTask),
}

/// What the lesson says of the shown position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// To a try on this square.
    Wrong(Point, Feedback),
    Answer(Point),
    TakeBackFirst,
}

#[derive(Clone)]
pub struct LearnMode {
    pub topic: Topic,
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
    pub task: Task,
    pub reply: Option<Reply>,
}

pub fn open_lesson(topic: Topic) -> Action {
    Action::open_link(&kind::link(topic, 0))
}

pub fn lessons_done(achievements: &Achievements) -> HashSet<Topic> {
    let topic = |achievement: &Achievement| {
        if let Achievement::Lesson(keyword) = achievement { keyword.parse().ok() } else { None }
    };
    achievements.values().filter_map(topic).collect()
}

impl LearnMode {
    /// A step past the lesson's end gives its last.
    pub fn new(topic: Topic, step: usize, rng: &mut Rng) -> Self {
        let exercises = topic.exercises();
        let steps = exercises.count();
        let step = step.min(steps - 1);
        let task = match exercises {
            Exercises::Row(mut all) => Task::Stones(StonesTask::new(all.swap_remove(step))),
            Exercises::Mines(mut all) => Task::Minefield(MinefieldTask::new(all.swap_remove(step), rng)),
        };
        Self { topic, step, steps, task, reply: None }
    }

    pub fn update(&mut self, action: LearnAction, context: &mut Context) -> Result<(), Alert> {
        match (action, &mut self.task) {
            (LearnAction::ToggleFlagMode, Task::Minefield(task)) => task.field.flag_mode = !task.field.flag_mode,
            (LearnAction::ToggleFlagMode, Task::Stones(_)) => {}
            // The second click of a double one must not skip a position.
            (LearnAction::NextStep, _) => {
                if self.is_solved() && !self.is_last_step() {
                    *self = Self::new(self.topic, self.step + 1, context.rng);
                }
            }
        }
        Ok(())
    }

    /// Whether the board shows a right answer.
    pub fn is_solved(&self) -> bool {
        match &self.task {
            Task::Stones(task) => task.is_solved(),
            Task::Minefield(task) => task.is_solved(),
        }
    }

    pub fn is_last_step(&self) -> bool {
        self.step + 1 == self.steps
    }

    fn refuse_if_solved(&self) -> Result<(), InputError> {
        if self.is_solved() { Err(InputError::TaskSolved) } else { Ok(()) }
    }

    fn reply_to(&mut self, point: Point, feedback: Feedback, context: &mut Context) {
        self.reply = match feedback {
            Feedback::Right => None,
            Feedback::TakeBackFirst => Some(Reply::TakeBackFirst),
            wrong => Some(Reply::Wrong(point, wrong)),
        };
        if self.reply.is_some() {
            context.notices.sound(Sound::Loss);
        } else if self.is_last_step() {
            let key = Key::of_text("lesson").then(self.topic.keyword());
            context.library.achieve(key, Some(Achievement::Lesson(self.topic.to_string())));
            context.notices.sound(Sound::Win);
        }
    }
}

impl Mode for LearnMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if input.is_a_move() {
            self.refuse_if_solved()?;
        }
        let judged = match &mut self.task {
            Task::Stones(task) => task.input(input, context)?,
            Task::Minefield(task) => task.input(input, context)?,
        };
        if let Some((point, feedback)) = judged {
            self.reply_to(point, feedback, context);
        }
        Ok(())
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        match &mut self.task {
            Task::Stones(task) => task.navigate(navigation, context),
            Task::Minefield(task) => task.field.navigate(navigation, context),
        }
        self.reply = None;
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        self.refuse_if_solved()?;
        self.reply = match &self.task {
            Task::Stones(_) if self.shown() != NodeId::START => Some(Reply::TakeBackFirst),
            Task::Stones(task) => task.exercise.answers.first().copied().map(Reply::Answer),
            Task::Minefield(task) => task.exercise.answers.first().copied().map(Reply::Answer),
        };
        Ok(())
    }

    fn shown(&self) -> NodeId {
        match &self.task {
            Task::Stones(task) => task.history.shown(),
            Task::Minefield(task) => task.field.shown(),
        }
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let mut board = match &self.task {
            Task::Stones(task) => task.draw(settings),
            Task::Minefield(task) => task.field.board(settings),
        };
        match &self.reply {
            Some(Reply::Wrong(point, feedback)) => {
                board.mark([*point], Mark::WrongTry);
                if let Feedback::Leaves(_, stones) = feedback {
                    board.mark(stones.iter().copied(), Mark::Basis);
                }
            }
            Some(Reply::Answer(point)) => board.mark([*point], Mark::Advised),
            Some(Reply::TakeBackFirst) | None => {}
        }
        board
    }

    fn timeline(&self) -> Timeline {
        match &self.task {
            Task::Stones(task) => task.timeline(),
            Task::Minefield(task) => task.field.timeline(),
        }
    }

    fn link(&self) -> Fragment {
        kind::link(self.topic, self.step)
    }

    fn record(&self) -> Option<Play> {
        match &self.task {
            Task::Stones(task) => Some(crate::app::stones::record(&task.history)),
            Task::Minefield(task) => task.field.record(),
        }
    }
}
