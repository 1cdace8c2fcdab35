//! Encodes an animated GIF from the pixels that change between its frames.

use serde::{Deserialize, Serialize};

/// How long a frame is shown, and the last one, in hundredths of a second.
const DELAY: u16 = 70;
const LAST_DELAY: u16 = 300;
/// The quantiser's trade of quality for time, from 1 to 30. It is used only for a frame of over 256 colours.
const QUANTISER_SPEED: i32 = 10;

/// A pixel's place in reading order, and its colour.
type Pixel = (u32, [u8; 3]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animation {
    width: u16,
    height: u16,
    /// Each frame's changes, in reading order. A move changes little, so a long game stays small.
    frames: Vec<Vec<Pixel>>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, height, frames: Vec::new() }
    }

    /// Adds a frame, unless it is like the one before. Both are RGBA, and `previous` is empty for the first.
    pub fn push(&mut self, previous: &[u8], rgba: &[u8]) {
        let (previous, pixels) = (previous.as_chunks::<4>().0, rgba.as_chunks::<4>().0);
        let changed = (0..).zip(pixels).filter(|&(at, pixel)| previous.get(at as usize) != Some(pixel));
        let frame: Vec<Pixel> = changed.map(|(at, &[red, green, blue, _])| (at, [red, green, blue])).collect();
        self.frames.extend((!frame.is_empty()).then_some(frame));
    }

    pub(super) fn to_gif(&self) -> Option<Vec<u8>> {
        let mut encoder = gif::Encoder::new(Vec::new(), self.width, self.height, &[]).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        for (number, pixels) in (1..).zip(&self.frames) {
            let delay = if number == self.frames.len() { LAST_DELAY } else { DELAY };
            encoder.write_frame(&gif::Frame { delay, ..self.frame(pixels)? }).ok()?;
        }
        encoder.into_inner().ok()
    }

    /// The rectangle around the pixels. The rest of it is transparent, and shows the frame before.
    fn frame(&self, pixels: &[Pixel]) -> Option<gif::Frame<'static>> {
        let place = |&(at, _): &Pixel| (at as usize % usize::from(self.width), at as usize / usize::from(self.width));
        let columns = pixels.iter().map(|pixel| place(pixel).0);
        let (left, top) = (columns.clone().min()?, place(pixels.first()?).1);
        let (width, height) = (columns.max()? + 1 - left, place(pixels.last()?).1 + 1 - top);
        let mut rgba = vec![[0; 4]; width * height];
        for pixel @ &(_, [red, green, blue]) in pixels {
            let (x, y) = place(pixel);
            rgba[(y - top) * width + x - left] = [red, green, blue, u8::MAX];
        }
        let frame = gif::Frame::from_rgba_speed(width as u16, height as u16, rgba.as_flattened_mut(), QUANTISER_SPEED);
        Some(gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed() {
        let white = [255; 4 * 12].to_vec();
        let mut marked = white.clone();
        marked[4 * 5..4 * 6].copy_from_slice(&[9, 8, 7, 255]);
        marked[4 * 10..4 * 11].copy_from_slice(&[1, 2, 3, 255]);
        let mut animation = Animation::new(4, 3);
        for (previous, frame) in [(&Vec::new(), &white), (&white, &white), (&white, &marked)] {
            animation.push(previous, frame);
        }
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let gif = animation.to_gif().unwrap();
        let frames: Vec<_> = options.read_info(&gif[..]).unwrap().into_iter().map(Result::unwrap).collect();
        let [first, second] = &frames[..] else { panic!("{} frames", frames.len()) };
        assert_eq!((&first.buffer[..], first.delay, second.delay), (&white[..], DELAY, LAST_DELAY));
        assert_eq!((second.left, second.top, second.width, second.height), (1, 1, 2, 2));
        assert_eq!(&second.buffer[..], [9, 8, 7, 255, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 255]);
    }
}
