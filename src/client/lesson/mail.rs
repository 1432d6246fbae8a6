//! Carrying messages between a lesson's links and its teacher or pupil.

use std::time::Instant;

use super::carrier::{BEAT, Carrier, Mail, SILENCE};
use super::message::{Between, ToPupil};
use super::teacher::MEMBERS_EVERY;
use super::{Lesson, LessonUpdate, Role, ways};
use crate::bell;
use crate::client::Replay;
use crate::games::scene::Thumbnail;
use crate::i18n::Lang;
use crate::net::{FollowerNews, GateNews};
use crate::reason::Reason;
use crate::table::{Capabilities, LinkId, Options, Setup, Summary};

/// The one link that a review has.
const PARTNER: LinkId = 0;
/// In one poll, so that a flood cannot freeze a front end.
const MOST_READ: usize = 256;

impl Lesson {
    /// The next update, if there is one. It never waits. Call it until there is none, after
    /// anything was done to the replay or the lesson, and at least once a second.
    pub fn poll(&mut self, replay: &mut Replay) -> Option<LessonUpdate> {
        if self.updates.is_empty() && self.is_open() {
            let worked = self.work(Instant::now(), replay);
            self.send();
            if let Err(reason) = worked {
                (self.ending, self.linked) = (Some(reason.clone()), false);
                self.updates.push_back(LessonUpdate::Closed(reason));
            }
        }
        self.updates.pop_front()
    }

    fn work(&mut self, now: Instant, replay: &mut Replay) -> Result<(), Reason> {
        self.net.check()?;
        self.step(now, replay)?;
        for _ in 0..MOST_READ {
            let Ok(mail) = self.inbox.try_recv() else { break };
            // The roster is told of a change only so often. This also comes back after a flood.
            bell::within(MEMBERS_EVERY);
            match mail {
                Mail::Gate(news) => self.take_from_gate(now, news, replay),
                Mail::Link(news) => self.take_from_link(now, news, replay)?,
                Mail::Table(bytes) => self.take_from_table(now, &bytes, replay)?,
            }
        }
        self.beat(now);
        self.step(now, replay)?;
        self.announce(replay);
        Ok(())
    }

    fn step(&mut self, now: Instant, replay: &mut Replay) -> Result<(), Reason> {
        match &mut self.role {
            Role::Teacher(teacher) => teacher.step(now, replay),
            Role::Pupil(pupil) => pupil.step(now, replay, self.linked)?,
        }
        Ok(())
    }

    pub(super) fn send(&mut self) {
        match &mut self.role {
            Role::Teacher(teacher) => {
                teacher
                    .outbox
                    .drain(..)
                    .for_each(|(links, it)| self.carrier.tell_pupils(links, it));
                self.updates.extend(teacher.updates.drain(..));
            }
            Role::Pupil(pupil) => {
                pupil.outbox.drain(..).for_each(|it| self.carrier.tell_teacher(it));
                self.updates.extend(pupil.updates.drain(..));
            }
        }
    }

    fn set_linked(&mut self, up: bool) {
        if std::mem::replace(&mut self.linked, up) != up {
            self.updates.push_back(LessonUpdate::Link { up });
        }
    }

    fn take_from_gate(&mut self, now: Instant, news: GateNews, replay: &mut Replay) {
        let Role::Teacher(teacher) = &mut self.role else { return };
        match news {
            GateNews::Came(link, id) => teacher.add(link, id),
            GateNews::Went(link) => teacher.remove(link),
            // One that we cannot read may be a later release's.
            GateNews::Message(link, bytes) => postcard::from_bytes(&bytes)
                .into_iter()
                .for_each(|it| teacher.hear(now, link, it, replay)),
        }
    }

