//! A pupil's side of a lesson: a mirror of the teacher's study, and a replay that follows it until
//! the pupil strays. No socket and no clock here.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::time::{Duration, Instant};

use super::LessonUpdate;
use super::message::*;
use crate::bell;
use crate::client::Replay;
use crate::reason::Reason;
use crate::study::{Bookmark, Edit, Head, Study};
use crate::table::Person;

/// A proposal that is not answered in this time was lost, and so was a request for the study.
const PATIENCE: Duration = Duration::from_secs(3);
/// How long a question holds the board without a link. A short stall must not give the answer away.
const QUESTION_HOLDS: Duration = Duration::from_secs(15);

struct Mirror {
    study: Study,
    origin: Version,
    version: Version,
    step: usize,
}

pub struct Pupil {
    pub class: Option<Class>,
    pub members: Vec<Member>,
    pub chat: Vec<Said>,
    pub stance: Stance,
    pub outbox: Vec<ToTeacher>,
    pub updates: Vec<LessonUpdate>,
    /// None for a projector.
    me: Option<Person>,
    equal: bool,
    mirror: Option<Mirror>,
    pages: Vec<u8>,
    /// What the replay was when last looked at.
    bookmark: Bookmark,
    step: usize,
    /// The replay's study is not the mirror's, nor on its way to be.
    differs: bool,
    /// Whether the replay has edits of our own that the teacher may lack, and those from before.
    wrote: bool,
    notes: Option<Study>,
    /// Oldest first, each with when it was sent.
    proposed: VecDeque<(Vec<Edit>, Instant)>,
    told: Stance,
    greeted: Option<Instant>,
    /// Since when there has been no link.
    cut_off: Option<Instant>,
}

