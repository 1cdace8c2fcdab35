//! How fast the player is at each pattern, read off the achievements, and so which to ask next.

use crate::app::library::Achievements;
use fastrand::Rng;
use std::cmp::Reverse;
use takeback_mines::pattern::Pattern;
use takeback_records::game::{Achievement, MinesStats, PatternPause, PatternTime};
use takeback_rules::sort::sort_by_key;

/// Only so many of the latest tries count, so that getting better shows.
const RECENT: usize = 10;
/// A try counts as this many times its par at least and at most. A miss counts as the most.
const FASTEST: f64 = 0.5;
const SLOWEST: f64 = 8.0;
/// The slowness of a pattern that was never tried. It is high, so that each pattern comes up early.
const UNTRIED: f64 = 4.0;
/// Of the pauses in real games, only so many of the latest entries count. A game has one for each pattern.
const RECENT_PAUSES: usize = 40;
/// What the pauses add to the patterns' weights, all together.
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

/// The latest attempts at one pattern, or the attempts of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(pub Vec<PatternTime>);

impl Attempts {
    pub fn recent(achievements: &Achievements, pattern: Pattern) -> Self {
        let of_pattern = |achievement: &Achievement| match *achievement {
            Achievement::MinesStats(MinesStats::PatternTime(attempt)) if attempt.pattern == pattern => Some(attempt),
            _ => None,
        };
        let mut attempts: Vec<PatternTime> = achievements.values().filter_map(of_pattern).collect();
        sort_by_key(&mut attempts, |attempt| Reverse(attempt.at));
        attempts.truncate(RECENT);
        Self(attempts)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn right(&self) -> usize {
        self.0.iter().filter(|attempt| attempt.milliseconds.is_some()).count()
    }

    /// The median of the right answers, in milliseconds.
    pub fn median_time(&self) -> Option<u32> {
        let mut times: Vec<u32> = self.0.iter().filter_map(|attempt| attempt.milliseconds).collect();
        sort_by_key(&mut times, Clone::clone);
        Some(times.get(times.len() / 2)?.midpoint(times[(times.len() - 1) / 2]))
    }

    fn slowness(&self) -> f64 {
        let pars = |attempt: &PatternTime| {
            attempt
                .milliseconds
                .map_or(SLOWEST, |time| (f64::from(time) / par(attempt.pattern)).clamp(FASTEST, SLOWEST))
        };
        if self.0.is_empty() { UNTRIED } else { self.0.iter().map(pars).sum::<f64>() / self.count() as f64 }
    }
}

/// The pattern's share of the time that the player has lately lost to pauses in real games.
fn share_of_pauses(achievements: &Achievements, pattern: Pattern) -> f64 {
    let as_pause = |achievement: &Achievement| match *achievement {
        Achievement::MinesStats(MinesStats::PatternPause(pause)) => Some(pause),
        _ => None,
    };
    let mut pauses: Vec<PatternPause> = achievements.values().filter_map(as_pause).collect();
    sort_by_key(&mut pauses, |pause| Reverse(pause.at));
    pauses.truncate(RECENT_PAUSES);
    let time = |pause: &PatternPause| f64::from(pause.milliseconds);
    let all: f64 = pauses.iter().map(time).sum();
    pauses.iter().filter(|pause| pause.pattern == pattern).map(time).sum::<f64>() / all.max(1.0)
}

/// Each pattern is as likely as the player is slow at it, in practice and in real games.
pub fn next_pattern(achievements: &Achievements, rng: &mut Rng) -> Pattern {
    let weight =
        |&pattern| Attempts::recent(achievements, pattern).slowness() + PAUSES * share_of_pauses(achievements, pattern);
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
