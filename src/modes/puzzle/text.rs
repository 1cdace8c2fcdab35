//! The wording of puzzles: their names, themes and status, and the player's rating.

use super::{PuzzleStatus, Stake};
use crate::{
    app::stones::pieces_for,
    i18n::{board, coach, game, sentences},
};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, Rating};
use takeback_records::link::PuzzleLink;
use takeback_rules::row::{Rule, Rules};

pub fn name(index: usize, is_own: bool) -> String {
    let number = index + 1;
    if is_own { t!("puzzle-own-name", number) } else { t!("puzzle-name", number) }
}

/// A phone has little room below the board, so what the attempt did to the rating is also beside the puzzle's name.
pub fn heading(name: String, stake: Option<Stake>, rating: Rating) -> String {
    match stake {
        Some(Stake::Settled(change)) => format!("{name} · {}", rating_change(rating, change)),
        Some(Stake::Open) | None => name,
    }
}

/// Holds the place of a figure that has yet to load.
pub fn unknown() -> String {
    "…".into()
}

pub fn run_detail(best: u32) -> String {
    if best == 0 { t!("puzzle-run-detail") } else { t!("puzzle-run-best", best) }
}

pub fn rating(rating: Rating) -> String {
    match rating.attempts {
        0 => t!("rating-at-first", points = rating.points),
        count => t!("rating", points = rating.points, count),
    }
}

/// What a player of plain five in a row has to know before moving. `None` if there is nothing.
pub fn rules(rules: Rules) -> Option<String> {
    match rules.rule() {
        Rule::Freestyle => (rules.run() != Rules::GOMOKU.run()).then(|| game::aim(rules)),
        Rule::Gravity => (rules != Rules::FOUR_IN_A_ROW).then(|| game::aim(rules)),
        Rule::Renju => Some(t!("puzzle-renju")),
        rule => Some(sentences([t!("puzzle-rule", name = game::rule_name(rule)), game::aim(rules)])),
    }
}

/// What is at stake in a puzzle that is not solved yet, or what a miss has cost.
pub fn stake(stake: Stake, rating: Rating) -> String {
    match stake {
        Stake::Open => t!("rating-at-stake"),
        Stake::Settled(change) => sentences([t!("rating-missed"), rating_change(rating, change)]),
    }
}

fn rating_change(rating: Rating, change: i32) -> String {
    t!("rating-change", points = rating.points, change = format!("{change:+}"))
}

/// Shown only once a puzzle is solved, since its themes would give it away.
pub fn details(puzzle: Option<&Puzzle>, rating: Rating, stake: Option<Stake>) -> String {
    let Some(puzzle) = puzzle else { return t!("puzzle-unrated") };
    let themes: Vec<String> = puzzle.themes.iter().map(|&each| theme(each)).collect();
    let change = if let Some(Stake::Settled(change)) = stake { Some(rating_change(rating, change)) } else { None };
    sentences([t!("puzzle-details", themes = themes.join(" · "), points = puzzle.rating)].into_iter().chain(change))
}

pub fn theme(theme: PuzzleTheme) -> String {
    match theme {
        PuzzleTheme::Attack => t!("tactic-attack"),
        PuzzleTheme::Defence => t!("tactic-defence"),
        PuzzleTheme::Fours => t!("tactic-fours"),
        PuzzleTheme::FourThree => t!("tactic-four-three"),
        PuzzleTheme::TwoThrees => t!("tactic-two-threes"),
        PuzzleTheme::TwoFours => t!("tactic-two-fours"),
        PuzzleTheme::QuietMove => t!("tactic-quiet-move"),
        PuzzleTheme::Renju => t!("game-renju"),
        PuzzleTheme::ForbiddenPoint => t!("tactic-forbidden-point"),
        PuzzleTheme::FourInARow => t!("game-four-in-a-row"),
    }
}

pub fn about_theme(theme: PuzzleTheme) -> String {
    t!("tactic-about", theme = <&str>::from(theme))
}

/// Who moves, and what they must do.
pub fn task(puzzle: &PuzzleLink) -> String {
    let (names, solver) = (board::keywords(pieces_for(puzzle.rules)), puzzle.setup.turn);
    status(&PuzzleStatus::ToMove(puzzle.win.map_or(Goal::Hold, Goal::Win)), names[solver], names[!solver])
}

pub fn status(status: &PuzzleStatus, solver: &str, defender: &str) -> String {
    match status {
        PuzzleStatus::ToMove(goal) => sentences([t!("puzzle-to-move", side = solver), coach::goal(*goal)]),
        PuzzleStatus::Judging => t!("status-thinking", side = defender),
        PuzzleStatus::LookingBack => t!("puzzle-to-move", side = defender),
        PuzzleStatus::Wrong(_) => t!("puzzle-wrong"),
        PuzzleStatus::Solved => t!("puzzle-right"),
    }
}
