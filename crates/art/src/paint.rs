//! Colours, as sRGB from 0 to 1.

use glam::{Vec3, Vec4};

pub const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    )
}

/// Lays a colour with straight alpha over an opaque one.
pub fn over(below: Vec3, above: Vec4) -> Vec3 {
    below.lerp(above.truncate(), above.w)
}

/// The game blends in linear light, where a shadow needs more alpha to look as dark.
pub fn for_linear_blending(shadow: Vec4) -> Vec4 {
    shadow.with_w(1.0 - (1.0 - shadow.w).powf(2.2))
}

/// Rounds a value from 0 to 1 to one of `steps` even steps. Few colours make a small file.
pub fn stepped(value: f32, steps: u8) -> f32 {
    (value.clamp(0.0, 1.0) * f32::from(steps)).round() / f32::from(steps)
}

/// A material's colours from its darkest tone, 0, to its lightest, 1.
pub struct Ramp(pub &'static [(f32, u32)]);

impl Ramp {
    pub fn at(&self, tone: f32) -> Vec3 {
        let next = (self.0.partition_point(|&(stop, _)| stop < tone)).clamp(1, self.0.len() - 1);
        let ((from, dark), (to, light)) = (self.0[next - 1], self.0[next]);
        rgb(dark).lerp(rgb(light), (tone - from) / (to - from))
    }
}
