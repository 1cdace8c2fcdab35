//! Puts a game on the board: a new one, or one from a link or a bookmark.

use crate::{
    app::{
        action::{NewGame, Transport},
        loading::{Loading, Lookup},
        mode::Mode,
        mode_factory::{LinkedGame, ModeFactory},
        notices::Alert,
        route::{Destination, HistoryUpdate, ModeChange},
        state::{App, last_chosen_game},
    },
    store::Bookmark,
};
use std::rc::Rc;
use takeback_records::{game::Key, link::Fragment};

impl App {
    /// The one way onto the board, so the game that leaves the board is always saved.
    pub(super) fn set_mode(&mut self, mode: Box<dyn Mode>, history_update: HistoryUpdate, now: u64) {
        self.pause_and_save(now);
        self.notices.note = self.mode.note_on_leaving().filter(|_| self.mode.address() != mode.address());
        self.mode = mode;
        self.loading = None;
        self.deferred = None;
        self.mode_change = ModeChange { count: self.mode_change.count + 1, history_update };
        self.files.close();
        self.library.watch(self.game_id(), 0);
        if history_update != HistoryUpdate::Replace {
            self.uncover();
        }
    }

    fn uncover(&mut self) {
        self.is_home = false;
        self.show(None);
    }

    pub(super) fn start(&mut self, game: NewGame, now: u64) {
        game.remember(&mut self.profile.settings);
        self.start_last_chosen(HistoryUpdate::Push, now);
    }

    pub(super) fn start_online(&mut self, game: NewGame, transport: Transport, now: u64) {
        game.remember(&mut self.profile.settings);
        if let Some(mode) =
            self.factories.iter().find_map(|factory| factory.start_online(game, transport, &mut self.rng))
        {
            self.set_mode(mode, HistoryUpdate::Push, now);
        }
    }

    pub(super) fn start_last_chosen(&mut self, history_update: HistoryUpdate, now: u64) {
        let mode = last_chosen_game(self.factories, &self.profile.settings, &mut self.rng);
        self.set_mode(mode, history_update, now);
    }

    pub(super) fn play_again(&mut self, history_update: HistoryUpdate, now: u64) {
        match self.with_mode(now, |mode, context| mode.play_again(context)) {
            Some(mode) => self.set_mode(mode, history_update, now),
            None => self.start_last_chosen(history_update, now),
        }
    }

    pub(super) fn replay(&mut self, now: u64) -> Result<(), Alert> {
        self.mode.on_export();
        self.open_as_new(&self.mode.link_to_replay(), HistoryUpdate::Push, now)
    }

    pub(super) fn open_first_game(&mut self, now: u64) -> Result<(), Alert> {
        match self.loading.take_if(|loading| matches!(loading, Loading::Settings(_))) {
            Some(Loading::Settings(destination)) => self.open(destination, HistoryUpdate::Keep, now),
            _ => Ok(()),
        }
    }

    pub(super) fn open(
        &mut self,
        destination: Destination,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        match destination {
            Destination::LastChosen => self.start_last_chosen(history_update, now),
            // The library's copy would take the place of the game itself.
            Destination::Saved(id) if self.lock_reason(id).is_some() => self.uncover(),
            Destination::Saved(id) => self.look_up(Lookup::Saved(id), history_update, now),
            Destination::Bookmark(bookmark) => {
                let link = Fragment::parse(&bookmark.link);
                match bookmark.id.filter(|_| !self.factory_for(&link).is_ok_and(|factory| factory.resumes_by_link())) {
                    Some(id) => self.look_up(Lookup::Bookmark(id, bookmark), history_update, now),
                    None => self.open_link(link, None, history_update, now)?,
                }
            }
            Destination::Link(text, fallback) => {
                self.open_link(Fragment::parse(&text), fallback, history_update, now)?
            }
        }
        Ok(())
    }

    fn open_link(
        &mut self,
        link: Fragment,
        fallback: Option<Rc<Bookmark>>,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        if let Some(query) = self.factory_for(&link).ok().and_then(|factory| factory.find_saved(&link, now)) {
            self.look_up(Lookup::Link(link, query), history_update, now);
            return Ok(());
        }
        let opened = self.open_as_new(&link, history_update, now);
        // At start-up there is no game to stay in.
        if opened.is_err() && self.is_starting() {
            self.open(fallback.map_or(Destination::LastChosen, Destination::Bookmark), history_update, now)?;
        }
        opened
    }

    pub(super) fn factory_for(&self, link: &Fragment) -> Result<&'static dyn ModeFactory, Alert> {
        self.factories.iter().copied().find(|factory| factory.handles(link)).ok_or_else(|| link.unknown_route().into())
    }

    pub(super) fn look_up(&mut self, lookup: Lookup, history_update: HistoryUpdate, now: u64) {
        // The game that is asked for may be the one on the board, whose clock must come back as it stands.
        self.pause_and_save(now);
        self.loading = Some(Loading::Game(lookup, history_update));
    }

    /// Opens just what the link holds, as a game with a new id.
    pub(super) fn open_as_new(
        &mut self,
        link: &Fragment,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let game = LinkedGame::new(Key(self.rng.u64(..)));
        self.open_as(link, game, history_update, now)
    }

    /// Opens just what the link holds.
    pub(super) fn open_as(
        &mut self,
        link: &Fragment,
        game: LinkedGame,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let factory = self.factory_for(link)?;
        let mode = self.with_mode(now, |_, context| factory.open_link(link, game, context))?;
        self.set_mode(mode, history_update, now);
        Ok(())
    }
}
