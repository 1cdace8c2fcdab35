//! Turns what the player does into entries of the log.

use super::{
    LiveAction, LiveError, LiveMode, WorkerState,
    board::LiveBoard,
    protocol::{Offer, Peer, PlayerAction, clean_name},
};
use crate::{
    app::{
        Context, Input, Mode, ModeAction,
        move_list::{Jump, Navigation},
        notices::Alert,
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

/// A race's progress is posted in steps of this many percent, to stay within a relay's rate limit.
const PROGRESS_STEP: u8 = 5;

/// The percentage of the safe squares that are open.
pub(super) fn progress(position: &Position) -> u8 {
    let open = position.states().filter(|state| matches!(state, SquareState::Number(_))).count();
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
            Err(LiveError::NotUntilTheEnd.into())
        }
    }

    pub(super) fn update(&mut self, action: LiveAction, context: &mut Context) -> Result<(), Alert> {
        match action {
            LiveAction::SetName(name) => self.name = name,
            LiveAction::AllowRelay => self.is_relay_allowed = true,
            LiveAction::Join if self.may_join() => {
                self.post(PlayerAction::Join(clean_name(&self.name)), context);
                self.with_peer(context, |peer| peer.beat(true));
            }
            LiveAction::Offer(offer) => self.offer(offer, context),
            LiveAction::Accept => self.with_peer(context, Peer::accept),
            LiveAction::Decline => self.post(PlayerAction::Decline, context),
            LiveAction::Resign if !self.has_ended() => {
                self.playing_seat()?;
                self.post(PlayerAction::Resign, context);
            }
            LiveAction::Claim if self.may_claim() => self.post(PlayerAction::Claim, context),
            LiveAction::GiveTime if self.may_give_time() => self.post(PlayerAction::MoreTime, context),
            LiveAction::Say(phrase) if self.seat().is_some() => self.post(PlayerAction::Say(phrase), context),
            LiveAction::CheckTime => self.with_peer(context, Peer::check_time),
            LiveAction::BackToTheGame => self.return_to_play(context),
            LiveAction::ShowInvite(shows) => self.shows_invite = shows,
            LiveAction::Reconnect => {
                self.worker_id = context.rng.u64(..);
                self.worker_state = WorkerState::Loading;
                self.connection = Connection::Connecting;
            }
            // A late second click.
            LiveAction::Join | LiveAction::Resign | LiveAction::Claim | LiveAction::GiveTime | LiveAction::Say(_) => {}
        }
        Ok(())
    }

    pub(super) fn post(&mut self, action: PlayerAction, context: &mut Context) {
        self.with_peer(context, |peer| peer.post(action));
    }

    fn playing_seat(&self) -> Result<Seat, LiveError> {
        let room = self.room().filter(|room| room.is_full()).ok_or(LiveError::NotBegun)?;
        let seat = self.seat().ok_or(LiveError::Watching)?;
        match room.ending {
            Some(_) => Err(LiveError::AwaitingResult),
            None => room.is_under_way().then_some(seat).ok_or(LiveError::NotBegun),
        }
    }

    /// To offer what the other player has offered is to accept it. Their takeback, though, is of another move.
    fn offer(&mut self, offer: Offer, context: &mut Context) {
        if self.offer_to_answer() == Some(offer) && offer != Offer::Takeback {
            self.with_peer(context, Peer::accept);
        } else if self.may_offer(offer) {
            self.post(PlayerAction::Offer(offer), context);
        }
    }

    pub(super) fn on_input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        if let Err(error) = self.playing_seat() {
            return if input.is_move() { Err(error.into()) } else { Ok(()) };
        }
        if self.is_looking_back() && input.is_move() {
            // The click was meant for another position than the one in play.
            self.return_to_play(context);
            return Ok(());
        }
        let is_my_turn = self.is_my_turn();
        let LiveBoard::Row(row) = &mut self.board else { return self.on_race_input(input, context) };
        if !is_my_turn && matches!(input, Input::Click(_) | Input::Tap(_) | Input::Typed(_)) {
            return Err(LiveError::NotYourTurn.into());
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
        self.playing_seat()?;
        let room = self.room().filter(|_| self.is_my_turn()).ok_or(LiveError::NotYourTurn)?;
        let row = room.game.row().ok_or(LiveError::NotYourTurn)?;
        row.game.position().play_legal(played)?;
        self.with_peer(context, |peer| peer.play(played));
        Ok(())
    }

    /// A player may look back over the stones, but nothing is undone without consent.
    pub(super) fn on_navigate(&mut self, navigation: Navigation, context: &mut Context) -> Result<(), Alert> {
        match navigation {
            _ if self.hides_mines() => return Err(LiveError::NotUntilTheEnd.into()),
            Navigation::Jump(Jump::TakeBack) => {
                let seat = self.playing_seat()?;
                self.room().filter(|room| room.may_offer(seat, Offer::Takeback)).ok_or(LiveError::NothingToTakeBack)?;
                self.offer(Offer::Takeback, context);
            }
            Navigation::Jump(Jump::End) => self.return_to_play(context),
            Navigation::Jump(_) => self.board.navigate(navigation, context),
            _ => return Err(LiveError::NotUntilTheEnd.into()),
        }
        Ok(())
    }

    fn return_to_play(&mut self, context: &mut Context) {
        if let LiveBoard::Row(row) = &mut self.board {
            row.navigate(Navigation::Jump(Jump::To(self.in_play)), context);
        }
    }

    pub(super) fn dealing_job(&self) -> Option<Job> {
        let room = self.room().filter(|room| room.is_full() && self.is_host() && !self.has_deal_failed)?;
        let field = room.game.race().filter(|race| race.layout.is_none())?.field;
        // The seed must come from this device alone, or the guest could work the board out ahead.
        Some(Job::Deal { field, start: field.size().centre(), seed: self.worker_id ^ room.game_id.0 })
    }

    pub(super) fn deal(&mut self, layout: Layout, context: &mut Context) {
        self.post(PlayerAction::Deal(layout), context);
        self.report_race(context);
    }

    fn on_race_input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        self.board.input(input, context)?;
        self.report_race(context);
        Ok(())
    }

    fn report_race(&mut self, context: &mut Context) {
        let (LiveBoard::Mines(mines), Ok(seat)) = (&self.board, self.playing_seat()) else { return };
        let posted = self.room().and_then(|room| room.game.race()).map_or(0, |race| race.progress[seat]);
        let position = mines.game.position();
        let action = match position.outcome() {
            Some(Outcome::Won) => PlayerAction::Cleared,
            Some(Outcome::Lost(_)) => PlayerAction::Exploded,
            None if progress(position) >= posted + PROGRESS_STEP => PlayerAction::Progress(progress(position)),
            None => return,
        };
        self.post(action, context);
    }
}
