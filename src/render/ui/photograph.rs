//! A part of the frame as a PNG file.

use macroquad::texture::{Texture2D, get_screen_data};

use super::{Rect, Ui};

impl Ui {
    /// What has been drawn in `rect` so far in this frame, at the screen's own pixel size.
    pub fn photograph(&mut self, rect: Rect) -> Result<Vec<u8>, png::EncodingError> {
        self.batch.flush();
        let (screen, rect) = (get_screen_data(), self.snap(rect));
        // That binds a texture behind the back of miniquad's cache, so that the next glyphs would
        // go to the wrong one. Making any texture sets the binding right.
        drop(Texture2D::from_rgba8(1, 1, &[0; 4]));
        // OpenGL's rows run upwards, and its alpha is whatever the blending left.
        let rows = screen.bytes.chunks(4 * usize::from(screen.width.max(1))).rev();
        let rows = rows.skip(rect.y as usize).take(rect.h as usize);
        let pixels = rows.flat_map(|row| row.chunks(4).skip(rect.x as usize).take(rect.w as usize));
        let bytes: Vec<u8> = pixels.flat_map(|pixel| &pixel[..3]).copied().collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, rect.w as u32, rect.h as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        Ok(file)
    }
}
