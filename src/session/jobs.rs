//! What the workers should be doing for a session, and what it makes of their replies.
//!
//! A job is a function of the state. When the state no longer asks for it, the page stops that worker,
//! so a jump or a new game drops a pending reply with no bookkeeping.

use super::{Asked, Preview, Session, Sheet, UploadStage};
use crate::{
    coach::puzzle::Judgement,
    game::{MinesGame, Play, RowGame},
    mines::Outcome,
    worker::{Reply, Request, Sketch},
};
use std::rc::Rc;

/// Jobs in different lanes run side by side, so that coaching never slows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Play,
    Hint,
    Analysis,
    Review,
    Reading,
}

impl Lane {
    pub const ALL: [Self; 5] = [Self::Play, Self::Hint, Self::Analysis, Self::Review, Self::Reading];
}

/// The master's time when asked to move before it has any move to offer.
const HURRIED_MILLISECONDS: u32 = 20;

impl Session {
    pub fn job(&self, lane: Lane) -> Option<Rc<Request>> {
        let request = match (lane, &self.game.play) {
            _ if self.failure.is_some() => None,
            (Lane::Review, _) => {
                return self
                    .review
                    .as_ref()
                    .filter(|review| review.result.is_none())
                    .map(|review| review.request.clone());
            }
            (Lane::Reading, _) => self.reading_job(),
            (_, Play::Row(game)) => self.row_job(lane, game),
            (_, Play::Mines(game)) => self.mines_job(lane, game),
        };
        request.map(Rc::new)
    }

    /// Whether the move just played in a puzzle is waiting for its verdict.
    pub fn is_judging(&self) -> bool {
        let defender_is_next = |game: &RowGame| {
            game.puzzle.is_some() && game.position().turn() != game.start().turn() && !game.position().is_over()
        };
        self.row().is_some_and(defender_is_next) && !self.waiting && self.aids.wrong.is_none()
    }

    fn reading_job(&self) -> Option<Request> {
        match self.upload.as_ref().filter(|upload| upload.stage == UploadStage::Reading) {
            Some(upload) => {
                Some(Request::ReadFile { upload: upload.number, game: upload.game, overrides: upload.overrides })
            }
            None => {
                let is_puzzling =
                    self.wants_next_puzzle || self.sheet == Some(Sheet::Puzzles) || self.puzzle_moves_left().is_some();
                (is_puzzling && self.puzzles.is_none()).then_some(Request::Puzzles)
            }
        }
    }

    fn row_job(&self, lane: Lane, game: &RowGame) -> Option<Request> {
        let (position, seed) = (|| Sketch::of(game, game.position()), self.seed);
        let milliseconds = if self.aids.hurried { HURRIED_MILLISECONDS } else { self.preferences.think_milliseconds };
        match lane {
            Lane::Play if self.wants_opening => Some(Request::Opening { rules: game.settings.rules, seed }),
            Lane::Play if self.is_judging() => {
                Some(Request::Judge { position: position(), moves_left: self.puzzle_moves_left()? })
            }
            Lane::Play => {
                self.thinker().map(|level| Request::Think { position: position(), level, milliseconds, seed })
            }
            Lane::Hint if self.aids.advice == Asked::Waiting => {
                Some(Request::Advise { position: position(), win_within: self.puzzle_moves_left() })
            }
            Lane::Analysis if self.analysing && !self.aids.analysed && self.thinker().is_none() => {
                Some(Request::Analyse(position()))
            }
            _ => None,
        }
    }

    fn mines_job(&self, lane: Lane, game: &MinesGame) -> Option<Request> {
        let position = game.position();
        match (lane, position.outcome(), &self.aids.lesson) {
            (Lane::Play, ..) => {
                self.queued.first().map(|&(_, start)| Request::Deal { field: game.field, start, seed: self.seed })
            }
            (Lane::Hint, None, Asked::Waiting) => {
                Some(Request::MinesHint { view: position.view(), flags: position.flags() })
            }
            (Lane::Hint, Some(Outcome::Lost(hit)), Asked::No) => Some(Request::PostMortem {
                view: game.history.position_at(game.history.parent(game.history.shown())?).view(),
                hit,
            }),
            (Lane::Analysis, None, _) if self.analysing && !self.aids.analysed => Some(Request::Odds(position.view())),
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, lane: Lane, reply: Reply, now: u64) -> Result<(), String> {
        self.aids.analysed |= lane == Lane::Analysis && reply.is_final();
        match reply {
            Reply::BestSoFar(point) => self.aids.best_so_far = Some(point),
            Reply::Move(point) => self.place(point, self.thinker()).inspect_err(|_| self.waiting = true)?,
            Reply::Opening(moves) => {
                if let Play::Row(game) = &mut self.game.play {
                    game.opening = moves.len();
                }
                moves.into_iter().try_for_each(|point| self.place(point, None))?
            }
            Reply::Advice(advice) => self.aids.advice = Asked::Answered(Rc::new(advice)),
            Reply::Deepening(analysis) | Reply::Analysis(analysis) => self.aids.analysis = Some(Rc::new(analysis)),
            Reply::Reviewed { done } => self.review.iter_mut().for_each(|review| review.done = done),
            Reply::Review(result) => {
                self.review.iter_mut().zip([result]).for_each(|(review, result)| review.result = Some(Rc::new(result)))
            }
            Reply::Puzzles(puzzles) => {
                self.puzzles = Some(puzzles.into());
                self.open_next_puzzle(now);
            }
            Reply::Judgement(Judgement::Right { defence }) => self.place(defence, None)?,
            Reply::Judgement(Judgement::Wrong { text, refutation }) => {
                self.aids.wrong = Some(text);
                self.aids.preview = (!refutation.is_empty()).then_some(Preview { line: refutation, shown: 1 });
            }
            Reply::Dealt(layout) => self.take_deal(layout, now)?,
            Reply::Lesson(lesson) => self.aids.lesson = Asked::Answered(Rc::new(lesson)),
            Reply::Odds(odds) => self.odds = Some(odds.into()),
            Reply::File(outcome) => self.take_file(outcome, now)?,
            Reply::Bench { .. } => {}
            Reply::Refused(reason) => {
                self.give_up(lane);
                return Err(reason);
            }
        }
        Ok(())
    }

    /// Stops asking for what a lane has refused.
    fn give_up(&mut self, lane: Lane) {
        match lane {
            Lane::Play => {
                self.aids.undealt = !std::mem::take(&mut self.queued).is_empty();
                self.waiting = !std::mem::take(&mut self.wants_opening);
            }
            Lane::Hint => (self.aids.advice, self.aids.lesson) = (Asked::No, Asked::Answered(Rc::default())),
            Lane::Analysis => self.odds = None,
            Lane::Review => self.review = None,
            Lane::Reading => self.give_up_on_file(),
        }
    }
}