    fn take_from_link(
        &mut self,
        now: Instant,
        news: FollowerNews,
        replay: &mut Replay,
    ) -> Result<(), Reason> {
        let (Role::Pupil(pupil), Carrier::Link(_, known)) = (&mut self.role, &mut self.carrier)
        else {
            return Ok(());
        };
        match news {
            FollowerNews::Up(_, address) => {
                *known = Some(address);
                pupil.greet(now);
            }
            FollowerNews::Message(bytes) => {
                let message =
                    postcard::from_bytes(&bytes).map_err(|_| Reason::new("update_here"))?;
                pupil.hear(now, message, replay)?;
                self.set_linked(true);
            }
            FollowerNews::Down => self.set_linked(false),
            FollowerNews::Failed(reason) => return Err(reason),
        }
        Ok(())
    }

    fn take_from_table(
        &mut self,
        now: Instant,
        bytes: &[u8],
        replay: &mut Replay,
    ) -> Result<(), Reason> {
        let Carrier::Table(table) = &mut self.carrier else { return Ok(()) };
        let message = postcard::from_bytes(bytes).map_err(|_| Reason::new("review_too_old"))?;
        let other = table.other.id;
        table.heard = Some(now);
        match (message, &mut self.role) {
            (Between::ToTeacher(it), Role::Teacher(teacher)) => {
                teacher.add(PARTNER, other);
                teacher.hear(now, PARTNER, it, replay);
            }
            (Between::ToPupil(ToPupil::Ended), _) => table.heard = None,
            (Between::ToPupil(it), Role::Pupil(pupil)) => pupil.hear(now, it, replay)?,
            // Both began at once, or both wait for the other.
            (_, role) if matches!(role, Role::Teacher(_)) == (self.me.id < other) => {}
            _ => self.role = ways::reviewer(&self.me, other, self.me.id < other)?,
        }
        Ok(())
    }

    /// Also notices that the other player has gone. Whoever stays then leads, so that their work
    /// is what the other finds on coming back.
    fn beat(&mut self, now: Instant) {
        let Carrier::Table(table) = &mut self.carrier else { return };
        let (other, up) = (table.other.id, table.heard.is_some_and(|it| now < it + SILENCE));
        let is_due = table.spoke.is_none_or(|it| bell::is_due(now, it + BEAT));
        table.spoke = if is_due { Some(now) } else { table.spoke };
        let left = table.heard.is_none() && self.linked;
        match &mut self.role {
            Role::Teacher(teacher) => {
                if !up {
                    teacher.remove(PARTNER);
                }
                let class = || (vec![PARTNER], ToPupil::Class(teacher.class.clone()));
                teacher.outbox.extend(is_due.then(class));
            }
            Role::Pupil(_) if left => {
                ways::reviewer(&self.me, other, true).into_iter().for_each(|it| self.role = it)
            }
            Role::Pupil(pupil) if is_due => pupil.greet(now),
            Role::Pupil(_) => {}
        }
        self.set_linked(up);
    }

    fn announce(&mut self, replay: &Replay) {
        let (Carrier::Gate(gate), pupils) = (&self.carrier, self.members().len()) else { return };
        let shown = Some((replay.study().bookmark(), replay.step(), pupils));
        if std::mem::replace(&mut self.announced, shown) == shown {
            return;
        }
        let (tree, title) = (replay.game_tree(), replay.study().tag("Title").to_owned().into());
        let mut rules = tree.rules.clone();
        // A position would only take room. The thumbnail has the present one.
        rules.retain(|key, _| key != "start");
        let summary = Summary {
            setup: Setup::new(tree.game, title, rules, Options::default()),
            host: self.me.clone(),
            seats: vec![None; 2],
            // So the first release offers no seat at it.
            playing: true,
            watching: pupils as u16,
            moves: replay.ply() as u32,
            locked: false,
            standings: Vec::new(),
            needs: Capabilities::LESSON,
            thumbnail: replay.view_now().ok().map(|view| Thumbnail::of(&view.scene(Lang::En))),
        };
        gate.announce(summary, None);
    }
}
