//! The bar at the top, and what the organiser has to tell the room.

use super::look::{self, brush, fit, sans};
use super::poster::Poster;
use crate::client::projector::{Act, Show, Slide};
use crate::client::wording::SEPARATOR;
use crate::client::{Lesson, Replay, TournamentSession};
use crate::i18n::{Lang, tr};
use crate::render::art;
use crate::render::ui::palette::{BLUSH, CARD, CINNABAR, HAIRLINE, ON_FILL, SOFT_INK};
use crate::render::ui::{Cut, Icon, Rect, Ui, vec2};
use crate::tournament::{Change, Tournament};

/// Seconds for which an announcement covers the bar.
const PROCLAIMED: f64 = 40.0;

/// Returns the room beside the seal.
fn ground(ui: &mut Ui, bar: Rect, slide: &str) -> Rect {
    let k = look::scale(ui);
    ui.fill(bar, 0.0, CARD);
    ui.fill(Rect { y: bar.bottom(), h: 1.0, ..bar }, 0.0, HAIRLINE);
    ui.area(&format!("projector.slide.{slide}"), bar);
    let mut row = bar.inset(20.0 * k, 0.0);
    let seal = (vec2(34.0, 48.0) * k).round();
    ui.sprite("logo", row.cut_left(seal.x).centred(seal.x, seal.y), |c| art::seal(c, "兰亭"));
    row.cut_left(16.0 * k);
    row
}

pub fn of_lesson(ui: &mut Ui, bar: Rect, lesson: &Lesson, replay: &Replay) {
    let (lang, k, mut row) = (ui.lang, look::scale(ui), ground(ui, bar, "lesson"));
    let Some(teacher) = lesson.teacher() else { return };
    let facts = [
        tr!(lang, "lesson-by", name = teacher.label()),
        tr!(lang, "lesson-pupils", count = lesson.members().len()),
    ];
    let (text, ink) = match lesson.is_linked() {
        true => (facts.join(SEPARATOR), SOFT_INK),
        false => (lesson.status(replay, lang).0, CINNABAR),
    };
    let half = Rect { x: row.center().x, w: row.w / 2.0, ..row };
    row.cut_right(fit(ui, &text, half, sans(24.0 * k).colour(ink).right()) + 24.0 * k);
    fit(ui, &lesson.title(replay, lang), row, sans(33.0 * k).bold());
}

pub fn draw(ui: &mut Ui, bar: Rect, show: &Show, poster: &Poster, of: Option<&TournamentSession>) {
    let (lang, k) = (ui.lang, look::scale(ui));
    let mut row = ground(ui, bar, show.programme.slide().code());
    let event = show.story.as_ref().map(|story| &story.tournament);
    let lost = event.is_some_and(|it| !it.is_over()) && !of.is_some_and(|it| it.is_linked());
    let text = if lost { tr!(lang, "projector-lost") } else { status(lang, show, poster) };
    let style = sans(20.0 * k).colour(if lost { CINNABAR } else { SOFT_INK }).right();
    let width = fit(ui, &text, Rect { x: row.center().x, w: row.w / 2.0, ..row }, style);
    row.cut_right(width + 24.0 * k);
    let Some(event) = event else {
        fit(ui, &tr!(lang, "hall-motto"), row, brush(34.0 * k));
        return;
    };
    let (round, all) = (event.rounds.len(), event.planned_rounds());
    let stage = match show.programme.act {
        Some(Act::Over) => tr!(lang, "projector-over"),
        _ if round == 0 => tr!(lang, "projector-entering"),
        _ => tr!(lang, "projector-round", round = round, rounds = all),
    };
    let style = sans(24.0 * k).bold().colour(CINNABAR).centre();
    let pill = ui.measure(&stage, style) + 32.0 * k;
    let room = Rect { w: row.w - pill - 18.0 * k, ..row };
    let width = fit(ui, &event.title(lang), room, sans(33.0 * k).bold());
    row.cut_left(width + 18.0 * k);
    let pill = row.cut_left(pill).centred(pill, 38.0 * k);
    ui.fill(pill, pill.h / 2.0, BLUSH);
    ui.text(&stage, pill, style);
}

