//! The wording of practice.

use super::{Attempts, PracticeStage};
use crate::modes::mines::text::replay::seconds;
use takeback_mines::pattern::{Deduction, Pattern};
use takeback_records::game::PatternTime;
use takeback_rules::grid::{Point, join_squares};

pub fn name(pattern: Pattern) -> String {
    t!("practice-pattern", pattern = pattern.keyword())
}

pub fn heading(focus: Option<Pattern>) -> String {
    focus.map_or_else(|| t!("practice-title"), |pattern| t!("practice-of", pattern = name(pattern)))
}

pub fn status(stage: PracticeStage) -> String {
    match stage {
        PracticeStage::Ready => t!("practice-ready"),
        PracticeStage::Dealing { .. } | PracticeStage::Solving => t!("practice-task"),
        PracticeStage::Missed(Some(_)) => t!("practice-wrong"),
        PracticeStage::Missed(None) => t!("practice-shown"),
        PracticeStage::RoundOver => t!("practice-over"),
    }
}

pub fn praise(attempt: &PatternTime) -> Option<String> {
    Some(t!("practice-right", pattern = name(attempt.pattern), seconds = seconds(attempt.milliseconds?)))
}

pub fn answer(deduction: &Deduction, tried: Option<Point>) -> String {
    let sentences = [
        tried.map(|square| t!("practice-not-safe", square)),
        Some(t!("practice-rule", pattern = deduction.pattern.keyword())),
        Some(t!("practice-safe", squares = join_squares(&deduction.safe))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn score(round: &Attempts) -> String {
    t!("practice-score", right = round.right(), total = round.count())
}

pub fn pace(round: &Attempts) -> String {
    round.median_time().map_or_else(|| t!("practice-no-pace"), |time| t!("practice-pace", seconds = seconds(time)))
}

pub fn skill(attempts: &Attempts) -> String {
    match attempts.median_time() {
        Some(time) => t!("practice-skill", seconds = seconds(time), right = attempts.right(), total = attempts.count()),
        None if attempts.count() > 0 => score(attempts),
        None => t!("practice-untried"),
    }
}
