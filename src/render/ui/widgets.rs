//! Cards, chips, tabs, switches, tags and avatars.

use super::palette::{
    BLUSH, CARD, CINNABAR, HAIRLINE, INK, MINT, ON_FILL, OUTLINE, PINE, SOFT_INK, SUNK,
};
use super::{Color, Column, Cut, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

const CARD_RADIUS: f32 = 12.0;
const CHIP: Style = Style::sans(14.0).centre();
const TAG: Style = Style::sans(12.0).bold().centre();

/// The colours of a tag.
#[derive(Clone, Copy)]
pub enum Tone {
    /// Soft ink on sunk paper.
    Plain,
    /// Cinnabar on blush.
    Inviting,
    /// Pine on mint.
    Good,
    /// Filled cinnabar.
    Urgent,
}

impl Ui {
    /// A panel with its shadow.
    pub fn card(&mut self, rect: Rect, shadow: Shadow) {
        self.shadow(rect, CARD_RADIUS, shadow);
        self.fill(rect, CARD_RADIUS, CARD);
        if self.is_night() {
            let edge = if matches!(shadow, Shadow::Raised) { HAIRLINE } else { SUNK };
            self.outline(rect, CARD_RADIUS, 1.0, edge);
        }
    }

    /// A card that floats over others. At night, when no shadow shows, it has an edge.
    pub fn sheet(&mut self, rect: Rect, radius: f32) {
        self.shadow(rect, radius, Shadow::Raised);
        self.fill(rect, radius, CARD);
        if self.is_night() {
            self.outline(rect, radius, 1.0, HAIRLINE);
        }
    }

    pub fn chip_width(&mut self, label: &str) -> f32 {
        (self.measure(label, CHIP) + 28.0).ceil()
    }

    /// One choice of several, as a pill usually 32 high. Says whether it was clicked.
    pub fn chip(&mut self, id: &str, rect: Rect, label: &str, chosen: bool) -> bool {
        let response = self.control(id, rect, rect.h / 2.0);
        let shade = self.ease((id, "shade"), if response.hovered { 0.06 } else { 0.0 }, 100);
        let (fill, ink) = if chosen { (INK, CARD) } else { (SUNK.mix(INK, shade), INK) };
        self.fill(rect, rect.h / 2.0, fill);
        self.text(label, rect.inset(6.0, 0.0), CHIP.colour(ink));
        response.clicked
    }

    pub fn counted_chip_width(&mut self, label: &str, count: usize) -> f32 {
        self.chip_width(label) + self.measure(&count.to_string(), Style::CAPTION).ceil() + 8.0
    }

    /// A [`Ui::chip`] with a number after its label.
    pub fn counted_chip(
        &mut self,
        id: &str,
        rect: Rect,
        label: &str,
        count: usize,
        chosen: bool,
    ) -> bool {
        let (count, style) = (count.to_string(), Style::CAPTION.right());
        let clicked = self.chip(id, rect, "", chosen);
        let (ink, faint) = if chosen { (CARD, HAIRLINE) } else { (INK, SOFT_INK) };
        self.text(label, rect.inset(14.0, 0.0), Style::BODY.colour(ink));
        self.text(&count, rect.inset(14.0, 0.0), style.colour(faint));
        clicked
    }

    /// Chips, each an id and a label, in as many rows of `column` as they need. Returns the index
    /// of one that was clicked.
    pub fn chips(
        &mut self,
        column: &mut Column,
        chips: &[(String, String)],
        chosen: usize,
    ) -> Option<usize> {
        let (mut row, mut clicked) = (column.row(32.0), None);
        for (index, (id, label)) in chips.iter().enumerate() {
            let width = self.chip_width(label);
            if width > row.w && index > 0 {
                column.gap(8.0);
                row = column.row(32.0);
            }
            if self.chip(id, row.cut_left(width), label, index == chosen) {
                clicked = Some(index);
            }
            row.cut_left(8.0);
        }
        clicked
    }

    /// Tabs across `rect`, each a label and whether it has an unread dot. Their ids are `ID.0`,
    /// `ID.1` and so on.
    pub fn tabs(&mut self, id: &str, rect: Rect, tabs: &[(&str, bool)], chosen: &mut usize) {
        self.fill(Rect { y: rect.bottom() - 1.0, h: 1.0, ..rect }, 0.0, HAIRLINE);
        for (index, (label, unread)) in tabs.iter().enumerate() {
            let tab = rect.column(index, tabs.len(), 0.0);
            let response = self.control(&format!("{id}.{index}"), tab, 4.0);
            if response.clicked {
                *chosen = index;
            }
            let style = match index == *chosen {
                true => Style::BODY.bold(),
                false => Style::BODY.colour(if response.hovered { INK } else { SOFT_INK }),
            };
            let width = self.text(label, tab, style.centre());
            if *unread && index != *chosen {
                self.disc(tab.center() + vec2(width / 2.0 + 5.0, -7.0), 3.5, CINNABAR);
            }
        }
        let step = rect.w / tabs.len().max(1) as f32;
        let x = rect.x + step * (self.ease((id, "mark"), *chosen as f32, 180) + 0.5);
        self.fill(Rect::around(vec2(x, rect.bottom() - 1.5), 28.0, 3.0), 1.5, CINNABAR);
    }

    /// A row with a label at the left and a switch at the right. Says whether it changed.
    pub fn switch(&mut self, id: &str, mut rect: Rect, label: &str, on: &mut bool) -> bool {
        let response = self.control(id, rect, 4.0);
        *on ^= response.clicked;
        let share = self.ease((id, "knob"), f32::from(u8::from(*on)), 140);
        let track = rect.cut_right(40.0).centred(40.0, 22.0);
        let shade = if response.hovered { 0.06 } else { 0.0 };
        self.fill(track, 11.0, OUTLINE.mix(PINE.solid(), share).mix(INK, shade));
        self.disc(vec2(track.x + 11.0 + 18.0 * share, track.center().y), 8.0, CARD.at_night(INK));
        self.text(label, rect, Style::BODY);
        response.clicked
    }

    /// A small pill whose right end is at `right`. Returns its width.
    pub fn tag(&mut self, label: &str, right: Vec2, tone: Tone) -> f32 {
        let (fill, ink) = match tone {
            Tone::Plain => (SUNK.mix(CARD, 0.3), SOFT_INK),
            Tone::Inviting => (BLUSH, CINNABAR),
            Tone::Good => (MINT, PINE),
            Tone::Urgent => (CINNABAR.solid(), ON_FILL),
        };
        let width = self.tag_width(label);
        let rect = Rect::new(right.x - width, right.y - 11.0, width, 22.0);
        self.fill(rect, 11.0, fill);
        self.text(label, rect, TAG.colour(ink));
        width
    }

    pub fn centred_tag(&mut self, label: &str, centre: Vec2, tone: Tone) {
        let right = centre + Vec2::X * self.tag_width(label) / 2.0;
        self.tag(label, right, tone);
    }

    fn tag_width(&mut self, label: &str) -> f32 {
        (self.measure(label, TAG) + 18.0).ceil()
    }

    /// A disc with one character of `name`. `palette::of_name` gives the usual fill.
    pub fn inked_avatar(&mut self, name: &str, centre: Vec2, radius: f32, [fill, ink]: [Color; 2]) {
        self.disc(centre, radius, fill.solid());
        if self.is_night() {
            // Black's disc is as dark as the card.
            self.ring(centre, radius - 0.5, 1.0, fill.alpha(0.35));
        }
        let style = Style::sans((radius * 0.95).round()).bold().colour(ink).centre();
        self.text_at(&initial(name), centre, style);
    }
}

/// The last character of a Chinese name, which is the personal one, or else the first letter.
fn initial(name: &str) -> String {
    // A computer's name ends in the word for its level or grade, which says nothing by itself.
    let name = name
        .strip_suffix(['级', '档'])
        .map_or(name, |rest| rest.trim_end_matches(char::is_numeric));
    let ideograph =
        name.chars().rfind(|&it| matches!(u32::from(it), 0x3400..=0x9FFF | 0x20000..=0x3FFFF));
    // In English it is known by the letter that stands alone.
    let alone =
        name.split(' ').skip(1).find_map(|word| word.parse().ok().filter(char::is_ascii_uppercase));
    let letter = || alone.or(name.chars().find(|character| character.is_alphanumeric()));
    ideograph.or_else(letter).or(name.chars().next()).unwrap_or('?').to_uppercase().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_initial_tells_people_and_computers_apart() {
        let names = ["青竹", "ming", "电脑乙·2级", "电脑丁·11档", "Bot C (Lv 2)", "Bot A"];
        assert_eq!(names.map(super::initial), ["竹", "M", "乙", "丁", "C", "A"]);
    }
}
