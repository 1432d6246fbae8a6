//! The simulated programs' results, and what must hold of them.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::computer::{Door, id, who};
use super::world::{STEP, World};
use crate::games::clock::Total;
use crate::games::{Clock, PlyKind, Seat};
use crate::table::*;

/// What a mover's own clock may be ahead of the truth: its tolerance, and a step at either end.
const CLOCK_SLACK: u64 = 1000;
const A_WHILE: u64 = 3000;

/// What a program keeps of its results on the disk.
#[derive(Default)]
pub struct Shelf {
    pub cases: BTreeMap<GameId, Case>,
    records: BTreeMap<GameId, Vec<Finding>>,
}

impl Shelf {
    pub fn deliver(&self, results: &mut Results, now: Instant, wall: u64, mail: Mail) {
        let settled =
            |id| !results.knows(id) && self.held(id).is_some_and(|it| it.confirmation.confirmed);
        if !matches!(&mail, Mail::Report(report) if settled(report.start.id)) {
            results.handle(now, wall, mail);
        }
    }

    /// The record that counts, as the ledger picks it.
    fn held(&self, game: GameId) -> Option<&Finding> {
        let doubt = |it: &&Finding| (!it.confirmation.confirmed, it.confirmation.superseded);
        self.records.get(&game)?.iter().min_by_key(doubt)
    }
}

/// What really happened, which no program knows.
#[derive(Default)]
pub struct Truth {
    /// For how long each turn stood on its mover's screen, by game, seat and plies.
    thought: BTreeMap<(GameId, Seat, u32), u64>,
    /// Who has been closed, asleep or offline for some seconds since they last followed a move.
    at_fault: [bool; 6],
    /// Whether each is so now, and for how many milliseconds that has been the case.
    down: [(bool, u64); 6],
    /// Whether each claimed seat's player was so when the claim was first made.
    claims: BTreeMap<(GameId, Seat), bool>,
    /// Those who gave a game up while they took themselves to be in it.
    pub resigned: Vec<(GameId, Seat)>,
    /// Those who have been shown the claim that put them out.
    pub told_out: Vec<(GameId, Seat)>,
    confirmed: BTreeMap<GameId, Course>,
    /// Confirmed results: by a claim, on time, and otherwise. And claims that were not.
    pub census: [u64; 4],
}

impl Truth {
    /// Just after a sleep it may be an old move.
    pub fn note_move_seen(&mut self, who: usize) {
        self.at_fault[who] &= !matches!(self.down[who], (false, A_WHILE..));
    }

    pub fn note_claim(&mut self, game: &Match, seat: Seat) {
        if let Some((stamp, player)) = game.stamp.zip(game.player(seat)).filter(|_| !game.copied) {
            *self.claims.entry((stamp.id, seat)).or_default() |= self.at_fault[who(player.id)];
        }
    }
}

impl World {
    /// Notes one step of what this person sees, and of whether they are there at all.
    pub fn watch(&mut self, who: usize) {
        let peer = &mut self.peers[who];
        let (down, (was, time)) =
            (!peer.is_awake() || peer.computer.offline || peer.gone, self.truth.down[who]);
        self.truth.down[who] = (down, if down == was { time + STEP } else { 0 });
        self.truth.at_fault[who] |= down && was && time >= A_WHILE;
        if peer.is_awake() && peer.turn(&self.layouts).is_some() {
            let node = peer.node.as_ref().unwrap();
            let (state, game) = node.state().and_then(|it| Some((it, it.running()?))).unwrap();
            let moved = node.guest.unanswered().any(|it| matches!(it.action, Action::Move(_)));
            if let Some((stamp, seat)) = game.stamp.zip(game.seat_of(id(who))).filter(|_| !moved) {
                let turn = TurnId::after(state.game, 0, &game.plies).plies;
                *self.truth.thought.entry((stamp.id, seat, turn)).or_default() += STEP;
            }
        }
    }

