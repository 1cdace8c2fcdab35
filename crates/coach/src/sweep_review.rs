//! The review of a game of Minesweeper: its guesses, its long pauses and its wasted clicks.
//!
//! Each click is judged by what the player could see before it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use takeback_mines::{
    Cover, Move, Outcome, Position,
    odds::Odds,
    pattern,
    pattern::{Deduction, Pattern},
    recording::{Click, MinesMove, Recording},
};
use takeback_rules::{grid::Point, history::Snapshot};

/// A pause is long at this many times the game's usual gap between moves, within these bounds in milliseconds.
const LONG_PAUSE: u32 = 3;
const LONG_PAUSE_BOUNDS: (u32, u32) = (600, 4000);
/// Each costs the solver's whole budget, so after so many it stops trying.
const MAX_TANGLED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SweepReview {
    /// In the order of their clicks.
    pub remarks: Vec<SweepRemark>,
    /// Each time that the open share of the safe squares grew, and that share in hundredths.
    pub progress: Vec<(u32, u8)>,
    /// The moves whose position was too tangled for odds.
    pub unjudged: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SweepRemark {
    /// It is about the position before this click.
    pub click: usize,
    /// For a pause, when it began.
    pub at: u32,
    pub point: Option<Point>,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemarkKind {
    Guess(Guess),
    Pause { milliseconds: u32, waiting: Waiting },
    Wasted(MinesMove),
    FlagTakenOff,
}

/// Chances are of a mine, in hundredths. Only a certain square has 0 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// Of the squares that a chord opened, the riskiest.
    pub point: Point,
    pub chance: u8,
    /// The nearest of the safest squares.
    pub safest: Point,
    pub safest_chance: u8,
    pub is_fatal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Waiting {
    Deduction(Deduction),
    OnlyAGuess,
    TooTangled,
}

impl SweepReview {
    /// How long each pause lasted, and what was waiting in it.
    pub fn pauses(&self) -> impl Iterator<Item = (u32, &Waiting)> {
        self.remarks.iter().filter_map(|remark| match &remark.kind {
            RemarkKind::Pause { milliseconds, waiting } => Some((*milliseconds, waiting)),
            _ => None,
        })
    }

    /// The milliseconds of all the pauses in which each pattern was waiting.
    pub fn time_by_pattern(&self) -> BTreeMap<Pattern, u32> {
        let mut times = BTreeMap::new();
        for (milliseconds, waiting) in self.pauses() {
            if let Waiting::Deduction(deduction) = waiting {
                *times.entry(deduction.pattern).or_default() += milliseconds;
            }
        }
        times
    }
}

/// A click, with the positions on either side of it.
struct Step {
    click: Click,
    played: Option<Move>,
    before: Position,
    after: Position,
}

impl Step {
    /// The squares that the player chose to open, without the flood from them. The first one is no choice.
    fn opened(&self) -> Vec<Point> {
        match self.played {
            Some(Move::Open(point)) => vec![point],
            Some(Move::Chord(number)) => self
                .before
                .size()
                .neighbours(number)
                .filter(|&near| self.before.cover(near) == Cover::Covered)
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn steps(Recording { layout, clicks }: &Recording) -> Vec<Step> {
    let step = |position: &mut Position, &click: &Click| {
        let played = click.to_move(position, layout);
        let after = played.as_ref().map_or(Ok(position.clone()), |played| position.play(played)).ok()?;
        Some(Step { click, played, before: std::mem::replace(position, after.clone()), after })
    };
    clicks.iter().scan(Position::new(layout.field()), step).collect()
}

pub fn review_sweep(recording: &Recording) -> SweepReview {
    let steps = steps(recording);
    let long_pause = long_pause(&steps);
    let size = recording.layout.size();
    let safe_squares = size.area() - recording.layout.mines().count();
    let mut judge = Judge { is_proved_safe: vec![false; size.area()], tangled: 0 };
    let mut review = SweepReview::default();
    let mut last_move = 0;
    for (click, step) in steps.iter().enumerate() {
        let Click { at, asked, point, .. } = step.click;
        let mut remark = |at, kind| review.remarks.push(SweepRemark { click, at, point, kind });
        let Some(played) = &step.played else {
            remark(at, RemarkKind::Wasted(asked));
            continue;
        };
        let milliseconds = at.saturating_sub(last_move);
        if milliseconds >= long_pause {
            remark(last_move, RemarkKind::Pause { milliseconds, waiting: judge.waiting(&steps[click..]) });
        }
        last_move = at;
        if matches!(played, Move::Unflag(_)) {
            remark(at, RemarkKind::FlagTakenOff);
        }
        match judge.guess(step) {
            Ok(Some(guess)) => remark(at, RemarkKind::Guess(guess)),
            Ok(None) => {}
            Err(Tangled) => review.unjudged += 1,
        }
        let share = (100 * (safe_squares - step.after.safe_left()) / safe_squares) as u8;
        if review.progress.last().is_none_or(|&(_, earlier)| share > earlier) {
            review.progress.push((at, share));
        }
    }
    review
}

fn long_pause(steps: &[Step]) -> u32 {
    let times: Vec<u32> = steps.iter().filter(|step| step.played.is_some()).map(|step| step.click.at).collect();
    let mut gaps: Vec<u32> = times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len() / 2).copied().unwrap_or(0);
    usual.saturating_mul(LONG_PAUSE).clamp(LONG_PAUSE_BOUNDS.0, LONG_PAUSE_BOUNDS.1)
}

struct Tangled;

struct Judge {
    /// What is safe stays safe, so most moves need no new odds.
    is_proved_safe: Vec<bool>,
    tangled: usize,
}

impl Judge {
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

    fn guess(&mut self, step: &Step) -> Result<Option<Guess>, Tangled> {
        let (size, opened) = (step.before.size(), step.opened());
        if opened.iter().all(|&point| self.is_proved_safe[size.index(point)]) {
            return Ok(None);
        }
        let odds = self.odds(&step.before)?;
        let rated = |point| Some((hundredths(odds.chances[size.index(point)]?), point));
        let Some((chance @ 1.., point)) = opened.into_iter().filter_map(rated).max() else { return Ok(None) };
        let safest = size.points().filter_map(rated).min_by_key(|&(chance, other)| (chance, distance(point, other)));
        let (safest_chance, safest) = safest.unwrap_or((chance, point));
        let is_fatal = matches!(step.after.outcome(), Some(Outcome::Lost(_)));
        Ok(Some(Guess { point, chance, safest, safest_chance, is_fatal }))
    }

    /// The way to what the player opened next, after any flags. If that was a guess, the easiest way that they missed.
    fn waiting(&mut self, rest: &[Step]) -> Waiting {
        let position = &rest[0].before;
        let Ok(odds) = self.odds(position) else { return Waiting::TooTangled };
        if odds.safe_squares().next().is_none() {
            return Waiting::OnlyAGuess;
        }
        let (view, flags) = (position.view(), position.flags());
        let opened = rest.iter().map(Step::opened).find(|opened| !opened.is_empty()).unwrap_or_default();
        let found = pattern::leading_to(&view, &flags, |point| opened.contains(&point)).into_iter().next();
        found
            .or_else(|| pattern::waiting(&view, &flags).into_iter().next())
            .map_or(Waiting::TooTangled, Waiting::Deduction)
    }
}

fn distance(from: Point, to: Point) -> u8 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}

/// A chance of a mine. Only a certain square has 0 or 100.
pub fn hundredths(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
