//! Block Battle's part of the table screen: the seats, a round, or its result.

use super::controls::{self, Controls};
use super::news::News;
use super::snapshot::Snapshot;
use super::sounds::Sounds;
use super::stall::Notice;
use super::{lobby, play, pointer, result};
use crate::client::{Session, Update};
use crate::games::blocks::Player;
use crate::games::table_rules::FRIENDLY;
use crate::games::{Follower, Seat, Stall};
use crate::render::table::{GameScreen, Hands, Remark, Table};
use crate::render::ui::{Rect, Ui};

/// Seconds in which the last knockout can be seen before the result covers it.
const PAUSE: f64 = 0.9;

/// What the person at the screen has chosen for this round.
#[derive(Default)]
pub struct Choices {
    /// The field to show large, once one's own is out.
    pub watched: Option<Seat>,
    pub toggles_pause: bool,
}

#[derive(Default)]
struct Screen {
    news: News,
    sounds: Sounds,
    stall: Notice,
    held: bool,
    choices: Choices,
    ended_at: Option<f64>,
    result_dismissed: bool,
    result_folded: bool,
}

pub fn board() -> Box<dyn GameScreen> {
    Box::<Screen>::default()
}

impl GameScreen for Screen {
    fn run(&mut self, ui: &mut Ui, round: &mut dyn Follower, hands: Hands) {
        let Some(player) = Player::inside(round) else { return };
        match hands.seat {
            Some(_) if hands.paused => player.release_keys(),
            Some(seat) => {
                let seats = player.opening().teams.len() as Seat;
                let targets: Vec<_> = (0..seats).map(|step| (seat + step) % seats).collect();
                controls::drive(ui, hands.settings, player, &targets);
                if std::mem::take(&mut self.choices.toggles_pause) {
                    player.pause(!player.is_paused());
                }
                if !player.is_paused() {
                    ui.hurry();
                }
            }
            None => player.pause(false),
        }
        let news: Vec<_> = player.take_news().collect();
        let start = player.opening().numbers.countdown;
        for sound in self.sounds.frame(player.tick(), start, &news, hands.seat) {
            ui.speaker.play(sound);
        }
        for happening in news {
            self.news.note(happening, ui.time());
        }
    }

    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let (state, session) = (table.state, table.session);
        let shown = |_: &_| {
            state.running().is_some() || (table.result(ui.lang).is_some() && !self.result_dismissed)
        };
        let Some((game, player)) =
            state.latest.as_ref().filter(shown).zip(session.round().and_then(Player::of))
        else {
            lobby::draw(ui, area, table);
            return pointer::draw(ui, area);
        };
        let opening = player.opening();
        let me =
            opening.seats().find(|&seat| game.player(seat).is_some_and(|it| it.id == session.me()));
        let controls = Controls::of(table.settings);
        let dozes = |&seat: &u8| {
            table.state.seated(seat).is_some_and(|it| table.session.is_dozing(&it.person))
        };
        let snapshot = Snapshot {
            friendly: table.state.setup.rules.is_on(&FRIENDLY),
            dozing: (0..table.state.terms.seats).filter(dozes).collect(),
            player,
            opening,
            state: Some(state),
            players: &game.players,
            running: game.ending.is_none(),
            points: &game.points,
            news: &self.news,
            me,
            controls,
        };
        play::draw(ui, area, &snapshot, table, &mut self.choices, &mut self.stall);
        if snapshot.is_running() {
            if table.is_open() && !player.is_paused() {
                ui.keep_moving();
            }
        } else if ui.time() > *self.ended_at.get_or_insert(ui.time()) + PAUSE {
            self.result_dismissed =
                result::draw(ui, area, &snapshot, table, &mut self.result_folded);
        }
    }

    fn follow(&mut self, update: &Update, session: &Session) -> Vec<Remark> {
        match update {
            Update::Started { .. } => *self = Self::default(),
            // A referee's pause stops a field as a stall does, but nothing is wrong.
            Update::Frozen if session.is_paused() => self.held = true,
            Update::Thawed(_) if self.held => self.held = false,
            Update::Frozen => self.stall.note(Stall::Frozen),
            Update::Thawed(missed) => self.stall.note(Stall::Thawed(*missed)),
            Update::Chat { from, text, .. } => {
                self.news.said = Some((from.label(), text.to_string()));
            }
            _ => {}
        }
        Vec::new()
    }
}