    /// Whether two programs see each other in the hall.
    pub fn meets(&self, a: usize, b: usize) -> bool {
        let is_on = |who: usize| {
            self.peers[who].results.is_some() && self.peers[who].computer.asleep.is_none()
        };
        let open = [a, b].iter().any(|&it| self.peers[it].computer.door == Door::Open);
        a != b && is_on(a) && is_on(b) && open && self.flows(a, b) && self.flows(b, a)
    }

    /// One turn of a program's results. Its disk may be slow, so that a crash falls between two writes.
    pub fn run_results(&mut self, who: usize) -> Result<(), String> {
        let (now, wall) = (self.time(who), self.wall());
        let mut mail = Vec::new();
        for other in 0..self.peers.len() {
            let meets = self.meets(who, other);
            if !std::mem::replace(&mut self.met[who][other], meets) && meets {
                mail.push(Mail::Met(id(other)));
            }
        }
        let notes = self.notes.extract_if(.., |(due, _, to, _)| *due <= self.now && *to == who);
        mail.extend(notes.map(|(_, from, _, note)| Mail::Note { from: id(from), note }));
        let peer = &mut self.peers[who];
        let Some(results) = peer.results.as_mut().filter(|_| peer.computer.asleep.is_none()) else {
            return Ok(());
        };
        let own: Vec<_> =
            peer.node.iter_mut().flat_map(|node| std::iter::from_fn(|| node.poll_mail())).collect();
        own.into_iter().chain(mail).for_each(|mail| peer.shelf.deliver(results, now, wall, mail));
        results.handle_timeout(now);
        while let Some(work) = self.peers[who].results.as_mut().and_then(Results::poll_work) {
            let writes = matches!(work, Work::Keep(_));
            self.carry_out(who, work)?;
            if writes && self.lots.u64(..=self.delay) > 1 {
                break;
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, from: usize, work: Work) -> Result<(), String> {
        let (now, peer) = (self.time(from), &mut self.peers[from]);
        match work {
            Work::Keep(case) => drop(peer.shelf.cases.insert(case.id(), *case)),
            Work::Forget(game) => drop(peer.shelf.cases.remove(&game)),
            Work::Send { mut to, aloud, note } => {
                peer.node.iter_mut().for_each(|node| node.send_note(&mut to, aloud, &note));
                for to in to.into_iter().map(who) {
                    if self.meets(from, to) && self.lots.f32() >= self.loss {
                        let due =
                            self.now + Duration::from_millis(STEP * self.lots.u64(..=self.delay));
                        self.notes.push((due, from, to, note.clone()));
                    }
                }
            }
            Work::Record(finding) | Work::Mend(finding) => {
                let records = peer.shelf.records.entry(finding.start.id).or_default();
                records.retain(|it| !is_same(&it.course, &finding.course));
                records.push((*finding).clone());
                if let Some(node) = peer.node.as_mut().filter(|_| !finding.confirmation.superseded)
                {
                    node.handle_finding(now, &finding);
                }
                if finding.confirmation.confirmed {
                    return self.check_confirmed(&finding);
                }
            }
        }
        Ok(())
    }

    fn check_confirmed(&mut self, Finding { start, course, .. }: &Finding) -> Result<(), String> {
        let truth = &mut self.truth;
        if let Some(first) = truth.confirmed.insert(start.id, course.clone()) {
            let twice = || format!("two results: {:?} and {:?}", first.ending, course.ending);
            return is_same(&first, course).then_some(()).ok_or_else(twice);
        }
        let ((game, terms), ending) =
            (start.setup.resolve().unwrap(), course.ending.as_ref().unwrap());
        let on_time = ending.reason.starts_with("timeout");
        truth.census[if course.claimed.is_empty() { 2 - usize::from(on_time) } else { 0 }] += 1;
        for seat in
            (0..terms.seats).filter(|seat| course.is_plain() && !ending.winners.contains(seat))
        {
            let own_fault = truth.claims.get(&(start.id, seat)) == Some(&true)
                || truth.resigned.contains(&(start.id, seat));
            if course.claimed.contains(&seat) && !own_fault {
                return Err(format!("unfair: seat {seat} was up and waiting, and lost by absence"));
            }
            let thought = |turns: std::ops::RangeInclusive<u32>| -> u64 {
                truth
                    .thought
                    .range((start.id, seat, *turns.start())..=(start.id, seat, *turns.end()))
                    .map(|it| it.1)
                    .sum()
            };
            let timeouts = (0..)
                .zip(&course.plies)
                .filter(|(_, it)| it.seat == seat && game.kind_of(it) == PlyKind::Timeout);
            let short = match terms.clock {
                Clock::Total(Total { start_ms, limit_ms, countdown_ms, .. }) => {
                    let last = course.plies.len() as u32;
                    let this_move = thought(last..=last) + CLOCK_SLACK;
                    let in_all = thought(0..=u32::MAX) + CLOCK_SLACK + STEP * u64::from(last);
                    let countdown = u64::from(countdown_ms.unwrap_or(0));
                    let spent = in_all >= u64::from(start_ms) + countdown && this_move >= countdown;
                    on_time && !spent && limit_ms.is_none_or(|limit| this_move < limit.into())
                }
                Clock::PerMove { ms } => {
                    let mut turns =
                        timeouts.map(|(n, _)| TurnId::after(game, 0, &course.plies[..n]).plies);
                    turns.any(|turn| thought(turn..=turn) + CLOCK_SLACK < ms.into())
                }
                Clock::Off => false,
            };
            if short {
                return Err(format!("unfair: seat {seat} lost by time that it did not use"));
            }
        }
        Ok(())
    }

    /// The first game of which two of its players, who both know of it, hold different results.
    pub fn disagreement(&self) -> Option<String> {
        let keeps = |who: &usize| self.peers[*who].results.is_some() && !self.peers[*who].wiped;
        for a in (0..self.peers.len()).filter(keeps) {
            for (&game, records) in &self.peers[a].shelf.records {
                let (start, ours) = (&records[0].start, self.peers[a].shelf.held(game)?);
                let players = start.players.iter().map(|player| who(player.id));
                for b in players.filter(keeps).filter(|_| start.seat_of(id(a)).is_some()) {
                    let peer = &self.peers[b];
                    let knows = peer.results.as_ref().is_some_and(|it| it.knows(game));
                    // A copy's result is not taken in by those who are still playing the original.
                    let running = peer.node.as_ref().and_then(|it| it.state()?.running()?.stamp);
                    let plays_on = running.is_some_and(|it| it.id == game) && peer.linked;
                    let agrees = peer.shelf.held(game).map_or(!knows, |theirs| {
                        is_same(&ours.course, &theirs.course)
                            && ours.confirmation.confirmed == theirs.confirmation.confirmed
                    });
                    let still = |who: usize| {
                        self.peers[who]
                            .node
                            .as_ref()
                            .and_then(|it| it.state()?.running()?.stamp)
                            .is_some_and(|it| it.id == game)
                    };
                    if !agrees && !plays_on && !still(a) {
                        let told = |it: &Finding| {
                            format!(
                                "{:?}",
                                (
                                    it.course.plies.len(),
                                    it.course.copied,
                                    &it.course.ending,
                                    it.confirmation.signing()
                                )
                            )
                        };
                        return Some(format!(
                            "disagreement: {a} holds {}, and {b} {:?}",
                            told(ours),
                            peer.shelf.held(game).map(told)
                        ));
                    }
                }
            }
        }
        None
    }

    pub fn count_refused_claims(&mut self) {
        let Truth { claims, confirmed, census, .. } = &mut self.truth;
        census[3] = claims.keys().filter(|(game, _)| !confirmed.contains_key(game)).count() as u64;
    }
}

fn is_same(a: &Course, b: &Course) -> bool {
    (&a.plies, &a.ending, &a.claimed, a.copied) == (&b.plies, &b.ending, &b.claimed, b.copied)
}
