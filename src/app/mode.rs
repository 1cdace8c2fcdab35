//! What is on the board. Each mode owns its state, its actions and its jobs; the rest of the page knows it
//! only as something [`Playable`].

use super::{
    Action, Input,
    drill::{DrillAction, DrillMode},
    face::BoardView,
    learn::{LearnAction, LearnMode},
    library::Library,
    live::{LiveAction, LiveMode},
    mines::{MinesAction, MinesMode},
    notices::{Alert, LinkCaveat, Notices},
    open_game::Saveable,
    practice::{PracticeAction, PracticeMode},
    puzzle::{PuzzleAction, PuzzleMode},
    row::{RowAction, RowMode},
    setup::{SetupAction, SetupMode},
    timeline::{Navigation, Timeline},
};
use crate::{
    store::{Cursor, SavedGame},
    worker::{Diagram, Job, Report},
};
use fastrand::Rng;
use std::ops::{Deref, DerefMut};
use takeback_coach::{Goal, lessons::Topic};
use takeback_mines::Field;
use takeback_records::{
    GameLink, Play,
    game::Summary,
    settings::{Profile, Settings},
};
use takeback_rules::{history::NodeId, row::Rules};

/// It dereferences to [`Playable`], so `mode.timeline()` needs no `match`.
#[derive(Clone)]
pub(crate) enum Mode {
    Row(RowMode),
    Puzzle(PuzzleMode),
    Mines(MinesMode),
    Learn(LearnMode),
    Live(LiveMode),
    Setup(SetupMode),
    Practice(PracticeMode),
    Drill(DrillMode),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ModeAction {
    Row(RowAction),
    Puzzle(PuzzleAction),
    Mines(MinesAction),
    Learn(LearnAction),
    Live(LiveAction),
    Setup(SetupAction),
    Practice(PracticeAction),
    Drill(DrillAction),
}

/// Jobs in different lanes run side by side, so that coaching never slows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub(crate) enum Lane {
    Play,
    Hint,
    Analysis,
    Review,
    Reading,
    Import,
}

/// Something that a worker or the store answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asked<T> {
    #[default]
    No,
    Waiting,
    Answered(T),
}

impl<T> Asked<T> {
    pub fn answer(&self) -> Option<&T> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }
}

/// What kind of game is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    Row(Rules),
    Puzzle(Goal),
    Mines(Field),
    Lesson(Topic),
    Setup,
    Practice,
}

/// What a mode shares with the rest of the page.
pub(crate) struct Context<'a> {
    /// In milliseconds since 1970.
    pub now: u64,
    pub profile: &'a mut Profile,
    pub notices: &'a mut Notices,
    pub library: &'a mut Library,
    pub rng: &'a mut Rng,
}

pub(crate) trait Playable {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert>;

    fn navigate(&mut self, navigation: Navigation, context: &mut Context);

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert>;

    /// Runs after every action, for whatever follows from the state: a clock, or a review's being on show.
    fn settle(&mut self, _is_visible: bool, _now: u64) {}

    /// When the state no longer asks for a job, the page stops its worker.
    fn job(&self, lane: Lane, settings: &Settings) -> Option<Job>;

    /// The position that an idle worker could think about, since a computer is waiting for the player's move.
    fn to_ponder(&self) -> Option<Diagram> {
        None
    }

    fn hear(&mut self, report: Report, context: &mut Context) -> Result<(), Alert>;

    /// Stops asking for what a lane could not do.
    fn give_up(&mut self, lane: Lane);

    /// A worker is in trouble, so whatever is on show until its answer comes may not stay.
    fn drop_stand_ins(&mut self) {}

    /// A fresh game of the same kind.
    fn again(&self, context: &mut Context) -> Mode;

    fn shown(&self) -> NodeId;

    fn board(&self, settings: &Settings) -> BoardView;

    fn timeline(&self) -> Timeline;

    fn title(&self) -> Title;

    /// Whether someone elsewhere is waiting for this player.
    fn awaits_the_player(&self) -> bool {
        false
    }

    /// The link to give to someone else.
    fn link(&self) -> GameLink;

    /// The link for the address bar.
    fn address(&self) -> GameLink {
        self.link()
    }

    /// The link that brings the game back, as far as one can, where storage does not.
    fn link_to_resume(&self) -> GameLink {
        self.link()
    }

