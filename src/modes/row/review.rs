//! The review of the current line, and its key moments as exercises: "find a better move".

use super::{RowAction, RowMode};
use crate::{
    app::{
        Action, Context, Input, Pending,
        notices::{Alert, InputError},
        stones::Preview,
    },
    modes::puzzle::save_own_puzzles,
    store::Settings,
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_coach::{GameReview, KeyMoment, TryVerdict};
use takeback_records::settings::Player;
use takeback_rules::{grid::Point, history::NodeId, row::Side};

/// A review is saved under this name, on the last node of its line.
const ATTACHMENT: &str = "review";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Open,
    /// Stops the worker. The result of an earlier, shallower review stays.
    Cancel,
    Close,
    LookDeeper,
    /// Starts the exercise for one of a side's key moments, by its index.
    StartExercise(Side, usize),
    ShowAnswer,
    ShowRefutation,
    /// Plays on against the computer, from the exercise's position.
    TryAgain,
    EndExercise,
}

#[derive(Clone, PartialEq)]
pub struct Review {
    /// The last node of the reviewed line.
    end: NodeId,
    pub result: Option<Rc<GameReview>>,
    /// While a worker is reviewing: the effort, and how many positions are done.
    pub progress: Option<(u8, usize)>,
    /// A closed review still marks the history.
    pub is_open: bool,
}

#[derive(Clone, PartialEq)]
pub struct ReviewExercise {
    pub moment: Rc<KeyMoment>,
    /// The moment's index among its side's moments, and how many those are.
    pub index: usize,
    pub count: usize,
    pub stage: ExerciseStage,
}

#[derive(Clone, PartialEq)]
pub enum ExerciseStage {
    Asking,
    Judging(Point),
    Judged(Rc<TryVerdict>),
    /// The better line is on the board.
    Answered,
    /// The line that punishes the game's move is on the board.
    Refuted,
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        RowAction::Review(action).into()
    }
}

