//! A host, its guests, the links between them and a disk, all stepped by hand.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::games::{self, Rules};
use crate::reason::Reason;
use crate::table::*;

pub const HOST: usize = 0;

pub struct Member {
    pub visitor: Visitor,
    pub guest: Guest,
    pub link: LinkId,
    pub up: VecDeque<ToHost>,
    pub down: VecDeque<ToGuest>,
    pub state: Option<TableState>,
    pub entries: Vec<Entry>,
    pub received: Vec<ToGuest>,
    /// Everything but entries.
    pub news: Vec<News>,
}

pub struct Rig {
    pub now: Instant,
    pub host: Host,
    pub members: Vec<Member>,
    pub journal: Vec<Entry>,
    pub secrets: Vec<Layout>,
    pub secrets_saved: Option<u64>,
    pub disclosures: usize,
    /// By member: what the referee takes in place of the layouts that are disclosed.
    pub planted: Option<Vec<String>>,
    links: LinkId,
}

impl Rig {
    /// A table with its host on seat 0.
    pub fn new(game: &str, rules: &[&str], options: Options) -> Self {
        let rules = Rules::parse(rules).unwrap();
        let setup = Setup::new(games::find(game).unwrap(), Title::default(), rules, options);
        let host = Host::new(
            Id([7; 12]),
            setup,
            crate::table::Person::new(id(HOST), "青竹".to_owned().into()),
            1,
        )
        .unwrap();
        let mut rig = Self::around(host);
        rig.join("青竹", Wish::Seat(0));
        rig
    }

    /// With nobody there yet.
    pub fn around(host: Host) -> Self {
        Self {
            now: Instant::now(),
            host,
            members: vec![],
            journal: vec![],
            secrets: vec![],
            secrets_saved: None,
            disclosures: 0,
            planted: None,
            links: 0,
        }
    }

    /// Members 0 and 1 in a running game of Xiangqi, and member 2 watching.
    pub fn playing(rules: &[&str], options: Options) -> Self {
        let mut rig = Self::new("xiangqi", rules, options);
        rig.join("北风", Wish::Any);
        rig.join("小鹿", Wish::Watch);
        rig.all_ready();
        rig
    }

    pub fn all_ready(&mut self) {
        for who in 0..self.members.len() {
            if self.state().seat_of(id(who)).is_some() {
                self.act(who, Action::Ready(true)).unwrap();
            }
        }
    }

    pub fn add(&mut self, name: &str, wish: Wish) -> usize {
        let who = self.members.len();
        self.members.push(Member {
            visitor: Visitor {
                id: id(who),
                ip: (who != HOST).then_some([10, 0, 0, who as u8].into()),
                bot: None,
            },
            guest: Guest::new(&name.to_owned().into(), None, wish, who as u64 + 1),
            link: 0,
            up: VecDeque::new(),
            down: VecDeque::new(),
            state: None,
            entries: Vec::new(),
            received: Vec::new(),
            news: Vec::new(),
        });
        // With no node around it, a guest has no clock of its own.
        self.members[who].guest.set_capabilities(
            Capabilities::LIMITS
                | Capabilities::EVENING
                | Capabilities::MODERN
                | Capabilities::TRIAL,
        );
        self.connect(who);
        who
    }

    pub fn join(&mut self, name: &str, wish: Wish) -> usize {
        let who = self.add(name, wish);
        self.settle();
        who
    }

    /// Starts a new link. What was on its way on the old one is lost.
    pub fn connect(&mut self, who: usize) {
        self.links += 1;
        let member = &mut self.members[who];
        member.guest.handle_disconnected();
        member.guest.handle_connected(self.now);
        (member.link, member.up, member.down) = (self.links, VecDeque::new(), VecDeque::new());
    }

    pub fn cut(&mut self, who: usize) {
        let member = &mut self.members[who];
        member.guest.handle_disconnected();
        member.up.clear();
        self.host.handle_disconnected(self.now, member.link);
    }

    pub fn saved_game_runs(&self) -> bool {
        let turning =
            |entry: &&Entry| matches!(entry.event, Event::Started { .. } | Event::Over { .. });
        self.journal
            .iter()
            .rfind(turning)
            .is_some_and(|entry| matches!(entry.event, Event::Started { .. }))
    }

    /// The host dies, losing what it had not saved, and comes back. Everyone then connects again.
    pub fn crash(&mut self) {
        self.crash_into(&Evening::default());
    }

    /// As when the host that comes has been told this evening.
    pub fn crash_into(&mut self, evening: &Evening) {
        let start = self.journal.iter().rposition(|e| matches!(e.event, Event::Checkpoint { .. }));
        let entries = self.journal[start.unwrap()..].to_vec();
        self.host = Host::restore(Id([7; 12]), entries, &self.secrets, self.now, 2)
            .unwrap()
            .inheriting(evening);
        (0..self.members.len()).for_each(|who| self.connect(who));
    }

