//! How a game comes onto the board: new, from a link, from the library, or from a file.

use super::{
    Action, App, Mode, NewGame,
    learn::LearnMode,
    live::LiveMode,
    lookup::Lookup,
    mines::MinesMode,
    notices::Alert,
    practice::PracticeMode,
    puzzle::PuzzleMode,
    row::RowMode,
    setup::{SetupFault, SetupMode},
};
use crate::store::{Bookmark, Query};
use fastrand::Rng;
use std::rc::Rc;
use takeback_records::{
    GameLink,
    game::{Daily, Day, GameId, Key, MinesGame},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// A new game as the player last chose it.
    Usual,
    Saved(GameId),
    Bookmark(Rc<Bookmark>),
    /// At start-up a link that cannot be played leads to the bookmarked game instead.
    Link(String, Option<Rc<Bookmark>>),
}

/// What a game's arrival does to the browser's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// It gets an entry of its own, so that Back returns to the game before.
    New,
    /// It takes the place of the game before, and any dialog stays open.
    Replacing,
    /// The browser has moved to its entry already.
    #[default]
    ByBrowser,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrival {
    /// How many games have been on the board.
    pub count: u32,
    pub entrance: Entrance,
}

#[derive(Clone)]
pub(super) enum Opening {
    AfterSettings(Destination),
    LookingUp(Lookup, Entrance),
}

impl Opening {
    pub(super) fn query(&self) -> Option<Query> {
        if let Self::LookingUp(lookup, _) = self { Some(lookup.query()) } else { None }
    }
}

impl Action {
    pub fn open_link(link: &GameLink) -> Self {
        Self::Open(Destination::Link(link.to_string(), None), Entrance::New)
    }
}

impl App {
    pub(super) fn start(&mut self, new_game: NewGame, now: u64) {
        let settings = &mut self.profile.settings;
        settings.chose_mines = matches!(new_game, NewGame::Mines(_));
        match new_game {
            NewGame::Row(options) => settings.choose_row(options),
            NewGame::Mines(field) => settings.mines = field,
        }
        self.start_usual(Entrance::New, now);
    }

    pub(super) fn start_usual(&mut self, entrance: Entrance, now: u64) {
        let mode = Mode::usual(&self.profile.settings, &mut self.rng);
        self.arrive(mode, entrance, now);
    }

    pub(super) fn play_again(&mut self, entrance: Entrance, now: u64) {
        let mode = self.in_mode(now, |mode, context| mode.again(context));
        self.arrive(mode, entrance, now);
    }

    pub(super) fn replay(&mut self, now: u64) -> Result<(), Alert> {
        self.mode.give_away();
        self.open_afresh(self.mode.link_to_replay(), None, Entrance::New, now)
    }

    /// The one way onto the board, so the game that leaves it is always saved.
    pub(super) fn arrive(&mut self, mode: Mode, entrance: Entrance, now: u64) {
        self.pause_and_save(now);
        self.mode = mode;
        self.opening = None;
        self.arrival = Arrival { count: self.arrival.count + 1, entrance };
        self.notices.note = None;
        self.files.close();
        self.puzzles.stop_waiting();
        self.library.follow(self.game_id(), 0);
        if entrance != Entrance::Replacing {
            self.show(None);
        }
    }

    pub(super) fn open_after_settings(&mut self, now: u64) -> Result<(), Alert> {
        match self.opening.take_if(|opening| matches!(opening, Opening::AfterSettings(_))) {
            Some(Opening::AfterSettings(destination)) => self.open(destination, Entrance::ByBrowser, now),
            _ => Ok(()),
        }
    }

