//! Short sounds, made from a few tones each, and a tick of vibration with them.

use super::{PAINT_MILLISECONDS, optional_property};
use crate::app::notices::Sound;
use gloo::{timers::callback::Timeout, utils::window};
use std::{cell::OnceCell, rc::Rc};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

/// A note that glides from one pitch to another as it dies away. In hertz and seconds.
struct Tone {
    from: f32,
    to: f32,
    after: f64,
    lasts: f64,
}

const fn knock(from: f32, to: f32, lasts: f64) -> Tone {
    Tone { from, to, after: 0.0, lasts }
}

const fn note(pitch: f32, after: f64) -> Tone {
    Tone { from: pitch, to: pitch, after, lasts: 0.3 }
}

fn tones(sound: Sound) -> &'static [Tone] {
    match sound {
        Sound::Stone => const { &[knock(900.0, 260.0, 0.05), knock(190.0, 120.0, 0.08)] },
        Sound::Open => const { &[knock(520.0, 700.0, 0.04)] },
        Sound::Flag => const { &[knock(880.0, 1200.0, 0.06)] },
        Sound::Win => const { &[note(523.0, 0.0), note(659.0, 0.09), note(784.0, 0.18), note(1047.0, 0.27)] },
        Sound::Loss => const { &[note(392.0, 0.0), note(311.0, 0.14)] },
        Sound::Explosion => const { &[knock(160.0, 35.0, 0.45), knock(310.0, 50.0, 0.2)] },
    }
}

#[derive(Default)]
pub struct Speaker {
    /// The context is made at the first sound, since making it takes a moment.
    context: OnceCell<Option<AudioContext>>,
}

impl Speaker {
    /// Plays after the move is painted, so that sound never delays a move.
    pub fn play_soon(self: &Rc<Self>, sound: Sound) {
        let this = self.clone();
        Timeout::new(PAINT_MILLISECONDS, move || drop(this.play(sound))).forget();
    }

    fn play(&self, sound: Sound) -> Result<(), JsValue> {
        const TICK_MILLISECONDS: u32 = 10;
        const VOLUME: f32 = 0.14;
        let navigator = window().navigator();
        // Browsers refuse sound and vibration until the page has been touched.
        let was_touched = optional_property(&navigator, "userActivation")
            .and_then(|activation| optional_property(&activation, "hasBeenActive"));
        if was_touched.is_some_and(|was_touched| was_touched.is_falsy()) {
            return Ok(());
        }
        if optional_property(&navigator, "vibrate").is_some() {
            navigator.vibrate_with_duration(TICK_MILLISECONDS);
        }
        let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) else { return Ok(()) };
        let resumed = JsFuture::from(context.resume()?);
        spawn_local(async move { drop(resumed.await) });
        for tone in tones(sound) {
            let start = context.current_time() + tone.after;
            let end = start + tone.lasts;
            let oscillator = context.create_oscillator()?;
            let volume = context.create_gain()?;
            oscillator.set_type(OscillatorType::Triangle);
            oscillator
                .frequency()
                .set_value_at_time(tone.from, start)?
                .exponential_ramp_to_value_at_time(tone.to, end)?;
            volume.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
            oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(end)?;
        }
        Ok(())
    }
}
