//! The network's weights, and their layout in a file.

use std::ops::Range;

/// Channels of an embedding, as one side sees it.
pub const VIEW: usize = 32;
/// Both sides' views, end to end.
pub const CHANNELS: usize = 2 * VIEW;
pub const HIDDEN: usize = 32;

/// Embeddings are whole multiples of one over this, and fit a byte.
pub const EMBEDDING_STEPS: f32 = 64.0;
/// The other weights are whole multiples of one over this, and fit two bytes.
pub const HEAD_STEPS: f32 = 512.0;
/// The totals are divided by this on their way into the hidden layer.
pub const TOTALS_DIVISOR: f32 = 8.0;

/// Where each group lies in the one flat list of weights. Channels are the mover's view, then the other's.
pub mod layout {
    use super::*;

    const fn after(before: Range<usize>, length: usize) -> Range<usize> {
        before.end..before.end + length
    }

    /// For each hidden unit, a weight for each channel.
    pub const HIDDEN_WEIGHTS: Range<usize> = 0..HIDDEN * CHANNELS;
    pub const HIDDEN_BIAS: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
    pub const VALUE_WEIGHTS: Range<usize> = after(HIDDEN_BIAS, HIDDEN);
    pub const VALUE_BIAS: Range<usize> = after(VALUE_WEIGHTS, 1);
    /// For each hidden unit, how it shifts the appeal of each channel.
    pub const TASTE_WEIGHTS: Range<usize> = after(VALUE_BIAS, HIDDEN * CHANNELS);
    pub const TASTE_BIAS: Range<usize> = after(TASTE_WEIGHTS, CHANNELS);
    /// Everything before this is the head. Each of a point's four lines adds this bias. It is never
    /// positive, so that a point far from every stone counts for nothing, on a board of any size.
    pub const LINE_BIAS: Range<usize> = after(TASTE_BIAS, VIEW);
    /// From here to the end: for each part of a pattern, a weight for each channel of a view.
    pub const PARTS: usize = LINE_BIAS.end;
}

/// Rounds the weight at `index` to what a file can hold, in steps.
pub fn to_steps(index: usize, weight: f32) -> i16 {
    if index < layout::LINE_BIAS.start {
        (weight * HEAD_STEPS).round_ties_even() as i16
    } else {
        ((weight * EMBEDDING_STEPS).round_ties_even() as i8).into()
    }
}

/// The head in little-endian pairs of bytes, then the embeddings in single bytes.
pub fn encode(weights: &[f32]) -> Vec<u8> {
    let bytes = weights.iter().enumerate().flat_map(|(index, &weight)| {
        to_steps(index, weight).to_le_bytes().into_iter().take(if index < layout::LINE_BIAS.start { 2 } else { 1 })
    });
    bytes.collect()
}

/// The weights in steps, if the file is as long as `parts` parts need.
pub fn decode(file: &[u8], parts: usize) -> Option<Vec<i16>> {
    let (head, embeddings) = file.split_at_checked(2 * layout::LINE_BIAS.start)?;
    let head = head.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let steps: Vec<i16> = head.chain(embeddings.iter().map(|&byte| i16::from(byte as i8))).collect();
    (steps.len() == layout::PARTS + parts * VIEW).then_some(steps)
}
