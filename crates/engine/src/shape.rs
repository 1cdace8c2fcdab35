//! What a stone on an empty point would make: along one line, and over all four.
//!
//! The names are those of five in a row. With another run, a "four" is one stone short of winning,
//! a "three" is two short, and so on.

use std::{ops::BitOr, sync::OnceLock};
use takeback_rules::row::{Rule, Side};

/// What a stone makes along one line, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum LineShape {
    /// No win can pass through here.
    Dead,
    Alone,
    /// The line has other own stones, but is four or more short of winning.
    Distant,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// A four that no single stone stops.
    OpenFour,
    Five,
    /// Renju's overline, or its two fours on one line.
    Forbidden,
}

impl LineShape {
    pub(crate) const COUNT: usize = 11;

    /// The four shapes of a point, from a nibble each.
    pub(crate) fn unpack(packed: u16) -> [Self; 4] {
        use LineShape::*;
        const ALL: [LineShape; LineShape::COUNT] =
            [Dead, Alone, Distant, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five, Forbidden];
        [0, 4, 8, 12].map(|shift| ALL.get(usize::from(packed >> shift & 15)).copied().unwrap_or(Dead))
    }
}

/// One line of the board as one side sees it, a bit a point. A point in no mask is off the board.
#[derive(Clone, Copy)]
pub(crate) struct LineView {
    pub own: u64,
    pub opposing: u64,
    pub empty: u64,
}

/// The shape that `side` makes by playing on bit `at`.
pub(crate) fn classify(line: LineView, at: usize, run: usize, rule: Rule, side: Side) -> LineShape {
    let stone = 1 << at;
    let own = line.own | stone;
    let empty = line.empty & !stone;
    let restricted = rule == Rule::Renju && side == Side::First;
    if restricted && (own >> at).trailing_ones() + (own << (63 - at)).leading_ones() - 1 > run as u32 {
        return LineShape::Forbidden;
    }
    // Of the windows that could still win, those that lack the fewest stones.
    let mut nearest = [0; 26];
    let mut found = 0;
    let mut lacking = u32::MAX;
    // The points where one opposing stone spoils all of them.
    let mut stoppers = u64::MAX;
    for start in (at + 1).saturating_sub(run)..=at {
        let window = ((1_u64 << run) - 1) << start;
        let ends = (window << 1 | window >> 1) & !window;
        let blocked_ends = if rule.is_caro() { (ends & line.opposing).count_ones() } else { 0 };
        if window & !(own | empty) != 0 || blocked_ends == 2 || (!rule.overline_wins(side) && ends & own != 0) {
            continue;
        }
        let lacks = (window & empty).count_ones();
        if lacks < lacking {
            found = 0;
            lacking = lacks;
            stoppers = u64::MAX;
        }
        if lacks == lacking {
            nearest[found] = window;
            found += 1;
            stoppers &= (if blocked_ends == 1 { window | ends } else { window }) & empty;
        }
    }
    let nearest = &nearest[..found];
    let mut pairs = nearest.iter().enumerate().flat_map(|(n, a)| nearest[..n].iter().map(move |b| (a, b)));
    match lacking {
        0 => LineShape::Five,
        1 if restricted && pairs.any(|(a, b)| a & own != b & own) => LineShape::Forbidden,
        1 if stoppers == 0 => LineShape::OpenFour,
        1 => LineShape::Four,
        // Two windows that share all their gaps but one become an open four together.
        2 | 3 => match (lacking, pairs.any(|(a, b)| (a & b & empty).count_ones() == lacking - 1)) {
            (2, true) => LineShape::OpenThree,
            (2, false) => LineShape::Three,
            (_, true) => LineShape::OpenTwo,
            (_, false) => LineShape::Two,
        },
        u32::MAX => LineShape::Dead,
        _ if lacking as usize == run - 1 => LineShape::Alone,
        _ => LineShape::Distant,
    }
}

/// What a square's four shapes amount to, as flags. The type is a bare byte, so that SIMD can scan for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreatFlags(pub u8);

impl ThreatFlags {
    pub const FIVE: Self = Self(1);
    /// An open four or two fours, which wins next move whatever blocks it.
    pub const OPEN_FOUR: Self = Self(2);
    /// Any four.
    pub const FOUR: Self = Self(4);
    pub const FOUR_THREE: Self = Self(8);
    /// A four that leaves another four to play.
    pub const FOUR_AND_MORE: Self = Self(16);
    pub const OPEN_THREE: Self = Self(32);
    pub const DOUBLE_THREE: Self = Self(64);
    /// Renju may forbid the square to black. Only the rules' recursive test can tell.
    pub const MAYBE_FORBIDDEN: Self = Self(128);

    pub fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    fn of(shapes: [LineShape; 4], restricted: bool) -> Self {
        let count = |shape| shapes.iter().filter(|&&other| other == shape).count();
        let fours = count(LineShape::Four) + count(LineShape::OpenFour);
        let open_threes = count(LineShape::OpenThree);
        if count(LineShape::Five) > 0 {
            return Self::FIVE;
        }
        if restricted && (count(LineShape::Forbidden) > 0 || fours > 1) {
            return Self::MAYBE_FORBIDDEN;
        }
        let suspect = restricted && open_threes > 1;
        let unstoppable = count(LineShape::OpenFour) > 0 || fours > 1;
        let flags = [
            (Self::OPEN_FOUR, unstoppable && !suspect),
            (Self::FOUR, fours > 0),
            (Self::FOUR_THREE, fours > 0 && open_threes > 0),
            (Self::FOUR_AND_MORE, unstoppable || (fours > 0 && open_threes + count(LineShape::Three) > 0)),
            (Self::OPEN_THREE, open_threes > 0),
            (Self::DOUBLE_THREE, open_threes > 1 && !suspect),
            (Self::MAYBE_FORBIDDEN, suspect),
        ];
        flags.into_iter().filter(|&(_, holds)| holds).fold(Self(0), |all, (flag, _)| all | flag)
    }

    /// The threat for every four packed shapes.
    pub(crate) fn table(restricted: bool) -> &'static [Self; 1 << 16] {
        static TABLES: [OnceLock<Box<[ThreatFlags; 1 << 16]>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| tabulate(|shapes| Self::of(shapes, restricted)))
    }
}

impl BitOr for ThreatFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A function of four shapes, as a table over their packed form.
pub(crate) fn tabulate<T: Copy + Default>(value: impl Fn([LineShape; 4]) -> T) -> Box<[T; 1 << 16]> {
    let values: Box<[T]> = (0..=u16::MAX).map(|packed| value(LineShape::unpack(packed))).collect();
    values.try_into().unwrap_or_else(|_| unreachable!("there is one value for each u16"))
}
