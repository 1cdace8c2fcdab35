//! Opening a game of k in a row: a new one, a saved one, or one from a link.

use super::{ComputerState, RowMode};
use crate::{
    app::notices::Alert,
    store::{Cursor, SavedGame, Settings},
};
use fastrand::Rng;
use takeback_records::game::Ending;
use takeback_records::{
    game::{GameId, Key, RowGame},
    link::Fragment,
    settings::{RowOptions, Seat, Starts},
};
use takeback_rules::row::{Move, OpeningRule, Setup};

impl RowMode {
    /// Also tells whether some moves could not be read. If `open` is the same game, its deletions can still be undone.
    pub fn restore(
        saved: &SavedGame,
        cursor: Option<Cursor>,
        open: Option<&Self>,
        rng: &mut Rng,
    ) -> Option<(Self, bool)> {
        let read = saved.restore(open.map(|open| &*open.game), cursor)?;
        let deletions = open.filter(|_| read.has_same_ids).map(|open| open.deletions.clone()).unwrap_or_default();
        Some((Self { deletions, ..Self::new(read.game, rng) }, read.is_damaged))
    }

    pub fn new_game(options: RowOptions, settings: &Settings, rng: &mut Rng) -> Self {
        let mut mode = Self::new(RowGame::new(Key(rng.u64(..)), options.tossed(rng.bool())), rng);
        if settings.fair_start && options.rules.run() >= 5 && options.opening == OpeningRule::Free {
            mode.computer = ComputerState::FindingOpening;
        }
        mode
    }

    /// A link says who plays first and second, so a random start decides only their marks.
    pub fn from_link(id: GameId, mut options: RowOptions, setup: &Setup, rng: &mut Rng) -> Self {
        if options.starts == Starts::Random && rng.bool() {
            options = RowOptions { opener: Seat::Two, ..options.with_seats_exchanged() };
        }
        Self::new(RowGame::with_setup(id, options, setup), rng)
    }

    /// A link's moves from this game's start, if it is a link to this game.
    pub fn moves_of_link<'a>(&self, options: &RowOptions, setup: &Setup, moves: &'a [Move]) -> Option<&'a [Move]> {
        let (own, own_setup) = (self.game.state.options, &*self.game.state.setup);
        let moves = if setup == own_setup {
            Some(moves)
        } else {
            // Links of saved format 1 give set-up stones as moves.
            let stones: Vec<Move> = own_setup.as_moves()?.into_iter().map(Move::Place).collect();
            moves.strip_prefix(&stones[..]).filter(|_| *setup == Setup::default())
        };
        moves.filter(|_| options.rules == own.rules && options.opening == own.opening)
    }

    /// Adds a link's notes, and goes to its position. The line opens even if the notes are damaged.
    pub(super) fn take_link(
        &mut self,
        link: &Fragment,
        moves: &[Move],
        ending: Option<Ending>,
        now: u64,
    ) -> Result<(), Alert> {
        let noted = link.notes().and_then(|notes| notes.map_or(Ok(()), |notes| notes.add_to(&mut self.game, now)));
        let followed = self.follow(moves, ending, now);
        self.on_link_followed(link);
        followed.and(noted.map_err(Alert::LinkNotes))
    }

    pub fn follow(&mut self, moves: &[Move], ending: Option<Ending>, now: u64) -> Result<(), Alert> {
        let followed = self.game.follow(moves, now);
        if let Some(ending) = ending.filter(|_| followed.is_ok()) {
            self.game.follow_ending(ending, now);
        }
        self.on_jump();
        followed.map_err(|(number, refusal)| Alert::LinkMove { number, refusal })
    }
}
