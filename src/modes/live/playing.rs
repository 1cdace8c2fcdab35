//! Turns what the player does into entries of the log.

use super::{
    CourierState, LiveAction, LiveFault, LiveMode,
    board::LiveBoard,
    protocol::{Act, Offer, clean_name},
};
use crate::{
    app::{
        Context, Input, Mode, ModeAction,
        notices::Alert,
        timeline::{Jump, Navigation},
    },
    modes::{
        mines::MinesAction,
        row::{ClubAction, RowAction},
    },
    nostr::Connection,
    worker::Job,
};
use takeback_mines::{Layout, Outcome, Position, SquareState};
use takeback_records::settings::Seat;
use takeback_rules::row::Move;

/// How long past its time the other player's move may take to come, in milliseconds.
const GRACE: u64 = 3000;
/// A race is told in steps of this many hundredths, so that it stays within a relay's rate limit.
const PROGRESS_STEP: u8 = 5;

/// How much of what is safe has been opened, in hundredths.
pub(super) fn progress(position: &Position) -> u8 {
    let open = position.states().filter(|cover| matches!(cover, SquareState::Number(_))).count();
    let safe = position.layout().map_or(0, |layout| layout.size().area() - layout.mines().count());
    (open * 100).checked_div(safe).unwrap_or(0) as u8
}

impl LiveMode {
    /// Until the end, the board's own panels can only make a move or change how the board is shown.
    pub(super) fn on_board_action(&mut self, action: &dyn ModeAction, context: &mut Context) -> Result<(), Alert> {
        let is_allowed = match (action.downcast_ref(), action.downcast_ref()) {
            _ if self.has_ended() => true,
            (Some(&RowAction::Club(ClubAction::Play(played))), _) => return self.play(played, context),
            (Some(RowAction::SetLook(_)), _) | (_, Some(MinesAction::ToggleFlagMode)) => true,
            _ => false,
        };
        if is_allowed {
            action.apply(&mut *self.board, context).map(drop)
        } else {
            Err(LiveFault::NotUntilTheEnd.into())
        }
    }

    pub(super) fn act(&mut self, action: LiveAction, context: &mut Context) -> Result<(), Alert> {
        match action {
            LiveAction::Name(name) => self.name = name,
            LiveAction::Join if self.may_join() => self.post(Act::Join(clean_name(&self.name)), context),
            LiveAction::Offer(offer) => self.offer(offer, context),
            LiveAction::Accept => self.post(Act::Accept, context),
            LiveAction::Decline => self.post(Act::Decline, context),
            LiveAction::Resign if !self.has_ended() => {
                self.playing_seat()?;
                self.post(Act::Resign, context);
            }
            LiveAction::CheckTime => self.check_time(context.now),
            LiveAction::BackToTheGame => self.return_to_play(context),
            LiveAction::ShowInvite(shows) => self.shows_invite = shows,
            LiveAction::Reconnect => {
                self.courier = context.rng.u64(..);
                self.courier_state = CourierState::Loading;
                self.connection = Connection::Connecting;
            }
            // A late second click.
            LiveAction::Join | LiveAction::Resign => {}
        }
        Ok(())
    }

    pub(super) fn post(&mut self, act: Act, context: &mut Context) {
        let before = self.table().cloned();
        if let Some(session) = &mut self.session {
            session.post(act, context.now);
        }
        self.follow_table(before.as_deref(), context);
    }

    fn playing_seat(&self) -> Result<Seat, LiveFault> {
        let table = self.table().filter(|table| table.is_full()).ok_or(LiveFault::NotBegun)?;
        let seat = self.seat().ok_or(LiveFault::Watching)?;
        if table.is_under_way() { Ok(seat) } else { Err(LiveFault::NotBegun) }
    }

