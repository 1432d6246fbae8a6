//! A list that drops from a button and floats above the screen.

use super::palette::{CARD, HAIRLINE, INK, SOFT_INK};
use super::{Column, Cut, Icon, KeyCode, Rect, Shadow, Style, Tint, Ui};

const ROW: f32 = 34.0;
const PADDING: f32 = 6.0;
const RULE: f32 = 9.0;

pub struct MenuItem {
    pub id: String,
    pub label: String,
    pub icon: Option<Icon>,
    /// A rule goes above it.
    pub apart: bool,
}

impl MenuItem {
    pub fn new(id: impl Into<String>, label: String) -> Self {
        Self { id: id.into(), label, icon: None, apart: false }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

#[derive(Default)]
pub(super) struct Menus {
    /// The button whose menu is open.
    open: Option<String>,
    /// What that button asked for in this frame.
    wanted: Option<(Rect, Vec<MenuItem>)>,
    chosen: Option<(String, usize)>,
}

impl Ui {
    /// The menu of the button `id` at `anchor`. Call it in every frame, with `opens` when the button
    /// was clicked. Returns the index of an item that was chosen. A dialog closes it.
    pub fn menu(
        &mut self,
        id: &str,
        anchor: Rect,
        opens: bool,
        items: impl FnOnce() -> Vec<MenuItem>,
    ) -> Option<usize> {
        if opens {
            self.menus.open = Some(id.to_owned());
        }
        if self.menus.open.as_deref() == Some(id) {
            let items = items();
            if opens {
                self.targets.focus = items.first().map(|item| item.id.clone());
            }
            self.menus.wanted = Some((anchor, items));
        }
        self.menus.chosen.take_if(|(owner, _)| owner == id).map(|(_, index)| index)
    }

    pub(super) fn draw_menu(&mut self) {
        let Menus { open, wanted, .. } = std::mem::take(&mut self.menus);
        let Some((id, (anchor, items))) = open.zip(wanted).filter(|_| self.dialogs.is_empty())
        else {
            return;
        };
        let rect = self.place_menu(anchor, &items);
        let (chosen, closed) = self.modal("menu", |ui| {
            ui.cover(ui.screen());
            let outside = ui.area("menu.outside", ui.screen()).clicked;
            ui.cover(rect);
            let opacity = ui.appear("menu", 100);
            (ui.faded(opacity, |ui| ui.menu_rows(rect, &items)), outside || ui.key(KeyCode::Escape))
        });
        if chosen.is_some() || closed {
            self.targets.focus = Some(id.clone());
            self.menus.chosen = chosen.map(|index| (id, index));
            self.keep_moving();
        } else {
            self.menus.open = Some(id);
        }
    }

    /// Under the anchor, or above it where there is no room.
    fn place_menu(&mut self, anchor: Rect, items: &[MenuItem]) -> Rect {
        let mut width = |item: &MenuItem| {
            self.measure(&item.label, Style::BODY) + item.icon.map_or(0.0, |_| 26.0)
        };
        let w = (items.iter().map(&mut width).fold(96.0, f32::max) + 40.0).max(anchor.w).ceil();
        let rules = items.iter().filter(|item| item.apart).count() as f32;
        let h = items.len() as f32 * ROW + rules * RULE + 2.0 * PADDING;
        let below = anchor.bottom() + 6.0;
        let y = if below + h < self.size.y { below } else { (anchor.y - 6.0 - h).max(4.0) };
        let x = if anchor.x + w < self.size.x - 8.0 { anchor.x } else { anchor.right() - w };
        Rect::new(x, y, w, h)
    }

    fn menu_rows(&mut self, rect: Rect, items: &[MenuItem]) -> Option<usize> {
        let count = items.len();
        for (key, step) in [(KeyCode::Down, 1), (KeyCode::Up, count.saturating_sub(1))] {
            if self.key(key) {
                let at = items.iter().position(|item| self.has_focus(&item.id));
                let next = at.filter(|_| self.targets.ring).map_or(0, |at| (at + step) % count);
                self.targets.focus = items.get(next).map(|item| item.id.clone());
                self.targets.ring = true;
            }
        }
        self.shadow(rect, 10.0, Shadow::Raised);
        self.fill(rect, 10.0, CARD);
        self.outline(rect, 10.0, 1.0, HAIRLINE);
        let inner = rect.inset(PADDING, PADDING);
        let (mut column, mut chosen) = (Column { x: inner.x, y: inner.y, width: inner.w }, None);
        for (index, item) in items.iter().enumerate() {
            if item.apart {
                self.fill(column.row(RULE).centred(inner.w - 12.0, 1.0), 0.0, HAIRLINE);
            }
            let row = column.row(ROW);
            let response = self.control(&item.id, row.inset(2.0, 2.0), 4.0);
            self.fill(row, 6.0, INK.alpha(if response.hovered { 0.06 } else { 0.0 }));
            let mut row = row.inset(12.0, 0.0);
            if let Some(icon) = item.icon {
                self.icon(icon, row.cut_left(16.0).center(), 16.0, SOFT_INK);
                row.cut_left(10.0);
            }
            self.text(&item.label, row, Style::BODY);
            chosen = response.clicked.then_some(index).or(chosen);
        }
        chosen
    }
}
