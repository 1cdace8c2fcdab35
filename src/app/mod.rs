//! The page's state, and the pure function that takes it from one moment to the next.
//!
//! Nothing here saves, waits or thinks. What the workers and the store should be doing is read off the state,
//! with [`App::job`] and [`Library::request`], and their answers come back as signals.

mod action;
mod dialog;
pub mod drill;
pub mod duty;
pub mod face;
pub mod files;
pub mod learn;
pub mod library;
pub mod live;
mod lookup;
pub mod mines;
mod mode;
pub mod notices;
mod open_game;
pub mod opening;
pub mod practice;
pub mod puzzle;
pub mod row;
mod saving;
pub mod setup;
pub mod stones;
#[cfg(test)]
mod tests;
pub mod timeline;

use crate::worker::{BookReport, Diagram, Job, Report};
pub(crate) use action::{Action, Hold, Input, Message, NewGame, Signal};
pub(crate) use dialog::{Dialog, Sharing};
use fastrand::Rng;
use files::Files;
use library::Library;
use mode::Context;
pub(crate) use mode::{Asked, Lane, Mode, Title};
use notices::{Alert, Notices, WorkerFault, WorkerTrouble};
use opening::{Arrival, Destination, Entrance, Opening};
use puzzle::Collection;
use takeback_records::settings::Profile;

/// Cloning is cheap: whatever is large is shared.
#[derive(Clone)]
pub(crate) struct App {
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub library: Library,
    pub profile: Profile,
    pub files: Files,
    pub puzzles: Collection,
    /// How the game on the board came there.
    pub arrival: Arrival,
    /// A game that is being looked up, to take the board.
    opening: Option<Opening>,
    is_visible: bool,
    rng: Rng,
}

impl App {
    /// It is not ready to be shown until the store has answered for the settings and the destination.
    pub fn new(destination: Destination, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let profile = Profile::default();
        let mut app = Self {
            mode: Mode::usual(&profile.settings, &mut rng),
            dialog: None,
            notices: Notices::default(),
            library: Library::default(),
            profile,
            files: Files::default(),
            puzzles: Collection::default(),
            arrival: Arrival::default(),
            opening: Some(Opening::AfterSettings(destination)),

            is_visible: true,
            rng,
        };
        app.ask_the_store();
        app
    }

