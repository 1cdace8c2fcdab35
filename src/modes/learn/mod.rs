//! A lesson: a few exercises, each with one move to find. The answers are data, so only the line that
//! punishes a wrong try needs a worker.

mod factory;
mod mines;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use factory::Factory;

use crate::{
    app::{
        Action, Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::{BoardView, Mark},
        library::Achievements,
        move_list::{MoveList, Navigation},
        notices::{Alert, InputError, Sound},
        stones::{self, OverlayAction},
    },
    store::Settings,
    worker::{Job, Report},
};
use fastrand::Rng;
use mines::MinesAttempt;
use row::RowAttempt;
use std::collections::HashSet;
use takeback_coach::lessons::{Exercises, Feedback, Topic};
use takeback_records::{
    AnyGame,
    game::{Achievement, Key},
    link::Fragment,
};
use takeback_rules::{grid::Point, history::NodeId};

#[derive(Clone, Debug, PartialEq, Eq)]
enum LearnAction {
    Overlay(OverlayAction),
    NextStep,
    ToggleFlagMode,
}

impl ModeAction for LearnAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<LearnMode>() {
            mode.update(self.clone(), context);
        }
        Ok(None)
    }
}

/// The learner's attempt at the exercise on the board.
#[derive(Clone)]
enum Attempt {
    Row(RowAttempt),
    Mines(MinesAttempt),
}

/// What the lesson says of the shown position.
#[derive(Clone, Debug, PartialEq, Eq)]
enum LessonMessage {
    /// A wrong try on this square.
    Wrong(Point, Feedback),
    /// The first press of Hint.
    Tip,
    Answer(Point),
    TakeBackFirst,
}

#[derive(Clone)]
struct LearnMode {
    topic: Topic,
    /// Counted from 0.
    step: usize,
    steps: usize,
    attempt: Attempt,
    message: Option<LessonMessage>,
}

fn open_lesson(topic: Topic) -> Action {
    Action::open_link(&factory::link(topic, 0))
}

fn lessons_done(achievements: &Achievements) -> HashSet<Topic> {
    let topic = |achievement: &Achievement| {
        if let Achievement::Lesson(keyword) = achievement { keyword.parse().ok() } else { None }
    };
    achievements.values().filter_map(topic).collect()
}

fn next_lesson(done: &HashSet<Topic>) -> Option<Topic> {
    Topic::next_to_learn(|topic| done.contains(&topic))
}

impl LearnMode {
    /// A step past the lesson's end gives its last.
    fn new(topic: Topic, step: usize, rng: &mut Rng) -> Self {
        let exercises = topic.exercises();
        let steps = exercises.count();
        let step = step.min(steps - 1);
        let attempt = match exercises {
            Exercises::Row(mut all) => Attempt::Row(RowAttempt::new(all.swap_remove(step), row::pieces(topic))),
            Exercises::Mines(mut all) => Attempt::Mines(MinesAttempt::new(all.swap_remove(step), rng)),
        };
        Self { topic, step, steps, attempt, message: None }
    }

    fn update(&mut self, action: LearnAction, context: &mut Context) {
        match (action, &mut self.attempt) {
            (LearnAction::ToggleFlagMode, Attempt::Mines(attempt)) => attempt.mode.flag_mode = !attempt.mode.flag_mode,
            (LearnAction::Overlay(OverlayAction::Preview(preview)), Attempt::Row(attempt)) => {
                attempt.overlay.preview = preview
            }
            (LearnAction::ToggleFlagMode, Attempt::Row(_)) | (LearnAction::Overlay(_), Attempt::Mines(_)) => {}
            // The second click of a double click must not skip an exercise.
            (LearnAction::NextStep, _) => {
                if self.is_solved() && !self.is_last_step() {
                    *self = Self::new(self.topic, self.step + 1, context.rng);
                }
            }
        }
    }

    /// Whether the board shows a right answer.
    fn is_solved(&self) -> bool {
        match &self.attempt {
            Attempt::Row(attempt) => attempt.is_solved(),
            Attempt::Mines(attempt) => attempt.is_solved(),
        }
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.steps
    }

