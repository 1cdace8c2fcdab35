//! Messages about opening rules, passes, clocks, and games that end off the board.

use crate::app::{board_view::Piece, move_list::MoveKind, prompt::Prompt};
use takeback_records::{game::Termination, settings::TimeControl};
use takeback_rules::row::{BySide, Move, NamedOpening, OpeningRule, RequiredAction, Zone};

pub fn opening_rule(rule: OpeningRule) -> String {
    t!("club-rule-name", rule = rule.keyword())
}

pub fn how_it_opens(rule: OpeningRule) -> String {
    t!("club-rule-about", rule = rule.keyword())
}

pub fn named_opening(NamedOpening { is_direct, number, name, kanji, .. }: NamedOpening) -> String {
    t!("club-opening-name", name, kanji, number, direct = is_direct)
}

/// "4D Kagetsu 花月", as opening tables have it.
pub fn opening_code(NamedOpening { is_direct, number, name, kanji, .. }: NamedOpening) -> String {
    t!("club-opening-code", name, kanji, number, direct = is_direct)
}

pub fn time_control(control: Option<TimeControl>) -> String {
    match control {
        None => t!("club-no-clock"),
        Some(control) => t!("club-time-control", minutes = control.minutes(), seconds = control.seconds()),
    }
}

/// "4:05" or "120:00", with tenths near the end. The time is rounded up, so zero shows only when it has run out.
pub fn time_left(milliseconds: u32) -> String {
    let (tenths, seconds) = (milliseconds.div_ceil(100), milliseconds.div_ceil(1000));
    if tenths < 100 {
        format!("0:0{}", super::decimal(f64::from(tenths) / 10.0, 1))
    } else {
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

pub fn status(side: Piece, required: RequiredAction) -> String {
    match required {
        RequiredAction::Play | RequiredAction::Place { .. } => t!("club-status-place", side),
        RequiredAction::Choose { .. } => t!("club-status-choose", side),
        RequiredAction::Declare { .. } => t!("club-status-declare", side),
        RequiredAction::Offer { .. } => t!("club-status-offer", side),
        RequiredAction::Keep => t!("club-status-keep", side),
    }
}

/// What the player who is to act must do.
pub fn prompt(prompt: Prompt) -> String {
    let Prompt::Opening { required, stone: side, fifths } = prompt else {
        return if prompt == Prompt::MustPass { t!("club-must-pass") } else { t!("club-may-draw") };
    };
    match required {
        RequiredAction::Place { zone: Zone::Within(1), .. } => t!("club-place-centre", side),
        RequiredAction::Place { zone: Zone::Within(width), .. } => t!("club-place-within", side, width),
        RequiredAction::Place { zone: Zone::Outside(width), .. } => t!("club-place-outside", side, width),
        RequiredAction::Place { zone: Zone::Anywhere, left } => t!("club-place-anywhere", side, left),
        RequiredAction::Play => t!("club-place-anywhere", side, left = 1),
        RequiredAction::Choose { or: None } => t!("club-choose", side),
        RequiredAction::Choose { or: Some(Move::PlaceTwo) } => t!("club-choose-or-place"),
        RequiredAction::Choose { or: Some(_) } => t!("club-choose-or-offer"),
        RequiredAction::Declare { .. } => t!("club-declare"),
        RequiredAction::Offer { left } => t!("club-offer", number = fifths + 1 - left, count = fifths),
        RequiredAction::Keep => t!("club-keep"),
    }
}

/// The button for a move that names no square.
pub fn choice(played: Move, pieces: BySide<Piece>) -> String {
    match played {
        Move::Choose(side) => t!("club-play-side", side = pieces[side]),
        Move::PlaceTwo => t!("club-place-two"),
        Move::Declare(count) => t!("club-offer-fifths", count),
        _ => t!("club-pass"),
    }
}

/// What the other player has just chosen.
pub fn chosen(name: &str, kind: MoveKind) -> Option<String> {
    match kind {
        MoveKind::Take(side) => Some(t!("club-has-chosen", name, side)),
        MoveKind::Declare(count) => Some(t!("club-has-declared", name, count)),
        _ => None,
    }
}

/// The heading of a result. `side` is the winner.
pub fn ending(cause: Termination, side: Option<Piece>) -> String {
    match cause {
        Termination::Resignation => t!("club-wins-by-resignation", side),
        Termination::Time => t!("club-wins-on-time", side),
        Termination::Agreement => t!("club-draw-agreed"),
        Termination::Forfeit => t!("club-wins-by-forfeit", side),
    }
}

/// How a game ended on another line than the one on show. `side` is the loser.
pub fn ended_elsewhere((cause, side): (Termination, Option<Piece>)) -> String {
    match cause {
        Termination::Resignation => t!("club-had-resigned", side),
        Termination::Time => t!("club-had-lost-on-time", side),
        Termination::Agreement => t!("club-had-drawn"),
        Termination::Forfeit => t!("club-had-left", side),
    }
}