    pub fn board(&self) -> face::BoardView {
        self.mode.board(&self.profile.settings)
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// The state after a message at the time `now`, in milliseconds since 1970. `None` if it is unchanged.
    pub fn after(&self, message: Message, now: u64) -> Option<Self> {
        let is_idle = match &message {
            // So a jump or a new game drops a pending reply with no bookkeeping.
            Message::Signal(Signal::Reported(lane, job, _)) => self.job(*lane).as_ref() != Some(job),
            Message::Signal(Signal::Save) => !self.has_changes(),
            _ => false,
        };
        if is_idle {
            return None;
        }
        let mut next = self.clone();
        let alert = match message {
            Message::Action(action) => next.update(action, now).err(),
            Message::Signal(signal) => next.take_signal(signal, now).err(),
        };
        if next.wants_puzzles() {
            next.settle_puzzles(now);
        }
        if next.place() != self.place() {
            next.notices.leave_position();
        }
        next.notices.alert = alert.or(next.notices.alert);
        next.mode.settle(next.is_visible, now);
        next.keep_explorer_current();
        next.ask_the_store();
        Some(next)
    }

    /// What the worker of a lane should be doing.
    pub fn job(&self, lane: Lane) -> Option<Job> {
        match lane {
            _ if self.notices.have_workers_failed() || self.arrival.count == 0 => None,
            Lane::Reading => (self.files.job())
                .or_else(|| self.library.explorer.as_ref()?.job())
                .or_else(|| self.puzzles.job(self.wants_puzzles())),
            Lane::Import => self.library.import.as_ref()?.job(),
            _ => self.mode.job(lane, &self.profile.settings),
        }
    }

    /// What a worker that has no job should think about.
    pub fn to_ponder(&self) -> Option<Diagram> {
        self.mode.to_ponder().filter(|_| self.is_visible)
    }

    fn update(&mut self, action: Action, now: u64) -> Result<(), Alert> {
        if action.is_the_players() {
            self.notices.make_way();
            self.close_menu_for(&action);
        }
        match action {
            Action::Input(input) => self.in_mode(now, |mode, context| mode.input(input, context))?,
            Action::Navigate(navigation) => self.in_mode(now, |mode, context| mode.navigate(navigation, context)),
            Action::Hint => self.in_mode(now, |mode, context| mode.hint(context))?,
            Action::Mode(action) => self.in_mode(now, |mode, context| mode.update(action, context))?,

            Action::Start(new_game) => self.start(new_game, now),
            Action::Host(terms) => self.host(terms, now),
            Action::PlayAgain => self.play_again(Entrance::New, now),
            Action::Replay => self.replay(now)?,
            Action::Open(destination, entrance) => self.open(destination, entrance, now)?,
            Action::PickPuzzle(pick) => self.pick_puzzle(pick),
            Action::Setup(step) => self.take_setup_step(step, now)?,
            Action::File(action) => self.update_files(action, now)?,
            Action::Library(action) => self.update_library(action, now)?,
            Action::SetSettings(settings) => self.profile.settings = settings,
            Action::Shared(sharing) => self.shared(sharing),
            Action::Exported => drop(self.mode.give_away()),
            Action::Show(dialog) => self.show(dialog),
            Action::Refuse(alert) => return Err(alert),
            Action::Dismiss => self.notices.alert = None,
            Action::DismissNote => self.notices.note = None,
            Action::Retry => {
                self.notices.workers = None;
                self.library.retry();
            }
        }
        Ok(())
    }

    fn take_signal(&mut self, signal: Signal, now: u64) -> Result<(), Alert> {
        match signal {
            Signal::Reported(lane, _, report) => self.hear(lane, *report, now)?,
            Signal::WorkerFault(lane, fault) => self.note_worker_fault(lane, fault),
            Signal::Save => self.save(now),
            Signal::Stored(receipt) => self.take_receipt(*receipt, now)?,
            Signal::News(news) => self.library.hear_from_elsewhere(news),
            Signal::Tick => {}
            Signal::Courier(courier, news) => self.hear_courier(courier, news, now)?,
            Signal::Visible(is_visible) => self.set_visible(is_visible, now),
        }
        Ok(())
    }

    /// Lends the mode what it shares with the rest of the page.
    fn in_mode<T>(&mut self, now: u64, work: impl FnOnce(&mut Mode, &mut Context) -> T) -> T {
        let Self { mode, profile, notices, library, rng, .. } = self;
        work(mode, &mut Context { now, profile, notices, library, rng })
    }

    /// Differs whenever the board shows another position.
    fn place(&self) -> impl PartialEq + use<> {
        (self.arrival.count, self.mode.shown())
    }

    fn hear(&mut self, lane: Lane, report: Report, now: u64) -> Result<(), Alert> {
        self.notices.workers = None;
        match (lane, report) {
            (_, Report::Problems(problems)) => self.puzzles.problems = Some(problems.into()),
            (_, Report::Book(BookReport::Counted(played))) => self.library.take_count(played),
            (Lane::Reading, report) => self.take_file(report, now)?,
            (Lane::Import, report) => self.library.take_import_report(report)?,
            (_, Report::Failed(fault)) => {
                self.mode.give_up(lane);
                return Err(Alert::Job(fault));
            }
            (_, report) => self.in_mode(now, |mode, context| mode.hear(report, context))?,
        }
        Ok(())
    }

    fn note_worker_fault(&mut self, lane: Lane, fault: WorkerFault) {
        if let Some(job) = self.job(lane) {
            self.notices.workers = Some(WorkerTrouble::new(&job, fault));
            self.mode.drop_stand_ins();
        }
    }

    fn set_visible(&mut self, is_visible: bool, now: u64) {
        self.is_visible = is_visible;
        self.mode.settle(is_visible, now);
        if is_visible {
            // A hidden tab may have been frozen, and have missed the news.
            self.library.doubt_everything();
        } else {
            // A phone may end a hidden page with no further event.
            self.save(now);
        }
    }
}
