//! What the rules ask of a player beyond an ordinary move, as plain values, for every mode that has opening rules.

use super::board_view::{BoardView, Caption, Mark, Piece};
use takeback_rules::row::{BySide, Position, RequiredAction, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// `stone` is the next one to go on the board.
    Opening {
        required: RequiredAction,
        stone: Piece,
        fifths: u8,
    },
    MustPass,
    /// The last move was a pass, so another would draw the game.
    MayDraw,
}

impl Prompt {
    pub fn of(position: &Position, pieces: BySide<Piece>) -> Option<Self> {
        match position.opening().filter(|_| position.is_in_opening()) {
            Some(opening) => Some(Self::Opening {
                required: position.required_action(),
                stone: pieces[position.turn()],
                fifths: opening.fifths,
            }),
            None if position.must_pass() => Some(Self::MustPass),
            None => (position.follows_a_pass() && !position.is_over()).then_some(Self::MayDraw),
        }
    }
}

/// What the player to act must do, unless it is just to place one stone of their own.
pub fn special_action(position: &Position) -> Option<RequiredAction> {
    let required = position.required_action();
    let is_a_plain_move = matches!(required, RequiredAction::Play | RequiredAction::Place { left: 1, .. })
        && position.actor() == position.turn();
    (!is_a_plain_move).then_some(required)
}

/// Whether a click on a square can be a move. It cannot while a side or a number is to be chosen.
pub fn accepts_square(position: &Position) -> bool {
    !matches!(position.required_action(), RequiredAction::Choose { .. } | RequiredAction::Declare { .. })
}

/// Shows the fifth moves on offer, and the squares that the rule leaves open or closes.
pub fn draw(board: &mut BoardView, position: &Position, pieces: BySide<Piece>) {
    for (number, &point) in (1..).zip(position.offers()) {
        board.caption(point, Caption::Offer(number, pieces.first));
    }
    let is_limited = match position.required_action() {
        RequiredAction::Place { zone, .. } => zone != Zone::Anywhere,
        required => matches!(required, RequiredAction::Offer { .. }),
    };
    if is_limited {
        let is_bare = |&point: &_| position.stone(point).is_none() && !position.offers().contains(&point);
        let is_closed = |&point: &_| position.play_legal(position.required_action().move_at(point)).is_err();
        board.mark(position.size().points().filter(is_bare).filter(is_closed), Mark::Disallowed);
    }
    if let RequiredAction::Place { zone: Zone::Within(_), .. } = position.required_action() {
        board.mark(position.legal_moves(), Mark::Allowed);
    }
}
