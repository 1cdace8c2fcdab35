//! The moves of club play that name no square, and the ways to end a game off the board.

use super::{ComputerState, RowAction, RowMode};
use crate::{
    app::{
        Action, Context,
        board_view::Piece,
        move_list::{HasHistory, MoveKind},
        notices::{Alert, Sound},
    },
    worker::Job,
};
use takeback_records::{
    game::Termination,
    settings::{Player, Seat},
};
use takeback_rules::{history::NodeId, row::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubAction {
    /// A pass, or a choice of the opening.
    Play(Move),
    Resign,
    OfferDraw,
    AnswerDraw {
        accepts: bool,
    },
    /// A timer has reached zero.
    CheckTime,
}

impl From<ClubAction> for Action {
    fn from(action: ClubAction) -> Self {
        RowAction::Club(action).into()
    }
}

/// An offer of a draw. It lapses when the position changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawOffer {
    /// This seat has to answer.
    To(Seat),
    DeclinedBy(Seat),
}

/// Which of the club's buttons can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubMoves {
    pub pass: bool,
    pub resign: bool,
    pub offer_draw: bool,
}

impl RowMode {
    pub(super) fn update_club(&mut self, action: ClubAction, context: &mut Context) -> Result<(), Alert> {
        if self.end_if_out_of_time(context) {
            return Ok(());
        }
        match action {
            ClubAction::Play(played) => {
                if let Some(input_error) = self.input_error() {
                    return Err(input_error.into());
                }
                self.play(played, None, context)?;
            }
            ClubAction::Resign if self.club_moves().resign => {
                self.end_by(Termination::Resignation, Some(self.acting_human()), context);
            }
            ClubAction::OfferDraw if self.club_moves().offer_draw => {
                self.draw_offer = Some(DrawOffer::To(!self.acting_human()));
            }
            ClubAction::AnswerDraw { accepts } if !self.is_computer_asked() => self.answer_draw(accepts, context),
            _ => {}
        }
        Ok(())
    }

    /// Where the game stands, wherever the players look. Only Undo moves that back.
    fn in_play(&self) -> NodeId {
        if self.is_taken_back { self.game.history.shown() } else { self.game.main_end() }
    }

    pub(super) fn seat_to_act_in_play(&self) -> Seat {
        self.game.state.options.seat_to_act(self.game.history.position_at(self.in_play()))
    }

    /// The seat that resigns or offers a draw: this player's, or between two people at one device the seat to act.
    pub(super) fn acting_human(&self) -> Seat {
        let own = self.players().human_against_computer().map(|(seat, _)| seat).or_else(|| self.seat_by_link());
        own.unwrap_or_else(|| self.seat_to_act_in_play())
    }

    /// Whether the game has begun, and has no result yet.
    pub(super) fn is_under_way(&self) -> bool {
        let is_open = self.game.is_being_played() && self.game.ending().is_none();
        is_open && self.retry_players.is_none() && !self.is_unplayed()
    }

    pub fn club_moves(&self) -> ClubMoves {
        let position = self.game.position();
        let pass = self.input_error().is_none() && !position.is_in_opening() && self.exercise.is_none();
        let resign = self.is_under_way() && self.players()[self.acting_human()] == Player::Human;
        // The computer judges the shown position, so that has to be the game's.
        let is_in_play = self.game.history.shown() == self.in_play();
        let offer_draw = pass && resign && is_in_play && self.draw_offer.is_none() && self.has_draw_offers();
        ClubMoves { pass, resign, offer_draw }
    }

    /// A link cannot carry an offer.
    pub(super) fn has_draw_offers(&self) -> bool {
        self.game.state.by_link.is_none()
    }

    fn is_computer_asked(&self) -> bool {
        matches!(self.draw_offer, Some(DrawOffer::To(seat)) if self.players()[seat] != Player::Human)
    }

    pub(super) fn draw_offer_job(&self) -> Option<Job> {
        let side = self.game.side_of(!self.acting_human());
        self.is_computer_asked().then(|| Job::ConsiderDraw { position: self.game.position().into(), side })
    }

    pub(super) fn answer_draw(&mut self, accepts: bool, context: &mut Context) {
        match self.draw_offer {
            Some(DrawOffer::To(_)) if accepts => self.end_by(Termination::Agreement, None, context),
            Some(DrawOffer::To(seat)) => self.draw_offer = Some(DrawOffer::DeclinedBy(seat)),
            _ => {}
        }
    }

    /// Ends the game where it stands, wherever the players were looking.
    pub(super) fn end_by(&mut self, cause: Termination, loser: Option<Seat>, context: &mut Context) {
        let end = self.in_play();
        self.game.history.jump(end);
        if self.game.finish_by(cause, loser, context.now) {
            self.count_result(context);
            let human = self.players().human_against_computer().map(|(seat, _)| seat);
            if loser.is_some() {
                context.notices.play_sound(if loser == human { Sound::Loss } else { Sound::Win });
            }
        }
        self.show_new_position(ComputerState::Waiting);
    }

    /// How the game ended, and who lost, while another of its positions is being studied.
    pub fn ended_elsewhere(&self) -> Option<(Termination, Option<Piece>)> {
        let result = self.game.ending().filter(|_| self.ending().is_none())?;
        Some((result.cause?, result.winner.map(|winner| self.pieces()[!winner])))
    }

    /// What the other seat chose in its last turn. Unlike a stone, that leaves no trace on the board.
    pub fn choices_of_last_turn(&self) -> Vec<MoveKind> {
        let (history, options) = (&self.game.history, &self.game.state.options);
        let other = !self.game.seat_to_act();
        let is_the_others = |&id: &_| {
            history.parent(id).is_some_and(|before| options.seat_to_act(history.position_at(before)) == other)
        };
        let turn = history.ancestry(history.shown()).take_while(is_the_others);
        let kinds = turn.filter_map(|id| Some(self.label_of(id)?.kind));
        let mut choices: Vec<_> =
            kinds.filter(|kind| matches!(kind, MoveKind::Take(_) | MoveKind::Declare(_))).collect();
        choices.reverse();
        choices
    }
}
