//! Opens a game once the store has said whether it has it.

use super::{
    App, Mode,
    drill::DrillAction,
    notices::Alert,
    opening::{Entrance, Opening},
};
use crate::store::{Bookmark, Change, Cursor, Fault, Found, Query, SavedGame};
use std::rc::Rc;
use takeback_records::{
    GameLink,
    game::{Daily, GameId, Key, Row},
    settings::RowOptions,
};
use takeback_rules::row::{Move, Setup};

#[derive(Clone)]
pub(super) enum Lookup {
    Saved(GameId),
    Bookmark(GameId, Rc<Bookmark>),
    Link { options: RowOptions, game: Option<GameId>, setup: Setup, moves: Vec<Move> },
    File(Rc<SavedGame>),
    Daily(Daily),
}

impl Lookup {
    pub fn query(&self) -> Query {
        match self {
            Self::Saved(id) | Self::Bookmark(id, _) | Self::Link { game: Some(id), .. } => Query::Game(*id, None),
            Self::Daily(daily) => Query::Game(daily.id(), None),
            Self::File(saved) => Query::Game(saved.id, None),
            // A link that names no game extends the longest one whose whole line it continues.
            Self::Link { options, game: None, moves, .. } => {
                let ends = moves.iter().take(options.rules.size().area()).scan(Key::START, |key, played| {
                    *key = key.then(&played.to_string());
                    Some(Row::key_of_line(options, *key))
                });
                Query::Line(ends.collect::<Vec<_>>().into_iter().rev().collect())
            }
        }
    }
}

impl App {
    /// With a `fault`, the store could look only at what this tab holds.
    pub(super) fn finish_opening(&mut self, found: Found, fault: Option<Fault>, now: u64) -> Result<(), Alert> {
        let Some(Opening::LookingUp(lookup, entrance)) = self.opening.take() else { return Ok(()) };
        let why_not = match (&found, fault) {
            (Found::Damaged, _) => Alert::GameUnreadable,
            (_, Some(fault)) => Alert::GameOutOfReach(fault),
            (_, None) => Alert::GameGone,
        };
        let stored = match found {
            Found::Game { saved, revision, is_damaged } => {
                Some(Stored { saved: self.library.with_unsaved(saved), revision, is_damaged })
            }
            Found::Unchanged | Found::Damaged | Found::Nothing => None,
        };
        let was_deleted = stored.as_ref().is_some_and(|stored| stored.saved.is_deleted());
        let stored = stored.filter(|stored| stored.saved.is_whole && !was_deleted);
        let opened = match (lookup, stored) {
            (Lookup::File(file), stored) => self.open_file(&file, stored, entrance, now),
            (Lookup::Saved(_) | Lookup::Daily(_), Some(stored)) => self.open_stored(&stored, None, entrance, now),
            (Lookup::Daily(daily), None) => self.begin_daily(daily, was_deleted, entrance, now),
            (Lookup::Saved(_), None) => Err(why_not),
            (Lookup::Bookmark(_, bookmark), Some(stored)) => self.resume(&bookmark, &stored, entrance, now),
            // The next visit after a deletion is no occasion for a message.
            (Lookup::Bookmark(..), None) if was_deleted && self.arrival.count == 0 => Ok(()),
            (Lookup::Bookmark(..), None) if was_deleted => {
                self.start_usual(entrance, now);
                Err(Alert::GameGone)
            }
            (Lookup::Bookmark(id, bookmark), None) => self.recover(id, &bookmark, entrance, now),
            (Lookup::Link { options, game, setup, moves }, stored) => {
                self.open_link(GameLink::Row { options, game, setup, moves }, stored, entrance, now)
            }
        };
        if self.arrival.count == 0 {
            self.start_usual(entrance, now);
        }
        opened
    }

    fn restore(&mut self, stored: &Stored, cursor: Option<Cursor>) -> Result<(Mode, Result<(), Alert>), Alert> {
        let (mut mode, is_damaged) =
            self.mode.restore(&stored.saved, cursor, &mut self.rng).ok_or(Alert::GameUnreadable)?;
        if let Some(game) = mode.saveable_mut() {
            game.mark_saved();
        }
        Ok((mode, if is_damaged || stored.is_damaged { Err(Alert::GameDamaged) } else { Ok(()) }))
    }

    fn arrive_stored(&mut self, mode: Mode, stored: &Stored, entrance: Entrance, now: u64) {
        self.arrive(mode, entrance, now);
        self.library.follow(self.game_id(), stored.revision);
    }

