//! The collection of puzzles, which a worker loads when it is first needed: picking from it, and rating by it.

use super::{FirstAttempt, PuzzleMode, PuzzleName, Score, Standing};
use crate::app::{Context, Mode, ModeAction, Switch, library::Needs, notices::Alert};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, daily_puzzle, next_puzzle};
use takeback_records::{game::Achievement, link::PuzzleLink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// By its place in the collection.
    At(usize),
    /// By its place among those from the player's games.
    Own(usize),
    Daily,
    /// One that suits the player's rating, of this theme. The theme holds for `Next` too.
    Suiting(Option<PuzzleTheme>),
    /// Another like the one on the board.
    Next,
}

/// Picking and rating go by the collection and the player's results.
pub const NEEDS: Needs = Needs { achievements: true, problems: true, games_at: None };

pub fn link_of(problem: &Puzzle) -> PuzzleLink {
    let win = if let Goal::Win(moves) = problem.goal { Some(moves) } else { None };
    PuzzleLink { rules: problem.rules, moves: problem.moves.clone(), win, tried: Vec::new() }
}

/// The day is Greenwich's, so that everyone has the same puzzle at once.
pub fn daily_place(problems: &[Puzzle], now: u64) -> Option<usize> {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    daily_puzzle(problems, (now / DAY) as u32)
}

/// A puzzle with its place, if it is one of the collection.
pub fn find<'a>(problems: &'a [Puzzle], puzzle: &PuzzleLink) -> Option<(usize, &'a Puzzle)> {
    problems.iter().enumerate().find(|(_, problem)| problem.moves == puzzle.moves && link_of(problem) == *puzzle)
}

impl ModeAction for Pick {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let shown = mode.downcast_ref::<PuzzleMode>().map(|mode| &*mode.puzzle);
        Ok(self.puzzle(shown, context).map(|puzzle| Switch::to(PuzzleMode::from_link(puzzle))))
    }

    fn needs(&self) -> Needs {
        NEEDS
    }
}

impl Pick {
    /// `shown` is the puzzle on the board.
    fn puzzle(self, shown: Option<&PuzzleLink>, context: &mut Context) -> Option<PuzzleLink> {
        let problems = context.library.problems.clone()?;
        let standing = Standing::of(context.library.achievements.as_ref()?);
        let place = match self {
            Self::At(place) => place,
            Self::Own(place) => return standing.own.get(place).cloned(),
            Self::Daily => daily_place(&problems, context.now)?,
            Self::Next => {
                let own = shown.and_then(|shown| standing.own_after(shown)).cloned();
                return own.or_else(|| Self::Suiting(context.library.problem_theme).puzzle(shown, context));
            }
            Self::Suiting(theme) => {
                context.library.problem_theme = theme;
                let is_shown = |problem: &Puzzle| shown.is_some_and(|shown| shown.moves == problem.moves);
                let was_tried = |problem: &Puzzle| is_shown(problem) || standing.score(problem) != Score::Untried;
                next_puzzle(&problems, standing.rating, theme, was_tried, context.rng.u64(..))?
            }
        };
        problems.get(place).map(link_of)
    }
}

impl PuzzleMode {
    /// Saves a decided first attempt, once the collection and the player's results have loaded.
    pub(super) fn rate_first_attempt(&mut self, context: &mut Context) {
        let library = &mut *context.library;
        let (FirstAttempt::Decided { is_solved }, Some(problems), Some(achievements)) =
            (self.first_attempt, &library.problems, &library.achievements)
        else {
            return;
        };
        let name = PuzzleName::from(&*self.puzzle);
        let is_new = Standing::of(achievements).score(name.clone()) == Score::Untried;
        let problem = find(problems, &self.puzzle).filter(|_| is_new);
        let attempt =
            problem.map(|(_, problem)| Achievement::Attempt { at: context.now, rating: problem.rating, is_solved });
        self.first_attempt = if attempt.is_some() { FirstAttempt::Rated } else { FirstAttempt::Unrated };
        library.achieve(name.attempt_key(), attempt);
    }
}
