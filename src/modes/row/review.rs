//! The review of the current line, and its moments as tasks: "find a better move".

use super::{RowAction, RowMode};
use crate::{
    app::{
        Action, Context, Input, Pending,
        notices::{Alert, InputError},
        stones::Preview,
    },
    modes::puzzle::keep_moments,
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
    /// Stops the worker. What an earlier look found stays.
    Cancel,
    Close,
    LookDeeper,
    /// Sets one of a side's moments as the task.
    Learn(Side, usize),
    ShowAnswer,
    ShowRefutation,
    /// Plays on against the computer, from the task's position.
    TryAgain,
    EndTask,
}

#[derive(Clone, PartialEq)]
pub struct Review {
    /// The end of its line.
    end: NodeId,
    pub result: Option<Rc<GameReview>>,
    /// While a worker is on it: the effort, and how many positions are done.
    pub progress: Option<(u8, usize)>,
    /// A closed review still marks the history.
    pub is_open: bool,
}

#[derive(Clone, PartialEq)]
pub struct Task {
    pub moment: Rc<KeyMoment>,
    /// Its place among its side's moments, and how many they are.
    pub number: usize,
    pub count: usize,
    pub stage: Stage,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    Asking,
    Judging(Point),
    Judged(Rc<TryVerdict>),
    /// The better line is on the board.
    Answered,
    /// The line that punishes the move of the game is.
    Refuted,
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        RowAction::Review(action).into()
    }
}

impl RowMode {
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

    /// A review is only ever shown over the line that it is of.
    pub(super) fn keep_review_current(&mut self) {
        let history = &self.game.history;
        let end = history.end();
        if self.review.as_ref().is_some_and(|review| review.end == end) {
            return;
        }
        let json = history.note(end).and_then(|note| note.attachments.get(ATTACHMENT));
        let saved = json.and_then(|json| serde_json::from_str::<GameReview>(json).ok());
        let fitting = saved.filter(|saved| saved.chances.len() == history.ply(end) + 1);
        self.review = fitting.map(|saved| Review { end, result: Some(Rc::new(saved)), progress: None, is_open: false });
        self.task = None;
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
                self.end_task();
            }
            ReviewAction::LookDeeper => {
                if let Some(Review { result: Some(result), progress, .. }) = &mut self.review {
                    *progress = Some((GameReview::MAX_EFFORT.min(result.effort.saturating_add(1)), 0));
                }
            }
            ReviewAction::Learn(side, number) => self.set_task(side, number),
            ReviewAction::ShowAnswer => self.answer_task(Stage::Answered, |moment| moment.better.clone()),
            ReviewAction::ShowRefutation => {
                self.answer_task(Stage::Refuted, |moment| [&[moment.played], &moment.refutation[..]].concat())
            }
            ReviewAction::TryAgain => self.retry_against_computer(context),
            ReviewAction::EndTask => self.end_task(),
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

    pub(super) fn take_review_report(&mut self, report: Report, context: &mut Context) {
        if let Report::Review(result) = &report {
            self.keep_puzzles_of(result, context);
        }
        match (report, &mut self.review, &mut self.task) {
            (Report::ReviewProgress { done }, Some(Review { progress: Some((_, so_far)), .. }), _) => *so_far = done,
            (Report::Review(result), Some(review), _) => {
                let json = serde_json::to_string(&result).unwrap_or_default();
                self.game.history.edit_note(review.end, |note| drop(note.attachments.insert(ATTACHMENT.into(), json)));
                review.result = Some(Rc::new(result));
                review.progress = None;
            }
            (Report::TryVerdict(verdict), _, Some(task)) => {
                self.overlay.preview = Preview::whole([verdict.point].into_iter().chain(verdict.refutation.clone()));
                task.stage = Stage::Judged(Rc::new(verdict));
            }
            _ => {}
        }
    }

    fn keep_puzzles_of(&self, review: &GameReview, context: &mut Context) {
        for side in [Side::First, Side::Second] {
            if self.game.state.options.players[self.seat_at_the_end(side)] == Player::Human {
                keep_moments(review, &self.game.history, side, context);
            }
        }
    }

    fn set_task(&mut self, side: Side, number: usize) {
        let Some(result) = self.review.as_ref().and_then(|review| review.result.clone()) else { return };
        let moments = result.moments_of(side);
        let before = |moment: &KeyMoment| self.game.history.line().nth(moment.ply.checked_sub(1)?);
        if let Some((moment, before)) = moments.get(number).and_then(|moment| Some((moment, before(moment)?))) {
            self.game.history.jump(before);
            self.travelled();
            self.task =
                Some(Task { moment: Rc::new(moment.clone()), number, count: moments.len(), stage: Stage::Asking });
        }
    }

    fn end_task(&mut self) {
        self.task = None;
        self.overlay.preview = None;
    }

    fn answer_task(&mut self, stage: Stage, line: impl FnOnce(&KeyMoment) -> Vec<Point>) {
        if let Some(task) = &mut self.task {
            task.stage = stage;
            self.overlay.hint = Pending::Idle;
            self.overlay.preview = Preview::whole(line(&task.moment));
        }
    }

    /// A try is judged, and goes into no history.
    pub(super) fn try_in_task(&mut self, input: Input, settings: &Settings) -> Result<(), Alert> {
        let point = self.overlay.square_played(input, self.game.position(), settings)?;
        let Some(task) = &mut self.task else { return Ok(()) };
        if let Some(point) = point {
            self.game.position().place(point)?;
            task.stage = Stage::Judging(point);
            self.overlay.hint = Pending::Idle;
            self.overlay.preview = Preview::whole([point]);
        } else if self.overlay.preview.is_none() && !matches!(task.stage, Stage::Answered | Stage::Refuted) {
            task.stage = Stage::Asking;
        }
        Ok(())
    }

    pub(super) fn task_job(&self) -> Option<Job> {
        let Task { moment, stage: Stage::Judging(point), .. } = self.task.as_ref()? else { return None };
        Some(Job::JudgeTry {
            position: self.game.position().into(),
            moment: Box::new(KeyMoment::clone(moment)),
            point: *point,
        })
    }
}
