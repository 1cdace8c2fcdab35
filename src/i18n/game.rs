//! The names of games, rules, levels and themes, and what each game's aim is.

use super::{board::full_move, decimal, sentences};
use crate::{app::move_list::MoveLabel, store::Theme};
use takeback_engine::Level;
use takeback_mines::{Deal, Field};
use takeback_records::settings::{Look, mines_preset};
use takeback_rules::{
    grid::Point,
    row::{NearMiss, Rule, Rules},
};

pub fn row_title(rules: Rules) -> String {
    let (run, size) = (rules.run(), rules.size());
    match rules {
        Rules::TIC_TAC_TOE => t!("game-tic-tac-toe"),
        Rules::FOUR_IN_A_ROW => t!("game-four-in-a-row"),
        Rules::FIVE_IN_A_ROW => t!("game-five-in-a-row"),
        Rules::GOMOKU => t!("game-gomoku"),
        _ if rules == Rules::tournament(Rule::Renju) => t!("game-renju"),
        _ if rules == Rules::tournament(Rule::Caro) => t!("game-caro"),
        _ if rules.rule() == Rule::Freestyle => t!("title-row", run, size),
        _ => t!("title-row-with-rule", run, size, rule = rules.rule().keyword()),
    }
}

pub fn mines_title(field: Field) -> String {
    match mines_preset(field) {
        Some(1..) => t!("title-mines-preset", preset = mines_preset_name(field)),
        _ => t!("title-mines", size = field.size(), count = field.mines()),
    }
}

pub fn mines_preset_name(field: Field) -> String {
    let is = |preset: Field| (field.size(), field.mines()) == (preset.size(), preset.mines());
    if is(Field::BEGINNER) {
        t!("mines-beginner")
    } else if is(Field::INTERMEDIATE) {
        t!("mines-intermediate")
    } else if is(Field::EXPERT) {
        t!("mines-expert")
    } else {
        t!("game-minesweeper")
    }
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Random => t!("level-random"),
        Level::Easy => t!("level-easy"),
        Level::Casual => t!("level-casual"),
        Level::Medium => t!("level-medium"),
        Level::Skilled => t!("level-skilled"),
        Level::Tough => t!("level-tough"),
        Level::Hard => t!("level-hard"),
        Level::Expert => t!("level-expert"),
        Level::Ace => t!("level-ace"),
        Level::Veteran => t!("level-veteran"),
        Level::Elite => t!("level-elite"),
        Level::Champion => t!("level-champion"),
        Level::Master => t!("level-master"),
    }
}

pub fn how_it_plays(level: Level) -> String {
    match level {
        Level::Random => t!("level-random-about"),
        Level::Easy => t!("level-easy-about"),
        Level::Casual => t!("level-casual-about"),
        Level::Medium => t!("level-medium-about"),
        Level::Skilled => t!("level-skilled-about"),
        Level::Tough => t!("level-tough-about"),
        Level::Hard => t!("level-hard-about"),
        Level::Expert => t!("level-expert-about"),
        Level::Ace => t!("level-ace-about"),
        Level::Veteran => t!("level-veteran-about"),
        Level::Elite => t!("level-elite-about"),
        Level::Champion => t!("level-champion-about"),
        Level::Master => t!("level-master-about"),
    }
}

pub fn rule_name(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => t!("rule-freestyle"),
        Rule::Exact => t!("rule-exact"),
        Rule::Renju => t!("game-renju"),
        Rule::Caro => t!("game-caro"),
        Rule::CaroExact => t!("rule-caro-exact"),
        Rule::Gravity => t!("rule-gravity"),
    }
}

pub fn aim(rules: Rules) -> String {
    match rules.rule() {
        Rule::Freestyle => t!("aim-freestyle", run = rules.run()),
        Rule::Exact => t!("aim-exact", run = rules.run()),
        Rule::Renju => t!("aim-renju"),
        Rule::Caro => t!("aim-caro"),
        Rule::CaroExact => t!("aim-caro-exact"),
        Rule::Gravity => sentences([t!("aim-gravity"), t!("aim-freestyle", run = rules.run())]),
    }
}

pub fn rules(rules: Rules) -> String {
    t!("size-and-aim", size = rules.size(), aim = aim(rules))
}

pub fn near_miss((miss, at): (NearMiss, Point), run: usize) -> String {
    match miss {
        NearMiss::Overline => t!("near-miss-overline", square = at, run),
        NearMiss::Blocked => t!("near-miss-blocked", square = at),
    }
}

/// The move that led to the shown position, for a screen reader.
pub fn row_announcement(number: Option<usize>, played: MoveLabel) -> String {
    let Some(number) = number else { return full_move(played) };
    t!("announce-move", number, played = full_move(played))
}

pub fn look(look: Look) -> String {
    match look {
        Look::Marks => t!("look-marks"),
        Look::Stones => t!("look-stones"),
        Look::Discs => t!("look-discs"),
    }
}

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::Wood => t!("theme-wood"),
        Theme::Slate => t!("theme-slate"),
        Theme::Jade => t!("theme-jade"),
        Theme::Ink => t!("theme-ink"),
        Theme::Classic => t!("theme-classic"),
    }
}

pub fn deal_name(deal: Deal) -> String {
    match deal {
        Deal::NoGuess => t!("deal-no-guess"),
        Deal::Opening => t!("deal-opening"),
        Deal::Safe => t!("deal-safe"),
    }
}

pub fn deal_promise(deal: Deal) -> String {
    match deal {
        Deal::NoGuess => t!("deal-no-guess-promise"),
        Deal::Opening => t!("deal-opening-promise"),
        Deal::Safe => t!("deal-safe-promise"),
    }
}

/// "12.34" for 1234.
pub fn hundredths(value: u64) -> String {
    decimal(value as f64 / 100.0, 2)
}
