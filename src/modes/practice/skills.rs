//! How fast the player is at each pattern, read off the achievements, and so which to ask next.

use crate::app::library::Achievements;
use fastrand::Rng;
use takeback_mines::pattern::Pattern;
use takeback_records::game::{Achievement, MinesStats, PatternPause, PatternTime};

/// Only so many of the latest tries count, so that getting better shows.
const RECENT: usize = 10;
/// A try counts as this many times its par at least and at most. A miss counts as the most.
const FASTEST: f64 = 0.5;
const SLOWEST: f64 = 8.0;
/// So that each pattern is tried early on.
const UNTRIED: f64 = 4.0;
/// Of the pauses in real games, only so many of the latest entries count. A game has one for each pattern.
const RECENT_PAUSES: usize = 40;
/// What those add to the patterns' weights, all together.
const PAUSES: f64 = 16.0;

/// A brisk time in milliseconds. Without it, chains would always be the slowest.
fn par(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::OneNumber | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => 2500.0,
        Pattern::OneOne | Pattern::OneTwo => 3500.0,
        Pattern::TwoNumbers => 5000.0,
        Pattern::MineCount => 8000.0,
        Pattern::Chain => 12000.0,
    }
}

/// Some tries: the latest at one pattern, or those of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries(pub Vec<PatternTime>);

impl Tries {
    pub fn recent(achievements: &Achievements, pattern: Pattern) -> Self {
        let of_pattern = |achievement: &Achievement| match *achievement {
            Achievement::MinesStats(MinesStats::PatternTime(spotted)) if spotted.pattern == pattern => Some(spotted),
            _ => None,
        };
        let mut tries: Vec<PatternTime> = achievements.values().filter_map(of_pattern).collect();
        tries.sort_by_key(|spotted| std::cmp::Reverse(spotted.at));
        tries.truncate(RECENT);
        Self(tries)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn right(&self) -> usize {
        self.0.iter().filter(|spotted| spotted.milliseconds.is_some()).count()
    }

    /// The median of the right answers, in milliseconds.
    pub fn usual_time(&self) -> Option<u32> {
        let mut times: Vec<u32> = self.0.iter().filter_map(|spotted| spotted.milliseconds).collect();
        times.sort_unstable();
        Some(times.get(times.len() / 2)?.midpoint(times[(times.len() - 1) / 2]))
    }

    fn slowness(&self) -> f64 {
        let pars = |spotted: &PatternTime| {
            spotted
                .milliseconds
                .map_or(SLOWEST, |time| (f64::from(time) / par(spotted.pattern)).clamp(FASTEST, SLOWEST))
        };
        if self.0.is_empty() { UNTRIED } else { self.0.iter().map(pars).sum::<f64>() / self.count() as f64 }
    }
}

/// The pattern's share of the time that the player has lately lost to pauses in real games.
fn share_of_pauses(achievements: &Achievements, pattern: Pattern) -> f64 {
    let pause = |achievement: &Achievement| match *achievement {
        Achievement::MinesStats(MinesStats::PatternPause(paused)) => Some(paused),
        _ => None,
    };
    let mut pauses: Vec<PatternPause> = achievements.values().filter_map(pause).collect();
    pauses.sort_by_key(|paused| std::cmp::Reverse(paused.at));
    pauses.truncate(RECENT_PAUSES);
    let time = |paused: &PatternPause| f64::from(paused.milliseconds);
    let all: f64 = pauses.iter().map(time).sum();
    pauses.iter().filter(|paused| paused.pattern == pattern).map(time).sum::<f64>() / all.max(1.0)
}

/// Each pattern is as likely as the player is slow at it, in practice and in real games.
pub fn next_pattern(achievements: &Achievements, rng: &mut Rng) -> Pattern {
    let weight =
        |&pattern| Tries::recent(achievements, pattern).slowness() + PAUSES * share_of_pauses(achievements, pattern);
    let weights: Vec<f64> = Pattern::ALL.iter().map(weight).collect();
    let mut drawn = rng.f64() * weights.iter().sum::<f64>();
    for (&pattern, weight) in Pattern::ALL.iter().zip(weights) {
        if drawn < weight {
            return pattern;
        }
        drawn -= weight;
    }
    Pattern::OneNumber
}
