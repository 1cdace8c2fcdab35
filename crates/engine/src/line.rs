//! Lines of the board, packed two bits a point, and the tables that classify a point on one.

use super::shape::{LineView, classify};
use std::sync::OnceLock;
use takeback_rules::row::{BySide, Rule, Rules, Side};

pub const EMPTY: u64 = 0;
pub const WALL: u64 = 3;
/// The lower bit of every point.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

pub fn code(side: Side) -> u64 {
    side as u64 + 1
}

/// What an empty point has around it on one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct LineInfo {
    /// The network's id for the four points on either side. It is zero unless the run is five.
    pub pattern: u16,
    /// Each side's [`LineShape`](super::shape::LineShape).
    pub shapes: [u8; 2],
}

/// Classifies the points of packed lines, under one set of rules.
#[derive(Clone, Copy)]
pub struct LineClassifier {
    rules: Rules,
    /// How far along a line a stone of each side changes the shapes, and the greater of the two.
    pub reach_by_side: BySide<u32>,
    pub reach: u32,
    /// The look-up table for a run of five. Other runs are classified as they come.
    table: Option<&'static [LineInfo]>,
}

impl LineClassifier {
    pub fn new(rules: Rules) -> Self {
        static TABLES: [OnceLock<Vec<LineInfo>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let general = Self::general(rules);
        let table = (rules.run() == 5).then(|| &TABLES[rules.rule() as usize].get_or_init(|| general.tabulate())[..]);
        Self { table, ..general }
    }

    /// A classifier that uses no table. The tables are built with it.
    pub fn general(rules: Rules) -> Self {
        // A stone just beyond a run matters if it may make an overline that does not win, or block an end under caro.
        let is_seen_beyond = |side| rules.rule().is_caro() || !rules.rule().overline_wins(side);
        let reach_by_side = BySide::from_fn(|side| rules.run() as u32 - u32::from(!is_seen_beyond(side)));
        Self { rules, reach_by_side, reach: reach_by_side.first.max(reach_by_side.second), table: None }
    }

    #[inline(always)]
    pub fn read(&self, line: u64, at: u32) -> LineInfo {
        self.look_up().map_or_else(|| self.classify(line, at), |look_up| look_up(line, at))
    }

    /// [`Self::read`] without its call to the general code, which would cost a hot loop its registers.
    #[inline(always)]
    pub fn look_up(&self) -> Option<impl Fn(u64, u32) -> LineInfo + Copy + use<>> {
        let table = self.table?;
        let bits = 2 * self.reach;
        let half = (1 << bits) - 1;
        Some(
            #[inline(always)]
            move |line: u64, at: u32| {
                // A side has 26 points at most, so the rotation brings in the wall from the far end.
                let window = line.rotate_right((2 * at).wrapping_sub(bits) & 63) as u32;
                table[(window & half | window >> 2 & half << bits) as usize]
            },
        )
    }

    #[inline(never)]
    fn classify(&self, line: u64, at: u32) -> LineInfo {
        let (low, high) = (even_bits(line), even_bits(line >> 1));
        let stones = [low & !high, high & !low];
        let empty = !(low | high) & u64::from(u32::MAX);
        let shapes = [Side::First, Side::Second].map(|side| {
            let view = LineView { own: stones[side.index()], opposing: stones[(!side).index()], empty };
            classify(view, at as usize, self.rules.run(), self.rules.rule(), side) as u8
        });
        LineInfo { pattern: 0, shapes }
    }

    fn tabulate(&self) -> Vec<LineInfo> {
        let near_halves = half_lines(PATTERN_REACH);
        let half_lines = half_lines(self.reach as usize);
        let bits = 2 * self.reach;
        let ranks: Vec<usize> = half_lines
            .iter()
            .map(|half| near_halves.partition_point(|near| near[..] < half[..PATTERN_REACH]))
            .collect();
        let mut table = vec![LineInfo::default(); 1 << (2 * bits)];
        for (left, &left_rank) in half_lines.iter().zip(&ranks) {
            for (right, &right_rank) in half_lines.iter().zip(&ranks) {
                let (low, high) = (pack(left.iter().rev()), pack(right.iter()));
                let line = low | high << (bits + 2) | u64::MAX << (2 * bits + 2);
                let pattern = pattern_id(left_rank, right_rank);
                table[(low | high << bits) as usize] = LineInfo { pattern, ..self.classify(line, self.reach) };
            }
        }
        table
    }
}

/// How many points on either side a pattern covers.
pub const PATTERN_REACH: usize = 4;
/// There are 121 half-lines of four points, and a pattern is an unordered pair of them.
pub const PATTERNS: usize = 121 * 122 / 2;

/// The id of a pair of half-lines, by their indices in [`half_lines`]. Mirror images share an id.
pub fn pattern_id(left: usize, right: usize) -> u16 {
    let (low, high) = (left.min(right), left.max(right));
    (high * (high + 1) / 2 + low) as u16
}

/// Every possible content of one side of a point, nearest first, in sorted order. Beyond a wall is only wall.
pub fn half_lines(length: usize) -> Vec<Vec<u64>> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        let longer = shorter.iter().flat_map(|half: &Vec<u64>| {
            let least = if half.last() == Some(&WALL) { WALL } else { EMPTY };
            (least..=WALL).map(move |next| [&half[..], &[next]].concat())
        });
        longer.collect()
    })
}

/// Packs points into a line, the first lowest.
pub fn pack<'a>(points: impl Iterator<Item = &'a u64>) -> u64 {
    points.enumerate().map(|(at, point)| point << (2 * at)).sum()
}

fn even_bits(mut bits: u64) -> u64 {
    bits &= LOW_BITS;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
}