    fn refuse_if_solved(&self) -> Result<(), InputError> {
        if self.is_solved() { Err(InputError::TaskSolved) } else { Ok(()) }
    }

    fn on_feedback(&mut self, point: Point, feedback: Feedback, context: &mut Context) {
        self.message = match feedback {
            Feedback::Right => None,
            Feedback::TakeBackFirst => Some(LessonMessage::TakeBackFirst),
            wrong => Some(LessonMessage::Wrong(point, wrong)),
        };
        if self.message.is_some() {
            context.notices.play_sound(Sound::Loss);
        } else if self.is_last_step() {
            let key = Key::of_text("lesson").then(self.topic.keyword());
            context.library.save_achievement(key, Some(Achievement::Lesson(self.topic.to_string())));
            context.notices.play_sound(Sound::Win);
        }
    }
}

impl Mode for LearnMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if input.is_move() {
            self.refuse_if_solved()?;
        }
        let judged = match &mut self.attempt {
            Attempt::Row(attempt) => attempt.input(input, context)?,
            Attempt::Mines(attempt) => attempt.input(input, context)?,
        };
        if let Some((point, feedback)) = judged {
            self.on_feedback(point, feedback, context);
        }
        Ok(())
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        match &mut self.attempt {
            Attempt::Row(attempt) => attempt.navigate(navigation, context),
            Attempt::Mines(attempt) => attempt.mode.navigate(navigation, context),
        }
        self.message = None;
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        self.refuse_if_solved()?;
        if let Attempt::Row(attempt) = &mut self.attempt {
            attempt.clear_refutation();
        }
        self.message = match &self.attempt {
            Attempt::Row(_) if self.shown() != NodeId::START => Some(LessonMessage::TakeBackFirst),
            _ if self.message.is_none() => Some(LessonMessage::Tip),
            Attempt::Row(attempt) => attempt.exercise.answers.first().copied().map(LessonMessage::Answer),
            Attempt::Mines(attempt) => attempt.exercise.answers.first().copied().map(LessonMessage::Answer),
        };
        Ok(())
    }

    fn job(&self, lane: Lane, _settings: &Settings) -> Option<Job> {
        let (Lane::Hint, Attempt::Row(attempt)) = (lane, &self.attempt) else { return None };
        attempt.to_refute.as_ref().map(|after| Job::Hint { position: after.into(), win_within: None })
    }

    fn on_report(&mut self, report: Report, _context: &mut Context) -> Result<(), Alert> {
        if let (Report::Hint(hint), Attempt::Row(attempt)) = (report, &mut self.attempt) {
            attempt.show_refutation(&hint.line);
        }
        Ok(())
    }

    fn cancel_job(&mut self, _lane: Lane) {
        if let Attempt::Row(attempt) = &mut self.attempt {
            attempt.clear_refutation();
        }
    }

    fn shown(&self) -> NodeId {
        match &self.attempt {
            Attempt::Row(attempt) => attempt.history.shown(),
            Attempt::Mines(attempt) => attempt.mode.shown(),
        }
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let mut board = match &self.attempt {
            Attempt::Row(attempt) => attempt.draw_board(settings),
            Attempt::Mines(attempt) => attempt.mode.board(settings),
        };
        match &self.message {
            Some(LessonMessage::Wrong(point, feedback)) => {
                board.mark([*point], Mark::WrongTry);
                if let Feedback::Leaves(_, stones) = feedback {
                    board.mark(stones.iter().copied(), Mark::Evidence);
                }
            }
            Some(LessonMessage::Answer(point)) => board.mark([*point], Mark::Suggested),
            Some(LessonMessage::Tip | LessonMessage::TakeBackFirst) | None => {}
        }
        board
    }

    fn move_list(&self) -> MoveList {
        match &self.attempt {
            Attempt::Row(attempt) => attempt.move_list(),
            Attempt::Mines(attempt) => attempt.mode.move_list(),
        }
    }

    fn link(&self) -> Fragment {
        factory::link(self.topic, self.step)
    }

    fn record(&self) -> Option<AnyGame> {
        match &self.attempt {
            Attempt::Row(attempt) => Some(stones::record(&attempt.history)),
            Attempt::Mines(attempt) => attempt.mode.record(),
        }
    }
}
