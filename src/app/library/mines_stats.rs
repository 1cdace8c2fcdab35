//! A player's Minesweeper statistics, worked out from the achievements.

use super::state::Achievements;
use std::{cmp::Reverse, collections::HashMap};
use takeback_mines::Field;
use takeback_records::game::{Achievement, Daily, GameId, MinesStats, PlayedBoard};
use takeback_rules::sort::sort_by_key;

/// A trend is the mean of this many of the latest games.
pub const TREND_GAMES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    /// In percent.
    WinRate,
    Streak,
    /// In seconds.
    Time,
    /// 3BV a second.
    Speed,
    /// In percent.
    Efficiency,
}

/// One game on a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// In milliseconds since 1970.
    pub at: u64,
    pub value: f64,
    pub trend: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub game: GameId,
    pub milliseconds: u32,
    /// The first release kept no date.
    pub at: Option<u64>,
    /// How often the time has been deleted or restored. An odd count means deleted.
    toggles: u32,
}

impl BestTime {
    /// The entry that deletes this time, or restores it if it is deleted.
    pub fn toggle_deleted(&self) -> MinesStats {
        MinesStats::TimeDeleted { game: self.game, count: self.toggles.saturating_add(1) }
    }
}

/// The statistics of one kind of board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldStats {
    /// Oldest first. A game whose time is deleted is left out.
    pub games: Vec<PlayedBoard>,
    /// The fastest first.
    pub best_times: Vec<BestTime>,
    pub deleted_times: Vec<BestTime>,
}

fn played(achievement: &Achievement) -> Option<PlayedBoard> {
    if let Achievement::MinesStats(MinesStats::Board(played)) = *achievement { Some(played) } else { None }
}

/// The result that counts for a board of the day.
pub fn first_try(achievements: &Achievements, daily: Daily) -> Option<PlayedBoard> {
    played(achievements.get(&PlayedBoard::key_of(daily.id()))?)
}

/// Each kind of board that has statistics, the one last played first.
pub fn fields_played(achievements: &Achievements) -> Vec<Field> {
    let mut latest: HashMap<Field, u64> = HashMap::new();
    for achievement in achievements.values() {
        let (field, at) = match (achievement, played(achievement)) {
            (&Achievement::Cleared { field, .. }, _) => (field, 0),
            (_, Some(PlayedBoard { field, at, day: None, .. })) => (field, at),
            _ => continue,
        };
        latest.entry(field).and_modify(|latest| *latest = at.max(*latest)).or_insert(at);
    }
    let mut fields: Vec<Field> = latest.keys().copied().collect();
    sort_by_key(&mut fields, |field| (Reverse(latest[field]), field.deal()));
    fields
}

impl FieldStats {
    pub fn of(achievements: &Achievements, wanted: Field) -> Self {
        let mut toggles: HashMap<GameId, u32> = HashMap::new();
        for achievement in achievements.values() {
            if let Achievement::MinesStats(MinesStats::TimeDeleted { game, count }) = *achievement {
                toggles.entry(game).and_modify(|highest| *highest = count.max(*highest)).or_insert(count);
            }
        }
        let toggles = |game| toggles.get(&game).copied().unwrap_or(0);
        let is_kept = |game| toggles(game) % 2 == 0;

        let counts = |played: &PlayedBoard| played.field == wanted && played.day.is_none() && is_kept(played.game);
        let mut games: Vec<PlayedBoard> = achievements.values().filter_map(played).filter(counts).collect();
        sort_by_key(&mut games, |played| (played.at, played.game));

        let time = |(&game, achievement): (&GameId, &Achievement)| match *achievement {
            Achievement::Cleared { field, milliseconds } if field == wanted => {
                let at = achievements.get(&PlayedBoard::key_of(game)).and_then(played).map(|played| played.at);
                Some(BestTime { game, milliseconds, at, toggles: toggles(game) })
            }
            _ => None,
        };
        let mut times: Vec<BestTime> = achievements.iter().filter_map(time).collect();
        sort_by_key(&mut times, |time| (time.milliseconds, time.at, time.game));
        let (best_times, deleted_times) = times.into_iter().partition(|time| is_kept(time.game));
        Self { games, best_times, deleted_times }
    }

    pub fn wins(&self) -> usize {
        self.games.iter().filter(|played| played.is_won()).count()
    }

    pub fn longest_streak(&self) -> usize {
        self.games.split(|played| !played.is_won()).map(<[PlayedBoard]>::len).max().unwrap_or(0)
    }

    /// A chart's points, oldest first. Only a win with no help has a time, a speed and an efficiency.
    pub fn samples(&self, measure: Measure) -> Vec<Sample> {
        let mut streak = 0.0;
        let value = |played: &PlayedBoard| {
            streak = if played.is_won() { streak + 1.0 } else { 0.0 };
            let statistics = played.statistics();
            let value = match measure {
                Measure::WinRate => 100.0 * f64::from(played.is_won()),
                Measure::Streak => streak,
                // A board that falls to its first click took no time.
                _ if !played.is_won() || played.milliseconds == 0 => return None,
                Measure::Time => f64::from(statistics.time_hundredths) / 100.0,
                Measure::Speed => statistics.speed_hundredths as f64 / 100.0,
                Measure::Efficiency => statistics.efficiency_percent as f64,
            };
            Some((played.at, value))
        };
        let values: Vec<(u64, f64)> = self.games.iter().filter_map(value).collect();
        let span = if measure == Measure::Streak { 1 } else { TREND_GAMES };
        let sample = |(index, &(at, value)): (usize, &(u64, f64))| {
            let latest = &values[(index + 1).saturating_sub(span)..=index];
            Sample { at, value, trend: latest.iter().map(|&(_, value)| value).sum::<f64>() / latest.len() as f64 }
        };
        values.iter().enumerate().map(sample).collect()
    }
}
