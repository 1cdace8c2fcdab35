//! The page's whole state, and what is read off it.

use super::{
    action::NewGame,
    board_view::BoardView,
    dialog::Dialog,
    files::Files,
    library::{Library, Needs},
    loading::Loading,
    mode::{Lane, Mode, ModeAction, SharedState},
    mode_factory::ModeFactory,
    notices::Notices,
    route::{Destination, ModeChange},
};
use crate::{
    store::{Bookmark, Profile, Settings, StorageError},
    worker::{Job, PositionData},
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_records::{
    game::{GameId, Instant},
    link::Fragment,
};

/// The page's state. Cloning it is cheap, since whatever is large is shared.
#[derive(Clone)]
pub struct App {
    /// Every kind of mode that the page has.
    pub factories: &'static [&'static dyn ModeFactory],
    /// Whatever is on the board.
    pub mode: Box<dyn Mode>,
    pub dialog: Option<Dialog>,
    /// Whether Home has taken the board's place.
    pub is_home: bool,
    pub has_move_box: bool,
    pub notices: Notices,
    pub library: Library,
    pub profile: Profile,
    pub files: Files,
    pub mode_change: ModeChange,
    /// The link that the page was given, if it is a board in another page.
    pub(super) embedded_link: Option<Rc<Fragment>>,
    pub(super) loading: Option<Loading>,
    /// An action that waits for the library to load what it needs.
    pub(super) deferred: Option<Rc<dyn ModeAction>>,
    pub(super) is_visible: bool,
    /// When the latest message came.
    pub(super) instant: Instant,
    pub(super) rng: Rng,
}

impl App {
    /// The new state is not ready to be shown while it [is loading](Self::is_loading).
    pub fn new(factories: &'static [&'static dyn ModeFactory], destination: Destination, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let profile = Profile::default();
        let mut app = Self {
            factories,
            mode: last_chosen_game(factories, &profile.settings, &mut rng),
            dialog: None,
            is_home: false,
            has_move_box: false,
            notices: Notices::default(),
            library: Library::default(),
            profile,
            files: Files::default(),
            mode_change: ModeChange::default(),
            embedded_link: None,
            loading: Some(Loading::Settings(destination)),
            deferred: None,
            is_visible: true,
            instant: Instant::default(),
            rng,
        };
        app.plan_requests(0);
        app
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Whether the first game has yet to take the board. Until then `mode` is a placeholder.
    pub(super) fn is_starting(&self) -> bool {
        self.mode_change.count == 0
    }

    /// Whether a menu, a sheet or Home is open over the board. The browser's Back closes it.
    pub fn is_covered(&self) -> bool {
        self.is_home || self.dialog.is_some()
    }

    pub fn board(&self) -> BoardView {
        self.mode.board(&self.profile.settings)
    }

    pub fn shared_state(&self) -> SharedState<'_> {
        SharedState { profile: &self.profile, notices: &self.notices, library: &self.library }
    }

    pub fn game_id(&self) -> Option<GameId> {
        self.mode.saveable().map(|game| game.id())
    }

    pub fn bookmark(&self) -> Bookmark {
        let game = self.mode.saveable();
        Bookmark {
            id: self.game_id(),
            link: self.mode.link_to_resume().to_string(),
            cursor: game.map(|game| game.cursor()),
            unplayed: game.and_then(|game| game.unplayed()),
            mode_state: self.mode.bookmark_state(),
        }
    }

    /// What the worker of a lane should be doing.
    pub fn job(&self, lane: Lane) -> Option<Job> {
        match lane {
            _ if self.notices.have_workers_failed() || self.is_starting() => None,
            Lane::Reading => self.files.job().or_else(|| self.library.reading_job(&self.needs())),
            Lane::Import => self.library.import.as_ref()?.job(),
            Lane::Catalog => self.library.catalog.job(),
            Lane::BatchReview => self.library.review.as_ref()?.job(),
            _ => self.mode.job(lane, &self.profile.settings),
        }
    }

    /// What a worker that has no job should think about.
    pub fn ponder_position(&self) -> Option<PositionData> {
        self.mode.ponder_position().filter(|_| self.is_visible)
    }

    /// Why the saved games or results on show may be incomplete.
    pub fn read_error(&self) -> Option<StorageError> {
        self.library.read_error(&self.needs())
    }

    fn needs(&self) -> Needs {
        // An embed has no results to load, and ten puzzles on a page must not start ten workers.
        if self.embedded_link.is_some() {
            return Needs::default();
        }
        let of_dialog = self.dialog.as_ref().map(|dialog| dialog.needs(&*self.mode));
        let of_action = self.deferred.as_ref().map(|action| action.needs());
        let of_home = self.is_home.then_some(Needs { puzzles: true, ..Needs::ACHIEVEMENTS });
        of_dialog.into_iter().chain(of_action).chain(of_home).fold(self.mode.needs(), Needs::and)
    }

    pub(super) fn plan_requests(&mut self, now: u64) {
        let (urgent, needs) = (self.loading.as_ref().and_then(Loading::query), self.needs());
        self.library.plan_request(urgent, self.is_visible, &needs);
        self.library.plan_catalog_request(self.dialog == Some(Dialog::Library), needs, now);
    }
}

pub(super) fn last_chosen_game(factories: &[&dyn ModeFactory], settings: &Settings, rng: &mut Rng) -> Box<dyn Mode> {
    let game = NewGame::last_chosen(settings);
    factories
        .iter()
        .find_map(|factory| factory.start(game, settings, rng))
        .expect("each game has a mode that starts it")
}
