//! What a mode is to the rest of the page. The modes themselves are in `modes/`.

use super::{
    board_view::BoardView,
    input::Input,
    library::{Library, Needs},
    move_list::{MoveList, Navigation},
    notices::{Alert, LinkCaveat, Note, Notices},
    printout::Printout,
    route::HistoryUpdate,
    tracked_game::Saveable,
};
use crate::{
    store::{ModeState, Profile, Settings},
    worker::{Job, PositionData, Report},
};
use dyn_clone::DynClone;
use dyn_eq::DynEq;
use fastrand::Rng;
use std::any::Any;
use takeback_records::{AnyGame, game::Instant, link::Fragment};
use takeback_rules::history::NodeId;
use yew::Html;

/// A slot for one worker. Jobs in different lanes run side by side, so that coaching never slows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Lane {
    Play,
    Hint,
    Analysis,
    Review,
    Reading,
    Import,
    Catalog,
    BatchReview,
}

/// The shared state that a mode may change.
pub struct Context<'a> {
    /// The date, in milliseconds since 1970.
    pub now: u64,
    /// For durations, which a change of the date must not affect.
    pub instant: Instant,
    pub profile: &'a mut Profile,
    pub notices: &'a mut Notices,
    pub library: &'a mut Library,
    pub rng: &'a mut Rng,
}

/// The shared state that a mode's views may read.
#[derive(Clone, Copy)]
pub struct SharedState<'a> {
    pub profile: &'a Profile,
    pub notices: &'a Notices,
    pub library: &'a Library,
}

/// The state of whatever is on the board: a game, a puzzle, a lesson.
pub trait Mode: ModeView + DynClone + Any {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert>;

    fn navigate(&mut self, navigation: Navigation, context: &mut Context);

    fn hint(&mut self, context: &mut Context) -> Result<(), Alert>;

    /// Lets a mode that wraps another take an action that was meant for the inner one. `None` leaves the action be.
    fn intercept(&mut self, _action: &dyn ModeAction, _context: &mut Context) -> Option<Result<(), Alert>> {
        None
    }

    /// Runs after every action and effect event, to update whatever follows from the state, such as whose clock runs.
    fn after_update(&mut self, _is_visible: bool, _context: &mut Context) {}

    /// What the player is told when another game takes the board.
    fn note_on_leaving(&self) -> Option<Note> {
        None
    }

    /// A fresh game of the same kind. `None` gives the game that the player last chose.
    fn play_again(&self, _context: &mut Context) -> Option<Box<dyn Mode>> {
        None
    }

    // What the shared components draw.

    fn board(&self, settings: &Settings) -> BoardView;

    fn move_list(&self) -> MoveList;

    /// The position on the board, as a node of the mode's history.
    fn shown(&self) -> NodeId;

    // Workers.

    /// What a lane's worker should be doing. When the mode stops asking for a job, the page stops its worker.
    fn job(&self, _lane: Lane, _settings: &Settings) -> Option<Job> {
        None
    }

    /// The position that an idle worker could think about, while a computer waits for the player's move.
    fn ponder_position(&self) -> Option<PositionData> {
        None
    }

    fn on_report(&mut self, _report: Report, _context: &mut Context) -> Result<(), Alert> {
        Ok(())
    }

    /// The mode that takes the board, if the last report was what this one was waiting for to hand over.
    fn successor(&self) -> Option<Box<dyn Mode>> {
        None
    }

    /// The lane's job has failed, so the mode must stop asking for it.
    fn cancel_job(&mut self, _lane: Lane) {}

    /// A worker is slow or broken, so its report may never come.
    fn on_worker_fault(&mut self) {}

    // Links and files.

    /// The link to the position on show.
    fn link(&self) -> Fragment;

    /// The link with all that the game has beyond that: names, variations and notes. `None` if no link has room.
    fn whole_link(&self) -> Option<Fragment> {
        Some(self.link())
    }

    /// The link for the address bar.
    fn address(&self) -> Fragment {
        self.link()
    }

    /// The link that brings back as much as a link can, for when storage does not have the game.
    fn link_to_resume(&self) -> Fragment {
        self.link()
    }

    /// The link that starts the same board again, as a new game.
    fn link_to_replay(&self) -> Fragment {
        self.link()
    }

