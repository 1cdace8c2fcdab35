//! From a [`Link`] to a fragment's keys.

use super::RESULTS;
use super::{Fragment, Link, PuzzleLink};
use crate::settings::{Look, Player, RowOptions, Seat, Starts};
use std::fmt;
use takeback_rules::{
    grid::Point,
    move_string::{line_string, move_string},
    row::{OpeningRule, Rule, Setup, Side},
};

impl Link {
    /// The moves come last, so that a reply can be typed onto the end.
    pub fn to_fragment(&self) -> Fragment {
        match self {
            Self::Row { options, game, setup, moves, ending } => position("row", options, setup)
                .with_some("result", ending.map(|ending| RESULTS[ending.winner.map_or(2, Side::index)]))
                .with_some("by", ending.and_then(|ending| ending.cause))
                .with_some("game", *game)
                .with_some("moves", (!moves.is_empty()).then(|| line_string(moves))),
            Self::Setup { options, setup } => position("setup", options, setup),
            Self::Mines(field) => Fragment::new("mines")
                .with("size", field.size())
                .with("mines", field.mines())
                .with("deal", field.deal())
                .with_some("difficulty", field.difficulty()),
            Self::Board { layout, start } => Fragment::new("mines")
                .with("size", layout.size())
                .with("layout", layout.to_hex())
                .with_some("start", *start),
            Self::Puzzle(link) => puzzle(link),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_fragment().fmt(f)
    }
}

/// The keys that `row` and `setup` share. Black is the first side, whatever the game looks like.
fn position(route: &str, options: &RowOptions, setup: &Setup) -> Fragment {
    let RowOptions { rules, look, players, opener, opening, clock, .. } = *options;
    let link = Fragment::new(route)
        .with("size", rules.size())
        .with("run", rules.run())
        .with_some("rule", unless(Rule::Freestyle, rules.rule()))
        .with_some("look", unless(Look::usual_for(rules.rule()), look))
        .with_some("starts", (opener == Seat::Two).then_some(Starts::O))
        .with_some("first", unless(Player::Human, players[opener]))
        .with_some("second", unless(Player::Human, players[!opener]))
        .with_some("opening", unless(OpeningRule::Free, opening))
        .with_some("clock", clock);
    with_stones(link, setup)
}

/// A puzzle's link is its identity in the store, so stones that could be moves are always written as moves.
fn puzzle(PuzzleLink { rules, setup, win, tried }: &PuzzleLink) -> Fragment {
    let link = Fragment::new("puzzle")
        .with_some("size", unless(rules.rule().default_size(), rules.size()))
        .with_some("run", unless(rules.rule().default_run(rules.size()), rules.run()))
        .with_some("rule", unless(Rule::Freestyle, rules.rule()))
        .with_some("win", *win)
        .with_some("goal", win.is_none().then_some("hold"));
    let link = match setup.as_moves() {
        Some(moves) => link.with_some("moves", squares(&moves)),
        None => with_stones(link, setup),
    };
    link.with_some("tried", squares(tried))
}

fn with_stones(link: Fragment, setup: &Setup) -> Fragment {
    let [black, white] = &setup.stones;
    link.with_some("black", squares(black))
        .with_some("white", squares(white))
        .with_some("turn", (setup.turn == Side::Second).then_some("white"))
}

fn squares(points: &[Point]) -> Option<String> {
    (!points.is_empty()).then(|| move_string(points))
}

/// A value goes into a link only if it is not the default.
fn unless<T: PartialEq>(default: T, value: T) -> Option<T> {
    (value != default).then_some(value)
}