    /// The link that starts the same board again, as a new game.
    fn link_to_replay(&self) -> GameLink {
        self.link()
    }

    /// The link has been handed over. Tells what it does that a player might not expect.
    fn share(&mut self) -> Option<LinkCaveat> {
        self.give_away()
    }

    /// The game has left the page, as a link or a file.
    fn give_away(&mut self) -> Option<LinkCaveat> {
        None
    }

    /// The game as files hold it. `None` if no file format does.
    fn record(&self) -> Option<Play>;

    /// `None` in a mode that the library does not keep.
    fn saveable(&self) -> Option<&dyn Saveable> {
        None
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        None
    }

    /// Whether the board shows something that rests on earlier results, such as a best time.
    fn wants_achievements(&self) -> bool {
        false
    }

    /// Another tab's changes have been merged into the game.
    fn merged(&mut self, _was_at: NodeId) {}
}

impl Mode {
    /// A new game as the player last chose it.
    pub(super) fn usual(settings: &Settings, rng: &mut Rng) -> Self {
        if settings.chose_mines {
            Self::Mines(MinesMode::fresh(settings.mines, rng))
        } else {
            Self::Row(RowMode::fresh(settings.row, settings, rng))
        }
    }

    /// The mode for a saved game, to follow this one. `None` if the game cannot be read. The flag tells whether some
    /// of its moves are left out.
    pub(super) fn restore(&self, saved: &SavedGame, cursor: Option<Cursor>, rng: &mut Rng) -> Option<(Self, bool)> {
        match saved.about().summary {
            Summary::Row { .. } => {
                let open = if let Self::Row(open) = self { Some(open) } else { None };
                RowMode::restore(saved, cursor, open, rng).map(|(mode, is_damaged)| (Self::Row(mode), is_damaged))
            }
            Summary::Mines { .. } => {
                let open = if let Self::Mines(open) = self { Some(open) } else { None };
                let (mode, is_damaged) = MinesMode::restore(saved, cursor, open, rng)?;
                Some((Self::Mines(mode), is_damaged))
            }
            Summary::Unreadable { .. } => None,
        }
    }

    pub(super) fn update(&mut self, action: ModeAction, context: &mut Context) -> Result<(), Alert> {
        match (self, action) {
            (Self::Row(mode), ModeAction::Row(action)) => mode.update(action, context),
            (Self::Puzzle(mode), ModeAction::Puzzle(action)) => mode.update(action),
            (Self::Mines(mode), ModeAction::Mines(action)) => mode.update(action),
            (Self::Learn(mode), ModeAction::Learn(action)) => mode.update(action, context),
            (Self::Practice(mode), ModeAction::Practice(action)) => mode.update(action, context),
            (Self::Setup(mode), ModeAction::Setup(action)) => {
                mode.update(action);
                Ok(())
            }
            (mode, ModeAction::Drill(action)) => {
                mode.update_drill(action, context.now);
                Ok(())
            }
            (Self::Live(mode), action) => mode.update(action, context),
            // A late click on a panel of the mode before.
            _ => Ok(()),
        }
    }
}

impl Deref for Mode {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Row(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Mines(mode) => mode,
            Self::Learn(mode) => mode,
            Self::Live(mode) => mode,
            Self::Setup(mode) => mode,
            Self::Practice(mode) => mode,
            Self::Drill(mode) => mode,
        }
    }
}

impl DerefMut for Mode {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Row(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Mines(mode) => mode,
            Self::Learn(mode) => mode,
            Self::Live(mode) => mode,
            Self::Setup(mode) => mode,
            Self::Practice(mode) => mode,
            Self::Drill(mode) => mode,
        }
    }
}

impl From<RowAction> for Action {
    fn from(action: RowAction) -> Self {
        Self::Mode(ModeAction::Row(action))
    }
}

impl From<PuzzleAction> for Action {
    fn from(action: PuzzleAction) -> Self {
        Self::Mode(ModeAction::Puzzle(action))
    }
}

impl From<LearnAction> for Action {
    fn from(action: LearnAction) -> Self {
        Self::Mode(ModeAction::Learn(action))
    }
}

impl From<MinesAction> for Action {
    fn from(action: MinesAction) -> Self {
        Self::Mode(ModeAction::Mines(action))
    }
}
