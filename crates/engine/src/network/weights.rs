//! The network's weights: their layout, their quantisation and their file.

use std::ops::Range;
use takeback_rules::row::{Rule, Side};

/// The channels of a feature, as one side sees it. Weights come in rows of this many.
pub const VIEW: usize = 16;
pub type Row<T> = [T; VIEW];

/// A pattern's embedding has this many features. See [`embedding`].
pub const EMBEDDED: usize = 3;
/// The hidden layer reads this many totals over the board: of each of the points' two activations, then of the squares
/// of the pools' activations. A view of the last has the lines' channels, then the regions', each two added together.
pub const TOTALS: usize = 3;
/// The policy reads this many features of a move: its point's two activations, then its lines' and its regions'.
pub const MOVE_FEATURES: usize = 4;
/// The same in rows: for each total or feature the mover's view, then the other's.
pub const TOTAL_ROWS: usize = 2 * TOTALS;
pub const MOVE_ROWS: usize = 2 * MOVE_FEATURES;
pub const HIDDEN: usize = 32;
pub const HIDDEN_ROWS: usize = HIDDEN / VIEW;
/// What is read from the hidden units besides the policy: the value, and its spread's fall and rise.
pub const OUTPUTS: usize = 3;
/// The body serves every rule, and a head weighs it for one. See [`head_for`].
pub const HEADS: usize = 4;

/// The body's weights are whole multiples of one over this.
pub const BODY_SCALE: f32 = 64.0;
/// The heads' weights are whole multiples of one over this.
pub const HEAD_SCALE: f32 = 256.0;
/// Hidden units are rounded down to whole multiples of one over this.
pub const HIDDEN_SCALE: f32 = 256.0;
/// The policy's outputs are rounded in the same way.
pub const POLICY_SCALE: f32 = 256.0;
/// The totals over the board are divided by this on their way into the hidden layer.
pub const TOTALS_DIVISOR: f32 = 8.0;
/// The squares are first divided by this.
pub const SQUARES_DIVISOR: f32 = 4.0;

/// The index of a rule's head. Renju has one for each side, since only black has forbidden points. Exact shares
/// freestyle's, and both kinds of caro share one.
pub fn head_for(rule: Rule, turn: Side) -> usize {
    match rule {
        Rule::Freestyle | Rule::Gravity | Rule::Exact => 0,
        Rule::Caro | Rule::CaroExact => 1,
        Rule::Renju => 2 + turn.index(),
    }
}

const fn after(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

/// The features of an embedding.
pub mod embedding {
    /// Its sum over a point's four patterns is pooled along the point's lines.
    pub const FOR_LINES: usize = 0;
    /// Its sum is pooled over the point's regions.
    pub const FOR_REGIONS: usize = 1;
    /// Only what [`FOR_LINES`] has above this reaches the pattern's own line.
    pub const THRESHOLD: usize = 2;
}

/// The rows of a head.
pub mod head {
    use super::*;

    /// For each hidden unit, a weight for each input.
    pub const HIDDEN_WEIGHTS: Range<usize> = 0..HIDDEN * TOTAL_ROWS;
    pub const HIDDEN_BIAS: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN_ROWS);
    /// For each output, a weight for each hidden unit.
    pub const OUTPUT_WEIGHTS: Range<usize> = after(HIDDEN_BIAS, OUTPUTS * HIDDEN_ROWS);
    /// This row starts with each output's bias.
    pub const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS.end;
    /// For each hidden unit, how it shifts the priority of each of a move's features.
    pub const POLICY_WEIGHTS: Range<usize> = after(OUTPUT_BIAS..OUTPUT_BIAS + 1, HIDDEN * MOVE_ROWS);
    pub const POLICY_BIAS: Range<usize> = after(POLICY_WEIGHTS, MOVE_ROWS);
    pub const ROWS: usize = POLICY_BIAS.end;
}

/// The rows of the whole network: the heads, then the body.
///
/// No bias of the body can raise an activation above zero. So points far from every stone count for nothing, on a board
/// of any size.
pub mod layout {
    use super::*;

    pub const ALL_HEADS: Range<usize> = 0..HEADS * head::ROWS;
    /// Every embedding starts from these.
    pub const PATTERN_BIAS: Range<usize> = after(ALL_HEADS, EMBEDDED);
    /// The bias of a line, and that of a region.
    pub const POOL_BIAS: Range<usize> = after(PATTERN_BIAS, 2);
    /// What a point that renju may forbid adds to each of its two sums: black's view, then white's.
    pub const FORBIDDEN: Range<usize> = after(POOL_BIAS, 4);
    /// From here to the end: for each part of a pattern, a row for each feature of the embedding.
    pub const PARTS: usize = FORBIDDEN.end;

    pub const fn rows(parts: usize) -> usize {
        PARTS + parts * EMBEDDED
    }
}

/// The weights of the row at `index` are whole multiples of one over this.
pub fn scale(index: usize) -> f32 {
    if layout::ALL_HEADS.contains(&index) { HEAD_SCALE } else { BODY_SCALE }
}

/// A weight file. Its integers have variable length, so most weights take one byte.
pub fn encode(rows: &[Row<i16>]) -> Vec<u8> {
    postcard::to_allocvec(rows.as_flattened()).expect("any list of integers can be written")
}

/// A file's weights, if it has as many as a network with `parts` parts.
pub fn decode(file: &[u8], parts: usize) -> Option<Vec<Row<i16>>> {
    let weights: Vec<i16> = postcard::from_bytes(file).ok()?;
    (weights.len() == layout::rows(parts) * VIEW).then(|| weights.as_chunks().0.to_vec())
}
