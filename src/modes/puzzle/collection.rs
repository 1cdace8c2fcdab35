//! The collection of puzzles, which a worker loads when it is first needed: picking from it, and rating by it.

use super::{FirstAttempt, PuzzleId, PuzzleMode, PuzzleStats, SolveState, Stake, daily};
use crate::app::{Context, Mode, ModeAction, Switch, library::Needs, notices::Alert};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, Rating, next_puzzle};
use takeback_records::{
    game::{Achievement, Day},
    link::PuzzleLink,
};
use takeback_rules::row::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickPuzzle {
    /// The oldest unsolved puzzle from the player's games, or any of them once all are solved.
    Own,
    Daily,
    /// A puzzle of this theme that suits the player's rating. The theme holds for `Next` too.
    ByRating(Option<PuzzleTheme>),
    /// The same, near a rating that the player chose.
    AtRating(u16, Option<PuzzleTheme>),
    /// Another puzzle like the one on the board.
    Next,
}

/// Picking and rating go by the collection and the player's results.
pub const NEEDS: Needs = Needs { achievements: true, puzzles: true, games_at: None, evaluations: Vec::new() };

pub fn link_of(puzzle: &Puzzle) -> PuzzleLink {
    let win = if let Goal::Win(moves) = puzzle.goal { Some(moves) } else { None };
    PuzzleLink { rules: puzzle.rules, setup: Setup::of_moves(&puzzle.moves), win, tried: Vec::new() }
}

/// The collection's puzzle that a link leads to, with its index.
pub fn find<'a>(puzzles: &'a [Puzzle], link: &PuzzleLink) -> Option<(usize, &'a Puzzle)> {
    let moves = link.setup.as_moves()?;
    puzzles.iter().enumerate().find(|(_, puzzle)| puzzle.moves == moves && link_of(puzzle) == *link)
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
        let (theme, chosen_rating) = match self {
            Self::Own => return stats.first_unsolved_own().or_else(|| context.rng.choice(&stats.own)).cloned(),
            Self::Daily => return daily::puzzle_of(&puzzles, Day::at(context.now)).map(link_of),
            Self::Next => match shown.and_then(|shown| stats.own_after(shown)) {
                Some(own) => return Some(own.clone()),
                None => (context.library.puzzle_theme, context.library.puzzle_rating),
            },
            Self::ByRating(theme) => (theme, None),
            Self::AtRating(points, theme) => (theme, Some(points)),
        };
        (context.library.puzzle_theme, context.library.puzzle_rating) = (theme, chosen_rating);
        let rating = Rating { points: chosen_rating.unwrap_or(stats.rating.points), ..stats.rating };
        let shown_moves = shown.and_then(|shown| shown.setup.as_moves());
        let is_shown = |puzzle: &Puzzle| shown_moves.as_ref() == Some(&puzzle.moves);
        let was_tried = |puzzle: &Puzzle| is_shown(puzzle) || stats.solve_state(puzzle) != SolveState::Untried;
        puzzles.get(next_puzzle(&puzzles, rating, theme, was_tried, context.rng.u64(..))?).map(link_of)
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

    /// Takes from the collection, once it has loaded, what the link does not say.
    pub(super) fn look_up(&mut self, context: &Context) {
        let Some(puzzles) = &context.library.puzzles else { return };
        if let Some((_, puzzle)) = find(puzzles, &self.link) {
            self.margin = Some(puzzle.margin);
            self.day =
                Day::open_at(context.now).into_iter().find(|&day| daily::puzzle_of(puzzles, day) == Some(puzzle));
        }
    }

    /// Waits for the collection, which tells whether this is the puzzle of the day.
    pub(super) fn save_solution(&mut self, context: &mut Context) {
        if context.library.puzzles.is_some() && std::mem::take(&mut self.is_solution_unsaved) {
            let id = PuzzleId::from(&*self.link);
            context.library.save_achievement(id.solved_key(), Some(Achievement::Solved { puzzle: id.link }));
            if let Some(day) = self.day.filter(|_| self.has_moved) {
                daily::save_solved(day, context.library);
            }
        }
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
        let is_daily = Some(self.day == Some(Day::at(context.now)));
        let attempt =
            puzzle.map(|puzzle| Achievement::Attempt { at: context.now, rating: puzzle.rating, is_solved, is_daily });
        self.first_attempt = if attempt.is_some() { FirstAttempt::Rated } else { FirstAttempt::Unrated };
        library.save_achievement(PuzzleId::from(&*self.link).attempt_key(), attempt);
    }
}
