//! A real host and real guests in virtual time, and the honest games that seed the targets.

use std::time::{Duration, Instant};

use crate::client::Replica;
use crate::games::{CATALOGUE, Level, Rules, Seat};
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};
use crate::table::*;

pub const TABLE: TableId = Id([7; 12]);
/// The links that a script can speak on. The first is the creator's.
pub const SPEAKERS: u8 = 6;
pub const TICK: Duration = Duration::from_millis(250);
const REHEARSED_TICKS: u8 = 28;

pub fn id(who: u8) -> PersonId {
    Id([who + 1; 32])
}

pub fn name() -> Nickname {
    "青竹".to_owned().into()
}

pub struct Stage {
    pub host: Host,
    pub now: Instant,
    pub journal: Vec<JournalFrame>,
}

impl Stage {
    /// `game` is any number, and picks from the catalogue.
    pub fn open(game: u8) -> Self {
        let game = CATALOGUE[usize::from(game) % CATALOGUE.len()];
        let setup = Setup::new(game, Title::default(), Rules::default(), Options::default());
        let host = Host::new(TABLE, setup, crate::table::Person::new(id(0), name()), 1).unwrap();
        Self { host, now: Instant::now(), journal: Vec::new() }
    }

    pub fn tell(&mut self, who: u8, message: ToHost) {
        let visitor =
            Visitor { id: id(who), ip: (who != 0).then_some([10, 0, 0, who].into()), bot: None };
        if self.host.handle_message(self.now, who.into(), visitor, message).is_err() {
            self.cut(who);
        }
    }

    pub fn cut(&mut self, who: u8) {
        self.host.handle_disconnected(self.now, who.into());
    }

    pub fn wait(&mut self, ticks: u8) {
        self.now += TICK * ticks.into();
        self.host.handle_timeout(self.now);
    }

    /// Saves what is due, and returns all that the host then has for a link.
    pub fn drain(&mut self, who: u8) -> Vec<ToGuest> {
        for frame in self.host.poll_write() {
            if let JournalFrame::Entry(entry) = &frame {
                self.host.handle_final(entry.index.saturating_add(1));
            }
            self.journal.push(frame);
        }
        std::iter::from_fn(|| self.host.poll_send(self.now, who.into())).collect()
    }

    /// Lets an honest guest speak and listen. An error is what it holds against the host.
    pub fn serve(&mut self, viewer: &mut Viewer) -> Result<(), Reason> {
        while let Some(message) = viewer.guest.poll_send(self.now) {
            self.tell(viewer.who, message);
        }
        self.drain(viewer.who).into_iter().try_for_each(|message| viewer.hear(self.now, message))
    }
}

/// What a new table of each game tells the hall.
pub fn summaries() -> impl Iterator<Item = Summary> {
    (0..CATALOGUE.len() as u8).map(|game| Stage::open(game).host.summary())
}

/// A guest, and the board that a session keeps behind it.
pub struct Viewer {
    pub guest: Guest,
    /// How many moves and real-time batches have reached its game.
    pub followed: usize,
    who: u8,
    opened: Instant,
    replica: Option<Replica>,
    visible: VisibleLayouts,
}

impl Viewer {
    pub fn new(who: u8, wish: Wish, now: Instant) -> Self {
        let mut guest = Guest::new(&name(), None, wish, 1);
        guest.handle_connected(now);
        Self {
            guest,
            followed: 0,
            who,
            opened: now,
            replica: None,
            visible: VisibleLayouts::default(),
        }
    }

    pub fn hear(&mut self, now: Instant, message: ToGuest) -> Result<(), Reason> {
        self.guest.handle_message(now, message);
        let ms = (now - self.opened).as_millis() as u64;
        while let Some(news) = self.guest.poll_news() {
            match (news, &mut self.replica) {
                (News::Entry { entry, afresh: false, .. }, Some(replica)) => {
                    replica.apply(&entry, &self.visible, id(self.who))?;
                    self.followed += usize::from(matches!(entry.event, Event::Moved { .. }));
                }
                (News::Entry { entry, .. }, replica) => {
                    *replica = Some(Replica::at(&entry.event, now)?)
                }
                (News::Stream { bytes, .. }, Some(Replica { round: Some(round), .. })) => {
                    round.receive(ms, &bytes)?;
                    self.followed += 1;
                }
                (News::Layouts(visible), _) => self.visible = visible,
                (News::Closed(reason), _) if reason.is(Cause::BrokenLog) => return Err(reason),
                _ => {}
            }
        }
        Ok(())
    }

