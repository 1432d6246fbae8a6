//! What a page of help is made of, and how it is set.

use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::palette::{PAPER, SUNK};
use crate::render::ui::{Column, Cut, Rect, Style, Ui, Vec2};
use crate::store::Settings;

const TEXT: Style = Style::sans(15.0);

/// One page.
pub struct Topic {
    /// The key of its name.
    pub title: &'static str,
    pub sections: &'static [Section],
}

pub enum Section {
    /// The heading `KEY-title` over the message `KEY`, of which each line is a paragraph.
    Text(&'static str),
    /// The same, beside a diagram.
    Shown(&'static str, &'static dyn Diagram),
    /// Anything else, which takes the rows that it needs.
    Drawn(fn(&mut Ui, &mut Column)),
    /// The same, where it depends on the player's settings.
    Personal(fn(&mut Ui, &mut Column, &Settings)),
}

/// Draws a diagram in a rectangle of its size.
pub type Painter = Box<dyn Fn(&mut Ui, Rect, &Settings)>;

/// A position on a game's own board.
pub trait Diagram {
    /// At most 380 wide, to leave room for the text.
    fn size(&self) -> Vec2;

    /// Reads the position and asks the rules what to mark on it.
    fn painter(&self) -> Result<Painter, Reason>;
}

impl Topic {
    pub(super) fn draw(&self, ui: &mut Ui, column: &mut Column, settings: &Settings) {
        for section in self.sections {
            match *section {
                Section::Text(key) => passage(ui, column, key),
                Section::Shown(key, diagram) => illustrated(ui, column, key, diagram, settings),
                Section::Drawn(draw) => draw(ui, column),
                Section::Personal(draw) => draw(ui, column, settings),
            }
            column.gap(22.0);
        }
    }
}

fn passage(ui: &mut Ui, column: &mut Column, key: &str) {
    ui.paragraph(&tr!(ui.lang, &format!("{key}-title")), column, Style::brush(19.0));
    for paragraph in tr!(ui.lang, key).lines() {
        column.gap(7.0);
        ui.paragraph(paragraph, column, TEXT);
    }
}

fn illustrated(
    ui: &mut Ui,
    column: &mut Column,
    key: &str,
    diagram: &dyn Diagram,
    settings: &Settings,
) {
    let size = diagram.size();
    let rect = Rect::new(column.x, column.y, size.x, size.y);
    if ui.visible(rect).is_some() {
        match diagram.painter() {
            Ok(paint) => paint(ui, rect, settings),
            Err(reason) => drop(ui.text(&reason.message(ui.lang), rect, Style::CAPTION)),
        }
    }
    let indent = size.x + 24.0;
    let mut beside = Column { x: column.x + indent, y: column.y, width: column.width - indent };
    passage(ui, &mut beside, key);
    column.y = beside.y.max(rect.bottom());
}

/// A table headed by its first row and its first column, which is `first` wide. Cells wrap.
pub fn grid(ui: &mut Ui, column: &mut Column, first: f32, rows: &[Vec<String>]) {
    for (index, cells) in rows.iter().enumerate() {
        let mut rest = Rect::new(column.x, column.y + 8.0, column.width, 0.0);
        let head = rest.cut_left(first);
        let set = |ui: &mut Ui| {
            let bottoms = cells.iter().enumerate().map(|(place, cell)| {
                let room =
                    if place == 0 { head } else { rest.column(place - 1, cells.len() - 1, 0.0) };
                let mut lines = Column { x: room.x + 12.0, y: room.y, width: room.w - 16.0 };
                let style = if index == 0 || place == 0 { Style::BODY.bold() } else { Style::BODY };
                ui.paragraph(cell, &mut lines, style);
                lines.y
            });
            bottoms.fold(rest.y, f32::max)
        };
        // A first pass that paints nothing finds the height.
        let row = column.row(ui.clipped(Rect::default(), set) + 8.0 - column.y);
        if index % 2 == 0 {
            ui.fill(row, 6.0, if index == 0 { SUNK } else { PAPER });
        }
        set(ui);
    }
}