impl RowMode {
    pub fn is_review_open(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.is_open)
    }

    /// The sides that a review coaches: people's, the loser's first.
    pub fn learners(&self) -> Vec<Side> {
        let history = &self.game.history;
        let winner = history.position_at(history.end()).winner();
        let mut sides = winner.map_or(vec![Side::First, Side::Second], |winner| vec![!winner, winner]);
        if let Some((human, _)) = self.game.state.options.players.human_against_computer() {
            sides.retain(|&side| self.seat_at_the_end(side) == human);
        }
        sides
    }

    /// When the current line changes, swaps the review for the one that is saved with the new line, if any.
    pub(super) fn sync_review(&mut self) {
        let history = &self.game.history;
        let end = history.end();
        if self.review.as_ref().is_some_and(|review| review.end == end) {
            return;
        }
        let json = history.note(end).and_then(|note| note.attachments.get(ATTACHMENT));
        let saved = json.and_then(|json| serde_json::from_str(json).ok()).map(GameReview::checked_against_chances);
        let fitting = saved.filter(|saved| saved.chances.len() == history.ply(end) + 1);
        self.review = fitting.map(|saved| Review { end, result: Some(Rc::new(saved)), progress: None, is_open: false });
        self.exercise = None;
    }

    pub(super) fn update_review(&mut self, action: ReviewAction, context: &mut Context) -> Result<(), Alert> {
        match action {
            ReviewAction::Open => self.open_review()?,
            ReviewAction::Cancel => {
                let earlier = self.review.take().filter(|review| review.result.is_some());
                self.review = earlier.map(|review| Review { progress: None, ..review });
            }
            ReviewAction::Close => {
                self.review = self.review.take().map(|review| Review { is_open: false, ..review });
                self.end_exercise();
            }
            ReviewAction::LookDeeper => {
                if let Some(Review { result: Some(result), progress, .. }) = &mut self.review {
                    *progress = Some((GameReview::MAX_EFFORT.min(result.effort.saturating_add(1)), 0));
                }
            }
            ReviewAction::StartExercise(side, index) => self.start_exercise(side, index),
            ReviewAction::ShowAnswer => self.answer_exercise(ExerciseStage::Answered, |moment| moment.better.clone()),
            ReviewAction::ShowRefutation => self
                .answer_exercise(ExerciseStage::Refuted, |moment| [&[moment.played], &moment.refutation[..]].concat()),
            ReviewAction::TryAgain => self.retry_against_computer(context),
            ReviewAction::EndExercise => self.end_exercise(),
        }
        Ok(())
    }

    fn open_review(&mut self) -> Result<(), Alert> {
        if !self.game.history.has_moves() {
            return Err(InputError::NothingToReview.into());
        }
        let end = self.game.history.end();
        self.review.get_or_insert(Review { end, result: None, progress: Some((0, 0)), is_open: true }).is_open = true;
        self.game.note_hint();
        Ok(())
    }

    pub(super) fn review_job(&self) -> Option<Job> {
        let (effort, _) = self.review.as_ref()?.progress?;
        let history = &self.game.history;
        Some(Job::Review {
            start: history.position_at(NodeId::START).into(),
            moves: history.moves().copied().collect(),
            dealt: self.game.dealt_in_line(),
            effort,
        })
    }

    pub(super) fn on_review_report(&mut self, report: Report, context: &mut Context) {
        if let Report::Review(result) = &report {
            self.save_puzzles_of(result, context);
        }
        match (report, &mut self.review, &mut self.exercise) {
            (Report::ReviewProgress { done }, Some(Review { progress: Some((_, so_far)), .. }), _) => *so_far = done,
            (Report::Review(result), Some(review), _) => {
                let json = serde_json::to_string(&result).unwrap_or_default();
                self.game.history.edit_note(review.end, |note| drop(note.attachments.insert(ATTACHMENT.into(), json)));
                review.result = Some(Rc::new(result));
                review.progress = None;
            }
            (Report::TryVerdict(verdict), _, Some(exercise)) => {
                self.overlay.preview = Preview::whole([verdict.point].into_iter().chain(verdict.refutation.clone()));
                exercise.stage = ExerciseStage::Judged(Rc::new(verdict));
            }
            _ => {}
        }
    }

    fn save_puzzles_of(&self, review: &GameReview, context: &mut Context) {
        for side in [Side::First, Side::Second] {
            if self.game.state.options.players[self.seat_at_the_end(side)] == Player::Human {
                save_own_puzzles(review, &self.game.history, side, context);
            }
        }
    }

    fn start_exercise(&mut self, side: Side, index: usize) {
        let Some(result) = self.review.as_ref().and_then(|review| review.result.clone()) else { return };
        let moments = result.moments_of(side);
        let before = |moment: &KeyMoment| self.game.history.line().nth(moment.ply.checked_sub(1)?);
        if let Some((moment, before)) = moments.get(index).and_then(|moment| Some((moment, before(moment)?))) {
            self.game.history.jump(before);
            self.on_jump();
            self.exercise = Some(ReviewExercise {
                moment: Rc::new(moment.clone()),
                index,
                count: moments.len(),
                stage: ExerciseStage::Asking,
            });
        }
    }

    fn end_exercise(&mut self) {
        self.exercise = None;
        self.overlay.preview = None;
    }

    fn answer_exercise(&mut self, stage: ExerciseStage, line: impl FnOnce(&KeyMoment) -> Vec<Point>) {
        if let Some(exercise) = &mut self.exercise {
            exercise.stage = stage;
            self.overlay.hint = Pending::Idle;
            self.overlay.preview = Preview::whole(line(&exercise.moment));
        }
    }

    /// A tried move is judged, but not added to the history.
    pub(super) fn on_exercise_input(&mut self, input: Input, settings: &Settings) -> Result<(), Alert> {
        let point = self.overlay.square_played(input, self.game.position(), settings)?;
        let Some(exercise) = &mut self.exercise else { return Ok(()) };
        if let Some(point) = point {
            self.game.position().place(point)?;
            exercise.stage = ExerciseStage::Judging(point);
            self.overlay.hint = Pending::Idle;
            self.overlay.preview = Preview::whole([point]);
        } else if self.overlay.preview.is_none()
            && !matches!(exercise.stage, ExerciseStage::Answered | ExerciseStage::Refuted)
        {
            exercise.stage = ExerciseStage::Asking;
        }
        Ok(())
    }

    pub(super) fn exercise_job(&self) -> Option<Job> {
        let ReviewExercise { moment, stage: ExerciseStage::Judging(point), .. } = self.exercise.as_ref()? else {
            return None;
        };
        Some(Job::JudgeTry {
            position: self.game.position().into(),
            moment: Box::new(KeyMoment::clone(moment)),
            point: *point,
        })
    }
}
