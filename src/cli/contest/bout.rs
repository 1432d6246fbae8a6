//! One game of a match, with a referee and views but no table.

use std::time::{Duration, Instant};

use super::entrant::{Entrant, Kind};
use crate::client::History;
use crate::games::{Budget, Ending, Game, Live, Referee, Rules, Seat, View};
use crate::reason::{Cause, Reason};

/// A real-time round runs in virtual time, in the host's steps, for an hour at most.
const STEP_MS: usize = 50;
const ROUND_MS: u64 = 3_600_000;

pub struct Bout<'a> {
    pub game: &'static dyn Game,
    pub rules: &'a Rules,
    pub opening: &'a [String],
    /// Fixes the layouts or the pieces, and is the same for both games of a pair.
    pub deal: u64,
    pub seed: u64,
    /// The entrant in the even seats.
    pub first: usize,
    /// By entrant.
    pub move_ms: [u32; 2],
    pub stopped: &'a dyn Fn() -> bool,
    pub progress: &'a dyn Fn(usize),
}

pub struct Played {
    pub ending: Ending,
    pub start: String,
    pub moves: Vec<String>,
    /// What an entrant did to forfeit.
    pub fault: Option<Reason>,
}

impl Bout<'_> {
    pub fn entrant_at(&self, seat: Seat) -> usize {
        (usize::from(seat) + self.first) % 2
    }

    /// None if it was stopped.
    pub fn play(&self, entrants: &mut [Entrant; 2]) -> Result<Option<Played>, Reason> {
        let played = match self.game.live() {
            Some(live) => self.duel(live, entrants),
            None => self.take_turns(entrants),
        };
        if (self.stopped)() { Ok(None) } else { played }
    }

    fn take_turns(&self, entrants: &mut [Entrant; 2]) -> Result<Option<Played>, Reason> {
        let (game, rules) = (self.game, self.rules);
        let seats = 0..game.terms(rules)?.seats;
        let (mut referee, mut views) = self.set_up()?;
        let (start, opening) = (referee.position(), referee.opening());
        let mut lots = fastrand::Rng::with_seed(self.seed);
        let mind = |seat| entrants[self.entrant_at(seat)].thinker(game, rules, lots.u64(..));
        let mut thinkers: Vec<_> = seats.clone().map(mind).collect();
        for entrant in entrants.iter_mut() {
            if let Kind::Engine(engine) = &mut entrant.kind {
                engine.prepare(self.stopped)?;
            }
        }
        let mut moves = Vec::new();
        while !(self.stopped)() {
            if let Some(ending) = referee.ending() {
                return Ok(Some(Played { ending, start, moves, fault: None }));
            }
            let seat = referee.turn();
            let (entrant, view) =
                (&mut entrants[self.entrant_at(seat)], &*views[usize::from(seat)]);
            let given = self.opening.get(moves.len()).cloned().or_else(|| referee.forced());
            let (began, chooses) = (Instant::now(), given.is_none());
            let move_ms = self.move_ms[self.entrant_at(seat)];
            let time = Duration::from_millis(move_ms.into());
            let used = || match (self.stopped)() {
                true => f32::INFINITY,
                false => began.elapsed().div_duration_f32(time),
            };
            let text = match (given, &mut entrant.kind, &mut thinkers[usize::from(seat)]) {
                (Some(text), ..) => Ok(text),
                (_, Kind::Engine(engine), _) => {
                    let history = History { opening: &opening, moves: &moves, view };
                    engine.choose(history, move_ms, self.stopped)
                }
                (.., Some(thinker)) => thinker.choose(view, seat, Budget { used: &used }),
                (.., None) => Err(Reason::new("no_game")),
            };
            if chooses {
                entrant.took(began.elapsed());
            }
            match text.and_then(|text| referee.play(&text)) {
                Ok(ply) => {
                    views.iter_mut().try_for_each(|view| view.apply(&ply))?;
                    moves.push(ply.text);
                    (self.progress)(moves.len());
                }
                Err(why) if chooses => {
                    let winners = seats.filter(|other| other % 2 != seat % 2).collect();
                    let ending = match why.cause() {
                        Some(Cause::EngineCrashed) => Ending::win("engine_crashed", winners),
                        Some(Cause::EngineHung) => Ending::win("engine_hung", winners),
                        _ => Ending::win("illegal_move", winners),
                    };
                    entrant.illegal +=
                        u32::from(ending.reason == "illegal_move" && !(self.stopped)());
                    return Ok(Some(Played { ending, start, moves, fault: Some(why) }));
                }
                Err(why) => return Err(why),
            }
        }
        Ok(None)
    }

    /// The referee, and for each seat a view with only what that seat may know.
    fn set_up(&self) -> Result<(Box<dyn Referee>, Views), Reason> {
        let (game, rules, mut lots) = (self.game, self.rules, fastrand::Rng::with_seed(self.deal));
        let seats = 0..game.terms(rules)?.seats;
        let mut armies = Vec::new();
        let referee = match game.layouts() {
            Some(layouts) => {
                armies.extend(seats.clone().map(|_| layouts.random(lots.u64(..))));
                let texts: Vec<_> = armies.iter().map(String::as_str).collect();
                layouts.deal(rules, &texts, lots.u8(seats.clone()))?
            }
            None => game.referee(rules, None)?,
        };
        let view = |seat| {
            let mut view = game.view(rules, &referee.opening())?;
            for (owner, army) in (0..).zip(&armies) {
                if game.layouts().is_some_and(|layouts| layouts.sees(rules, Some(seat), owner)) {
                    view.learn(owner, army)?;
                }
            }
            Ok(view)
        };
        let views = seats.map(view).collect::<Result<_, Reason>>()?;
        Ok((referee, views))
    }

    fn duel(&self, live: &dyn Live, entrants: &[Entrant; 2]) -> Result<Option<Played>, Reason> {
        let start = live.opening(self.rules, &[Some(Default::default()); 2], self.deal)?;
        let mut arbiter = live.arbiter(&start, 0)?;
        let mut players = Vec::new();
        for seat in 0..2 {
            let mut player = live.follower(&start, Some(seat))?;
            player.receive(0, &arbiter.snapshot())?;
            if let Kind::Level(level) = entrants[self.entrant_at(seat)].kind {
                player.autoplay(level, self.seed ^ u64::from(seat));
            }
            players.push((seat, player));
        }
        let mut ending = Ending::draw("too_long");
        for now in (0..ROUND_MS).step_by(STEP_MS).take_while(|_| !(self.stopped)()) {
            for (seat, player) in &mut players {
                player.advance(now).iter().for_each(|bytes| arbiter.receive(*seat, bytes));
            }
            let batch = arbiter.step(now);
            if let Some(result) = arbiter.result() {
                ending = result.0;
                break;
            }
            for (seat, player) in &mut players {
                let snapshot = batch.strays.contains(seat).then(|| arbiter.snapshot());
                player.receive(now, snapshot.as_ref().unwrap_or(&batch.bytes))?;
            }
        }
        Ok(Some(Played { ending, start, moves: Vec::new(), fault: None }))
    }
}

type Views = Vec<Box<dyn View>>;
