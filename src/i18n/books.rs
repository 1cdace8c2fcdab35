//! Books: other ways to a position, what was played in the library, and the drill.

use crate::app::drill::Reply;
use takeback_records::{
    BookRefusal,
    book::{OtherLine, Played, PlayedMove, Progress},
};
use takeback_rules::row::Move;

/// More would not fit a line of a phone.
const MAX_NAMED: usize = 8;

pub fn move_name(played: Move) -> String {
    if played == Move::Pass { t!("books-pass") } else { played.to_string() }
}

fn first_few(moves: impl IntoIterator<Item = Move>) -> String {
    let mut names: Vec<String> = moves.into_iter().take(MAX_NAMED + 1).map(move_name).collect();
    if let Some(last) = names.get_mut(MAX_NAMED) {
        *last = "…".into();
    }
    names.join(", ")
}

pub fn other_lines(lines: &[OtherLine], has_more: bool) -> String {
    let mut moves: Vec<Move> = Vec::new();
    for &played in lines.iter().flat_map(|line| &line.continuations) {
        moves.extend((!moves.contains(&played)).then_some(played));
    }
    let count = lines.len();
    match (has_more, moves.is_empty()) {
        (true, _) => t!("books-many-other-lines", count),
        (false, true) => t!("books-other-lines", count),
        (false, false) => t!("books-other-lines-go-on", count, moves = first_few(moves)),
    }
}

pub fn line(line: &OtherLine) -> String {
    line.moves.iter().filter(|played| played.ends_turn()).map(|&played| move_name(played)).collect::<Vec<_>>().join(" ")
}

pub fn what_follows(line: &OtherLine) -> String {
    if line.continuations.is_empty() {
        t!("books-line-ends", turned = line.is_turned)
    } else {
        t!("books-line-goes-on", turned = line.is_turned, moves = first_few(line.continuations.iter().copied()))
    }
}

pub fn searched(played: &Played, is_done: bool) -> String {
    match (is_done, played.moves.is_empty()) {
        (false, _) => t!("books-searching", count = played.games),
        (true, true) => t!("books-none-played", count = played.games),
        (true, false) => t!("books-searched", count = played.games),
    }
}

pub fn results(tally: &PlayedMove) -> String {
    match tally.score() {
        Some(score) => t!("books-score", score, wins = tally.wins, draws = tally.draws, losses = tally.losses),
        None => t!("books-no-result"),
    }
}

pub fn reply(reply: &Reply) -> String {
    match reply {
        Reply::NotInTheBook(square) => t!("books-drill-wrong", square),
        Reply::Answers(points) => {
            t!(
                "books-drill-answers",
                count = points.len(),
                squares = first_few(points.iter().copied().map(Move::Place))
            )
        }
        Reply::Mirrored { tried, played } => t!("books-drill-mirrored", tried, played),
    }
}

pub fn progress(Progress { known, to_repeat, has_new }: Progress) -> String {
    match (has_new, to_repeat) {
        (true, _) => t!("books-progress-with-new", known, repeat = to_repeat),
        (false, 0) => t!("books-progress-done", known),
        (false, _) => t!("books-progress", known, repeat = to_repeat),
    }
}

pub fn refusal(refusal: BookRefusal) -> String {
    match refusal {
        BookRefusal::OtherBoard => t!("books-export-other-board"),
        BookRefusal::Setup => t!("books-export-setup"),
    }
}
