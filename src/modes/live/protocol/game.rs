//! The game that is being played in a room, and what each action does to it.

use super::{PlayerAction, Terms};
use takeback_mines::{Field, Layout};
use takeback_records::{
    game::{GameClock, GameId, RowGame, Termination},
    settings::{BySeat, RowOptions, Seat},
};
use takeback_rules::{history::NodeId, row::Move};

#[derive(Clone)]
pub enum LiveGame {
    Row(Box<LiveRowGame>),
    Race(Race),
}

#[derive(Clone)]
pub struct LiveRowGame {
    /// The history shows the position in play. Lines that were taken back are its branches.
    pub game: RowGame,
    /// The clock as it stood when the turn began, stopped.
    pub clock: Option<GameClock>,
}

/// Each player has a copy of one minefield. Only how far they have come is shared.
#[derive(Clone)]
pub struct Race {
    pub field: Field,
    /// The host deals the layout, which is safe to open at its centre.
    pub layout: Option<Layout>,
    /// In percent. Only a cleared field has 100.
    pub progress: BySeat<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveEnding {
    pub winner: Option<Seat>,
    /// `None` if the game ended on the board.
    pub cause: Option<Termination>,
}

/// The action is ignored. No honest page sends such an action, so the error has no reason.
pub(super) struct NotAllowed;

fn require(condition: bool) -> Result<(), NotAllowed> {
    if condition { Ok(()) } else { Err(NotAllowed) }
}

/// Takes time from a player, but never the last second, so that only a call of time ends a game.
pub(super) fn charge(clock: &mut GameClock, seat: Seat, milliseconds: u32) {
    clock.spend(seat, milliseconds.min(clock.banked()[seat].saturating_sub(1000)));
}

fn win(winner: Seat, cause: Option<Termination>) -> Option<LiveEnding> {
    Some(LiveEnding { winner: Some(winner), cause })
}

impl LiveGame {
    pub(super) fn new(terms: Terms, id: GameId) -> Self {
        match terms {
            Terms::Row { options, .. } => Self::Row(Box::new(LiveRowGame::new(options, id))),
            Terms::Race(field) => Self::Race(Race { field, layout: None, progress: BySeat::default() }),
        }
    }

    pub(super) fn rematch(&self, id: GameId) -> Self {
        match self {
            Self::Row(row) => {
                let options = row.game.state.options;
                Self::Row(Box::new(LiveRowGame::new(RowOptions { opener: !options.opener, ..options }, id)))
            }
            Self::Race(race) => Self::new(Terms::Race(race.field), id),
        }
    }

    pub fn row(&self) -> Option<&LiveRowGame> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }

    pub fn has_board(&self) -> bool {
        self.race().is_none_or(|race| race.layout.is_some())
    }

    pub(super) fn deal(&mut self, layout: &Layout) -> Result<(), NotAllowed> {
        let Self::Race(race @ Race { layout: None, .. }) = self else { return Err(NotAllowed) };
        let size = race.field.size();
        require(
            layout.size() == size && layout.mines().count() == race.field.mines() && !layout.is_mine(size.centre()),
        )?;
        race.layout = Some(layout.clone());
        Ok(())
    }

    pub(super) fn update_progress(&mut self, seat: Seat, percent: u8) {
        if let Self::Race(race) = self {
            race.progress[seat] = race.progress[seat].max(percent.min(99));
        }
    }

    pub(super) fn clock_mut(&mut self) -> Option<&mut GameClock> {
        if let Self::Row(row) = self { row.clock.as_mut() } else { None }
    }

    /// Applies a seat's step, whose time has been taken from the clock. Returns the ending if the step ends the game.
    pub(super) fn apply_step(&mut self, action: &PlayerAction, seat: Seat) -> Result<Option<LiveEnding>, NotAllowed> {
        match (self, action) {
            (_, PlayerAction::Resign) => Ok(win(!seat, Some(Termination::Resignation))),
            (Self::Row(row), &PlayerAction::Play { played, .. }) => row.play(seat, played),
            (Self::Row(row), PlayerAction::OutOfTime) => row.run_out_of_time(),
            (Self::Row(row), PlayerAction::Claim) if row.has_clock_started() => {
                Ok(win(seat, Some(Termination::Forfeit)))
            }
            (Self::Race(race), PlayerAction::Cleared) => {
                race.progress[seat] = 100;
                Ok(win(seat, None))
            }
            (Self::Race(_), PlayerAction::Exploded) => Ok(win(!seat, None)),
            _ => Err(NotAllowed),
        }
    }

    pub(super) fn take_back(&mut self, seat: Seat) -> Result<(), NotAllowed> {
        let Self::Row(row) = self else { return Err(NotAllowed) };
        let before = row.before_last_move_of(seat).ok_or(NotAllowed)?;
        row.undo_increments(before);
        row.game.history.jump(before);
        row.game.note_takeback();
        Ok(())
    }
}

impl LiveRowGame {
    fn new(options: RowOptions, id: GameId) -> Self {
        // Whatever the host has sent, no computer plays.
        let options = RowOptions { players: BySeat::default(), ..options };
        Self { game: RowGame::new(id, options), clock: options.clock.map(GameClock::new) }
    }

    pub(super) fn has_clock_started(&self) -> bool {
        self.clock.is_some() && self.game.history.has_moves()
    }

    pub(super) fn before_last_move_of(&self, seat: Seat) -> Option<NodeId> {
        let history = &self.game.history;
        let is_theirs = |&id: &NodeId| self.game.state.options.seat_to_act(history.position_at(id)) == seat;
        history.ancestry(history.shown()).skip(1).find(is_theirs)
    }

    /// Each turn since `before` has earned an increment, which playing it again would earn twice.
    fn undo_increments(&mut self, before: NodeId) {
        let (history, options) = (&self.game.history, self.game.state.options);
        let (Some(clock), Some(control)) = (&mut self.clock, options.clock) else { return };
        let mut next_to_act = self.game.seat_to_act();
        let undone = history.ply(history.shown()) - history.ply(before);
        for id in history.ancestry(history.shown()).skip(1).take(undone) {
            let mover = options.seat_to_act(history.position_at(id));
            if std::mem::replace(&mut next_to_act, mover) != mover {
                charge(clock, mover, control.increment);
            }
        }
    }

    fn play(&mut self, seat: Seat, played: Move) -> Result<Option<LiveEnding>, NotAllowed> {
        require(seat == self.game.seat_to_act())?;
        self.game.play(played, None).map_err(|_| NotAllowed)?;
        if let Some(clock) = &mut self.clock {
            require(clock.banked()[seat] > 0)?;
            if self.game.seat_to_act() != seat {
                clock.end_turn(seat, 0);
            }
        }
        let position = self.game.position();
        Ok(position
            .is_over()
            .then(|| LiveEnding { winner: position.winner().map(|side| self.game.seat_of(side)), cause: None }))
    }

    fn run_out_of_time(&mut self) -> Result<Option<LiveEnding>, NotAllowed> {
        require(self.has_clock_started())?;
        let loser = self.game.seat_to_act();
        self.clock.as_mut().ok_or(NotAllowed)?.spend(loser, u32::MAX);
        Ok(win(!loser, Some(Termination::Time)))
    }
}

impl Race {
    pub fn is_cleared(&self) -> bool {
        self.progress.one == 100 || self.progress.two == 100
    }
}
