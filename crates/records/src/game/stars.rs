//! The stars that wins against a level earn.

use super::Achievement;
use takeback_engine::Level;
use takeback_rules::row::{Finish, Rules, Side};

/// Each star may come from a different win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub won: bool,
    pub with_no_help: bool,
    pub as_second_player: bool,
}

impl Stars {
    /// The stars against a level in one game. With no `rules`, those of wins that were saved without theirs.
    pub fn against<'a>(
        level: Level,
        rules: Option<Rules>,
        achievements: impl IntoIterator<Item = &'a Achievement>,
    ) -> Self {
        let is_wanted = |achievement: &&Achievement| match **achievement {
            Achievement::Versus { level: its_level, rules: its_rules, .. } => (its_level, its_rules) == (level, rules),
            _ => false,
        };
        achievements.into_iter().filter(is_wanted).map(Self::of).fold(Self::default(), |all, more| Self {
            won: all.won || more.won,
            with_no_help: all.with_no_help || more.with_no_help,
            as_second_player: all.as_second_player || more.as_second_player,
        })
    }

    /// The stars that one game earns.
    pub fn of(achievement: &Achievement) -> Self {
        let Achievement::Versus { level, finish, helped, rules, side } = *achievement else { return Self::default() };
        let is_enough = finish == Finish::Draw && rules.is_some_and(|rules| Self::is_a_draw_enough(level, rules));
        let won = finish == Finish::Win || is_enough;
        let side_counts =
            side == Some(Side::Second) || rules.is_some_and(|rules| Self::is_either_side_enough(level, rules));
        Self { won, with_no_help: won && !helped, as_second_player: won && side_counts }
    }

    /// The master cannot be beaten at tic-tac-toe, so there a draw counts as a win.
    pub fn is_a_draw_enough(level: Level, rules: Rules) -> bool {
        level == Level::Master && rules == Rules::TIC_TAC_TOE
    }

    /// The master always wins four in a row when it starts, so there a win as the first player counts for both.
    pub fn is_either_side_enough(level: Level, rules: Rules) -> bool {
        level == Level::Master && rules == Rules::FOUR_IN_A_ROW
    }

    pub fn each(self) -> [bool; 3] {
        [self.won, self.with_no_help, self.as_second_player]
    }

    pub fn count(self) -> usize {
        self.each().into_iter().filter(|&is_earned| is_earned).count()
    }
}