    /// Goes to the position of a link in a game that was just restored. `None` if the link is to another game.
    fn follow_link(&mut self, _link: &Fragment, _now: u64) -> Option<Result<(), Alert>> {
        Some(Ok(()))
    }

    /// Called when the link has been shared. Returns what its sender might not expect of it.
    fn on_share(&mut self) -> Option<LinkCaveat> {
        self.on_export()
    }

    /// Called when the game has left the page, as a link or a file.
    fn on_export(&mut self) -> Option<LinkCaveat> {
        None
    }

    /// The game to export. `None` if no file format can hold it.
    fn record(&self) -> Option<AnyGame> {
        None
    }

    // The library.

    /// `None` in a mode that the library does not keep.
    fn saveable(&self) -> Option<&dyn Saveable> {
        None
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        None
    }

    /// Why the library may not reopen or delete the game just now.
    fn lock_reason(&self) -> Option<Alert> {
        None
    }

    /// Whether the move list is the saved game's own, so that "Undo delete" can reach what the store has kept.
    fn shows_saved_history(&self) -> bool {
        self.lock_reason().is_none()
    }

    /// What a reload needs beside the game and the link. `ModeFactory::resume` reads it.
    fn bookmark_state(&self) -> ModeState {
        ModeState::default()
    }

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// Called when another tab's changes have been merged into the game, which showed `was_at` before.
    fn on_merge(&mut self, _was_at: NodeId) {}
}

dyn_clone::clone_trait_object!(Mode);

impl dyn Mode {
    pub fn downcast_ref<M: Mode>(&self) -> Option<&M> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn downcast_mut<M: Mode>(&mut self) -> Option<&mut M> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// What a mode shows of its own. The board and the history are drawn for it.
pub trait ModeView {
    fn title(&self) -> String;

    /// Whether someone else is waiting for the player, which the browser's tab then says.
    fn awaits_player(&self) -> bool {
        false
    }

    fn panels(&self, page: SharedState) -> Panels;

    /// What goes with the board in another page. `None` for a mode that needs the whole page.
    fn embed_view(&self) -> Option<EmbedView> {
        None
    }

    /// What printing gives. With `None`, that is a diagram of the board.
    fn printout(&self) -> Option<Printout> {
        None
    }

    /// The mode's part of the Settings sheet.
    fn settings(&self, _settings: Settings) -> Html {
        Html::default()
    }
}

/// The places around the board that a mode fills.
#[derive(Default)]
pub struct Panels {
    /// Above the board: who is playing, and the status.
    pub players: Html,
    /// What is said of the position: the aim, a hint, a review, the result.
    pub commentary: Html,
    /// Buttons to put before the five that every mode has.
    pub main_buttons: Html,
    /// The entries under "More", each one button.
    pub more: Vec<Html>,
    /// Panels for studying the game, which are docked beside the board.
    pub dock: Option<Html>,
}

#[derive(Default)]
pub struct EmbedView {
    pub heading: String,
    pub status: String,
    /// What is said of the position. `None` if nothing is said of any, so that the board can have the room.
    pub comment: Option<String>,
    /// The buttons without which the reader could not go on.
    pub buttons: Html,
}

/// An action that a mode defines. It changes the mode on the board, or returns another to take the board.
pub trait ModeAction: Any + DynEq {
    /// A late click can come from a panel of the mode before, so `mode` may be of any type.
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert>;

    /// The action waits until the library has loaded this.
    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// False for an action that a timer sends, and not the player.
    fn closes_menus(&self) -> bool {
        true
    }
}

dyn_eq::eq_trait_object!(ModeAction);

impl dyn ModeAction {
    pub fn downcast_ref<A: ModeAction>(&self) -> Option<&A> {
        (self as &dyn Any).downcast_ref()
    }
}

/// A change of the mode on the board.
pub enum Switch {
    /// Opens another game.
    Open { mode: Box<dyn Mode>, history_update: HistoryUpdate, note: Option<Note> },
    /// Uses the same game in another way, and keeps its address.
    InPlace(Box<dyn Mode>),
}

impl Switch {
    /// Opens another game, from which Back returns to this one.
    pub fn to(mode: impl Mode) -> Self {
        Self::Open { mode: Box::new(mode), history_update: HistoryUpdate::Push, note: None }
    }
}
