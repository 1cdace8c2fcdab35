//! Practice of Minesweeper's patterns.

use super::{Stage, Tries};
use crate::i18n::decimal;
use takeback_mines::pattern::{Deduction, Pattern};
use takeback_records::game::PatternTime;
use takeback_rules::grid::{Point, spelled};

pub fn name(pattern: Pattern) -> String {
    t!("practice-pattern", pattern = pattern.keyword())
}

pub fn heading(focus: Option<Pattern>) -> String {
    focus.map_or_else(|| t!("practice-title"), |pattern| t!("practice-of", pattern = name(pattern)))
}

pub fn status(stage: Stage) -> String {
    match stage {
        Stage::Ready => t!("practice-ready"),
        Stage::Dealing { .. } | Stage::Looking => t!("practice-task"),
        Stage::Missed(Some(_)) => t!("practice-wrong"),
        Stage::Missed(None) => t!("practice-shown"),
        Stage::RoundOver => t!("practice-over"),
    }
}

pub fn tenths(milliseconds: u32) -> String {
    decimal(f64::from(milliseconds / 100) / 10.0, 1)
}

pub fn praise(spotted: &PatternTime) -> Option<String> {
    Some(t!("practice-right", pattern = name(spotted.pattern), seconds = tenths(spotted.milliseconds?)))
}

pub fn answer(deduction: &Deduction, tried: Option<Point>) -> String {
    let sentences = [
        tried.map(|square| t!("practice-not-safe", square)),
        Some(t!("practice-rule", pattern = deduction.pattern.keyword())),
        Some(t!("practice-safe", squares = spelled(&deduction.safe))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn score(round: &Tries) -> String {
    t!("practice-score", right = round.right(), total = round.count())
}

pub fn pace(round: &Tries) -> String {
    round.usual_time().map_or_else(|| t!("practice-no-pace"), |time| t!("practice-pace", seconds = tenths(time)))
}

pub fn skill(tries: &Tries) -> String {
    match tries.usual_time() {
        Some(time) => t!("practice-skill", seconds = tenths(time), right = tries.right(), total = tries.count()),
        None if tries.count() > 0 => score(tries),
        None => t!("practice-untried"),
    }
}
