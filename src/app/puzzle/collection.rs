//! The collection of puzzles, which a worker loads when it is first needed: picking from it, and rating by it.

use super::{FirstAttempt, PuzzleMode, PuzzleName, Score, Standing};
use crate::{
    app::{App, Dialog, Mode, opening::Entrance},
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::{Goal, Problem, Theme, daily_problem, next_problem};
use takeback_records::{PuzzleLink, game::Achievement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// By its place in the collection.
    At(usize),
    /// By its place among those from the player's games.
    Own(usize),
    Daily,
    /// One that suits the player's rating, of this theme. The theme holds for `Next` too.
    Suiting(Option<Theme>),
    /// Another like the one on the board.
    Next,
}

#[derive(Clone, Default)]
pub(crate) struct Collection {
    pub problems: Option<Rc<Vec<Problem>>>,
    pub theme: Option<Theme>,
    /// What was picked before the collection and the player's results had come.
    waiting: Option<Pick>,
}

pub fn link_of(problem: &Problem) -> PuzzleLink {
    let win = if let Goal::Win(moves) = problem.goal { Some(moves) } else { None };
    PuzzleLink { rules: problem.rules, moves: problem.moves.clone(), win, tried: Vec::new() }
}

/// The day is Greenwich's, so that everyone has the same puzzle at once.
pub fn daily_place(problems: &[Problem], now: u64) -> Option<usize> {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    daily_problem(problems, (now / DAY) as u32)
}

impl Collection {
    pub(in crate::app) fn job(&self, is_wanted: bool) -> Option<Job> {
        (is_wanted && self.problems.is_none()).then_some(Job::Problems)
    }

    pub(in crate::app) fn stop_waiting(&mut self) {
        self.waiting = None;
    }

    /// A puzzle with its place, if it is one of the collection.
    pub fn find(&self, puzzle: &PuzzleLink) -> Option<(usize, &Problem)> {
        let is_it =
            |problem: &Problem| problem.moves == puzzle.moves && crate::app::puzzle::link_of(problem) == *puzzle;
        self.problems.as_ref()?.iter().enumerate().find(|(_, problem)| is_it(problem))
    }
}

impl App {
    fn puzzle(&self) -> Option<&PuzzleMode> {
        if let Mode::Puzzle(mode) = &self.mode { Some(mode) } else { None }
    }

    /// Whether the collection and the player's results are needed.
    pub(in crate::app) fn wants_puzzles(&self) -> bool {
        self.dialog == Some(Dialog::Puzzles) || self.puzzle().is_some() || self.puzzles.waiting.is_some()
    }

    pub(in crate::app) fn pick_puzzle(&mut self, pick: Pick) {
        self.puzzles.waiting = Some(pick);
    }

    /// Runs after every action, to do what had to wait for the collection or for the player's results.
    pub(in crate::app) fn settle_puzzles(&mut self, now: u64) {
        let (Some(problems), Some(achievements)) = (self.puzzles.problems.clone(), self.library.achievements.clone())
        else {
            return;
        };
        if let Mode::Puzzle(mode) = &mut self.mode
            && let FirstAttempt::Decided { is_solved } = mode.first_attempt
        {
            let name = PuzzleName::from(&*mode.puzzle);
            let is_new = Standing::of(&achievements).score(name.clone()) == Score::Untried;
            let problem = self.puzzles.find(&mode.puzzle).filter(|_| is_new);
            let attempt =
                problem.map(|(_, problem)| Achievement::Attempt { at: now, rating: problem.rating, is_solved });
            mode.first_attempt = if attempt.is_some() { FirstAttempt::Rated } else { FirstAttempt::Unrated };
            self.library.achieve(name.attempt_key(), attempt);
        }
        if let Some(pick) = self.puzzles.waiting.take()
            && let Some(puzzle) = self.picked(pick, &problems, &Standing::of(&achievements), now)
        {
            self.arrive(Mode::Puzzle(PuzzleMode::from_link(puzzle)), Entrance::New, now);
        }
    }

    fn picked(&mut self, pick: Pick, problems: &[Problem], standing: &Standing, now: u64) -> Option<PuzzleLink> {
        let shown = self.puzzle().map(|mode| mode.puzzle.clone());
        let place = match pick {
            Pick::At(place) => place,
            Pick::Own(place) => return standing.own.get(place).cloned(),
            Pick::Daily => daily_place(problems, now)?,
            Pick::Next => {
                let own = shown.and_then(|shown| standing.own_after(&shown)).cloned();
                return own.or_else(|| self.picked(Pick::Suiting(self.puzzles.theme), problems, standing, now));
            }
            Pick::Suiting(theme) => {
                self.puzzles.theme = theme;
                let is_shown = |problem: &Problem| shown.as_ref().is_some_and(|shown| shown.moves == problem.moves);
                let was_tried = |problem: &Problem| is_shown(problem) || standing.score(problem) != Score::Untried;
                next_problem(problems, standing.rating, theme, was_tried, self.rng.u64(..))?
            }
        };
        problems.get(place).map(crate::app::puzzle::link_of)
    }
}
