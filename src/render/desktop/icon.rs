//! The program's icon. The pictures in `assets/app` are larger prints of it.

use macroquad::miniquad::conf::Icon;

use crate::render::art::{self, Canvas};

pub fn icon() -> Icon {
    fn sized<const BYTES: usize>(side: u16) -> [u8; BYTES] {
        pixels(side).try_into().unwrap_or([0; BYTES])
    }
    Icon { small: sized(16), medium: sized(32), big: sized(64) }
}

fn pixels(side: u16) -> Vec<u8> {
    let mut canvas = Canvas::new(side, side, 1.0);
    art::seal(&mut canvas, "兰");
    canvas.rgba()
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use super::*;

    #[test]
    fn the_icon_files_show_the_seal() {
        for side in [256, 512] {
            let path = format!("{}/assets/app/icon-{side}.png", env!("CARGO_MANIFEST_DIR"));
            let drawn = pixels(side);
            if std::env::var_os("LANTING_REDRAW").is_some() {
                let file = File::create(&path).unwrap();
                let mut encoder = png::Encoder::new(file, side.into(), side.into());
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(png::Compression::Best);
                encoder.write_header().unwrap().write_image_data(&drawn).unwrap();
            }
            let mut stored = vec![0; drawn.len()];
            let decoder = png::Decoder::new(File::open(&path).unwrap());
            decoder.read_info().unwrap().next_frame(&mut stored).unwrap();
            // Another processor may round an edge differently.
            let unlike = stored.iter().zip(&drawn).filter(|(a, b)| a.abs_diff(**b) > 8).count();
            assert!(unlike < side.into(), "{path} is stale: test again with LANTING_REDRAW=1");
        }
    }
}
