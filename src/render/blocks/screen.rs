//! Block Battle's part of the table screen: the seats, a round, or its result.

use super::controls::{Controls, Keyboard};
use super::news::News;
use super::practice::{self, Mode};
use super::restart::Restart;
use super::snapshot::Snapshot;
use super::sounds::Sounds;
use super::stall::Notice;
use super::{lobby, play, pointer, result};
use crate::client::{Session, Update};
use crate::games::blocks::{Input, Key, Player, goal, is_modern};
use crate::games::table_rules::FRIENDLY;
use crate::games::{Figure, Follower, Seat, Stall};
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
    /// A click that stands for this seat's key.
    pub aims: Option<Seat>,
    pub restarts: Option<Mode>,
}

#[derive(Default)]
struct Screen {
    news: News,
    sounds: Sounds,
    keyboard: Keyboard,
    stall: Notice,
    held: bool,
    choices: Choices,
    restart: Option<Restart>,
    /// The latest update is not worth a line in the chat.
    hushed: bool,
    /// At the round's goal, before this attempt.
    best: Option<Figure>,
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
            Some(_) if hands.paused => self.keyboard.release(player),
            Some(seat) if self.restart.is_none() => self.play(ui, player, seat, &hands),
            Some(_) => {}
            None => player.pause(false),
        }
        let news: Vec<_> = player.take_news().collect();
        // An attempt that is thrown away is no knockout.
        if self.restart.as_ref().is_some_and(Restart::discards) {
            return;
        }
        let watched = self.choices.watched.or(player.opening().seats().next());
        for sound in self.sounds.hear(player, &news, hands.seat, watched) {
            ui.speaker.play(sound);
        }
        for happening in news {
            self.news.note(happening, ui.time());
        }
    }

    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let controls = Controls::of(table.settings, is_modern(&table.state.setup.rules));
        if practice::is_own(table) {
            self.keyboard.listen(ui, &controls);
            self.mind_restart(ui, table);
        } else {
            self.restart = None;
        }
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
        if let Some(goal) = opening.goal().filter(|_| me.is_some() && game.ending.is_none()) {
            // The record of this attempt may be in the ledger before its end is told.
            let going = player.field(0).is_some_and(|field| !field.out);
            self.best = if going { practice::best(table, goal) } else { self.best };
        }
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
            paused: player.is_paused() && self.restart.is_none(),
            wiped: self.restart.as_ref().is_some_and(Restart::discards),
            points: &game.points,
            news: &self.news,
            me,
            controls,
            best: self.best,
        };
        play::draw(ui, area, &snapshot, table, &mut self.choices, &mut self.stall);
        if snapshot.is_running() {
            if table.is_open() && !player.is_paused() {
                ui.keep_moving();
            }
        } else if self.restart.is_none()
            && !ui.is_before(*self.ended_at.get_or_insert(ui.time()) + PAUSE)
        {
            self.result_dismissed =
                result::draw(ui, area, &snapshot, table, &mut self.result_folded);
        }
    }

    fn follow(&mut self, update: &Update, session: &Session) -> Vec<Remark> {
        let practice = session.state().filter(|state| state.terms.seats == 1);
        let for_goal = practice.is_some_and(|state| goal(&state.setup.rules).is_some());
        let scrapped = self.restart.is_some() || for_goal;
        let hushed = match update {
            Update::Started { .. } | Update::Out { .. } | Update::Over(_) => scrapped,
            Update::Configured { switched, .. } => {
                practice.is_some() && !switched && session.hosts()
            }
            _ => false,
        };
        let mut remarks = Vec::new();
        match update {
            Update::Started { .. } => *self = Self::default(),
            Update::Over(_) => {
                remarks.extend(session.round().and_then(Follower::feat).map(|feat| Remark {
                    key: "blocks-remark-feat",
                    name: feat.words("blocks", session.lang),
                }))
            }
            // It would otherwise wait for ever.
            Update::Refused { chat: false, .. } => self.restart = None,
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
        self.hushed = hushed;
        remarks
    }

    fn hushes(&self) -> bool {
        self.hushed
    }
}

impl Screen {
    fn play(&mut self, ui: &mut Ui, player: &mut Player, seat: Seat, hands: &Hands) {
        let seats = player.opening().teams.len() as Seat;
        let targets: Vec<_> = (0..seats).map(|step| (seat + step) % seats).collect();
        self.keyboard.drive(ui, hands.settings, player, &targets);
        if let Some(target) = self.choices.aims.take() {
            player.key(Key::Tap(Input::Use(target)), true);
        }
        if std::mem::take(&mut self.choices.toggles_pause) {
            player.pause(!player.is_paused());
        }
        // So that it cannot end by itself while it is being broken off.
        if self.keyboard.restarts || self.choices.restarts.is_some() {
            player.pause(true);
        }
        if !player.is_paused() {
            ui.hurry();
        }
    }

    /// However often it is asked for, one restart is under way at a time.
    fn mind_restart(&mut self, ui: &mut Ui, table: &mut Table) {
        let same = || Mode::of(&table.state.setup.rules);
        if std::mem::take(&mut self.keyboard.restarts) {
            self.restart.get_or_insert_with(|| Restart::new(same()));
        }
        if let Some(mode) = self.choices.restarts.take() {
            self.restart.get_or_insert_with(|| Restart::new(mode)).mode = mode;
        }
        if let Some(restart) = &mut self.restart {
            restart.step(table);
            ui.keep_moving();
        }
    }
}