    fn open_stored(
        &mut self,
        stored: &Stored,
        cursor: Option<Cursor>,
        entrance: Entrance,
        now: u64,
    ) -> Result<(), Alert> {
        let (mode, state) = self.restore(stored, cursor)?;
        self.arrive_stored(mode, stored, entrance, now);
        state.map(|()| self.correct_listing(&stored.saved, now))
    }

    /// On a reload, moves that neither the store nor a journal had room for are still in the bookmark's link.
    fn resume(&mut self, bookmark: &Bookmark, stored: &Stored, entrance: Entrance, now: u64) -> Result<(), Alert> {
        let (mut mode, state) = self.restore(stored, bookmark.cursor)?;
        if let (Mode::Row(row), Ok(GameLink::Row { options, setup, moves, .. })) = (&mut mode, bookmark.link.parse())
            && bookmark.cursor.is_some_and(|cursor| !stored.saved.has_heard_of(cursor.shown))
            && let Some(moves) = row.moves_of_link(&options, &setup, &moves)
        {
            row.follow(moves, now)?;
        }
        if let Some(side) = bookmark.drill {
            mode.update_drill(DrillAction::Start(side), now);
        }
        self.arrive_stored(mode, stored, entrance, now);
        state
    }

    /// Deleting the first try does not make the board unseen.
    fn begin_daily(&mut self, daily: Daily, was_seen: bool, entrance: Entrance, now: u64) -> Result<(), Alert> {
        self.open_afresh(daily.into(), None, entrance, now)?;
        if let Mode::Mines(mode) = &mut self.mode {
            mode.game.state.assisted = was_seen;
        }
        Ok(())
    }

    /// As much of a game that the store does not have as its bookmark holds.
    fn recover(&mut self, id: GameId, bookmark: &Bookmark, entrance: Entrance, now: u64) -> Result<(), Alert> {
        if let Some((mode, _)) =
            bookmark.unplayed.as_ref().and_then(|saved| self.mode.restore(saved, None, &mut self.rng))
        {
            self.arrive(mode, entrance, now);
            return Ok(());
        }
        self.open_afresh(bookmark.link.parse().map_err(Alert::Link)?, Some(id), entrance, now)
    }

    fn open_link(&mut self, link: GameLink, stored: Option<Stored>, entrance: Entrance, now: u64) -> Result<(), Alert> {
        let GameLink::Row { options, game, setup, moves } = &link else {
            return self.open_afresh(link, None, entrance, now);
        };
        let Some(stored) = stored else {
            let id = *game;
            return self.open_afresh(link, id, entrance, now);
        };
        if let Ok((Mode::Row(mut mode), state)) = self.restore(&stored, None)
            && let Some(moves) = mode.moves_of_link(options, setup, moves)
        {
            let followed = mode.follow(moves, now);
            self.arrive_stored(Mode::Row(mode), &stored, entrance, now);
            return followed.and(state);
        }
        // The link was edited into another game, which must not be saved over the first.
        self.open_afresh(link, None, entrance, now)
    }

    /// A file that was opened before comes back whole, with whatever has been added to it since.
    fn open_file(
        &mut self,
        file: &SavedGame,
        stored: Option<Stored>,
        entrance: Entrance,
        now: u64,
    ) -> Result<(), Alert> {
        let opened_at = self.library.stamp(now);
        let again = file.clone().restamped(opened_at);
        let mut merged = file.clone();
        merged.edits.clone_from(&again.edits);
        if let Some(stored) = &stored {
            merged.merge(&stored.saved);
        }
        let (mut mode, _) =
            self.mode.restore(&merged, Some(file.about().cursor), &mut self.rng).ok_or(Alert::GameUnreadable)?;
        match mode.saveable_mut() {
            // A bare board is a new game each time.
            Some(game) if game.unplayed().is_some() => return self.open_afresh(mode.link(), None, entrance, now),
            Some(game) => game.mark_saved(),
            None => {}
        }
        let opened = self.files.take_pending();
        let earlier = self.files.open.clone();
        self.arrive(mode, entrance, now);
        self.library.follow(self.game_id(), stored.as_ref().map_or(0, |stored| stored.revision));
        self.library.save(Change::Game(again));
        self.correct_listing(&merged, now);
        self.show_file(opened, earlier, stored.is_none(), opened_at);
        Ok(())
    }
}

/// A game that the store has.
struct Stored {
    saved: SavedGame,
    revision: u32,
    is_damaged: bool,
}
