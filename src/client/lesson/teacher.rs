//! The teacher's side of a lesson. Their replay is the truth. No socket and no clock here.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use super::LessonUpdate;
use super::message::*;
use crate::bell;
use crate::client::Replay;
use crate::order::Order;
use crate::reason::Reason;
use crate::study::{Bookmark, Edit};
use crate::table::{ChatLine, LinkId, Nickname, Person, PersonId, Portrait, Throttle};

pub const MEMBERS_EVERY: Duration = Duration::from_millis(400);
/// One who keeps asking for the whole study gets it no more often.
const WHOLE_EVERY: Duration = Duration::from_secs(1);
/// Enough for someone who runs through a game with the wheel.
const MESSAGES: usize = 400;
const SPAN: Duration = Duration::from_secs(5);
const MOST_PROPOSED: usize = 16;

struct Desk {
    id: PersonId,
    /// None for a projector, and before the greeting.
    person: Option<Person>,
    /// It has been sent the study, and so gets each change.
    welcomed: bool,
    /// The version that it says it has, until that is answered.
    asks: Option<Option<Version>>,
    sent_whole: Option<Instant>,
    stance: Stance,
    heard: Throttle,
    said: Throttle,
}

pub struct Teacher {
    pub class: Class,
    pub members: Vec<Member>,
    pub chat: Vec<Said>,
    pub outbox: Vec<(Vec<LinkId>, ToPupil)>,
    pub updates: Vec<LessonUpdate>,
    /// Two players review their game, and the other may do all that the teacher may.
    equals: bool,
    desks: BTreeMap<LinkId, Desk>,
    sent_out: BTreeSet<PersonId>,
    /// To the open question: the moves that there are, and who has chosen which.
    legal: Vec<String>,
    answers: Vec<(PersonId, String)>,
    lots: fastrand::Rng,
    /// As the pupils were last told.
    bookmark: Bookmark,
    origin: Version,
    version: Version,
    step: usize,
    told: Class,
    members_told: Option<Instant>,
    whole: Option<Vec<u8>>,
    lines: u64,
}

impl Teacher {
    /// `number` must exceed that of any line of this teacher's earlier lessons.
    pub fn new(me: Person, equal: Option<PersonId>, seed: u64, number: u64) -> Self {
        let class = Class { teacher: me, holder: equal, question: None, bottom: 0 };
        Self {
            told: class.clone(),
            class,
            members: Vec::new(),
            chat: Vec::new(),
            outbox: Vec::new(),
            updates: Vec::new(),
            equals: equal.is_some(),
            desks: BTreeMap::new(),
            sent_out: BTreeSet::new(),
            legal: Vec::new(),
            answers: Vec::new(),
            lots: fastrand::Rng::with_seed(seed),
            bookmark: Bookmark::default(),
            origin: 0,
            version: 0,
            step: 0,
            members_told: None,
            whole: None,
            lines: number,
        }
    }

    pub fn add(&mut self, link: LinkId, id: PersonId) {
        if self.sent_out.contains(&id) {
            return self.outbox.push((vec![link], ToPupil::Removed));
        }
        let (person, welcomed, asks, sent_whole, stance, heard, said) = Default::default();
        let desk = Desk { id, person, welcomed, asks, sent_whole, stance, heard, said };
        self.desks.entry(link).or_insert(desk);
    }

    /// They keep the pieces and their answer, since as a rule they are soon back.
    pub fn remove(&mut self, link: LinkId) {
        self.desks.remove(&link);
    }

    /// For the rest of this lesson. Their answer goes with them.
    pub fn send_out(&mut self, id: PersonId) {
        self.sent_out.insert(id);
        self.class.holder.take_if(|it| *it == id);
        self.answers.retain(|it| it.0 != id);
        let links = self.desks.extract_if(.., |_, desk| desk.id == id).map(|(link, _)| link);
        self.outbox.push((links.collect(), ToPupil::Removed));
    }