impl Pupil {
    pub fn new(me: Option<Person>, equal: bool) -> Self {
        let (class, members, chat, stance, outbox, updates) = Default::default();
        let (mirror, pages, bookmark, wrote, notes, proposed, told, greeted) = Default::default();
        Self {
            class,
            members,
            chat,
            stance,
            outbox,
            updates,
            me,
            equal,
            mirror,
            pages,
            bookmark,
            step: 0,
            differs: true,
            wrote,
            notes,
            proposed,
            told,
            greeted,
            cut_off: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.mirror.is_some()
    }

    pub fn study(&self) -> Option<&Study> {
        self.mirror.as_ref().map(|it| &it.study)
    }

    pub fn origin(&self) -> Version {
        self.mirror.as_ref().map_or(0, |it| it.origin)
    }

    #[cfg(test)]
    pub fn version(&self) -> Version {
        self.mirror.as_ref().unwrap().version
    }

    pub fn holds_pieces(&self) -> bool {
        let holder = self.class.as_ref().and_then(|it| it.holder);
        holder.is_some() && holder == self.me.as_ref().map(|me| me.id)
    }

    /// The question that still takes answers.
    pub fn asked(&self) -> Option<&Question> {
        self.class.as_ref()?.question.as_ref().filter(|it| it.answers.is_none() && self.is_ready())
    }

    pub fn greet(&mut self, now: Instant) {
        let looks = self.me.as_ref().map(|me| (me.name.clone(), me.portrait));
        let version = self.mirror.as_ref().map(|it| it.version);
        (self.greeted, self.told) = (Some(now), self.stance.clone());
        self.outbox.push(ToTeacher::Greeting { looks, version, stance: self.stance.clone() });
    }

    /// Sees what the pupil has done to the replay. Call it before and after hearing anything.
    pub fn step(&mut self, now: Instant, replay: &mut Replay, linked: bool) -> Result<(), Reason> {
        let moved = replace(&mut self.step, replay.step()) != replay.step();
        let edits = replay.study().since(&mut self.bookmark);
        let Some(mirror) = &self.mirror else { return Ok(()) };
        if moved || edits != Some(&[]) {
            self.wrote |= edits.is_some_and(|it| !it.is_empty());
            let may = |edits: &&[Edit]| {
                fit_a_page(edits) && (self.equal || edits.iter().all(is_a_pupils))
            };
            let leads =
                linked && self.holds_pieces() && !self.stance.alone && self.asked().is_none();
            match edits.filter(may).filter(|_| leads) {
                Some(edits) => {
                    let ahead = self.proposed.iter();
                    let base = ahead.fold(mirror.version, |base, it| version_after(base, &it.0));
                    self.outbox.push(ToTeacher::Propose {
                        base,
                        edits: edits.to_vec(),
                        step: self.step,
                    });
                    self.proposed.push_back((edits.to_vec(), now));
                }
                None => {
                    self.differs |= edits != Some(&[]);
                    self.stance.alone = true;
                }
            }
        }
        if self.proposed.front().is_some_and(|(_, sent)| bell::is_due(now, *sent + PATIENCE)) {
            self.give_up_proposals();
            self.greet(now);
        }
        self.cut_off = self.cut_off.or(Some(now)).filter(|_| !linked);
        if let Some(class) = &mut self.class
            && self.cut_off.is_some_and(|since| bell::is_due(now, since + QUESTION_HOLDS))
        {
            // The next welcome brings it back, and our answer is kept for it.
            class.question.take_if(|it| it.answers.is_none());
        }
        // The next move of the line may be the answer.
        self.stance.alone &= self.asked().is_none();
        self.follow(replay)?;
        if self.stance != self.told {
            self.told = self.stance.clone();
            self.outbox.push(ToTeacher::Stance(self.stance.clone()));
        }
        Ok(())
    }

    /// Brings the replay to what the teacher shows, unless we look round or lead.
    fn follow(&mut self, replay: &mut Replay) -> Result<(), Reason> {
        let Some(mirror) = &self.mirror else { return Ok(()) };
        if self.stance.alone || !self.proposed.is_empty() {
            return Ok(());
        }
        if take(&mut self.differs) {
            let old = replace(replay, Replay::at(mirror.study.copy(), mirror.step)?);
            if take(&mut self.wrote) {
                let mut notes = old.study().copy();
                self.notes.iter().for_each(|older| _ = notes.merge(older));
                self.notes = Some(notes);
            }
            self.updates.push(LessonUpdate::Shown);
        } else if replay.step() != mirror.step {
            replay.show(mirror.step)?;
        }
        (self.bookmark, self.step) = (replay.study().bookmark(), replay.step());
        Ok(())
    }

    fn give_up_proposals(&mut self) {
        self.differs |= self.proposed.drain(..).any(|(edits, _)| !edits.is_empty());
    }

    /// An error ends the lesson.
    pub fn hear(
        &mut self,
        now: Instant,
        message: ToPupil,
        replay: &mut Replay,
    ) -> Result<(), Reason> {
        match message {
            ToPupil::Page { origin, version, at, bytes, last } => {
                if at > self.pages.len() || at + bytes.len() > MOST_BYTES {
                    // One was lost. The next change shows that we lack the study.
                    return Ok(());
                }
                self.pages.truncate(at);
                self.pages.extend(bytes);
                if last {
                    self.take_study(origin, version)?;
                }
            }
            ToPupil::Change { base, edits, step, by } => {
                let Some(mirror) = self.mirror.as_mut().filter(|it| it.version == base) else {
                    if self.greeted.is_none_or(|greeted| bell::is_due(now, greeted + PATIENCE)) {
                        self.greet(now);
                    }
                    return Ok(());
                };
                edits.iter().try_for_each(|edit| mirror.study.apply(edit.clone()).map(drop))?;
                (mirror.version, mirror.step) = (version_after(base, &edits), step);
                self.take_change(
                    edits,
                    by.is_some() && by == self.me.as_ref().map(|me| me.id),
                    replay,
                )?;
            }
            ToPupil::Declined => self.give_up_proposals(),
            ToPupil::Class(class) => self.take_class(class),
            ToPupil::Members(members) => self.members = members,
            ToPupil::Said(mut lines) => {
                let known = self.chat.last().map(|it| it.number);
                lines.retain(|it| Some(it.number) > known);
                self.updates.extend((!lines.is_empty()).then_some(LessonUpdate::Said));
                self.chat.extend(lines);
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES));
            }
            ToPupil::Refused(why) => self.updates.push(LessonUpdate::Refused(why)),
            ToPupil::Ended => return Err(Reason::new("lesson_ended")),
            ToPupil::Removed => return Err(Reason::new("lesson_removed")),
        }
        Ok(())
    }

    fn take_study(&mut self, origin: Version, version: Version) -> Result<(), Reason> {
        let bytes = take(&mut self.pages);
        if self.mirror.as_ref().is_some_and(|it| it.version == version) {
            return Ok(());
        }
        let whole = postcard::from_bytes::<(Head, Vec<Edit>)>(&bytes);
        let (head, edits) = whole.map_err(|_| Reason::new("update_here"))?;
        let study = Study::from_edits(head, edits)?;
        let old = self.mirror.take().filter(|it| it.origin == origin);
        // Everyone is called back for a new study.
        self.stance.alone &= old.is_some();
        self.mirror = Some(Mirror { study, origin, version, step: old.map_or(0, |it| it.step) });
        self.proposed.clear();
        self.differs = true;
        Ok(())
    }

    fn take_change(
        &mut self,
        edits: Vec<Edit>,
        ours: bool,
        replay: &mut Replay,
    ) -> Result<(), Reason> {
        if ours && self.proposed.front().is_some_and(|it| it.0 == edits) {
            self.proposed.pop_front();
            return Ok(());
        } else if edits.is_empty() {
            return Ok(());
        }
        self.give_up_proposals();
        let Some(mirror) = self.mirror.as_ref().filter(|_| !self.differs) else { return Ok(()) };
        replay.obey(edits, if self.stance.alone { replay.step() } else { mirror.step })?;
        (self.bookmark, self.step) = (replay.study().bookmark(), replay.step());
        Ok(())
    }

    fn take_class(&mut self, class: Class) {
        let (held, asked) =
            (self.holds_pieces(), self.class.as_ref().and_then(|it| it.question.clone()));
        let question = class.question.clone();
        self.class = Some(class);
        if self.holds_pieces() != held {
            (self.stance.alone, self.stance.hand_up) = (self.stance.alone && held, false);
            self.updates.push(LessonUpdate::Pieces(!held));
        }
        if question != asked && question.as_ref().is_some_and(|it| it.answers.is_none()) {
            self.updates.push(LessonUpdate::Asked);
        }
        self.stance.answer.take_if(|it| question.is_none_or(|question| question.number != it.0));
    }

    /// The teacher's study, with whatever we have tried on our own.
    pub fn copy(&self, replay: &Replay) -> Result<Study, Reason> {
        let mut copy = self.mirror.as_ref().map_or(replay.study(), |it| &it.study).copy();
        let own = self.wrote.then(|| replay.study()).into_iter().chain(&self.notes);
        own.into_iter().try_for_each(|notes| copy.merge(notes))?;
        Ok(copy)
    }
}
