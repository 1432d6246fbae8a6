//! A list on a card, in as many lanes and pages as it needs.

use super::look::{self, brush, fit, sans};
use crate::i18n::{Lang, tr};
use crate::render::ui::palette::{CINNABAR, GOLD, HAIRLINE, INK, PAPER, SOFT_INK, rgb};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Ui, vec2};

pub const MEDALS: [Color; 3] = [GOLD, rgb(0xB9BDB8), rgb(0xCF9A6E)];
/// The height of a row in a long list, and in a short one.
const ROWS: [f32; 2] = [46.0, 76.0];

/// The least width of a share, where a card has several lanes.
const SHARE: f32 = 44.0;

/// A column of a list: its heading, its share of the width, and how it is written.
pub struct Field(String, f32, Kind);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    /// The first three have medals.
    Place,
    Name,
    /// A name that leans to the right, towards a result.
    FirstName,
    Note,
    Figure,
    Minor,
}

pub struct List<'a> {
    pub title: String,
    pub note: String,
    pub fields: Vec<Field>,
    pub count: usize,
    /// Only the rows in sight are worded.
    pub row: &'a dyn Fn(usize) -> Vec<String>,
}

impl List<'_> {
    /// Returns how many pages it has.
    pub fn draw(&self, ui: &mut Ui, card: Rect, page: usize) -> usize {
        let k = look::scale(ui);
        ui.card(card, Shadow::Resting);
        let mut room = card.inset(20.0 * k, 12.0 * k);
        let mut head = room.cut_top(56.0 * k);
        let width = fit(ui, &self.title, head, brush(34.0 * k));
        head.cut_left(width + 20.0 * k);
        fit(ui, &self.note, head, sans(21.0 * k).colour(SOFT_INK).right());
        let headings = room.cut_top(34.0 * k);

        let most = ((room.h / (ROWS[0] * k)) as usize).max(1);
        let lanes =
            self.count.div_ceil(most).min((room.w / (self.shares() * SHARE * k)) as usize).max(1);
        let pages = self.count.div_ceil(most * lanes).max(1);
        let rows = self.count.div_ceil(pages * lanes).max(1);
        let high = (room.h / rows as f32).min(ROWS[1] * k).floor();
        // A name of four characters has a share of 3.
        let size = (high * 0.56).min(room.w / lanes as f32 / self.shares() * 0.64);
        for lane in 0..lanes {
            let (mut room, headings) =
                (room.column(lane, lanes, 24.0 * k), headings.column(lane, lanes, 24.0 * k));
            for (Field(heading, _, kind), cell) in self.fields.iter().zip(self.cells(headings)) {
                let style = kind.aligned(sans(17.0 * k).colour(SOFT_INK));
                let cell = cell.inset(6.0 * k, 0.0);
                match heading.rsplit_once(' ').filter(|_| ui.measure(heading, style) > cell.w) {
                    Some((first, last)) => {
                        fit(ui, first, cell.offset(vec2(0.0, -10.0 * k)), style);
                        fit(ui, last, cell.offset(vec2(0.0, 6.0 * k)), style)
                    }
                    None => fit(ui, heading, cell, style),
                };
            }
            ui.fill(Rect { y: room.y - 1.0, h: 1.0, ..room }, 0.0, HAIRLINE);
            let first = (page % pages * lanes + lane) * rows;
            for index in first..self.count.min(first + rows) {
                let rect = room.cut_top(high);
                if (index - first) % 2 == 1 {
                    ui.fill(rect, 8.0 * k, PAPER);
                }
                for ((text, field), cell) in
                    (self.row)(index).iter().zip(&self.fields).zip(self.cells(rect))
                {
                    field.2.draw(ui, text, cell.inset(6.0 * k, 0.0), size);
                }
            }
        }
        pages
    }

    fn shares(&self) -> f32 {
        self.fields.iter().map(|field| field.1).sum()
    }

    fn cells(&self, mut row: Rect) -> impl Iterator<Item = Rect> {
        let unit = row.w / self.shares();
        self.fields.iter().map(move |field| row.cut_left(field.1 * unit))
    }
}

impl Kind {
    fn aligned(self, style: Style) -> Style {
        match self {
            Self::Name | Self::Note => style,
            Self::FirstName => style.right(),
            _ => style.centre(),
        }
    }

    fn draw(self, ui: &mut Ui, text: &str, cell: Rect, size: f32) {
        let medal = text.parse().ok().and_then(|place: usize| MEDALS.get(place.checked_sub(1)?));
        let style = match (self, medal) {
            (Self::Place, Some(&medal)) => {
                ui.disc(cell.center(), size * 0.68, medal);
                sans(size * 0.9).bold().colour(INK.solid())
            }
            (Self::Name | Self::FirstName, _) => sans(size).bold(),
            (Self::Figure, _) => sans(size).bold().colour(CINNABAR),
            (Self::Note, _) => sans(size * 0.76).colour(SOFT_INK),
            _ => sans(size * 0.86).colour(SOFT_INK),
        };
        fit(ui, text, cell, self.aligned(style));
    }
}

pub fn field(lang: Lang, key: &str, share: f32, kind: Kind) -> Field {
    Field(if key.is_empty() { String::new() } else { tr!(lang, key) }, share, kind)
}