    pub fn hear(&mut self, now: Instant, link: LinkId, message: ToTeacher, replay: &mut Replay) {
        self.publish(replay, None);
        let Some(desk) = self.desks.get_mut(&link) else { return };
        if !desk.heard.admit(now, MESSAGES, SPAN) {
            return;
        }
        let id = desk.id;
        match message {
            ToTeacher::Greeting { looks, version, stance } => {
                desk.asks = Some(version);
                let person = looks.map(|(name, portrait)| self.told_apart(id, name, portrait));
                self.desks.entry(link).and_modify(|desk| desk.person = person);
                self.take_stance(link, stance);
            }
            ToTeacher::Stance(stance) => self.take_stance(link, stance),
            ToTeacher::Propose { base, edits, step } => {
                let may =
                    self.class.holder == Some(id) && base == self.version && !self.is_asking();
                match may && self.take(edits, step, replay) {
                    true => self.publish(replay, Some(id)),
                    false => self.outbox.push((vec![link], ToPupil::Declined)),
                }
            }
            ToTeacher::Say(text) => match (desk.said.chat(now), desk.person.clone()) {
                (Ok(()), Some(from)) if !text.is_empty() => self.say(from, text),
                (Err(why), _) => self.outbox.push((vec![link], ToPupil::Refused(why))),
                _ => {}
            },
            ToTeacher::Leave => self.remove(link),
        }
    }

    /// With a number if the teacher or another pupil has that nickname, as at a table.
    fn told_apart(&self, id: PersonId, name: Nickname, portrait: Portrait) -> Person {
        let present = self.desks.values().flat_map(|it| &it.person).chain([&self.class.teacher]);
        let taken: BTreeSet<_> = present.filter(|it| it.id != id).map(Person::label).collect();
        let mut person = Person { portrait, ..Person::new(id, name) };
        while taken.contains(&person.label()) {
            person.namesake += 1;
        }
        person
    }

    fn take(&self, edits: Vec<Edit>, step: usize, replay: &mut Replay) -> bool {
        edits.len() <= MOST_PROPOSED
            && fit_a_page(&edits)
            && (self.equals || edits.iter().all(is_a_pupils))
            && replay.check_moves(&edits).and_then(|()| replay.perform(edits, step)).is_ok()
    }

    fn take_stance(&mut self, link: LinkId, stance: Stance) {
        let open = self.class.question.as_ref().filter(|it| it.answers.is_none());
        let Some(desk) = self.desks.get_mut(&link).filter(|it| it.person.is_some()) else { return };
        if let Some((number, text)) = &stance.answer
            && open.is_some_and(|it| it.number == *number)
            && self.legal.contains(text)
        {
            self.answers.retain(|(id, _)| *id != desk.id);
            self.answers.push((desk.id, text.clone()));
        }
        desk.stance = Stance { answer: None, ..stance };
    }

