//! The review of a game of Minesweeper: its guesses, its long pauses and its wasted clicks.
//!
//! Each click is judged by what the player could see before it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use takeback_mines::{
    Move, Outcome, Position, SquareState,
    odds::Odds,
    pattern,
    pattern::{Deduction, Pattern},
    recording::{Click, ClickKind, Recording},
};
use takeback_rules::{grid::Point, history::Snapshot};

/// A pause is long at this many times the game's usual gap between moves, within these bounds in milliseconds.
const LONG_PAUSE: u32 = 3;
const LONG_PAUSE_BOUNDS: (u32, u32) = (600, 4000);
/// A position that is too tangled costs the solver's whole budget, so after this many the review stops asking for odds.
const MAX_TANGLED: usize = 50;

/// The review of one recorded game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesReview {
    /// The remarks, in the order of their clicks.
    pub remarks: Vec<MinesRemark>,
    /// Each time that the open share of the safe squares grew, and that share in hundredths.
    pub progress: Vec<(u32, u8)>,
    /// How many moves had a position that was too tangled for odds.
    pub unjudged: usize,
}

/// A remark on one click, or on the pause before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesRemark {
    /// The click's index. The remark is about the position before it.
    pub click: usize,
    /// The click's time in milliseconds, or for a pause, when it began.
    pub at: u32,
    pub point: Option<Point>,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemarkKind {
    Guess(Guess),
    Pause { milliseconds: u32, available: AvailableLogic },
    Wasted(ClickKind),
    FlagTakenOff,
}

/// A square that was opened without being certainly safe. Chances are of a mine, in hundredths, and only a certain
/// square has 0 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The square that was opened, or the riskiest of those that a chord opened.
    pub point: Point,
    pub chance: u8,
    /// The nearest of the safest squares.
    pub safest: Point,
    pub safest_chance: u8,
    pub is_fatal: bool,
}

/// What the player could have found during a pause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AvailableLogic {
    Deduction(Deduction),
    OnlyAGuess,
    TooTangled,
}

impl MinesReview {
    /// How long each pause lasted, and what logic was available in it.
    pub fn pauses(&self) -> impl Iterator<Item = (u32, &AvailableLogic)> {
        self.remarks.iter().filter_map(|remark| match &remark.kind {
            RemarkKind::Pause { milliseconds, available } => Some((*milliseconds, available)),
            _ => None,
        })
    }

    /// For each pattern, the total milliseconds of the pauses in which it was available.
    pub fn time_by_pattern(&self) -> BTreeMap<Pattern, u32> {
        let mut times = BTreeMap::new();
        for (milliseconds, available) in self.pauses() {
            if let AvailableLogic::Deduction(deduction) = available {
                *times.entry(deduction.pattern).or_default() += milliseconds;
            }
        }
        times
    }
}

/// A click, with the positions on either side of it.
struct ReplayedClick {
    click: Click,
    played: Option<Move>,
    before: Position,
    after: Position,
}

