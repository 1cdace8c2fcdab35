//! A set of puzzles with one link. They are solved in turn, and the end gives a score. The rating stays as it is.

mod own;
#[cfg(test)]
mod tests;
mod view;

pub use own::{OwnSetAction, OwnSetSheet};

use super::{FirstAttempt, NEEDS, PuzzleAction, PuzzleMode, find};
use crate::{
    app::{
        Context, Input, Lane, Mode, ModeAction, Switch,
        board_view::BoardView,
        library::Needs,
        move_list::{MoveList, Navigation},
        notices::{Alert, InputError},
    },
    store::Settings,
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_records::{
    AnyGame,
    link::{Fragment, LinkError, PuzzleLink, PuzzleSet},
};
use takeback_rules::{
    history::NodeId,
    move_string::{move_string, read_move_string},
};

/// Goes on to the next puzzle. One that is not solved yet counts as missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NextPuzzle;

impl ModeAction for NextPuzzle {
    fn apply(&self, mode: &mut dyn Mode, _context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<SetMode>().filter(|mode| !mode.is_over()) {
            mode.results.push(mode.decided().unwrap_or(false));
            if let Some(next) = mode.set.puzzles.get(mode.results.len()) {
                mode.puzzle = PuzzleMode::from_link(next.clone());
            }
        }
        Ok(None)
    }
}

#[derive(Clone)]
pub struct SetMode {
    set: Rc<PuzzleSet>,
    /// The set's link, which is packed only once.
    link: Rc<Fragment>,
    /// For each puzzle that is done, whether it was solved at the first try and with no hint.
    results: Vec<bool>,
    /// The puzzle on the board. Its `after_update` is never called, so it saves nothing.
    puzzle: PuzzleMode,
}

impl SetMode {
    pub fn from_link(link: &Fragment) -> Result<Self, LinkError> {
        let set = PuzzleSet::read(link)?;
        let digits = |key| link.text(key).chars().map(|digit| digit == '1');
        let results: Vec<bool> = digits("results").take(set.puzzles.len()).collect();
        let shown = set.puzzles[results.len().min(set.puzzles.len() - 1)].clone();
        let mut puzzle = PuzzleMode::from_link(PuzzleLink { tried: read_move_string(link.text("tried"))?, ..shown });
        if let Some(is_solved) = digits("attempt").next() {
            puzzle.decide_first_attempt(is_solved);
        }
        let link = Fragment::new(PuzzleSet::ROUTE).with("set", link.text("set"));
        Ok(Self { set: Rc::new(set), link: Rc::new(link), results, puzzle })
    }

    fn is_over(&self) -> bool {
        self.results.len() == self.set.puzzles.len()
    }

    /// How the first attempt at the puzzle on the board went, once that is decided.
    fn decided(&self) -> Option<bool> {
        if let FirstAttempt::Decided { is_solved } = self.puzzle.first_attempt { Some(is_solved) } else { None }
    }

    fn score(&self) -> usize {
        self.results.iter().filter(|&&is_solved| is_solved).count()
    }
}

impl Mode for SetMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if self.is_over() && input.is_move() {
            return Err(InputError::GameOver.into());
        }
        self.puzzle.input(input, context)
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        self.puzzle.navigate(navigation, context);
    }

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert> {
        if self.is_over() { Err(InputError::GameOver.into()) } else { self.puzzle.hint(context) }
    }

    fn intercept(&mut self, action: &dyn ModeAction, _context: &mut Context) -> Option<Result<(), Alert>> {
        Some(self.puzzle.update(action.downcast_ref::<PuzzleAction>()?.clone()))
    }

    fn after_update(&mut self, _is_visible: bool, context: &mut Context) {
        let found = context.library.puzzles.as_ref().and_then(|puzzles| find(puzzles, &self.puzzle.link));
        self.puzzle.margin = found.map(|(_, puzzle)| puzzle.margin);
    }

    fn play_again(&self, _context: &mut Context) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::from_link(&self.link).ok()?))
    }

    fn needs(&self) -> Needs {
        NEEDS
    }

    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        self.puzzle.job(lane, settings)
    }

    fn on_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        self.puzzle.on_report(report, context)
    }

    fn cancel_job(&mut self, lane: Lane) {
        self.puzzle.cancel_job(lane);
    }

    fn shown(&self) -> NodeId {
        self.puzzle.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        self.puzzle.board(settings)
    }

    fn move_list(&self) -> MoveList {
        self.puzzle.move_list()
    }

    fn link(&self) -> Fragment {
        Fragment::clone(&self.link)
    }

    /// A reload must neither lose the score nor forgive a wrong try.
    fn link_to_resume(&self) -> Fragment {
        let results: String = self.results.iter().map(|&is_solved| if is_solved { '1' } else { '0' }).collect();
        (self.link().with("results", results))
            .with_some("attempt", self.decided().map(u8::from))
            .with("tried", move_string(&self.puzzle.tried()))
    }

    fn record(&self) -> Option<AnyGame> {
        self.puzzle.record()
    }
}