    pub fn say(&mut self, from: Person, text: ChatLine) {
        self.lines += 1;
        let said = Said { number: self.lines, from, text };
        self.tell(ToPupil::Said(vec![said.clone()]));
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES - 1));
        self.chat.push(said);
        self.updates.push(LessonUpdate::Said);
    }

    pub fn ask(&mut self, replay: &Replay) -> Result<(), Reason> {
        self.publish(replay, None);
        let view = replay.view_now()?;
        view.turn().ok_or_else(|| Reason::new("lesson_no_move"))?;
        (self.legal, self.answers) = (view.legal(), Vec::new());
        let number = self.lots.u64(..);
        self.class.question = Some(Question { number, step: replay.step(), answers: None });
        Ok(())
    }

    fn is_asking(&self) -> bool {
        self.class.question.as_ref().is_some_and(|it| it.answers.is_none())
    }

    pub fn show_answers(&mut self) {
        let mut all = Vec::<Answer>::new();
        for (id, text) in &self.answers {
            match all.iter_mut().find(|it| it.text == *text) {
                Some(answer) => answer.people.push(*id),
                None => all.push(Answer { text: text.clone(), people: vec![*id] }),
            }
        }
        all.order_by(|it| std::cmp::Reverse(it.people.len()));
        self.class.question.iter_mut().for_each(|it| it.answers = Some(all.clone()));
    }

    /// Tells the pupils what has changed since the last call.
    pub fn step(&mut self, now: Instant, replay: &Replay) {
        self.publish(replay, None);
        if self.class != self.told {
            self.told = self.class.clone();
            self.tell(ToPupil::Class(self.class.clone()));
        }
        if self.members_told.is_none_or(|told| now >= told + MEMBERS_EVERY) {
            self.members_told = Some(now);
            self.count_members();
        }
        let is_due = |desk: &Desk| {
            desk.asks == Some(Some(self.version))
                || desk.asks.is_some()
                    && desk.sent_whole.is_none_or(|it| bell::is_due(now, it + WHOLE_EVERY))
        };
        let due: Vec<_> = self.desks.iter().filter(|it| is_due(it.1)).map(|it| *it.0).collect();
        due.into_iter().for_each(|link| self.welcome(now, link, replay));
    }

    /// `by` is the pupil whose proposal was just taken, and who waits for word of it.
    fn publish(&mut self, replay: &Replay, by: Option<PersonId>) {
        let (base, step) = (self.version, replay.step());
        let moved = std::mem::replace(&mut self.step, step) != step;
        match replay.study().since(&mut self.bookmark) {
            Some([]) if !moved && by.is_none() => return,
            Some(edits) if fit_a_page(edits) => {
                self.version = version_after(base, edits);
                self.tell(ToPupil::Change { base, edits: edits.to_vec(), step, by });
            }
            edits => {
                self.version = self.lots.u64(..);
                if edits.is_none() {
                    (self.origin, self.class.question) = (self.version, None);
                }
                for desk in self.desks.values_mut().filter(|desk| desk.welcomed) {
                    (desk.asks, desk.welcomed, desk.sent_whole) = (Some(None), false, None);
                }
            }
        }
        self.whole.take_if(|_| self.version != base);
        // The teacher has moved on, perhaps to the solution.
        if moved && self.is_asking() {
            self.show_answers();
        }
    }

    fn welcome(&mut self, now: Instant, link: LinkId, replay: &Replay) {
        let (origin, version, study) = (self.origin, self.version, replay.study());
        let Some(desk) = self.desks.get_mut(&link) else { return };
        let mut send = |message| self.outbox.push((vec![link], message));
        send(ToPupil::Class(self.class.clone()));
        if desk.asks.take() != Some(Some(version)) {
            desk.sent_whole = Some(now);
            let whole = self.whole.get_or_insert_with(|| encode(&(study.head(), study.as_edits())));
            if whole.len() > MOST_BYTES {
                let why = Reason::new("lesson_too_large").with("most", MOST_BYTES >> 20);
                self.updates.push(LessonUpdate::Refused(why.clone()));
                // So that they get the next study.
                desk.welcomed = true;
                return send(ToPupil::Refused(why));
            }
            for (at, bytes) in (0..).step_by(PAGE_BYTES).zip(whole.chunks(PAGE_BYTES)) {
                let last = at + bytes.len() == whole.len();
                send(ToPupil::Page { origin, version, at, bytes: bytes.to_vec(), last });
            }
        }
        send(ToPupil::Change { base: version, edits: Vec::new(), step: self.step, by: None });
        send(ToPupil::Members(self.members.clone()));
        if !std::mem::replace(&mut desk.welcomed, true) {
            send(ToPupil::Said(self.chat.clone()));
        }
    }

    fn count_members(&mut self) {
        let mut members = Vec::<Member>::new();
        // One who has come back may still have their old link too.
        for Desk { id, person, stance, .. } in self.desks.values() {
            let Some(person) = person.clone() else { continue };
            let answered =
                self.class.question.is_some() && self.answers.iter().any(|it| it.0 == *id);
            members.retain(|it| it.person.id != *id);
            members.push(Member { person, alone: stance.alone, hand_up: stance.hand_up, answered });
        }
        if members != self.members {
            self.members = members;
            self.tell(ToPupil::Members(self.members.clone()));
        }
    }

    pub fn tell(&mut self, message: ToPupil) {
        let links = self.desks.iter().filter(|(_, desk)| desk.welcomed).map(|(link, _)| *link);
        self.outbox.push((links.collect(), message));
    }
}