    /// Moves one message towards the host. Returns whether there was one.
    pub fn step_up(&mut self, who: usize) -> bool {
        let member = &mut self.members[who];
        member.up.extend(std::iter::from_fn(|| member.guest.poll_send(self.now)));
        let Some(mut message) = member.up.pop_front() else { return false };
        if let ToHost::Disclose(Layout { salt, .. }) = message {
            self.disclosures += 1;
            if let Some(planted) = &self.planted {
                self.host.plant(member.visitor.id, Layout { text: planted[who].clone(), salt });
                message = ToHost::Beat;
            }
        }
        if let Err(reason) =
            self.host.handle_message(self.now, member.link, member.visitor, message)
        {
            member.down.push_back(ToGuest::Closed(reason));
        }
        true
    }

    /// Moves one message towards a guest. Returns whether there was one.
    pub fn step_down(&mut self, who: usize) -> bool {
        let member = &mut self.members[who];
        member.down.extend(self.host.poll_send(self.now, member.link));
        let Some(message) = member.down.pop_front() else { return false };
        assert!(postcard::to_stdvec(&message).unwrap().len() < 16_000, "too long for a frame");
        member.received.push(message.clone());
        member.guest.handle_message(self.now, message);
        while let Some(news) = member.guest.poll_news() {
            let News::Entry { entry, afresh, .. } = news else {
                member.news.push(news);
                continue;
            };
            assert_eq!(self.journal.get(entry.index as usize), Some(&entry), "shown before saved");
            match &mut member.state {
                Some(state) if !afresh => state.apply(&entry).unwrap(),
                state => *state = Some(TableState::at(&entry.event).unwrap()),
            }
            member.entries.push(entry);
        }
        true
    }

    pub fn sync(&mut self) -> bool {
        let frames = self.host.poll_write();
        for frame in &frames {
            match frame {
                JournalFrame::Entry(entry) => self.journal.push(entry.clone()),
                JournalFrame::Secret(layout) => {
                    self.secrets.push(layout.clone());
                    self.secrets_saved = Some(self.journal.len() as u64);
                }
                other => panic!("a host wrote {other:?}"),
            }
        }
        self.host.handle_final(self.journal.len() as u64);
        !frames.is_empty()
    }

    /// Runs until nothing is on its way.
    pub fn settle(&mut self) {
        let mut busy = true;
        while std::mem::take(&mut busy) {
            for who in 0..self.members.len() {
                busy |= self.step_up(who) | self.sync() | self.step_down(who);
            }
        }
    }

    pub fn wait(&mut self, ms: u64) {
        for step in (0..ms).step_by(250) {
            self.now += Duration::from_millis((ms - step).min(250));
            self.host.handle_timeout(self.now);
            self.settle();
        }
    }

    /// Carries a command out. A refusal must leave the log as it was.
    #[track_caller]
    pub fn act(&mut self, who: usize, action: Action) -> Result<(), String> {
        self.act_for(who, None, action)
    }

    #[track_caller]
    pub fn act_for(&mut self, who: usize, seat: Option<u8>, action: Action) -> Result<(), String> {
        self.settle();
        let (logged, told) = (self.journal.len(), self.members[who].news.len());
        self.members[who].guest.submit(seat, action);
        self.settle();
        let answer = self.members[who].news[told..].iter().find_map(|news| match news {
            News::Done { refusal } => Some(refusal.clone()),
            _ => None,
        });
        let Some(Reason { code, .. }) = answer.expect("no answer") else { return Ok(()) };
        assert_eq!(self.journal.len(), logged, "a refused command changed the table");
        Err(code)
    }

    #[track_caller]
    pub fn refuses(&mut self, who: usize, action: Action, code: &str) {
        assert_eq!(self.act(who, action), Err(code.to_owned()));
    }

    /// Plays moves for members 0 and 1 in turn, from the first.
    pub fn moves(&mut self, moves: &str) {
        for (n, text) in moves.split(' ').enumerate() {
            self.act(n % 2, Action::Move(text.into())).unwrap();
        }
    }

    pub fn state(&self) -> &TableState {
        self.members[HOST].state.as_ref().unwrap()
    }

    pub fn game(&self) -> &Match {
        self.state().latest.as_ref().unwrap()
    }

    /// As a member was last told it.
    pub fn evening(&self, who: usize) -> Evening {
        let told = self.members[who].news.iter().rev().find_map(|news| match news {
            News::Evening(evening) => evening.clone(),
            _ => None,
        });
        told.expect("no evening was told")
    }

    pub fn labels(&self) -> Vec<String> {
        let label = |seat: &Option<Seated>| seat.as_ref().map(|s| s.person.label());
        self.state().seats.iter().map(|seat| label(seat).unwrap_or_default()).collect()
    }

    /// Why a member's visit ended, or why its wish failed.
    pub fn rebuff(&self, who: usize) -> Option<&str> {
        self.members[who].news.iter().rev().find_map(|news| match news {
            News::Closed(reason) | News::CaughtUp { refusal: Some(reason) } => Some(&*reason.code),
            _ => None,
        })
    }
}

pub fn id(who: usize) -> PersonId {
    Id(std::array::from_fn(|at| (who + 1).to_le_bytes()[at % 2]))
}
