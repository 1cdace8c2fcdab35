//! Why a move, a board or a link is refused. The errors' own `Display` is English, for the command line.

use super::arguments::Argument;
use fluent_bundle::FluentValue;
use takeback_mines::{self as mines, FieldError};
use takeback_records::link::LinkError;
use takeback_rules::{
    grid::NotationError,
    keyword::UnknownKeyword,
    row::{self, Foul, Move, RequiredAction, RulesError, Zone},
};

/// `{ foul-name }` makes its name from `$foul`.
impl Argument for Foul {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "two-fours",
            Self::DoubleThree => "two-threes",
        })
    }
}

pub fn notation(error: &NotationError) -> String {
    match error {
        NotationError::NotASquare(text) => t!("error-not-a-square", text),
        NotationError::NotASize(text) => t!("error-not-a-size", text),
        NotationError::HugeSize(size) => t!("error-huge-size", size),
        NotationError::Outside(square, size) => t!("error-outside", square, size),
        NotationError::RowAndColumnOutside { row, column, size } => t!("error-numbers-outside", row, column, size),
    }
}

pub fn row_refusal(refusal: &row::Refusal) -> String {
    match *refusal {
        row::Refusal::Over => t!("game-over"),
        row::Refusal::Outside(square, size) => t!("error-outside", square, size),
        row::Refusal::Taken(square) => t!("error-taken", square),
        row::Refusal::Floating(square) => t!("gravity-floating", square),
        row::Refusal::ColumnFull => t!("gravity-column-full"),
        row::Refusal::NoPass => t!("gravity-no-pass"),
        row::Refusal::Forbidden(square, foul) => t!("error-forbidden", square, foul),
        row::Refusal::OutOfZone(square, Zone::Within(1)) => t!("club-not-the-centre", square),
        row::Refusal::OutOfZone(square, Zone::Outside(width)) => t!("club-too-near", square, width),
        row::Refusal::OutOfZone(square, Zone::Within(width)) => t!("club-too-far", square, width),
        row::Refusal::Offered(square) => t!("club-offered-already", square),
        row::Refusal::Symmetric(square, twin) => t!("club-symmetric", square, twin),
        row::Refusal::NotOffered(square) => t!("club-not-offered", square),
        row::Refusal::WrongKind(_, RequiredAction::Choose { .. }) => t!("club-choose-first"),
        row::Refusal::WrongKind(_, RequiredAction::Declare { max }) => t!("club-declare-first", most = max),
        row::Refusal::WrongKind(Move::Pass, _) => t!("club-no-pass"),
        row::Refusal::WrongKind(..) | row::Refusal::OutOfZone(_, Zone::Anywhere) => t!("club-not-now"),
    }
}

pub fn mines_refusal(refusal: &mines::Refusal) -> String {
    match refusal {
        mines::Refusal::Over => t!("game-over"),
        mines::Refusal::Outside(square, size) => t!("error-outside", square, size),
        mines::Refusal::Flagged(square) => t!("error-flagged", square),
        mines::Refusal::Open(square) => t!("error-already-open", square),
        mines::Refusal::WrongFlagCount(square) => t!("error-flag-count", square),
        mines::Refusal::Misfit(square) => t!("error-misfit", square),
        mines::Refusal::Unreadable(text) => t!("error-not-a-mines-move", text),
    }
}

pub fn rules(error: &RulesError) -> String {
    match error {
        RulesError::Size(size) => t!("error-board-size", size),
        RulesError::Run(run, size) => t!("error-run", run, size, longest = size.longer_side()),
        RulesError::NeedsFive(rule, run) => t!("error-needs-five", rule = rule.keyword(), run),
    }
}

pub fn field(error: &FieldError) -> String {
    match error {
        FieldError::Size(size) => t!("error-minefield-size", size),
        FieldError::Mines { mines, size, deal, most } => {
            t!("error-mine-count", count = mines, size, deal = deal.keyword(), most)
        }
        FieldError::NoRoom(size) => t!("error-no-room", size),
        FieldError::NotHex(text) => t!("error-layout-not-hex", text),
        FieldError::Length { found, needed, size } => t!("error-layout-length", count = found, size, needed),
        FieldError::Outside(size) => t!("error-layout-outside", size),
        FieldError::OneSided => t!("error-layout-one-sided"),
    }
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::Route(text) => t!("error-link-route", text),
        LinkError::Number { key, text } => t!("error-link-number", key, text),
        LinkError::Puzzle(refusal) => t!("error-link-puzzle", reason = row_refusal(refusal)),
        LinkError::Damaged => t!("error-link-damaged"),
        LinkError::TooLarge => t!("error-link-too-large"),
        LinkError::Keyword(UnknownKeyword { given, noun, choices }) => keyword(given, noun, choices),
        LinkError::Notation(error) => notation(error),
        LinkError::Rules(error) => rules(error),
        LinkError::Field(error) => field(error),
    }
}

fn keyword(text: &str, noun: &str, choices: &str) -> String {
    t!("error-link-keyword", text, kind = noun.replace(' ', "-"), choices)
}
