//! Sounds, as sums of the decaying tones that struck things give off.

use std::{f32::consts::TAU, io::Cursor};

use anyhow::Result;

use crate::field::ease;

/// Pitches of the pentatonic scale on C, in hertz.
const A3: f32 = 220.0;
const D4: f32 = 293.66;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;

pub fn all() -> [(&'static str, Sound); 5] {
    [
        ("stone", stone()),
        ("win", melody(&[C5, E5, G5, C6], 0.085, 0.5)),
        ("loss", melody(&[E4, D4, A3], 0.13, 0.42)),
        ("draw", melody(&[D5, G4], 0.14, 0.4)),
        ("refuse", refusal()),
    ]
}

/// One way in which a thing rings: its hertz, its strength, and the seconds in which it decays.
type Mode = (f32, f32, f32);

fn stone() -> Sound {
    let block = [
        (215.0, 0.22, 0.022),
        (480.0, 0.34, 0.017),
        (790.0, 0.42, 0.013),
        (1170.0, 0.55, 0.011),
        (1730.0, 0.6, 0.008),
        (2480.0, 0.6, 0.006),
    ];
    // The contact itself: so many brief modes that they have no pitch.
    let mut chance = fastrand::Rng::with_seed(5);
    let contact: Vec<Mode> = (0..60)
        .map(|_| {
            let hertz = 1500.0 * 7.0_f32.powf(chance.f32());
            (hertz, 0.5 * (chance.f32() - 0.5), 9.0 / hertz)
        })
        .collect();
    let click = ring(&block, 0.0002);
    let snap = ring(&contact, 0.0001);
    // The stone rocks once before it lies still.
    Sound::record(44_100, 0.12, 0.8, |time| {
        click(time) + snap(time) + 0.12 * snap(time - 0.019)
    })
}

/// Notes on wooden bars, `gap` seconds apart.
fn melody(notes: &[f32], gap: f32, peak: f32) -> Sound {
    let last_start = gap * (notes.len() - 1) as f32;
    Sound::record(16_000, last_start + 0.5, peak, |time| {
        let notes = notes.iter().enumerate().map(|(index, &hertz)| {
            let bar = [
                (hertz, 1.0, 0.17),
                (hertz * 2.0, 0.16, 0.1),
                (hertz * 3.98, 0.12, 0.035),
            ];
            ring(&bar, 0.004)(time - gap * index as f32)
        });
        notes.sum()
    })
}

fn refusal() -> Sound {
    let knuckle = [
        (150.0, 1.0, 0.035),
        (235.0, 0.7, 0.026),
        (410.0, 0.4, 0.015),
    ];
    Sound::record(16_000, 0.16, 0.5, ring(&knuckle, 0.004))
}

/// The sound of a strike at time 0 that takes `attack` seconds.
fn ring(modes: &[Mode], attack: f32) -> impl Fn(f32) -> f32 {
    move |time| {
        let time = time.max(0.0);
        let tones = (modes.iter()).map(|(hertz, strength, decay)| {
            strength * (TAU * hertz * time).sin() * (-time / decay).exp()
        });
        ease(0.0, attack, time) * tones.sum::<f32>()
    }
}

pub struct Sound {
    rate: u32,
    samples: Vec<i16>,
}

impl Sound {
    /// Samples a wave, fades it to silence, and scales it to `peak` of the full range.
    fn record(rate: u32, seconds: f32, peak: f32, wave: impl Fn(f32) -> f32) -> Self {
        let levels: Vec<f32> = (0..(rate as f32 * seconds) as u32)
            .map(|index| index as f32 / rate as f32)
            .map(|time| wave(time) * ease(seconds, 0.6 * seconds, time))
            .collect();
        let loudest = (levels.iter()).fold(0.0, |loudest, level| level.abs().max(loudest));
        let gain = peak * f32::from(i16::MAX) / loudest;
        let samples = levels.iter().map(|level| (level * gain) as i16).collect();
        Self { rate, samples }
    }

    pub fn to_wav(&self) -> Result<Vec<u8>> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: self.rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        for &sample in &self.samples {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
