//! The board as text, labelled with the coordinates in which moves are typed.

use super::{Color, Piece, Position, Square};
use crate::i18n::Lang;

/// A terminal may have no colour, so each side has its own form of every character.
const GLYPHS: [[char; 7]; 2] =
    [['俥', '傌', '炮', '相', '仕', '兵', '帥'], ['車', '馬', '砲', '象', '士', '卒', '將']];

pub fn draw(position: &Position, bottom: Color, lang: Lang) -> String {
    // Every cell is two columns wide in either language.
    let cell = |piece: Option<Piece>| match (piece, lang) {
        (None, _) => ". ".to_owned(),
        (Some(piece), Lang::Zh) => GLYPHS[piece.color as usize][piece.role as usize].to_string(),
        (Some(piece), Lang::En) if piece.color == Color::Red => {
            format!("{} ", piece.role.wxf_letter())
        }
        (Some(piece), Lang::En) => format!("{} ", piece.role.wxf_letter().to_ascii_lowercase()),
    };
    let row = |rank| (0..9).filter_map(move |file| Some(Square::at(file, rank)?.seen_by(bottom)));
    let mut lines = Vec::new();
    for rank in (0..10).rev() {
        let cells: Vec<_> = row(rank).map(|square| cell(position.piece_at(square))).collect();
        let label = if bottom == Color::Red { rank } else { 9 - rank };
        lines.push(format!("{label}  {}", cells.join(" ").trim_end()));
        if rank == 5 {
            lines.push(format!("   {}", "~".repeat(26)));
        }
    }
    let files: Vec<_> = row(0).map(|at| char::from(b'a' + at.file() as u8).to_string()).collect();
    lines.push(format!("   {}", files.join("  ")));
    lines.join("\n")
}
