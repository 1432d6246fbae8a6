//! Choosing a move: a first impression, the ways to the flags, then the fights that would follow.

use fastrand::Rng;

use super::map::{MAP, spot};
use super::pull::{Campaign, felt};
use super::situation::{Move, Situation};
use super::skirmish::Skirmish;
use super::style::Style;
use crate::games::Budget;
use crate::games::junqi::field::QUIET_MOVES;
use crate::games::junqi::{Act, Kind, Outcome};

/// No new work starts after this share of the time, which leaves room for a busy computer.
const LAST_CALL: f32 = 0.6;
/// The seat's latest moves, which it avoids taking back.
const MEMORY: usize = 12;

/// What any fight is worth for what it reveals. All these weights are in piece values.
const ZEAL: f32 = 2.0;
/// What it is worth besides on the eve of a draw.
const URGENCY: f32 = 40.0;
/// The price on an intruder who stands next to our flag.
const BOUNTY: f32 = 100.0;
/// The share of a prey's value that goes to closing in on it.
const STALKING: f32 = 0.2;
/// What standing in a camp is worth.
const SHELTER: f32 = 1.0;
/// The cost of going back to a spot just left.
const DITHERING: f32 = 5.0;
/// The weight of our pull towards their flags.
const PUSH: f32 = 15.0;
/// The weight of their pull towards ours.
const GUARD: f32 = 50.0;

struct Candidate {
    it: Move,
    /// All but the fights that follow.
    judged: f32,
    /// The sum of those fights over the worlds so far.
    aftermath: f32,
}

struct Search<'a> {
    situation: &'a Situation<'a>,
    budget: Budget<'a>,
    candidates: Vec<Candidate>,
    worlds: usize,
    /// From 0 after a fight towards 1 at the draw, if a draw would be a pity.
    impatience: f32,
}

pub fn choose(situation: &Situation, style: Style, budget: Budget, rng: &mut Rng) -> Option<Act> {
    let mut moves = situation.moves();
    rng.shuffle(&mut moves);
    // A few moves are never overlooked, so that there is always a choice.
    moves.truncate(((moves.len() as f32 * style.attention).ceil() as usize).max(6));
    let candidate = |it: Move| {
        let error = it.target.map_or(0.0, |_| style.rashness * (2.0 * rng.f32() - 1.0));
        Candidate { it, judged: situation.gain(&it) + error, aftermath: 0.0 }
    };
    let candidates = moves.into_iter().map(candidate).collect();
    let quiet = 1.0 - f32::from(situation.battle.field().moves_to_draw()) / f32::from(QUIET_MOVES);
    let impatience = quiet * ((situation.share() - 0.3) * 5.0).clamp(0.0, 1.5);
    let mut search = Search { situation, budget, candidates, worlds: 0, impatience };
    search.run(style, rng);
    search.keep_best(1);
    search.candidates.first().map(|best| best.it.act)
}

impl Search<'_> {
    /// Each stage counts for all candidates or for none, so the time may run out anywhere.
    fn run(&mut self, style: Style, rng: &mut Rng) -> Option<()> {
        self.in_time()?;
        let siege = Campaign::siege(self.situation);
        self.glance(&siege);
        self.in_time()?;
        let skirmish = Skirmish::new(self.situation);
        self.sample(&skirmish, style.worlds.min(4), rng)?;
        if style.watches_flags {
            self.weigh_flags(&siege)?;
        }
        // Ever more worlds go to ever fewer moves.
        while self.worlds < style.worlds && self.candidates.len() > 1 {
            self.sample(&skirmish, style.worlds.min(2 * self.worlds), rng)?;
            self.keep_best((self.candidates.len() / 2).max(5));
        }
        Some(())
    }

    fn in_time(&self) -> Option<()> {
        ((self.budget.used)() < LAST_CALL).then_some(())
    }

    fn keep_best(&mut self, count: usize) {
        let worlds = self.worlds.max(1) as f32;
        let score = |it: &Candidate| it.judged + it.aftermath / worlds;
        self.candidates.sort_by(|one, other| score(other).total_cmp(&score(one)));
        self.candidates.truncate(count);
    }

    /// Favours moves towards prey, intruders above all, and those that get the game on.
    fn glance(&mut self, siege: &Campaign) {
        let (situation, impatience) = (self.situation, self.impatience);
        let danger = siege.pull(&situation.board);
        let zeal = ZEAL + URGENCY * impatience.powi(2);
        let bounty = |at, piece| zeal + BOUNTY * felt(situation, &danger, at, piece);
        let prey = Campaign::hunt(situation, bounty).pull(&situation.board);
        let own =
            situation.battle.history().iter().rev().filter(|step| step.seat == situation.seat);
        let recent: Vec<_> = own.take(MEMORY).collect();
        for Candidate { it, judged, .. } in &mut self.candidates {
            if it.target.is_some() {
                *judged += zeal;
                continue;
            }
            let nearer = prey[it.to][it.rank as usize] - prey[it.from][it.rank as usize];
            let camp = |at: usize| f32::from(MAP.kinds[at] == Kind::Camp);
            let returns = recent.iter().filter(|step| {
                step.mover.is_some_and(|mover| situation.roster.number(mover) == it.piece)
                    && step.path.first().is_some_and(|&left| spot(left) == it.to)
            });
            *judged += STALKING * (1.0 + 2.0 * impatience) * nearer
                + SHELTER * (camp(it.to) - camp(it.from))
                - DITHERING * returns.count().pow(2) as f32;
        }
    }

    /// Adds how near each move leaves both teams to the other's flags.
    fn weigh_flags(&mut self, siege: &Campaign) -> Option<()> {
        let (situation, attack) = (self.situation, Campaign::attack(self.situation));
        let push = PUSH * (1.0 + 2.0 * self.impatience);
        let pull = attack.pull(&situation.board);
        let now = attack.pressure(situation, &situation.board);
        let weigh = |it: &Move| {
            self.in_time()?;
            let after = |survivor| {
                let mut board = situation.board;
                board.set(it.from, None);
                board.set(it.to, survivor);
                // A step does little to the attack but move one piece, which is quicker to weigh.
                let advance = match it.target {
                    None => pull[it.to][it.rank as usize] - pull[it.from][it.rank as usize],
                    Some(_) => attack.pressure(situation, &board) - now,
                };
                push * advance - GUARD * siege.pressure(situation, &board)
            };
            let Some(target) = it.target else { return Some(after(Some(it.piece))) };
            let ends =
                [(Outcome::Win, Some(it.piece)), (Outcome::Lose, it.target), (Outcome::Both, None)];
            let ends =
                ends.map(|(end, left)| (situation.chance(it.rank as usize, target, end), left));
            Some(ends.iter().filter(|end| end.0 > 0.0).map(|end| end.0 * after(end.1)).sum())
        };
        let values: Vec<_> =
            self.candidates.iter().map(|it| weigh(&it.it)).collect::<Option<_>>()?;
        self.candidates.iter_mut().zip(values).for_each(|(it, value)| it.judged += value);
        Some(())
    }

    /// Tries every candidate in the same new worlds, until there have been `worlds` in all.
    fn sample(&mut self, skirmish: &Skirmish, worlds: usize, rng: &mut Rng) -> Option<()> {
        while self.worlds < worlds {
            self.in_time()?;
            let world = skirmish.imagine(rng);
            for candidate in &mut self.candidates {
                candidate.aftermath += skirmish.aftermath(&candidate.it, &world);
            }
            self.worlds += 1;
        }
        Some(())
    }
}
