//! The dialog in which the help is read: topics at the side, and a page that scrolls.

use super::{Chapter, Topic, hall};
use crate::i18n::tr;
use crate::render::ui::palette::{BLUSH, CARD, CINNABAR, HAIRLINE, INK, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, KeyCode, Rect, Scroll, Style, Tint, Ui, vec2};
use crate::store::Settings;

const SIDE: f32 = 176.0;
/// The heights of a chapter's and a topic's line in the contents.
const ROOMY: [f32; 2] = [38.0, 32.0];
const TIGHT: [f32; 2] = [32.0, 28.0];
/// What the dialog's title and padding add to the height of its content.
const FRAME: f32 = 88.0;

pub struct Reader {
    chapters: Vec<Chapter>,
    chapter: Chapter,
    topic: usize,
    scroll: Scroll,
    /// The page's height in the last frame.
    height: f32,
    contents: Scroll,
}

impl Reader {
    /// Opens at this game's rules, or at the hall's chapter.
    pub fn new(
        games: impl Iterator<Item = (&'static str, &'static [Topic])>,
        game: Option<&str>,
    ) -> Self {
        let chapters = Chapter::all(games);
        let chapter = chapters.iter().copied().find(|it| it.game == game).unwrap_or(Chapter::HALL);
        let (scroll, contents) = Default::default();
        Self { chapters, chapter, topic: 0, scroll, height: 0.0, contents }
    }

    pub fn on_tournaments(self) -> Self {
        let topic = hall::TOPICS.iter().position(|it| it.title == hall::TOURNAMENTS);
        Self { chapter: Chapter::HALL, topic: topic.unwrap_or(0), ..self }
    }

    /// Says whether it stays open. `call` is what the table underneath wants of the player.
    pub fn frame(&mut self, ui: &mut Ui, settings: &Settings, call: Option<&str>) -> bool {
        let room = ui.screen().inset(16.0, if ui.compact() { 12.0 } else { 32.0 });
        ui.dialog("help", &tr!(ui.lang, "help-title"), room.w.min(1000.0), |ui, column| {
            let mut body = column.row((room.h - FRAME).round());
            let closed = title_row(ui, Rect { y: body.y - 46.0, h: 36.0, ..body }, call);
            let side = body.cut_left(SIDE);
            ui.fill(body.cut_left(20.0).centred(1.0, body.h), 0.0, HAIRLINE);
            // The page first, since the arrow keys are its.
            let onward = self.page(ui, body, settings);
            if let Some(turned) = self.contents(ui, side).or(onward) {
                (self.chapter, self.topic) = turned;
                (self.scroll, self.height) = (Scroll::default(), 0.0);
                ui.keep_moving();
            }
            !closed && !ui.key(KeyCode::Escape) && !ui.key(KeyCode::Enter)
        })
    }

    /// The chapters, with the open one's topics. Returns the page that was clicked.
    fn contents(&mut self, ui: &mut Ui, side: Rect) -> Option<(Chapter, usize)> {
        let [chapters, topics] = [self.chapters.len(), self.chapter.topics.len()].map(|n| n as f32);
        let height = |[chapter, topic]: [f32; 2]| chapters * chapter + topics * topic + 6.0;
        let rows = if height(ROOMY) <= side.h { ROOMY } else { TIGHT };
        let (mut scroll, rect) =
            (std::mem::take(&mut self.contents), Rect { w: side.w + 10.0, ..side });
        let chosen = ui.scroll("help.contents", rect, height(rows), &mut scroll, |ui, all| {
            self.entries(ui, Rect { w: side.w, ..all }, rows)
        });
        self.contents = scroll;
        chosen
    }

    fn entries(&self, ui: &mut Ui, mut side: Rect, rows: [f32; 2]) -> Option<(Chapter, usize)> {
        let (lang, mut chosen) = (ui.lang, None);
        for &chapter in &self.chapters {
            let (id, open) = (format!("help.{}", chapter.id()), chapter.game == self.chapter.game);
            let row = side.cut_top(rows[0]);
            if entry(ui, &id, row, false) {
                chosen = Some((chapter, 0));
            }
            ui.text(&chapter.title(lang), row.inset(10.0, 0.0), Style::brush(17.0));
            if !open {
                ui.icon(Icon::Right, vec2(row.right() - 14.0, row.center().y), 10.0, SOFT_INK);
                continue;
            }
            for (index, topic) in chapter.topics.iter().enumerate() {
                let (mut row, current) = (side.cut_top(rows[1]), index == self.topic);
                if entry(ui, &format!("{id}.{index}"), row, current) {
                    chosen = Some((chapter, index));
                }
                row.cut_left(22.0);
                let style = if current { Style::BODY.bold().colour(CINNABAR) } else { Style::BODY };
                ui.text(&tr!(lang, topic.title), row, style);
            }
            side.cut_top(6.0);
        }
        chosen
    }

    /// Returns the next page, if the button at the foot of this one was clicked.
    fn page(&mut self, ui: &mut Ui, rect: Rect, settings: &Settings) -> Option<(Chapter, usize)> {
        let (lang, topics) = (ui.lang, self.chapter.topics);
        let (topic, next) = (topics.get(self.topic)?, topics.get(self.topic + 1));

        let rect = Rect { w: rect.w + 14.0, ..rect };
        let (height, onward) =
            ui.scroll("help.page", rect, self.height, &mut self.scroll, |ui, page| {
                let mut column = Column { x: page.x + 10.0, y: page.y + 4.0, width: page.w - 28.0 };
                topic.draw(ui, &mut column, settings);
                let onward = next.is_some_and(|next| {
                    let label = tr!(lang, "help-next", topic = tr!(lang, next.title));
                    let (button, mut row) = (Button::outline(&label), column.row(36.0));
                    let width = ui.button_width(button, row.h);
                    ui.button("help.next", row.cut_right(width), button)
                });
                (column.y + 6.0 - page.y, onward)
            });
        self.height = height;
        onward.then_some((self.chapter, self.topic + 1))
    }
}

/// The ground of a line in the contents. Says whether it was clicked.
fn entry(ui: &mut Ui, id: &str, row: Rect, current: bool) -> bool {
    let response = ui.control(id, row, 8.0);
    let shade = ui.ease(id, if response.hovered { 0.06 } else { 0.0 }, 100);
    ui.fill(row, 8.0, if current { BLUSH } else { CARD }.mix(INK, shade));
    response.clicked
}

/// The way out, and beside it any call from the table. Says whether either was clicked.
fn title_row(ui: &mut Ui, mut row: Rect, call: Option<&str>) -> bool {
    let label = tr!(ui.lang, "help-close");
    let closed = ui.button("help.close", row.cut_right(88.0), Button::outline(&label));
    row.cut_right(12.0);
    row.cut_left(SIDE);
    let answered = call.is_some_and(|call| {
        let label = tr!(ui.lang, "help-call", call = call);
        let button = Button::primary(&label);
        let width = ui.button_width(button, row.h);
        ui.button("help.call", row.cut_right(width), button)
    });
    closed || answered
}
