//! A recorded round in the viewer, with any seat's field as the large one.

use super::controls::Controls;
use super::geometry::Geometry;
use super::news::{LINES_KEPT, News};
use super::snapshot::{Snapshot, clock};
use super::sounds::Sounds;
use super::{battle, callout, house, play, side, teams, well, wings};
use crate::client::result_text;
use crate::games::blocks::{Deed, Field, Happening, Rerun, TICKS_PER_SECOND};
use crate::games::table_rules::FRIENDLY;
use crate::games::{Ending, Seat};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::panel::gap;
use crate::render::ui::palette::{CARD, CINNABAR, INK, ON_FILL};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};
use crate::render::viewer::{RoundReplay, Track};
use crate::store::{Record, Settings};
use crate::table::Person;

struct Round {
    rerun: Rerun,
    news: News,
    sounds: Sounds,
    watched: Option<Seat>,
    players: Vec<Option<Person>>,
    ending: Ending,
    points: Vec<i32>,
    friendly: bool,
}

pub fn replay(record: &Record) -> Result<Box<dyn RoundReplay>, Reason> {
    let opening = record.opening.parse().map_err(|_| Reason::new("replay_damaged"))?;
    Ok(Box::new(Round {
        rerun: Rerun::new(opening, record.messages()?)?,
        news: News::default(),
        sounds: Sounds::default(),
        watched: None,
        players: record.players.clone(),
        ending: record.ending.clone(),
        points: record.points.clone(),
        friendly: record.setup.rules.is_on(&FRIENDLY),
    }))
}

impl RoundReplay for Round {
    fn watch(&mut self, seat: Seat) {
        self.watched = Some(seat);
    }

    fn track(&self, at: usize) -> Track {
        let ((first, last), opening) = (self.rerun.span(), self.rerun.player().opening());
        let time = |tick: u32| clock(tick.saturating_sub(opening.numbers.countdown));
        Track {
            at,
            length: (last - first) as usize,
            stride: TICKS_PER_SECOND as usize,
            pace: TICKS_PER_SECOND.into(),
            label: format!("{} / {}", time(first + at as u32), time(last)),
        }
    }

    /// The knockouts.
    fn marks(&self, ui: &mut Ui, rect: Rect) {
        let ((first, last), opening) = (self.rerun.span(), self.rerun.player().opening());
        for (tick, event) in self.rerun.events() {
            let Happening::Did(seat, Deed::Out) = *event else { continue };
            let share = (tick - first) as f32 / (last - first).max(1) as f32;
            let centre = vec2(rect.x + rect.w * share, rect.center().y);
            let team = opening.teams.get(usize::from(seat)).copied().flatten().unwrap_or(0);
            ui.disc(centre, 7.0, CARD);
            teams::mark(ui, team, centre, 10.0);
        }
    }

    fn frame(&mut self, ui: &mut Ui, area: Rect, at: usize, settings: &Settings) {
        let (first, last) = self.rerun.span();
        let tick = first + at as u32;
        let news = self.rerun.wind(tick);
        let player = self.rerun.player();
        if player.opening().is_modern() {
            let seat = self.watched.or(player.opening().seats().next());
            let heard = self.sounds.hear(player, news.as_deref().unwrap_or(&[]), seat, seat);
            heard.into_iter().filter(|_| news.is_some()).for_each(|it| ui.speaker.play(it));
        }
        match news {
            Some(news) => news.into_iter().for_each(|it| self.news.note(it, ui.time())),
            None => self.recall(tick),
        }
        let (player, running) = (self.rerun.player(), tick < last);
        let snapshot = Snapshot {
            dozing: Vec::new(),
            friendly: self.friendly,
            player,
            opening: player.opening(),
            state: None,
            players: &self.players,
            running,
            paused: false,
            wiped: false,
            points: if running { &[] } else { &self.points },
            news: &self.news,
            me: None,
            controls: Controls::of(settings, player.opening().is_modern()),
            best: None,
        };
        let mut fields = snapshot.fields();
        let watched = fields.iter().position(|field| Some(field.seat) == self.watched);
        let large = fields.remove(watched.unwrap_or(0));
        let place = |area| Geometry::new(area, ui.compact(), fields.len(), snapshot.opening);
        let mut geometry = place(area);
        // The frame of a modern practice says everything, and stands alone in the middle.
        let alone = geometry.wings.is_some() && fields.is_empty();
        if alone {
            geometry = place(area.offset(vec2(area.center().x - geometry.house.center().x, 0.0)));
        }

        house::draw(ui, &geometry, large, snapshot.opening);
        well::draw(ui, &snapshot, large, geometry.field, snapshot.opening.is_modern());
        callout::emptied(ui, &snapshot, large, geometry.field);
        if running {
            play::countdown(ui, &snapshot, large, geometry.field);
        } else if let Some(feat) = large.feat(snapshot.opening) {
            play::notice(ui, geometry.field, &feat.words("blocks", ui.lang), CINNABAR);
            ui.landmark("viewer.feat", geometry.field);
        } else if snapshot.opening.is_practice() {
            play::notice(ui, geometry.field, &tr!(ui.lang, "blocks-practice-over"), INK);
        } else {
            let result = result_text(&self.ending, "blocks", &self.players, ui.lang);
            play::notice(ui, geometry.field, &result, CINNABAR);
            ui.landmark("viewer.result", geometry.field);
        }
        if let Some(mut frame) = geometry.wings {
            wings::draw(ui, &snapshot, large, frame);
            let about = snapshot.standing(ui.lang, large.seat);
            if !snapshot.opening.is_practice() {
                let style = Style::CAPTION.colour(ON_FILL).right();
                frame.plate.cut_right(ui.text(&about, frame.plate.inset(4.0, 0.0), style) + 12.0);
            }
            wings::name(ui, &snapshot, large, frame.plate);
        } else {
            column(ui, &snapshot, large, geometry.side);
        }
        if !alone {
            battle::draw(ui, &snapshot, None, geometry.battle);
        }
        self.watched =
            play::rivals(ui, &snapshot, &geometry, large, &fields, Some("watch")).or(self.watched);
    }
}

impl Round {
    /// After a jump, fills the log with what came before, as if long ago.
    fn recall(&mut self, tick: u32) {
        let events = self.rerun.events();
        let before = &events[..events.partition_point(|(at, _)| *at <= tick)];
        self.news = News::default();
        for (at, event) in &before[before.len().saturating_sub(LINES_KEPT)..] {
            self.news.note(event.clone(), f64::from(*at) - f64::from(tick) - 60.0);
        }
    }
}

fn column(ui: &mut Ui, snapshot: &Snapshot, field: &Field, mut room: Rect) {
    let gap = gap(ui);
    side::player(ui, snapshot, field, room.cut_top(102.0));
    room.cut_top(gap);
    let mut take = |height: f32| {
        let rect = room.cut_bottom(height);
        room.cut_bottom(gap);
        rect
    };
    side::threat(ui, snapshot, field, take(100.0));
    if !snapshot.opening.is_practice() && !ui.compact() {
        ui.text(&tr!(ui.lang, "blocks-watch-hint"), take(30.0), Style::CAPTION.centre());
    }
    if snapshot.opening.items {
        side::item(ui, snapshot, field, take(128.0));
    }
    side::next(ui, snapshot, field, room);
}
