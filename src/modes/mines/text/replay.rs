//! The wording of a replay and its review.

use crate::i18n::decimal;
use takeback_coach::mines_review::{AvailableLogic, Guess, MinesRemark, MinesReview, RemarkKind};
use takeback_mines::recording::ClickKind;

pub fn seconds(milliseconds: u32) -> String {
    decimal(f64::from(milliseconds / 100) / 10.0, 1)
}

pub fn guesses(review: &MinesReview) -> String {
    let guesses = review.remarks.iter().filter_map(|remark| match remark.kind {
        RemarkKind::Guess(guess) => Some(guess),
        _ => None,
    });
    match (guesses.clone().count(), guesses.filter(|guess| guess.safest_chance == 0).count()) {
        (count, 0) => t!("replay-guesses", count),
        (count, needless) => t!("replay-guesses-needless", count, needless),
    }
}

pub fn pauses(review: &MinesReview, duration: u32) -> String {
    let paused: u64 = review.pauses().map(|(milliseconds, _)| u64::from(milliseconds)).sum();
    t!(
        "replay-pauses",
        count = review.pauses().count(),
        percent = (100 * paused).checked_div(duration.into()).unwrap_or(0)
    )
}

pub fn remark(remark: &MinesRemark) -> String {
    let sentences = match (&remark.kind, remark.point) {
        (RemarkKind::Guess(guessed), _) => guess(guessed),
        (RemarkKind::Pause { milliseconds, available }, _) => {
            vec![t!("replay-paused", seconds = seconds(*milliseconds)), available_logic(available)]
        }
        (_, None) => vec![t!("replay-wasted-outside")],
        (RemarkKind::FlagTakenOff, Some(square)) => vec![t!("replay-flag-taken-off", square)],
        (RemarkKind::Wasted(ClickKind::Chord), Some(square)) => vec![t!("replay-wasted-chord", square)],
        (RemarkKind::Wasted(ClickKind::Open), Some(square)) => vec![t!("replay-wasted-open", square)],
        (RemarkKind::Wasted(ClickKind::Flag), Some(square)) => vec![t!("replay-wasted-flag", square)],
    };
    sentences.join(" ")
}

fn guess(&Guess { point, chance, safest, safest_chance, is_fatal }: &Guess) -> Vec<String> {
    let risk = match chance {
        100 => t!("replay-provable-mine", square = point),
        _ => t!("replay-guess", square = point, chance, fatal = is_fatal),
    };
    let choice = match safest_chance {
        0 => t!("replay-was-safe", square = safest),
        _ if safest_chance < chance => t!("replay-was-safer", square = safest, chance = safest_chance),
        _ => t!("replay-was-safest"),
    };
    vec![risk, choice]
}

fn available_logic(available: &AvailableLogic) -> String {
    match available {
        AvailableLogic::Deduction(deduction) => {
            t!("replay-waiting", pattern = deduction.pattern.keyword(), square = deduction.safe.first())
        }
        AvailableLogic::OnlyAGuess => t!("replay-waiting-guess"),
        AvailableLogic::TooTangled => t!("replay-waiting-tangled"),
    }
}