fn status(lang: Lang, show: &Show, poster: &Poster) -> String {
    let (programme, lag) = (&show.programme, show.lag);
    let round = show.story.as_ref().and_then(|story| story.tournament.round());
    let open = round.map(|round| round.open_boards().count()).filter(|&open| open > 0);
    let paged = programme.pages > 1 && show.enlarged().is_none();
    let parts = [
        (lag > 0 && programme.slide() == Slide::Boards)
            .then(|| tr!(lang, "projector-lagging", count = lag)),
        open.map(|count| tr!(lang, "projector-open", count = count)),
        poster.code.as_ref().map(|code| tr!(lang, "projector-code", code = code)),
        paged.then(|| {
            tr!(lang, "projector-page", page = programme.page() + 1, pages = programme.pages)
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR)
}

/// These come from the tournament as it is now, and never lag.
#[derive(Default)]
pub struct Notices {
    /// How many announcements there have been, and when the latest was first shown.
    latest: Option<(usize, f64)>,
}

impl Notices {
    /// The latest announcement since the round began, which then stays under the lists.
    pub fn standing<'a>(&self, ui: &Ui, event: &'a Tournament) -> Option<&'a str> {
        self.latest
            .filter(|it| it.0 == event.announcements.len() && !ui.is_before(it.1 + PROCLAIMED))?;
        let changes = event.changes.iter().rev();
        changes.take_while(|it| !matches!(it, Change::Paired { .. })).find_map(|it| match it {
            Change::Announced(text) => Some(&**text),
            _ => None,
        })
    }

    pub fn draw(&mut self, ui: &mut Ui, bar: Rect, live: Option<&Tournament>) {
        let Some(live) = live else { return };
        if live.paused {
            pause(ui);
        }
        let count = live.announcements.len();
        // One from before the projector was opened may be days old.
        let latest = self.latest.get_or_insert((count, f64::NEG_INFINITY));
        if latest.0 != count {
            *latest = (count, ui.time());
        }
        if let Some(text) =
            live.announcements.last().filter(|_| ui.is_before(latest.1 + PROCLAIMED))
        {
            proclaim(ui, bar, text);
        }
    }
}

fn proclaim(ui: &mut Ui, bar: Rect, text: &str) {
    let k = look::scale(ui);
    let style = sans(32.0 * k).bold().colour(ON_FILL).centre();
    let lines = ui.wrap(text, bar.w - 180.0 * k, 0.0, style);
    let line = (44.0 * k).round();
    let band = Rect { h: bar.h + 1.0 + line * lines.len().saturating_sub(1) as f32, ..bar };
    ui.fill(band, 0.0, CINNABAR.solid());
    ui.area("projector.announcement", band);
    ui.icon(Icon::Sound, vec2(46.0 * k, bar.center().y), (30.0 * k).round(), ON_FILL);
    let mut room = band.centred(band.w, line * lines.len() as f32);
    lines.into_iter().for_each(|text| _ = ui.text(text, room.cut_top(line), style));
}

/// Cuts a standing announcement from the foot of `room`.
pub fn footnote(ui: &mut Ui, room: &mut Rect, text: &str) {
    let k = look::scale(ui);
    let style = sans(23.0 * k).bold().colour(CINNABAR);
    let lines = ui.wrap(text, room.w - 90.0 * k, 0.0, style);
    let mut band = room.cut_bottom(style.line_height() * lines.len() as f32 + 14.0 * k);
    room.cut_bottom(10.0 * k);
    ui.fill(band, 12.0, BLUSH);
    ui.icon(Icon::Sound, band.cut_left(64.0 * k).center(), (24.0 * k).round(), CINNABAR);
    band.cut_top(7.0 * k);
    lines.into_iter().for_each(|text| _ = ui.text(text, band.cut_top(style.line_height()), style));
}

fn pause(ui: &mut Ui) {
    let (lang, k) = (ui.lang, look::scale(ui));
    let sheet = ui.screen().centred(560.0 * k, 220.0 * k);
    ui.sheet(sheet, 16.0);
    ui.outline(sheet, 16.0, 3.0, CINNABAR);
    ui.area("projector.paused", sheet);
    let mut room = sheet.inset(24.0 * k, 30.0 * k);
    let title = brush(76.0 * k).colour(CINNABAR).centre();
    fit(ui, &tr!(lang, "projector-paused"), room.cut_top(110.0 * k), title);
    fit(ui, &tr!(lang, "projector-clocks-stand"), room, sans(26.0 * k).colour(SOFT_INK).centre());
}
