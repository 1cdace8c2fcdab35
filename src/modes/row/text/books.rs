//! The wording of opening books: transpositions, and what was played in the library.

use crate::worker::catalog::Found;
use takeback_records::{book::Transposition, database::MoveStats};
use takeback_rules::row::Move;

/// More would not fit a line of a phone.
const MAX_NAMED: usize = 8;

pub fn move_name(played: Move) -> String {
    if played == Move::Pass { t!("books-pass") } else { played.to_string() }
}

pub fn first_few(moves: impl IntoIterator<Item = Move>) -> String {
    let mut names: Vec<String> = moves.into_iter().take(MAX_NAMED + 1).map(move_name).collect();
    if let Some(last) = names.get_mut(MAX_NAMED) {
        *last = "…".into();
    }
    names.join(", ")
}

pub fn other_lines(lines: &[Transposition], has_more: bool) -> String {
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

pub fn line(line: &Transposition) -> String {
    line.moves.iter().filter(|played| played.ends_turn()).map(|&played| move_name(played)).collect::<Vec<_>>().join(" ")
}

pub fn what_follows(line: &Transposition) -> String {
    if line.continuations.is_empty() {
        t!("books-line-ends", turned = line.is_turned)
    } else {
        t!("books-line-goes-on", turned = line.is_turned, moves = first_few(line.continuations.iter().copied()))
    }
}

pub fn searched(found: Option<&Found>) -> String {
    match found.map(|found| found.total) {
        None => t!("books-searching"),
        Some(0) => t!("books-none-played"),
        Some(number) => t!("books-searched", number),
    }
}

pub fn results(stats: &MoveStats) -> String {
    match stats.score() {
        Some(score) => t!("books-score", score, wins = stats.wins, draws = stats.draws, losses = stats.losses),
        None => t!("books-no-result"),
    }
}