    /// To offer what the other player has offered is to accept it. Their takeback, though, is of another move.
    fn offer(&mut self, offer: Offer, context: &mut Context) {
        if self.offer_to_answer() == Some(offer) && offer != Offer::Takeback {
            self.post(Act::Accept, context);
        } else if self.may_offer(offer) {
            self.post(Act::Offer(offer), context);
        }
    }

    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if let Err(fault) = self.playing_seat() {
            return if input.is_a_move() { Err(fault.into()) } else { Ok(()) };
        }
        if self.is_looking_back() && input.is_a_move() {
            // The click was meant for another position than the one in play.
            self.return_to_play(context);
            return Ok(());
        }
        let is_my_turn = self.is_my_turn();
        let LiveBoard::Row(row) = &mut self.board else { return self.sweep(input, context) };
        if !is_my_turn && matches!(input, Input::Click(_) | Input::Tap(_) | Input::Typed(_)) {
            return Err(LiveFault::NotYourTurn.into());
        }
        let typed = if let Input::Typed(text) = &input { text.trim().parse().ok() } else { None };
        let position = row.game.position();
        let played = match typed {
            Some(Move::Place(_)) | None => {
                let point = row.overlay.square_played(input, position, &context.profile.settings)?;
                point.map(|point| position.required_action().move_at(point))
            }
            without_a_square => without_a_square,
        };
        played.map_or(Ok(()), |played| self.play(played, context))
    }

    fn play(&mut self, played: Move, context: &mut Context) -> Result<(), Alert> {
        let seat = self.playing_seat()?;
        let table = self.table().filter(|_| self.is_my_turn()).ok_or(LiveFault::NotYourTurn)?;
        let row = table.contest.row().ok_or(LiveFault::NotYourTurn)?;
        row.game.position().play_legal(played)?;
        let act = match table.clock() {
            Some(clock) if clock.flagged(context.now).is_some() => Act::OutOfTime,
            Some(clock) => Act::Play { played, spent: clock.banked()[seat] - clock.left(context.now)[seat] },
            None => Act::Play { played, spent: 0 },
        };
        self.post(act, context);
        Ok(())
    }

    /// When this player should look at the clocks, in milliseconds since 1970.
    pub fn deadline(&self) -> Option<u64> {
        let table = self.table()?;
        let clock = table.clock()?;
        let running = clock.running()?;
        let left = u64::from(clock.banked()[running]);
        if running == self.seat()? {
            return Some(table.since + left);
        }
        // The other player cannot have answered a move that was held up here.
        (self.connection == Connection::Connected).then(|| table.since.max(self.connected_at) + left + GRACE)
    }

    /// A phone that has slept may have missed the move, so time is called only once a relay has been asked again.
    fn check_time(&mut self, now: u64) {
        let passed = self.deadline().filter(|&deadline| now >= deadline);
        if passed.is_some() && passed != self.checked_deadline {
            self.checked_deadline = passed;
            self.refreshes += 1;
        }
    }

    pub(super) fn call_time(&mut self, context: &mut Context) {
        if self.deadline().is_some_and(|deadline| context.now >= deadline) {
            self.post(Act::OutOfTime, context);
        }
    }

    /// A player may look back over the stones, but nothing is undone without consent.
    pub(super) fn look_around(&mut self, navigation: Navigation, context: &mut Context) -> Result<(), Alert> {
        match navigation {
            _ if self.is_secret() => return Err(LiveFault::NotUntilTheEnd.into()),
            Navigation::Jump(Jump::TakeBack) => {
                let seat = self.playing_seat()?;
                self.table()
                    .filter(|table| table.may_offer(seat, Offer::Takeback))
                    .ok_or(LiveFault::NothingToTakeBack)?;
                self.offer(Offer::Takeback, context);
            }
            Navigation::Jump(Jump::End) => self.return_to_play(context),
            Navigation::Jump(_) => self.board.navigate(navigation, context),
            _ => return Err(LiveFault::NotUntilTheEnd.into()),
        }
        Ok(())
    }

    fn return_to_play(&mut self, context: &mut Context) {
        if let LiveBoard::Row(row) = &mut self.board {
            row.navigate(Navigation::Jump(Jump::To(self.in_play)), context);
        }
    }

    pub(super) fn dealing_job(&self) -> Option<Job> {
        let table = self.table().filter(|table| table.is_full() && self.is_host() && !self.has_deal_failed)?;
        let field = table.contest.race().filter(|race| race.layout.is_none())?.field;
        // From this device alone, or the guest could work the board out ahead.
        Some(Job::Deal { field, start: field.size().centre(), seed: self.courier ^ table.game_id.0 })
    }

    pub(super) fn deal(&mut self, layout: Layout, context: &mut Context) {
        self.post(Act::Deal(layout), context);
        self.report_race(context);
    }

    fn sweep(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        self.board.input(input, context)?;
        self.report_race(context);
        Ok(())
    }

    fn report_race(&mut self, context: &mut Context) {
        let (LiveBoard::Mines(mines), Ok(seat)) = (&self.board, self.playing_seat()) else { return };
        let told = self.table().and_then(|table| table.contest.race()).map_or(0, |race| race.progress[seat]);
        let position = mines.game.position();
        let act = match position.outcome() {
            Some(Outcome::Won) => Act::Cleared,
            Some(Outcome::Lost(_)) => Act::Exploded,
            None if progress(position) >= told + PROGRESS_STEP => Act::Progress(progress(position)),
            None => return,
        };
        self.post(act, context);
    }
}
