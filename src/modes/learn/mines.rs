//! An attempt at a Minesweeper exercise. It holds a real game, so that every click and gesture means the same.

use crate::{
    app::{Context, Input, Mode, notices::Alert},
    modes::mines::MinesMode,
    store::MinesControls,
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_coach::lessons::{Feedback, MinesExercise};
use takeback_mines::SquareState;
use takeback_records::game::{Key, MinesGame, MinesState};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
};

#[derive(Clone)]
pub struct MinesAttempt {
    pub exercise: Rc<MinesExercise>,
    pub mode: Box<MinesMode>,
}

impl MinesAttempt {
    pub(super) fn new(exercise: MinesExercise, rng: &mut Rng) -> Self {
        let state = MinesState { fixed: exercise.start.layout().cloned(), ..MinesState::new(exercise.field) };
        let game = MinesGame::with_history(Key::START, state, History::new(exercise.start.clone()));
        Self { exercise: Rc::new(exercise), mode: Box::new(MinesMode::new(game, rng)) }
    }

    /// Only a right answer gets into the history.
    pub(super) fn is_solved(&self) -> bool {
        self.mode.shown() != NodeId::START
    }

    /// Returns the square that was tried and the feedback on it, if the input amounts to a try.
    pub(super) fn input(&mut self, input: Input, context: &mut Context) -> Result<Option<(Point, Feedback)>, Alert> {
        // A game says nothing of a chord that lacks its flags, but a lesson should.
        let chorded = match input {
            Input::Click(point) | Input::Tap(point) | Input::Chord(point) => {
                Some(point).filter(|&at| self.is_number(at))
            }
            _ => None,
        };
        if self.is_solved() {
            return Ok(None);
        }
        let mut tried = self.mode.clone();
        // A lesson teaches the usual controls, and may need a flag or a chord.
        tried.on_input(input, MinesControls::default(), context)?;
        let history = &tried.game.history;
        let played = history.move_to(history.shown());
        let judged = played.map(|played| (played.point(), self.exercise.judge(played)));
        match judged {
            None | Some((_, Feedback::Right)) => self.mode = tried,
            Some(_) => self.mode.overlay = Default::default(),
        }
        Ok(judged.or(chorded.map(|point| (point, Feedback::NoChord(point)))))
    }

    fn is_number(&self, point: Point) -> bool {
        let start = &self.exercise.start;
        start.size().contains(point) && matches!(start.state_at(point), SquareState::Number(1..))
    }
}