    pub(super) fn open(&mut self, destination: Destination, entrance: Entrance, now: u64) -> Result<(), Alert> {
        match destination {
            Destination::Usual => self.start_usual(entrance, now),
            // Its copy in the library would take the place of the game itself.
            Destination::Saved(id) if self.is_playing_live(id) => self.show(None),
            Destination::Saved(id) => self.look_up(Lookup::Saved(id), entrance, now),
            Destination::Bookmark(bookmark) => {
                match bookmark.id.filter(|_| !matches!(bookmark.link.parse(), Ok(GameLink::Live(_)))) {
                    Some(id) => self.look_up(Lookup::Bookmark(id, bookmark), entrance, now),
                    None => return self.open(Destination::Link(bookmark.link.clone(), None), entrance, now),
                }
            }
            Destination::Link(text, instead) => match text.parse() {
                Ok(GameLink::Row { options, game, setup, moves }) if game.is_some() || !moves.is_empty() => {
                    self.look_up(Lookup::Link { options, game, setup, moves }, entrance, now);
                }
                Ok(GameLink::Daily { preset, day }) => {
                    self.look_up(Lookup::Daily(Daily { preset, day: day.unwrap_or(Day::at(now)) }), entrance, now);
                }
                Ok(link) => match self.open_afresh(link, None, entrance, now) {
                    Err(alert @ Alert::Live(_)) => return self.refuse_link(alert, instead, entrance, now),
                    opened => return opened,
                },
                Err(error) => return self.refuse_link(Alert::Link(error), instead, entrance, now),
            },
        }
        Ok(())
    }

    fn refuse_link(
        &mut self,
        alert: Alert,
        instead: Option<Rc<Bookmark>>,
        entrance: Entrance,
        now: u64,
    ) -> Result<(), Alert> {
        if self.arrival.count == 0 {
            self.open(instead.map_or(Destination::Usual, Destination::Bookmark), entrance, now)?;
        }
        Err(alert)
    }

    pub(super) fn look_up(&mut self, lookup: Lookup, entrance: Entrance, now: u64) {
        // It may be the game on the board, whose clock must come back as it stands.
        self.pause_and_save(now);
        self.opening = Some(Opening::LookingUp(lookup, entrance));
    }

    pub(super) fn is_opening_by(&self, query: &Query) -> bool {
        self.opening.as_ref().and_then(Opening::query).as_ref() == Some(query)
    }

    /// A game of just what the link holds.
    pub(super) fn open_afresh(
        &mut self,
        link: GameLink,
        id: Option<GameId>,
        entrance: Entrance,
        now: u64,
    ) -> Result<(), Alert> {
        let id = id.unwrap_or_else(|| Key(self.rng.u64(..)));
        let rng = &mut self.rng;
        let fault = SetupFault::of_link(&link);
        let mut followed = fault.map_or(Ok(()), |fault| Err(Alert::Setup(fault)));
        let mode = match link {
            // The editor is the place to mend it.
            GameLink::Row { options, setup, .. } | GameLink::Setup { options, setup } if fault.is_some() => {
                mode_for(GameLink::Setup { options, setup }, id, rng, now)?
            }
            GameLink::Row { options, setup, moves, .. } => {
                let mut mode = RowMode::from_link(id, options, &setup, rng);
                followed = mode.follow(&moves, now);
                Mode::Row(mode)
            }
            other => mode_for(other, id, rng, now)?,
        };
        self.arrive(mode, entrance, now);
        followed
    }
}

fn mode_for(link: GameLink, id: GameId, rng: &mut Rng, now: u64) -> Result<Mode, Alert> {
    Ok(match link {
        GameLink::Row { options, setup, .. } => Mode::Row(RowMode::from_link(id, options, &setup, rng)),
        GameLink::Setup { options, setup } => Mode::Setup(SetupMode::new(options, &setup)),
        GameLink::Mines(field) => Mode::Mines(MinesMode::new(MinesGame::new(id, field), rng)),
        GameLink::Board { layout, start } => {
            Mode::Mines(MinesMode::new(MinesGame::on_board(id, layout, start, now), rng))
        }
        GameLink::Daily { preset, day } => {
            Mode::Mines(MinesMode::new(Daily { preset, day: day.unwrap_or(Day::at(now)) }.game(), rng))
        }
        GameLink::Practice(focus) => Mode::Practice(PracticeMode::new(focus)),
        GameLink::Live(link) => Mode::Live(LiveMode::from_link(link, rng)?),
        GameLink::Puzzle(link) => Mode::Puzzle(PuzzleMode::from_link(link)),
        GameLink::Lesson { topic, step } => Mode::Learn(LearnMode::new(topic, step, rng)),
    })
}
