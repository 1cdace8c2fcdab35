//! The network's weights, and their layout in a file.

use std::ops::Range;
use takeback_rules::row::{Rule, Side};

/// Channels of an embedding, as one side sees it.
pub const VIEW: usize = 32;
/// Both sides' views, end to end.
pub const CHANNELS: usize = 2 * VIEW;
pub const HIDDEN: usize = 32;
/// The embeddings serve every rule, and a head weighs them for one. See [`head_for`].
pub const HEADS: usize = 4;

/// Embeddings are whole multiples of one over this, and fit a byte.
pub const EMBEDDING_SCALE: f32 = 64.0;
/// The other weights are whole multiples of one over this, and fit two bytes.
pub const HEAD_SCALE: f32 = 128.0;
/// Hidden units are rounded down to whole multiples of one over this.
pub const HIDDEN_SCALE: f32 = 256.0;
/// The policy's outputs are rounded in the same way.
pub const POLICY_SCALE: f32 = 256.0;
/// The accumulator is divided by this on its way into the hidden layer.
pub const ACCUMULATOR_DIVISOR: f32 = 8.0;

/// The index of a rule's head. Renju has one for each side, since only black has forbidden points. Exact shares
/// freestyle's, and both kinds of caro share one.
pub fn head_for(rule: Rule, turn: Side) -> usize {
    match rule {
        Rule::Freestyle | Rule::Exact => 0,
        Rule::Caro | Rule::CaroExact => 1,
        Rule::Renju => 2 + turn.index(),
    }
}

const fn after(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

/// Where each group of weights lies in a head. Channels are the mover's view, then the other's.
pub mod head {
    use super::*;

    /// For each hidden unit, a weight for each channel.
    pub const HIDDEN_WEIGHTS: Range<usize> = 0..HIDDEN * CHANNELS;
    pub const HIDDEN_BIAS: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
    pub const VALUE_WEIGHTS: Range<usize> = after(HIDDEN_BIAS, HIDDEN);
    pub const VALUE_BIAS: Range<usize> = after(VALUE_WEIGHTS, 1);
    /// For each hidden unit, how it shifts the priority of each channel.
    pub const POLICY_WEIGHTS: Range<usize> = after(VALUE_BIAS, HIDDEN * CHANNELS);
    pub const POLICY_BIAS: Range<usize> = after(POLICY_WEIGHTS, CHANNELS);
    pub const LENGTH: usize = POLICY_BIAS.end;
}

/// Where each group lies in the one flat list of weights.
pub mod layout {
    use super::*;

    pub const ALL_HEADS: Range<usize> = 0..HEADS * head::LENGTH;
    /// The bias that each of a point's four lines adds. It is never positive, so that a point far from every stone
    /// counts for nothing, on a board of any size.
    pub const LINE_BIAS: Range<usize> = after(ALL_HEADS, VIEW);
    /// From here to the end: for each part of a pattern, a weight for each channel of a view.
    pub const PARTS: usize = LINE_BIAS.end;
}

/// For each head, and for the fall and the rise of a [`Spread`](crate::evaluator::Spread): a weight for each
/// hidden unit, then a bias.
pub type Spreads<T> = [[[T; HIDDEN + 1]; 2]; HEADS];

/// Rounds the weight at `index` to the integer that a file holds.
pub fn quantise(index: usize, weight: f32) -> i16 {
    if index < layout::ALL_HEADS.end {
        (weight * HEAD_SCALE).round_ties_even() as i16
    } else {
        ((weight * EMBEDDING_SCALE).round_ties_even() as i8).into()
    }
}

/// The first part of a file: a signed byte for every weight, then the high bytes of the heads' weights. The high bytes
/// are mostly zero, and compress better together.
pub fn encode(weights: &[f32]) -> Vec<u8> {
    let quantised: Vec<i16> = weights.iter().enumerate().map(|(index, &weight)| quantise(index, weight)).collect();
    let high = quantised[layout::ALL_HEADS]
        .iter()
        .map(|&quantised| (quantised.wrapping_sub((quantised as i8).into()) >> 8) as u8);
    quantised.iter().map(|&quantised| quantised as u8).chain(high).collect()
}

/// The rest of a file, after [`encode`]: two bytes for each weight of the spreads.
pub fn encode_spreads(spreads: &Spreads<f32>) -> Vec<u8> {
    spreads.as_flattened().as_flattened().iter().flat_map(|&weight| quantise(0, weight).to_le_bytes()).collect()
}

/// A file's low bytes, high bytes and spreads, if it is as long as `parts` parts need.
fn sections(file: &[u8], parts: usize) -> Option<[&[u8]; 3]> {
    let (low, rest) = file.split_at_checked(layout::PARTS + parts * VIEW)?;
    let (high, spreads) = rest.split_at_checked(layout::ALL_HEADS.len())?;
    (spreads.len() == size_of::<Spreads<i16>>()).then_some([low, high, spreads])
}

/// The quantised weights, if the file has the length for `parts` parts.
pub fn decode(file: &[u8], parts: usize) -> Option<Vec<i16>> {
    let [low, high, _] = sections(file, parts)?;
    let quantised = |(index, &low): (usize, &u8)| {
        i16::from_le_bytes([0, high.get(index).copied().unwrap_or(0)]).wrapping_add((low as i8).into())
    };
    Some(low.iter().enumerate().map(quantised).collect())
}

/// The spreads' quantised weights, if the file has the length for `parts` parts.
pub fn decode_spreads(file: &[u8], parts: usize) -> Option<Spreads<i16>> {
    let [.., bytes] = sections(file, parts)?;
    let mut spreads = [[[0; HIDDEN + 1]; 2]; HEADS];
    for (quantised, &bytes) in spreads.as_flattened_mut().as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
        *quantised = i16::from_le_bytes(bytes);
    }
    Some(spreads)
}
