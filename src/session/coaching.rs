//! Hints, analysis, review and puzzles: what has been asked for, and what has come back.

use super::{Coaching, Session, Travel};
use crate::{
    coach::{Advice, Analysis, Remark, Review, puzzle::Puzzle},
    game::{Help, Play},
    grid::Point,
    history::NodeId,
    mines::hint::Lesson,
    record::link::Link,
    settings::Player,
    worker::{Request, Sketch},
};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Asked<T> {
    #[default]
    No,
    Waiting,
    Answered(T),
}

impl<T> Asked<T> {
    pub fn answer(&self) -> Option<&T> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }
}

/// A line laid over the shown position, which is not in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub line: Vec<Point>,
    pub shown: usize,
}

#[derive(Clone, Default)]
pub struct Aids {
    /// The square that is being typed, or that a first tap aimed at.
    pub aim: Option<Point>,
    pub tapped: bool,
    pub pressed: Option<Point>,
    pub advice: Asked<Rc<Advice>>,
    /// Minesweeper's hint, or its verdict on a loss.
    pub lesson: Asked<Rc<Lesson>>,
    pub analysis: Option<Rc<Analysis>>,
    /// Whether the analysis, or the odds, are finished for this position.
    pub analysed: bool,
    pub preview: Option<Preview>,
    /// Why the move just played does not solve the puzzle.
    pub wrong: Option<String>,
    /// No board without a guess was found, so the player is offered an easier one.
    pub undealt: bool,
    pub(super) best_so_far: Option<Point>,
    pub(super) hurried: bool,
}

#[derive(Clone)]
pub struct Reviewing {
    /// The positions of the line under review.
    pub line: Rc<[NodeId]>,
    pub done: usize,
    pub result: Option<Rc<Review>>,
    /// Kept, so that playing on does not restart it.
    pub(super) request: Rc<Request>,
}

impl Reviewing {
    /// What was said of the move that leads to this position.
    pub fn remark(&self, id: NodeId) -> Option<&Remark> {
        self.result.as_ref()?.remarks.iter().find(|remark| self.line.get(remark.ply) == Some(&id))
    }
}

impl Session {
    pub(super) fn coach(&mut self, coaching: Coaching, now: u64) -> Result<(), String> {
        self.failure = None;
        match coaching {
            Coaching::Hint => self.ask_for_hint()?,
            Coaching::ToggleAnalysis => {
                (self.analysing, self.aids.analysed, self.aids.analysis, self.odds) =
                    (!self.analysing, false, None, None);
                self.note_analysis_as_help();
            }
            Coaching::Review => self.begin_review()?,
            Coaching::CloseReview => self.review = None,
            Coaching::Preview { from, line, shown } => {
                self.travel(Travel::To(from));
                self.aids.preview = (self.game.play.shown() == from).then_some(Preview { line, shown });
            }
            Coaching::ClosePreview => self.aids.preview = None,
            Coaching::AddPreview => self.add_preview()?,
            Coaching::TryAgain(mistake) => self.try_again(mistake),
            Coaching::NextPuzzle => {
                self.wants_next_puzzle = true;
                self.open_next_puzzle(now);
            }
        }
        Ok(())
    }

    fn note_hint(&mut self) {
        match &mut self.game.play {
            Play::Row(game) => game.note_help(Help { hints: true, takebacks: false }),
            Play::Mines(game) => game.assist(),
        }
        self.mark_changed();
    }

    pub(super) fn note_analysis_as_help(&mut self) {
        if self.analysing {
            self.note_hint();
        }
    }

    fn ask_for_hint(&mut self) -> Result<(), String> {
        match &self.game.play {
            Play::Row(_) => self.aids.advice = self.obstacle().map_or(Ok(Asked::Waiting), Err)?,
            Play::Mines(game) if game.position().outcome().is_some() => {
                return Err("The game is over. Take a move back for a hint.".into());
            }
            Play::Mines(game) if game.position().layout().is_none() && game.fixed.is_none() => {
                let text =
                    format!("Open any square, such as {}. The first one is never a mine.", game.field.size().centre());
                self.aids.lesson = Asked::Answered(Rc::new(Lesson { text, ..Lesson::default() }));
                return Ok(());
            }
            Play::Mines(_) => self.aids.lesson = Asked::Waiting,
        }
        self.note_hint();
        Ok(())
    }

    fn begin_review(&mut self) -> Result<(), String> {
        let game = self.row().filter(|game| game.history.has_moves()).ok_or("There are no moves to review yet.")?;
        let request = Request::Review {
            start: Sketch::of(game, game.start()),
            moves: game.line(),
            milliseconds: self.preferences.think_milliseconds,
        };
        self.review =
            Some(Reviewing { line: game.history.line().collect(), done: 0, result: None, request: Rc::new(request) });
        self.note_hint();
        Ok(())
    }

    fn add_preview(&mut self) -> Result<(), String> {
        let (Some(preview), Play::Row(game)) = (self.aids.preview.take(), &mut self.game.play) else { return Ok(()) };
        let mut nodes = vec![game.history.shown()];
        for (ply, &point) in preview.line.iter().enumerate() {
            nodes.push(
                game.history.add(nodes[ply], crate::row::Move::Place(point)).map_err(|refusal| refusal.to_string())?,
            );
        }
        game.history.jump(nodes[preview.line.len()]);
        game.history.jump(nodes[preview.shown.min(preview.line.len())]);
        self.waiting = true;
        self.after_move();
        Ok(())
    }

    fn try_again(&mut self, mistake: NodeId) {
        let Some(before) = self.row().and_then(|game| game.history.parent(mistake)) else { return };
        self.travel(Travel::To(before));
        let Some(turn) = self.row().map(|game| game.position().turn()) else { return };
        self.adjust(|settings| {
            let computer =
                [!turn, turn].map(|side| settings.player(side)).into_iter().find(|player| player.level().is_some());
            settings.players = [computer.unwrap_or(Player::Hard); 2];
            settings.players[turn.index()] = Player::Human;
        });
        self.tell("Play another move, against the computer. The game so far stays as a branch.".into());
    }

    /// The puzzle on the board with its number, if it is one of the collection and that has been loaded.
    pub fn numbered_puzzle(&self) -> Option<(usize, &Puzzle)> {
        let Link::Puzzle { moves, win } = Link::sharing(&self.game.play) else { return None };
        (1..).zip(self.puzzles.as_deref()?).find(|(_, puzzle)| puzzle.win == win && puzzle.moves == moves)
    }

    /// Does nothing until the puzzles have come from the worker.
    pub(super) fn open_next_puzzle(&mut self, now: u64) {
        let Some(puzzles) = self.puzzles.clone().filter(|puzzles| self.wants_next_puzzle && !puzzles.is_empty()) else {
            return;
        };
        let next = self.numbered_puzzle().map_or(0, |(number, _)| number % puzzles.len());
        self.start(puzzles[next].link().open(false).0, now);
    }
}
