//! The search's margins, extensions and reductions. The `tune` tool found them together, by SPSA.
//!
//! Scores are as in [`score`](super::score), depths are in 1/[`PLY`] of a ply, and a share is in sixteenths.

use super::{
    evaluator::{PRIORITY_SCALE, Spread},
    ordering::ProximityBonus,
    score::Score,
    shape::ThreatFlags,
    tt::StaticEval,
};
use serde::{Deserialize, Serialize};

/// Depth is counted in fractions of a ply, so that reductions can be fine.
pub const PLY: i32 = 16;

/// Declares each parameter once, with its value and the step by which the tuner perturbs it.
macro_rules! params {
    ($($(#[$doc:meta])* $name:ident: $value:literal +- $step:literal,)*) => {
        /// The search's tunable parameters. A tuner reaches them through serde, and their names may change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct SearchParams {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for SearchParams {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl SearchParams {
            /// How far the tuner perturbs each parameter.
            pub const STEPS: Self = Self { $($name: $step,)* };
        }
    };
}

params! {
    /// Answering an open three costs little depth, since there are few answers.
    defence_cost: 8 +- 3,
    /// A four in place of a defence mostly puts the trouble off.
    delay_cost: 11 +- 4,
    /// The cost of a move when the other side threatens a four-three.
    four_three_cost: 13 +- 4,
    /// The cost of making an open three, and of making a four.
    three_cost: 14 +- 4,
    four_cost: 17 +- 4,
    /// A forced block gives back some of the depth that the four took.
    block_extension: 4 +- 3,
    /// How far past the horizon an open three is still answered.
    three_extension: 13 +- 6,
    /// How far past the horizon the threat of a four-three is still answered.
    four_three_extension: 7 +- 6,
    /// Where the evaluation's spread is wide, the horizon lies further off and moves cost less.
    horizon_by_spread: 4 +- 12,
    cost_by_spread: 4 +- 4,
    /// Internal iterative reduction: from this depth, a node with no table move is searched less deeply.
    iir_depth: 62 +- 20,
    iir_reduction: 14 +- 8,

    /// Singular extensions.
    singular_min_depth: 124 +- 24,
    /// The table's move is singular if every other scores this much less.
    singular_margin: 45 +- 22,
    /// The share of the depth at which the other moves are tried.
    singular_depth: 3 +- 2,
    singular_extension: 8 +- 7,
    /// The depth that the table's move loses when it is not singular.
    negative_extension: 4 +- 5,

    /// The 256ths of a move's history count that are added to its priority.
    history_share: 36 +- 18,
    /// The share of a cutoff's depth that is added to the history.
    history_weight: 40 +- 16,
    countermove_bonus: 65 +- 25,
    killer_bonus: 25 +- 22,
    /// What a move gains in priority by lying on a line with the side's own last move, and for each step nearer to it.
    priority_in_own_line: 24 +- 18,
    priority_near_own: 12 +- 7,
    /// The same two bonuses, for the other side's last move.
    priority_in_last_line: -17 +- 18,
    priority_near_last: 6 +- 7,
    /// Below this depth, a quiet node tries only threats and the points that touch a stone.
    narrow_below: 47 +- 14,
    aspiration_width: 25 +- 11,

    /// The share of each [correction](super::corrections) that is added to an evaluation.
    correction_by_reply: 12 +- 4,
    correction_by_follow_up: 10 +- 4,
    correction_by_last: 6 +- 4,
    correction_by_second_last: 8 +- 4,
    correction_by_third_last: 6 +- 4,
    /// How fast corrections are learned. An error is capped, and weighted by its depth plus the base weight.
    correction_rate: 14 +- 5,
    correction_base_weight: 8 +- 8,
    correction_max_error: 200 +- 60,

    /// The share of the way that an evaluation moves towards a shallower search's score.
    tt_score_weight: 7 +- 6,
    /// The margin of reverse futility pruning: a lead that the remaining depth will not undo.
    rfp_damping: 6 +- 4,
    /// The shares of the RFP and razoring margins that scale with the evaluation's spread.
    rfp_by_fall: 16 +- 4,
    razor_by_rise: 12 +- 4,
    rfp_base: -23 +- 30,
    rfp_per_ply: 58 +- 25,
    rfp_facing_three: 301 +- 80,
    rfp_facing_four_three: 112 +- 70,
    razor_base: 100 +- 55,
    razor_per_ply_squared: 104 +- 40,

    /// Late move pruning (LMP). These three give the number of moves to search, in sixteenths.
    lmp_base: 45 +- 14,
    lmp_per_ply: 29 +- 8,
    lmp_per_ply_squared: 4 +- 3,
    /// A node that is this far below alpha for each ply searches only a share of those moves.
    lmp_behind_per_ply: 87 +- 25,
    lmp_behind_share: 7 +- 3,
    /// A move whose priority is this far below the best is pruned too.
    lmp_gap_base: 243 +- 45,
    lmp_gap_per_ply: 46 +- 12,
    lmp_gap_in_defence: 9 +- 60,
    /// This many more moves are searched if they are defences.
    lmp_extra_defences: 1 +- 1,

    /// Late move reductions (LMR).
    lmr_base: 0 +- 6,
    lmr_for_lateness: 23 +- 7,
    lmr_for_gap: 10 +- 3,
    /// For each 256 that the evaluation is below alpha.
    lmr_for_deficit: 2 +- 10,
    lmr_pv: -10 +- 8,
    lmr_cut_node: 1 +- 8,
    lmr_in_defence: 4 +- 8,
    lmr_of_four: -8 +- 9,
    lmr_of_three: -13 +- 8,

    root_lmr_base: -5 +- 8,
    root_lmr_for_lateness: 17 +- 6,
    root_lmr_for_gap: 5 +- 4,
    /// The largest share of the depth that a move at the root loses.
    root_lmr_share: 13 +- 3,
}

/// What LMP and LMR know of a move that is not its node's first.
pub struct LateMove {
    pub depth: i32,
    pub tried: i32,
    /// How far the move's priority is below the best.
    pub priority_gap: i32,
    /// How far the evaluation is below alpha.
    pub deficit: Score,
    /// The threats that the move makes.
    pub threat: ThreatFlags,
    pub is_a_defence: bool,
    pub is_pv: bool,
    pub cut_node: bool,
}

#[inline(always)]
fn only_if(holds: bool, amount: i32) -> i32 {
    if holds { amount } else { 0 }
}

/// By how many steps the spread is wider than usual.
#[inline(always)]
fn sharpness(static_eval: StaticEval) -> i32 {
    static_eval.spread.fall + static_eval.spread.rise - 2 * Spread::USUAL_STEPS
}

/// The margin, with a share of it in proportion to the steps of a spread.
#[inline(always)]
fn by_spread(margin: Score, share: i32, steps: i32) -> Score {
    margin + margin * share * (steps - Spread::USUAL_STEPS) / (16 * Spread::USUAL_STEPS)
}

impl SearchParams {
    /// The depth that a move takes.
    #[inline(always)]
    pub(super) fn cost(&self, static_eval: StaticEval, threat: ThreatFlags) -> i32 {
        let cost = match (static_eval.faces_three, threat.has(ThreatFlags::FOUR)) {
            (true, true) => self.delay_cost,
            (true, false) => self.defence_cost,
            (false, true) => self.four_cost,
            (false, false) if static_eval.faces_four_three => self.four_three_cost,
            (false, false) if threat.has(ThreatFlags::OPEN_THREE) => self.three_cost,
            (false, false) => PLY,
        };
        cost - cost * self.cost_by_spread * sharpness(static_eval) / 256
    }

    /// For the side's own last move, and for the other's.
    pub(super) fn proximity(&self) -> [ProximityBonus; 2] {
        [(self.priority_in_own_line, self.priority_near_own), (self.priority_in_last_line, self.priority_near_last)]
            .map(|(in_line, near)| {
                ProximityBonus::new(|steps, is_in_line| only_if(is_in_line, in_line) + near * (5 - steps))
            })
    }

    /// The depth at which the search stops.
    #[inline(always)]
    pub(super) fn horizon(&self, static_eval: StaticEval) -> i32 {
        let extension = if static_eval.faces_three {
            self.three_extension
        } else {
            only_if(static_eval.faces_four_three, self.four_three_extension)
        };
        -extension - self.horizon_by_spread * sharpness(static_eval) / 16
    }

    /// Reverse futility pruning: a lead that the depth left will not undo.
    #[inline(always)]
    pub(super) fn rfp_margin(&self, depth: i32, static_eval: StaticEval) -> Score {
        let danger = if static_eval.faces_three {
            self.rfp_facing_three
        } else {
            only_if(static_eval.faces_four_three, self.rfp_facing_four_three)
        };
        let lead = self.rfp_base + self.rfp_per_ply * depth.max(0) / PLY + danger;
        by_spread(lead, self.rfp_by_fall, static_eval.spread.fall)
    }

    /// The margin of razoring: a deficit that the remaining depth will not undo.
    #[inline(always)]
    pub(super) fn razor_margin(&self, depth: i32, static_eval: StaticEval) -> Score {
        let deficit = self.razor_base + self.razor_per_ply_squared * depth / PLY * depth / PLY;
        by_spread(deficit, self.razor_by_rise, static_eval.spread.rise)
    }

    /// Late move pruning.
    #[inline(always)]
    pub(super) fn prunes_late_move(&self, late: &LateMove) -> bool {
        let depth = late.depth.max(0);
        let sixteenths = self.lmp_base + (self.lmp_per_ply + self.lmp_per_ply_squared * depth / PLY) * depth / PLY;
        let is_behind = late.deficit >= self.lmp_behind_per_ply * (depth + PLY) / PLY;
        let sixteenths = if is_behind { sixteenths * self.lmp_behind_share / 16 + 16 } else { sixteenths };
        let widest_gap = self.lmp_gap_base
            + self.lmp_gap_per_ply * late.depth / PLY
            + only_if(late.is_a_defence, self.lmp_gap_in_defence);
        late.tried >= sixteenths / 16 + only_if(late.is_a_defence, self.lmp_extra_defences)
            || late.priority_gap > widest_gap
    }

    /// Late move reduction.
    #[inline(always)]
    pub(super) fn reduction(&self, late: &LateMove) -> i32 {
        let twice_log = |value: i32| (value * value).max(1).ilog2() as i32;
        let reduction = self.lmr_base
            + self.lmr_for_lateness * twice_log(late.tried + 1) * twice_log(late.depth / PLY + 1) / 16
            + self.lmr_for_gap * late.priority_gap / PRIORITY_SCALE
            + self.lmr_for_deficit * late.deficit.clamp(-256, 384) / 256
            + only_if(late.is_pv, self.lmr_pv)
            + only_if(late.cut_node, self.lmr_cut_node)
            + only_if(late.is_a_defence, self.lmr_in_defence)
            + only_if(late.threat.has(ThreatFlags::FOUR), self.lmr_of_four)
            + only_if(late.threat.has(ThreatFlags::OPEN_THREE), self.lmr_of_three);
        reduction.clamp(0, (late.depth - PLY).max(0))
    }

    /// At the root no move is pruned, so the late ones are reduced more.
    pub(super) fn root_reduction(&self, depth: i32, tried: usize, priority_gap: i32) -> i32 {
        let reduction = self.root_lmr_base
            + self.root_lmr_for_lateness * tried.ilog2() as i32
            + self.root_lmr_for_gap * priority_gap / PRIORITY_SCALE;
        reduction.min(depth * self.root_lmr_share / 16).max(0)
    }
}
