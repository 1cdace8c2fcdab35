//! What squares and moves are called, on screen and aloud.

use crate::app::{
    board_view::{Caption, Mark, Piece, SquareContent, SquareView},
    move_list::{MoveKind, MoveLabel},
};
use takeback_coach::Verdict;
use takeback_rules::{
    grid::Point,
    markup::MarkShape,
    row::{BySide, Finish},
};

/// A side's name on its own. A sentence takes the [`Piece`] itself, since the name may have to be declined.
pub fn piece(piece: Piece) -> String {
    t!("side-name", side = piece)
}

/// A side as messages select on it. `{ side-name }` makes its name from `$side`.
pub fn keyword(piece: Piece) -> &'static str {
    match piece {
        Piece::X => "X",
        Piece::O => "O",
        Piece::Black => "Black",
        Piece::White => "White",
        Piece::Red => "Red",
        Piece::Yellow => "Yellow",
    }
}

/// The sides' keywords, to pass to messages. They are not translated, so they must not be shown.
pub fn keywords(pieces: BySide<Piece>) -> BySide<&'static str> {
    BySide::from_fn(|side| keyword(pieces[side]))
}

fn content(content: SquareContent) -> String {
    match content {
        SquareContent::Empty => t!("square-empty"),
        SquareContent::Piece(standing) => piece(standing),
        SquareContent::Covered => t!("square-covered"),
        SquareContent::Flag => t!("square-flag"),
        SquareContent::Mine => t!("square-mine"),
        SquareContent::Number(number) => number.to_string(),
    }
}

fn mark(mark: Mark) -> Option<String> {
    Some(match mark {
        Mark::Winning => t!("square-winning"),
        Mark::Forbidden => t!("square-forbidden"),
        Mark::LastMove => t!("square-last"),
        Mark::Aimed => t!("square-aimed"),
        Mark::Suggested => t!("square-advised"),
        Mark::Evidence => t!("square-basis"),
        Mark::HintArea => t!("square-area"),
        Mark::Four => t!("square-four"),
        Mark::Three => t!("square-three"),
        Mark::Exploded => t!("square-exploded"),
        Mark::WrongFlag => t!("square-wrong-flag"),
        Mark::ProvedMine => t!("square-proved-mine"),
        Mark::Question => t!("square-question"),
        Mark::Mistake => t!("square-mistake"),
        Mark::WrongTry => t!("square-wrong-try"),
        Mark::NextMove => t!("study-square-next-move"),
        Mark::Allowed => t!("club-square-allowed"),
        Mark::Disallowed => t!("club-square-closed"),
        Mark::Picked => t!("prepare-mark-picked"),
        Mark::LeftOut => t!("prepare-mark-left-out"),
        Mark::Refuted => t!("prepare-mark-refuted"),
        Mark::NotRefuted => t!("prepare-mark-not-refuted"),
        Mark::Pressed | Mark::StarPoint => return None,
    })
}

/// What is written on a square.
pub fn square_text(view: SquareView) -> String {
    match (view.content, view.caption) {
        (SquareContent::Number(1..), _) => content(view.content),
        (_, Caption::None) => String::new(),
        (_, Caption::MoveNumber(number)) => number.to_string(),
        (_, Caption::Preview(number, _) | Caption::Offer(number, _) | Caption::MinePercent(number)) => {
            number.to_string()
        }
        (_, Caption::Solved(Finish::Win)) => t!("square-win"),
        (_, Caption::Solved(Finish::Draw)) => t!("square-draw"),
        (_, Caption::Solved(Finish::Loss)) => t!("square-loss"),
        (_, Caption::SolvedIn(finish, moves)) => {
            format!("{}\n{moves}", square_text(SquareView { caption: Caption::Solved(finish), ..view }))
        }
        (_, Caption::Label(label)) => label.to_string(),
        (_, Caption::Candidate(letter)) => letter.into(),
        (_, Caption::Played { games: games @ 1000.., .. }) => format!("{}k", games / 1000),
        (_, Caption::Played { games, .. }) => games.to_string(),
        (_, Caption::Chances(percent)) => percent.to_string(),
    }
}

/// For a screen reader: the square's name and state, then anything else that it shows.
pub fn square_label(point: Point, view: SquareView) -> String {
    let mut parts = vec![point.to_string(), content(view.content)];
    // What the opening rule and the analysis say of a square is read after the player's own markup.
    let late = Mark::Allowed | Mark::Disallowed | Mark::Picked | Mark::LeftOut | Mark::Refuted | Mark::NotRefuted;
    parts.extend((view.marks - late).iter().filter_map(mark));
    parts.extend(view.shape.map(shape));
    parts.extend((view.marks & late).iter().filter_map(mark));
    parts.extend(match view.caption {
        Caption::None => None,
        Caption::MoveNumber(number) => Some(t!("square-move", number)),
        Caption::Preview(number, side) => Some(t!("square-preview", number, side)),
        Caption::Offer(number, _) => Some(t!("club-square-offer", number)),
        Caption::MinePercent(percent) => Some(t!("square-odds", percent)),
        Caption::Solved(Finish::Win) => Some(t!("square-leads-to-win")),
        Caption::Solved(Finish::Draw) => Some(t!("square-leads-to-draw")),
        Caption::Solved(Finish::Loss) => Some(t!("square-leads-to-loss")),
        Caption::SolvedIn(Finish::Win, count) => Some(t!("square-wins-in", count)),
        Caption::SolvedIn(_, count) => Some(t!("square-loses-in", count)),
        Caption::Label(label) => Some(t!("study-square-label", text = label.to_string())),
        Caption::Chances(percent) => Some(t!("square-chances", percent)),
        Caption::Played { games, score: None } => Some(t!("books-game-count", count = games)),
        Caption::Played { games, score: Some(score) } => {
            Some(format!("{}, {score}%", t!("books-game-count", count = games)))
        }
        Caption::Candidate(letter) => Some(t!("square-candidate", letter)),
    });
    parts.join(", ")
}

pub fn move_kind(kind: MoveKind) -> String {
    match kind {
        MoveKind::Place(placed) => piece(placed),
        MoveKind::Pass => t!("club-move-pass"),
        MoveKind::Take(side) => t!("club-move-take", side),
        MoveKind::PlaceTwo => t!("club-move-two"),
        MoveKind::Declare(count) => t!("club-move-declare", count),
        MoveKind::Offer => t!("club-move-offer"),
        MoveKind::Remove => t!("study-setup-removed"),
        MoveKind::Clear => t!("study-setup-cleared"),
        MoveKind::Open => t!("move-open"),
        MoveKind::Chord => t!("move-chord"),
        MoveKind::Flag => t!("move-flag"),
        MoveKind::Unflag => t!("move-unflag"),
    }
}

/// "h8": the least that tells a move from the others in its place.
pub fn short_move(played: MoveLabel) -> String {
    played.square.map_or_else(|| move_kind(played.kind), |square| square.to_string())
}

/// "O h8".
pub fn full_move(played: MoveLabel) -> String {
    played.square.map_or_else(|| short_move(played), |square| format!("{} {square}", move_kind(played.kind)))
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Mistake => t!("verdict-mistake"),
        Verdict::MissedWin => t!("verdict-missed-win"),
        Verdict::Losing => t!("verdict-losing"),
    }
}

pub fn shape(shape: MarkShape) -> String {
    match shape {
        MarkShape::Triangle => t!("study-triangle"),
        MarkShape::Square => t!("study-square"),
        MarkShape::Circle => t!("study-circle"),
        MarkShape::Cross => t!("study-cross"),
    }
}