    /// Asks of the game what a screen does.
    pub fn look(&mut self, now: Instant) {
        let Some(replica) = &mut self.replica else { return };
        replica.turn_time(now);
        if let Some(view) = &replica.view {
            drop((view.legal(), view.warning(), view.notation(Lang::Zh), view.position()));
        }
        if let Some(round) = &mut replica.round {
            drop((round.advance((now - self.opened).as_millis() as u64), round.diagram(Lang::Zh)));
        }
    }

    /// Readies, or makes whatever move is due.
    pub fn play(&mut self, now: Instant, tick: u8) {
        let Some(replica) = &mut self.replica else { return };
        if replica.state.latest.is_none() && tick == 1 {
            match replica.state.game.layouts() {
                Some(layouts) => (self.guest)
                    .commit(Layout { text: layouts.random(self.who.into()), salt: Id([5; 16]) }),
                None => self.guest.submit(None, Action::Ready(true)),
            }
        } else if let Some(round) = &mut replica.round {
            round.autoplay(Level::Skill(5), 1);
            let bytes = round.advance((now - self.opened).as_millis() as u64);
            bytes.into_iter().for_each(|bytes| self.guest.stream(bytes));
        } else if replica.turn() == Some(self.who) && !self.guest.awaits_answer() {
            let legal = replica.view.as_ref().unwrap().legal();
            self.guest.submit(None, Action::Move(legal[usize::from(tick) % legal.len()].clone()));
        }
    }
}

/// What passed in an honest game, tick by tick.
#[derive(Default)]
pub struct Rehearsal {
    pub said: Vec<Vec<(u8, ToHost)>>,
    /// By the player on seat 1.
    pub heard: Vec<Vec<ToGuest>>,
    /// As it stood in the middle of the game.
    pub journal: Vec<JournalFrame>,
}

pub fn rehearse(game: u8) -> Rehearsal {
    let (mut stage, mut rehearsal) = (Stage::open(game), Rehearsal::default());
    let (game, terms) = stage.host.summary().setup.resolve().unwrap();
    let seats: Seat = if game.live().is_some() { 2 } else { terms.seats };
    let mut players: Vec<_> =
        (0..seats).map(|who| Viewer::new(who, Wish::Seat(who), stage.now)).collect();
    for tick in 0..REHEARSED_TICKS {
        let (mut said, mut heard) = (Vec::new(), Vec::new());
        for player in &mut players {
            player.play(stage.now, tick);
            let aside = match (REHEARSED_TICKS - tick, player.who) {
                (15, 1) => Some(Action::Ask(Request::Entrust(true))),
                (14, 1) => Some(Action::Ask(Request::Whisper("好棋".into()))),
                (13, 1) => Some(Action::Ask(Request::Behind(0))),
                (2, 0) => Some(Action::Ask(Request::Swap(1))),
                (2, 1) => Some(Action::Stand),
                (1, 1) => Some(Action::Ask(Request::Queue(true))),
                (12, 1) => Some(Action::Say("好棋".into())),
                (10, 1) => Some(Action::Offer(OfferKind::Undo)),
                (8, 1) => Some(Action::Offer(OfferKind::Draw)),
                (7, 0) => Some(Action::Answer(false)),
                (3, 1..) => Some(Action::Resign),
                _ => None,
            };
            aside.into_iter().for_each(|action| player.guest.submit(None, action));
            while let Some(message) = player.guest.poll_send(stage.now) {
                said.push((player.who, message.clone()));
                stage.tell(player.who, message);
            }
            for message in stage.drain(player.who) {
                heard.extend((player.who == 1).then(|| message.clone()));
                player.hear(stage.now, message).unwrap();
            }
        }
        if tick == REHEARSED_TICKS - 6 {
            rehearsal.journal.clone_from(&stage.journal);
        }
        rehearsal.said.push(said);
        rehearsal.heard.push(heard);
        stage.wait(1);
    }
    rehearsal
}
