//! The card with the comment on the move shown, and what the record says of the whole game.

use crate::client::Replay;
use crate::client::wording::clock_words;
use crate::games::counting::number_text;
use crate::games::{Clock, GameTree};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::panel::panel;
use crate::render::ui::palette::CINNABAR;
use crate::render::ui::{Cut, Rect, Scroll, Style, Ui};

const LINE: f32 = 22.0;
/// More of one comment is kept and exported, but not laid out.
const MOST_CHARS: usize = 20_000;

pub struct Notes {
    /// The record has something to say beyond its tags.
    pub has_comments: bool,
    scroll: Scroll,
    /// The line, the move, the width and the language for which `lines` were wrapped.
    made_for: Option<(usize, usize, f32, Lang)>,
    lines: Vec<(String, Style)>,
}

impl Notes {
    pub fn new(tree: &GameTree) -> Self {
        let comments = tree.steps.iter().any(|step| !step.comment.is_empty());
        let has_comments = comments || !tree.faults.is_empty();
        Self { has_comments, scroll: Scroll::default(), made_for: None, lines: Vec::new() }
    }

    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, replay: &Replay) {
        let (lang, ply) = (ui.lang, replay.ply());
        let note = if ply > 0 {
            number_text(lang, replay.game_tree().game, replay.number(ply))
        } else {
            String::new()
        };
        let mut body = panel(ui, rect, &tr!(lang, "viewer-notes"), &note);
        body.cut_bottom(10.0);
        if self.made_for.replace((replay.line(), ply, body.w, lang)) != self.made_for {
            (self.lines, self.scroll) = Default::default();
            for (text, style) in self.paragraphs(lang, replay) {
                let lines = if text.is_empty() {
                    vec![""]
                } else {
                    ui.wrap(&text, body.w - 32.0, 0.0, style)
                };
                self.lines.extend(lines.into_iter().map(|line| (line.to_owned(), style)));
            }
        }
        let height = self.lines.len() as f32 * LINE;
        ui.scroll("viewer.notes", body, height, &mut self.scroll, |ui, mut content| {
            for (line, style) in &self.lines {
                let row = content.cut_top(LINE).inset(16.0, 0.0);
                if ui.visible(row).is_some() {
                    ui.text(line, row, *style);
                }
            }
        });
    }

    fn paragraphs(&self, lang: Lang, replay: &Replay) -> Vec<(String, Style)> {
        let (tree, comment) = (replay.game_tree(), cut(replay.comment(replay.ply()), MOST_CHARS));
        let mut paragraphs: Vec<_> =
            comment.lines().map(|line| (plain(line), Style::BODY)).collect();
        if paragraphs.is_empty() {
            let key = if self.has_comments { "viewer-no-comment" } else { "viewer-no-comments" };
            paragraphs.push((tr!(lang, key), Style::CAPTION));
        }
        paragraphs.push((String::new(), Style::CAPTION));
        // They come first where the game opens, and where it may end too soon.
        let place = if [0, replay.plies()].contains(&replay.ply()) { 0 } else { paragraphs.len() };
        let warning = |why: &Reason| (why.message(lang), Style::CAPTION.colour(CINNABAR));
        paragraphs.splice(place..place, tree.faults.iter().map(warning));
        let seats = [0, 1, 2, 3].map(|seat| tree.game.seat_tag(seat));
        for (name, value) in tree.tags.iter().filter(|(name, _)| !seats.contains(name)) {
            let key = format!("viewer-tag-{}", name.to_lowercase());
            let clock = Clock::of_pgn(value).filter(|_| name.ends_with("TimeControl"));
            let value = clock.map_or_else(|| cut(value, 200), |clock| clock_words(lang, clock));
            let name = if lang.has(&key) { tr!(lang, &key) } else { cut(name, 40) };
            let text = tr!(lang, "viewer-tag", name = name, value = value);
            paragraphs.push((plain(&text), Style::CAPTION));
        }
        paragraphs
    }
}

fn cut(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}
