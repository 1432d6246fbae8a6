//! The projector: a tournament, or the hall's tables, on the whole screen for a room to read.

mod board;
mod controls;
mod grid;
mod header;
mod lists;
mod look;
mod moves;
mod podium;
mod poster;
mod sheet;
mod tile;

use std::time::Instant;

use self::controls::Controls;
use self::header::Notices;
use self::poster::Poster;
use super::desktop::ScreenOn;
use super::phones::Phones;
use super::ui::{Cut, KeyCode, Rect, Ui};
use crate::client::projector::{Audience, Show, Slide, Subject};
use crate::client::{Identity, TournamentSession};
use crate::i18n::tr;

pub struct Projector {
    subject: Subject,
    /// Apart from the settings', so that leaving brings the window back as it was.
    pub full_screen: bool,
    show: Show,
    audience: Option<Audience>,
    controls: Controls,
    notices: Notices,
    /// A tournament's QR code needs the hall to be lent. That is tried once.
    has_lent: bool,
    _screen_on: ScreenOn,
}

impl Projector {
    pub fn new(subject: Subject) -> Self {
        let now = Instant::now();
        Self {
            subject,
            full_screen: true,
            show: Show::new(now),
            audience: match subject {
                Subject::Tournament(target) => Some(Audience::new(now, target)),
                Subject::Hall | Subject::Attended => None,
            },
            controls: Controls::default(),
            notices: Notices::default(),
            has_lent: false,
            _screen_on: ScreenOn::request(),
        }
    }

    /// `attended` counts for [`Subject::Attended`]. Returns whether the projector stays.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        identity: &Identity,
        attended: Option<&TournamentSession>,
        phones: &mut Phones,
    ) -> bool {
        let now = Instant::now();
        self.audience.iter_mut().for_each(|audience| audience.run(now, identity));
        let session = match (self.subject, attended) {
            (Subject::Attended, None) => return false,
            (Subject::Attended, attended) => attended,
            _ => self.audience.as_ref().and_then(|audience| audience.session.as_ref()),
        };
        match session {
            Some(session) => self.show.run_tournament(now, identity, session),
            None if self.subject == Subject::Hall => self.show.run_hall(now, identity),
            None => {}
        }
        if self.show.story.is_some() && !std::mem::replace(&mut self.has_lent, true) {
            phones.lend_anywhere(identity);
        }

        let poster = Poster::new(identity, phones.lender(), session);
        let k = look::scale(ui);
        let mut room = ui.screen();
        let bar = room.cut_top((64.0 * k).round());
        let mut room = room.inset((16.0 * k).round(), (12.0 * k).round());
        self.controls.sense(ui);
        let live = session.and_then(TournamentSession::tournament);
        if let Some(text) = live.and_then(|it| self.notices.standing(ui, it))
            && !matches!(self.show.programme.slide(), Slide::Boards | Slide::Podium)
        {
            header::footnote(ui, &mut room, text);
        }
        if self.subject != Subject::Hall && self.show.story.is_none() {
            let failure = self.audience.as_ref().and_then(|it| it.failure.as_deref());
            look::vacancy(
                ui,
                room,
                &tr!(ui.lang, "projector-seeking"),
                failure.unwrap_or_default(),
            );
        } else {
            slide(ui, room, &mut self.show, identity, &poster, self.controls.are_shown());
        }
        header::draw(ui, bar, &self.show, &poster, session);
        self.notices.draw(ui, bar, live);

        let opacity = self.controls.opacity(ui);
        let stays = match ui.faded(opacity, |ui| self.controls.draw(ui, now, &mut self.show)) {
            Some(controls::Click::Leave) => false,
            Some(controls::Click::Phones) => {
                phones.open(identity);
                true
            }
            None => true,
        };
        let escapes = ui.key(KeyCode::Escape);
        if escapes && self.show.enlarged().is_some() {
            self.show.enlarge(None);
            return stays;
        }
        stays && !escapes
    }
}

fn slide(
    ui: &mut Ui,
    room: Rect,
    show: &mut Show,
    identity: &Identity,
    poster: &Poster,
    hover: bool,
) {
    let page = show.programme.page();
    show.programme.pages = match (show.programme.slide(), &show.story) {
        (Slide::Entrants, Some(story)) => lists::entrants(ui, room, story, poster, page),
        (Slide::Pairings, Some(story)) => lists::pairings(ui, room, story, poster, page),
        (Slide::Standings, Some(story)) => lists::standings(ui, room, story, poster, page),
        (Slide::Podium, Some(story)) => {
            podium::draw(ui, room, story);
            1
        }
        _ => {
            let clicked = grid::draw(ui, room, &show.exhibits(identity), poster, hover);
            if let Some(table) = clicked {
                show.enlarge(show.enlarged().is_none().then_some(table));
            }
            return;
        }
    };
}
