//! The review of the current line: making it, saving it, and going through its highlights.

use super::{ExerciseStage, ReviewExercise, RowAction, RowMode};
use crate::{
    app::{
        Action, Context,
        notices::{Alert, InputError},
    },
    modes::puzzle::save_own_puzzles,
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_coach::{GameReview, Highlight, Performance};
use takeback_records::{game::Ending, settings::Player};
use takeback_rules::{
    history::NodeId,
    row::{Move, Position, Side},
};

/// A review is saved under this name, on the last node of its line.
const ATTACHMENT: &str = "review";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Open,
    /// Stops the worker. The result of an earlier, shallower review stays.
    Cancel,
    Close,
    LookDeeper,
    ShowSummary,
    /// Shows a highlight, by its index.
    Show(usize),
    ShowAnswer,
    ShowRefutation,
    /// Plays on against the computer, from the exercise's position and the right try, if there was one.
    PlayOn,
    /// Goes back to the highlight that was played on from.
    Resume,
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
    /// The learners' highlights. Like `accuracies`, they are worked out as the review opens.
    pub highlights: Vec<Rc<Highlight>>,
    pub accuracies: Vec<(Side, u8)>,
}

impl Review {
    fn new(end: NodeId, result: Option<GameReview>) -> Self {
        let progress = result.is_none().then_some((0, 0));
        Self { end, result: result.map(Rc::new), progress, is_open: false, highlights: vec![], accuracies: vec![] }
    }
}

/// Where a review was left to play on.
#[derive(Clone, Copy)]
pub struct ReviewPlace {
    end: NodeId,
    index: usize,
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

    pub(super) fn can_resume_review(&self) -> bool {
        self.review_left_at.is_some_and(|place| self.game.history.contains(place.end))
    }

    /// How the current line ends, on the board or off it.
    pub(super) fn line_ending(&self) -> Option<Ending> {
        self.game.ending_at(self.game.history.end())
    }

    /// The side of the one person who played the computer. The review calls that side "you".
    pub(super) fn lone_learner(&self) -> Option<Side> {
        let players = self.game.players_on_record(self.game.history.end()).unwrap_or(self.players());
        let (human, _) = players.human_against_computer()?;
        Side::ALL.iter().copied().find(|&side| self.seat_at_the_end(side) == human)
    }

    /// The sides that a review coaches, the loser's first.
    pub(super) fn learners(&self) -> Vec<Side> {
        let proved_winner = self.review.as_ref().and_then(|review| review.result.as_ref()?.winner);
        let winner = self.line_ending().map_or(proved_winner, |ending| ending.winner);
        let first = winner.map_or(Side::First, |winner| !winner);
        self.lone_learner().map_or(vec![first, !first], |side| vec![side])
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
        self.review = fitting.map(|saved| Review::new(end, Some(saved)));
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
                self.end_exercise();
                self.set_review_open(false);
            }
            ReviewAction::LookDeeper => {
                if let Some(Review { result: Some(result), progress, .. }) = &mut self.review {
                    *progress = Some((GameReview::MAX_EFFORT.min(result.effort.saturating_add(1)), 0));
                }
            }
            ReviewAction::ShowSummary => self.end_exercise(),
            ReviewAction::Show(index) => self.start_exercise(index),
            ReviewAction::ShowAnswer => self.set_exercise_stage(ExerciseStage::Answered),
            ReviewAction::ShowRefutation => self.set_exercise_stage(ExerciseStage::Refuted),
            ReviewAction::PlayOn => self.play_on(context)?,
            ReviewAction::Resume => self.resume_review()?,
        }
        Ok(())
    }

    fn open_review(&mut self) -> Result<(), Alert> {
        if !self.game.history.has_moves() {
            return Err(InputError::NothingToReview.into());
        }
        self.review.get_or_insert(Review::new(self.game.history.end(), None));
        self.review_left_at = None;
        self.set_review_open(true);
        self.find_highlights();
        self.game.note_hint();
        Ok(())
    }

    fn set_review_open(&mut self, is_open: bool) {
        if let Some(review) = &mut self.review {
            review.is_open = is_open;
        }
    }

    fn find_highlights(&mut self) {
        let (history, learners, dealt) = (&self.game.history, self.learners(), self.game.dealt_in_line());
        let Some(Review { result: Some(result), highlights, accuracies, .. }) = &mut self.review else { return };
        let positions: Vec<Position> = history.line().map(|id| history.position_at(id).clone()).collect();
        (*highlights, *accuracies) = Default::default();
        for side in learners {
            let performance = Performance::new(result, &positions, dealt, side);
            highlights.extend(performance.highlights().into_iter().map(Rc::new));
            accuracies.extend(performance.accuracy().map(|accuracy| (side, accuracy)));
        }
    }

    /// Goes back to the end of the game, where the review was opened.
    fn end_exercise(&mut self) {
        if self.exercise.is_some() {
            let end = self.game.history.end();
            self.game.history.jump(end);
            self.on_jump();
        }
    }

    pub(super) fn play_on(&mut self, context: &mut Context) -> Result<(), Alert> {
        let found = self.exercise.as_ref().and_then(ReviewExercise::found);
        let end = self.game.history.end();
        self.review_left_at = self.exercise.as_ref().map(|exercise| ReviewPlace { end, index: exercise.index });
        self.set_review_open(false);
        self.retry_against_computer(context);
        found.map_or(Ok(()), |point| self.play(Move::Place(point), None, context))
    }

    fn resume_review(&mut self) -> Result<(), Alert> {
        let Some(place) = self.review_left_at.filter(|_| self.can_resume_review()) else { return Ok(()) };
        self.retry_players = None;
        self.game.history.jump(place.end);
        self.on_jump();
        self.sync_review();
        self.open_review()?;
        self.start_exercise(place.index);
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
        match (report, &mut self.review) {
            (Report::ReviewProgress { done }, Some(Review { progress: Some((_, so_far)), .. })) => *so_far = done,
            (Report::Review(result), Some(review)) => {
                let json = serde_json::to_string(&result).unwrap_or_default();
                self.game.history.edit_note(review.end, |note| drop(note.attachments.insert(ATTACHMENT.into(), json)));
                review.result = Some(Rc::new(result));
                review.progress = None;
                self.find_highlights();
            }
            (Report::TryVerdict(verdict), _) => self.set_exercise_stage(ExerciseStage::Judged(Rc::new(verdict))),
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
}
