//! The collection of puzzles, which a worker loads when it is first needed: picking from it, and rating by it.

use super::{FirstAttempt, PuzzleId, PuzzleMode, PuzzleStats, SolveState, Stake};
use crate::app::{Context, Mode, ModeAction, Switch, library::Needs, notices::Alert};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, daily_puzzle, next_puzzle};
use takeback_records::{game::Achievement, link::PuzzleLink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickPuzzle {
    /// The puzzle with this index in the collection.
    At(usize),
    /// The puzzle with this index among those from the player's games.
    Own(usize),
    Daily,
    /// A puzzle of this theme that suits the player's rating. The theme holds for `Next` too.
    ByRating(Option<PuzzleTheme>),
    /// Another puzzle like the one on the board.
    Next,
}

/// Picking and rating go by the collection and the player's results.
pub const NEEDS: Needs = Needs { achievements: true, puzzles: true, games_at: None };

pub fn link_of(puzzle: &Puzzle) -> PuzzleLink {
    let win = if let Goal::Win(moves) = puzzle.goal { Some(moves) } else { None };
    PuzzleLink { rules: puzzle.rules, moves: puzzle.moves.clone(), win, tried: Vec::new() }
}

/// The day is in UTC, so that everyone has the same puzzle at once.
pub fn daily_index(puzzles: &[Puzzle], now: u64) -> Option<usize> {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    daily_puzzle(puzzles, (now / DAY) as u32)
}

/// The collection's puzzle that a link leads to, with its index.
pub fn find<'a>(puzzles: &'a [Puzzle], link: &PuzzleLink) -> Option<(usize, &'a Puzzle)> {
    puzzles.iter().enumerate().find(|(_, puzzle)| puzzle.moves == link.moves && link_of(puzzle) == *link)
}

impl ModeAction for PickPuzzle {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let shown = mode.downcast_ref::<PuzzleMode>().map(|mode| &*mode.link);
        Ok(self.pick(shown, context).map(|link| Switch::to(PuzzleMode::from_link(link))))
    }

    fn needs(&self) -> Needs {
        NEEDS
    }
}

impl PickPuzzle {
    /// `shown` is the puzzle on the board.
    fn pick(self, shown: Option<&PuzzleLink>, context: &mut Context) -> Option<PuzzleLink> {
        let puzzles = context.library.puzzles.clone()?;
        let stats = PuzzleStats::of(context.library.achievements.as_ref()?);
        let index = match self {
            Self::At(index) => index,
            Self::Own(index) => return stats.own.get(index).cloned(),
            Self::Daily => daily_index(&puzzles, context.now)?,
            Self::Next => {
                let own = shown.and_then(|shown| stats.own_after(shown)).cloned();
                return own.or_else(|| Self::ByRating(context.library.puzzle_theme).pick(shown, context));
            }
            Self::ByRating(theme) => {
                context.library.puzzle_theme = theme;
                let is_shown = |puzzle: &Puzzle| shown.is_some_and(|shown| shown.moves == puzzle.moves);
                let was_tried = |puzzle: &Puzzle| is_shown(puzzle) || stats.solve_state(puzzle) != SolveState::Untried;
                next_puzzle(&puzzles, stats.rating, theme, was_tried, context.rng.u64(..))?
            }
        };
        puzzles.get(index).map(link_of)
    }
}

impl PuzzleMode {
    /// `None` if the attempt is not rated.
    pub(super) fn stake(&self, puzzles: &[Puzzle], stats: &PuzzleStats) -> Option<Stake> {
        match self.first_attempt {
            FirstAttempt::Open => self.rated_puzzle(puzzles, stats).map(|_| Stake::Open),
            FirstAttempt::Rated => stats.rating_change(&self.link).map(Stake::Settled),
            FirstAttempt::Decided { .. } | FirstAttempt::Unrated => None,
        }
    }

    /// The puzzle on the board, if it is of the collection and has not been tried.
    fn rated_puzzle<'a>(&self, puzzles: &'a [Puzzle], stats: &PuzzleStats) -> Option<&'a Puzzle> {
        let (_, puzzle) = find(puzzles, &self.link)?;
        (stats.solve_state(&*self.link) == SolveState::Untried).then_some(puzzle)
    }

    /// Saves a decided first attempt, once the collection and the player's results have loaded.
    pub(super) fn rate_first_attempt(&mut self, context: &mut Context) {
        let library = &mut *context.library;
        let (FirstAttempt::Decided { is_solved }, Some(puzzles), Some(achievements)) =
            (self.first_attempt, &library.puzzles, &library.achievements)
        else {
            return;
        };
        let puzzle = self.rated_puzzle(puzzles, &PuzzleStats::of(achievements));
        let attempt = puzzle.map(|puzzle| Achievement::Attempt { at: context.now, rating: puzzle.rating, is_solved });
        self.first_attempt = if attempt.is_some() { FirstAttempt::Rated } else { FirstAttempt::Unrated };
        library.save_achievement(PuzzleId::from(&*self.link).attempt_key(), attempt);
    }
}
