//! The app's icon: four stones on a corner of kaya.

use glam::vec2;

use crate::{
    board::slab,
    paint::{over, rgb},
    sprite::Sprite,
    stones::{CORE, shadow, shell, slate},
};

/// How far each of the four lines is from the centre.
const LINES: f32 = 0.39;
const STONE_RADIUS: f32 = 0.375;
const FRONT_EDGE: f32 = 0.07;

pub fn sprite() -> Sprite {
    Sprite::paint(256, |pixel| {
        let wood = slab(pixel, 0.4, FRONT_EDGE);
        let face = pixel.within(vec2(0.0, -FRONT_EDGE / 2.0), 1.0);
        let to_line = (face.at.abs() - LINES).abs().min_element() - 0.016;
        let on_face = face.coverage(face.at.y - (1.0 - FRONT_EDGE / 2.0));
        let line = rgb(0x4a3516).extend(0.9 * face.coverage(to_line) * on_face);

        let centres = [(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)];
        let centres = centres.map(|(x, y)| vec2(x, y) * LINES);
        let shadows = centres.map(|centre| shadow(face.within(centre, STONE_RADIUS / CORE)));
        let stones = (centres.into_iter().zip([slate, slate, shell, shell]))
            .map(|(centre, stone)| stone(face.within(centre, STONE_RADIUS), 0));
        let layers = [line].into_iter().chain(shadows).chain(stones);
        layers.fold(wood.truncate(), over).extend(wood.w)
    })
}