impl ReplayedClick {
    /// The squares that the player chose to open, without the flood from them. The first one is no choice.
    fn opened(&self) -> Vec<Point> {
        match self.played {
            Some(Move::Open(point)) => vec![point],
            Some(Move::Chord(number)) => self
                .before
                .size()
                .neighbours(number)
                .filter(|&near| self.before.state_at(near) == SquareState::Covered)
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn replay(Recording { layout, clicks }: &Recording) -> Vec<ReplayedClick> {
    let replayed = |position: &mut Position, &click: &Click| {
        let played = click.to_move(position, layout);
        let after = played.as_ref().map_or(Ok(position.clone()), |played| position.play(played)).ok()?;
        Some(ReplayedClick { click, played, before: std::mem::replace(position, after.clone()), after })
    };
    clicks.iter().scan(Position::new(layout.field()), replayed).collect()
}

/// Reviews a recorded game.
pub fn review_mines(recording: &Recording) -> MinesReview {
    let clicks = replay(recording);
    let long_pause = long_pause(&clicks);
    let size = recording.layout.size();
    let safe_squares = size.area() - recording.layout.mines().count();
    let mut assessor = ClickAssessor { is_proved_safe: vec![false; size.area()], tangled: 0 };
    let mut review = MinesReview::default();
    let mut last_move = 0;
    for (click, replayed) in clicks.iter().enumerate() {
        let Click { at, kind: asked, point, .. } = replayed.click;
        let mut remark = |at, kind| review.remarks.push(MinesRemark { click, at, point, kind });
        let Some(played) = &replayed.played else {
            remark(at, RemarkKind::Wasted(asked));
            continue;
        };
        let milliseconds = at.saturating_sub(last_move);
        if milliseconds >= long_pause {
            remark(last_move, RemarkKind::Pause { milliseconds, available: assessor.available(&clicks[click..]) });
        }
        last_move = at;
        if matches!(played, Move::Unflag(_)) {
            remark(at, RemarkKind::FlagTakenOff);
        }
        match assessor.guess(replayed) {
            Ok(Some(guess)) => remark(at, RemarkKind::Guess(guess)),
            Ok(None) => {}
            Err(Tangled) => review.unjudged += 1,
        }
        let share = (100 * (safe_squares - replayed.after.safe_left()) / safe_squares) as u8;
        if review.progress.last().is_none_or(|&(_, earlier)| share > earlier) {
            review.progress.push((at, share));
        }
    }
    review
}

fn long_pause(clicks: &[ReplayedClick]) -> u32 {
    let times: Vec<u32> =
        clicks.iter().filter(|replayed| replayed.played.is_some()).map(|replayed| replayed.click.at).collect();
    let mut gaps: Vec<u32> = times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len() / 2).copied().unwrap_or(0);
    usual.saturating_mul(LONG_PAUSE).clamp(LONG_PAUSE_BOUNDS.0, LONG_PAUSE_BOUNDS.1)
}

struct Tangled;

struct ClickAssessor {
    /// What is safe stays safe, so most moves need no new odds.
    is_proved_safe: Vec<bool>,
    tangled: usize,
}

impl ClickAssessor {
    fn odds(&mut self, position: &Position) -> Result<Odds, Tangled> {
        if self.tangled >= MAX_TANGLED {
            return Err(Tangled);
        }
        let odds = Odds::of(&position.view()).inspect_err(|_| self.tangled += 1).map_err(|_| Tangled)?;
        for square in odds.safe_squares() {
            self.is_proved_safe[square] = true;
        }
        Ok(odds)
    }

    fn guess(&mut self, replayed: &ReplayedClick) -> Result<Option<Guess>, Tangled> {
        let (size, opened) = (replayed.before.size(), replayed.opened());
        if opened.iter().all(|&point| self.is_proved_safe[size.index(point)]) {
            return Ok(None);
        }
        let odds = self.odds(&replayed.before)?;
        let rated = |point| Some((mine_percent(odds.chances[size.index(point)]?), point));
        let Some((chance @ 1.., point)) = opened.into_iter().filter_map(rated).max() else { return Ok(None) };
        let safest = size.points().filter_map(rated).min_by_key(|&(chance, other)| (chance, distance(point, other)));
        let (safest_chance, safest) = safest.unwrap_or((chance, point));
        let is_fatal = matches!(replayed.after.outcome(), Some(Outcome::Lost(_)));
        Ok(Some(Guess { point, chance, safest, safest_chance, is_fatal }))
    }

    /// The deduction for what the player opened next, after any flags. If that was a guess, the easiest deduction that
    /// they missed.
    fn available(&mut self, rest: &[ReplayedClick]) -> AvailableLogic {
        let position = &rest[0].before;
        let Ok(odds) = self.odds(position) else { return AvailableLogic::TooTangled };
        if odds.safe_squares().next().is_none() {
            return AvailableLogic::OnlyAGuess;
        }
        let (view, flags) = (position.view(), position.flags());
        let opened = rest.iter().map(ReplayedClick::opened).find(|opened| !opened.is_empty()).unwrap_or_default();
        let found = pattern::deductions_for(&view, &flags, |point| opened.contains(&point)).into_iter().next();
        found
            .or_else(|| pattern::deductions(&view, &flags).into_iter().next())
            .map_or(AvailableLogic::TooTangled, AvailableLogic::Deduction)
    }
}

fn distance(from: Point, to: Point) -> u8 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}

/// Rounds a chance of a mine to hundredths. Only a certain square gets 0 or 100.
pub fn mine_percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
