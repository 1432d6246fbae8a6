//! The policy improves by playing itself (proximal policy optimisation), and is held near to what
//! people play. A critic who sees every rank says how each move turned out.

use std::array::from_fn;

use fastrand::Rng;

use super::learner::Learner;
use super::manners::Manners;
use super::samples::{Options, Sighting};
use super::table::{RealGame, Table, is_usual, opening_habits};
use super::{HELD_OUT, file, load, report_surprise, save, setting, sightings};
use crate::games::junqi::bot::by_rank::{MOBILE, VALUES, dot, times};
use crate::games::junqi::bot::network::{Input, Network};
use crate::games::junqi::bot::outlook::Outlook;
use crate::games::junqi::bot::situation::Situation;
use crate::games::junqi::{Act, Battle, Junqi, Kind};
use crate::games::{Layouts, Seat};

const CRITIC_INPUTS: usize = 74;
/// The games between two lessons, and their rules.
const GAMES: usize = 24;
const VARIANTS: [&str; 6] = [
    "sight=team",
    "sight=all",
    "players=2",
    "players=2 board=two-sided",
    "players=2 board=two-sided",
    "players=2 board=two-sided sight=all",
];
/// A win is 1, and the pieces left over count besides.
const DRAW: f32 = -0.25;
const PIECE_VALUES_A_WIN: f32 = 500.0;
/// How far a later turn of the team bears on a move's merit, and on the critic.
const FORESIGHT: [f32; 2] = [0.86, 0.93];
const DISCOUNT: f32 = 0.999;
/// Above 1, people's usual moves are liked more than in proportion.
const TASTE: f32 = 1.5;

struct Turn {
    side: Seat,
    options: Options,
    chosen: usize,
    /// The chance that it had, and the logarithms of those that people give the options.
    chance: f32,
    people: Vec<f32>,
    /// What bad manners each option shows.
    costs: Vec<f32>,
    /// For the critic, who corrects the guess.
    inputs: Box<[Input]>,
    guess: f32,
    value: f32,
    /// How much better than the value it turned out, by each [`FORESIGHT`].
    surplus: [f32; 2],
}

struct School {
    policy: Learner,
    beliefs: Learner,
    critic: Learner,
    people: Network,
    manners: Manners,
    turns: Vec<Turn>,
    seen: Vec<Sighting>,
    rng: Rng,
}

/// The true count of each rank by seat from `seat` on, and its team's lead in piece values.
fn forces(truth: &Battle, seat: Seat) -> ([[f32; 12]; 4], f32) {
    let (mut counts, seats) = ([[0.0; 12]; 4], truth.field().players().count());
    for (_, piece) in truth.field().pieces().filter(|it| it.0.kind() != Kind::Headquarters) {
        counts[usize::from((seats + piece.owner - seat) % seats)][piece.rank.unwrap() as usize] +=
            1.0;
    }
    let [a, b, c, d] = counts.map(|it| dot(&times(&it, &MOBILE), &VALUES));
    (counts, a - b + c - d)
}

impl School {
    fn choose(&mut self, table: &Table, seat: Seat, battle: &Battle) -> Option<Act> {
        let situation = Situation::new(battle, seat, &self.beliefs.mean);
        let (moves, outlook) = (situation.sound_moves(), Outlook::new(&situation));
        let mut all = Options::default();
        outlook.describe(&moves, &mut |inputs| all.push(inputs));
        let (mut options, mut kept) = (Options::default(), Vec::new());
        for ((inputs, chance), it) in all.iter().zip(all.chances(&self.policy.network)).zip(&moves)
        {
            if chance > 2e-3 {
                options.push(inputs);
                kept.push((it, chance));
            }
        }
        let sum: f32 = kept.iter().map(|it| it.1).sum();
        let mut lot = self.rng.f32() * sum;
        let drawn = kept.iter().position(|it| {
            lot -= it.1;
            lot < 0.0
        });
        let chosen = drawn.unwrap_or(0);
        let &(it, chance) = kept.get(chosen)?;

        let ((counts, lead), mut inputs) = (forces(&table.truth, seat), outlook.common.clone());
        counts.iter().for_each(|counts| inputs.numbers(&counts.map(|it| it / 2.0)[..11]));
        let guess = lead / PIECE_VALUES_A_WIN + (lead / 300.0).tanh();
        inputs.numbers(&[guess]);
        self.turns.push(Turn {
            side: seat % 2,
            people: options.chances(&self.people).iter().map(|it| TASTE * it.ln()).collect(),
            options,
            chosen,
            chance: chance / sum,
            value: guess + self.critic.network.score(inputs.given()),
            inputs: inputs.given().into(),
            guess,
            costs: kept.iter().map(|it| self.manners.cost(&situation, it.0)).collect(),
            surplus: [0.0; 2],
        });
        Some(it.act)
    }

    fn play(&mut self, mut table: Table) -> Table {
        let first = self.turns.len();
        while let Some((seat, battle)) = table.turn() {
            if self.rng.usize(..40) == 0 {
                Sighting::gather(&table, 0.5, &mut self.rng, &mut self.seen);
            }
            table.play(self.choose(&table, seat, battle).unwrap_or(Act::Pass));
        }
        let winners = table.referee.ending().unwrap().winners;
        for side in 0..2 {
            let lead = forces(&table.truth, side).1 / PIECE_VALUES_A_WIN;
            let mut next = match winners.contains(&side) {
                _ if winners.is_empty() => DRAW + lead / 2.0,
                won => lead + if won { 1.0 } else { -1.0 },
            };
            let mut surplus = [0.0; 2];
            for turn in self.turns[first..].iter_mut().rev().filter(|it| it.side == side) {
                let news = DISCOUNT * next - turn.value;
                surplus = from_fn(|n| news + FORESIGHT[n] * surplus[n]);
                (turn.surplus, next) = (surplus, turn.value);
            }
        }
        table
    }

    /// Returns how far the policy is from people's, in nats a move.
    fn learn(&mut self, rate: f32, leash: f32) -> f32 {
        let (mut turns, mut distance) = (std::mem::take(&mut self.turns), 0.0);
        for _ in 0..2 {
            self.rng.shuffle(&mut turns);
            for batch in turns.chunks(768) {
                for turn in batch {
                    let layers = self.critic.network.run(&turn.inputs);
                    let value = turn.guess + layers.outputs[0].to_array()[0];
                    self.critic.blame(
                        &turn.inputs,
                        &layers,
                        &[value - turn.value - turn.surplus[1]],
                    );
                    turn.options.teach(&mut self.policy, |it| distance += turn.slopes(it, leash));
                }
                self.critic.step(1.5 * rate, 0.05);
                self.policy.step(rate, 0.0);
            }
        }
        distance / (2 * turns.len()) as f32
    }
}

impl Turn {
    /// Turns the options' chances into slopes, and returns their distance from people's.
    fn slopes(&self, chances: &mut [f32], leash: f32) -> f32 {
        let (ratio, merit) = (chances[self.chosen] / self.chance, self.surplus[0]);
        let enough = if merit > 0.0 { ratio > 1.25 } else { ratio < 0.8 };
        let push = if enough { 0.0 } else { merit * ratio.min(2.0) };
        let gaps: Vec<_> =
            chances.iter().zip(&self.people).map(|(it, due)| it.ln() - due).collect();
        let distance: f32 = chances.iter().zip(&gaps).map(|(chance, gap)| chance * gap).sum();
        let cost: f32 = chances.iter().zip(&self.costs).map(|(chance, cost)| chance * cost).sum();
        for (n, chance) in chances.iter_mut().enumerate() {
            let known = leash * (gaps[n] - distance) + self.costs[n] - cost;
            // The factor makes the slopes about as steep as those of imitation.
            *chance = 4.0 * (push * (*chance - f32::from(n == self.chosen)) + *chance * known);
        }
        distance
    }
}

#[test]
#[ignore = "a tool: takes minutes, and goes on from what is in TRAIN_DIR"]
fn practise() {
    let (games, mut rng) =
        (RealGame::read().collect::<Vec<_>>(), Rng::with_seed(setting("TRAIN_SEED", 1)));
    let [real, held_out] = sightings(&games, &mut rng);
    let learnt = games.iter().enumerate().filter(|(n, _)| n % HELD_OUT != 0);
    let layouts: Vec<_> = learnt.flat_map(|(_, game)| &game.layouts).collect();
    let critic = match file("critic.bin").exists() {
        true => Learner::from(load("critic.bin")),
        false => Learner::random(CRITIC_INPUTS, &mut rng),
    };
    let [policy, beliefs] = ["policy.bin", "beliefs.bin"].map(load).map(Learner::from);
    let (people, turns, seen) = (load("people.bin"), Vec::new(), Vec::new());
    let mut school =
        School { policy, beliefs, critic, people, manners: Manners::default(), turns, seen, rng };
    let (lessons, rate) = (setting("TRAIN_LESSONS", 200), setting("TRAIN_RATE", 6e-4));
    let (leash, mut log) = (setting("TRAIN_LEASH", 0.012), [0.0; 6]);
    for lesson in 1..=lessons {
        let mut found = [0.0; 3];
        for rules in (0..GAMES).map(|n| VARIANTS.get(n).unwrap_or(&"")) {
            // People bring their own layouts, and computer players take random ones.
            let rng = &mut school.rng;
            let mut layout = || match rng.bool() {
                true => layouts[rng.usize(..layouts.len())].clone(),
                false => Junqi.random(rng.u64(..)),
            };
            let table = Table::new(rules, &[(); 4].map(|()| layout()), rng.u8(..2));
            let table = school.play(table);
            if is_usual(&table) {
                let share = 1.0 / (GAMES - VARIANTS.len()) as f32;
                let habits = opening_habits(&table.truth);
                found = from_fn(|n| found[n] + share * habits[n]);
                log[3] += share * table.truth.history().len() as f32;
                log[4] += share * f32::from(table.referee.ending().unwrap().winners.is_empty());
            }
        }
        school.manners.adjust(found);
        (0..3).for_each(|n| log[n] += found[n]);
        log[5] += school.learn(rate * (1.2 - lesson as f32 / lessons as f32), leash);
        // Beliefs are for computer players too, but for people above all.
        for batch in 0..school.seen.len() / 100 {
            let School { seen, rng, beliefs, .. } = &mut school;
            seen.iter().skip(batch).step_by(seen.len() / 100).for_each(|it| it.teach(beliefs));
            (0..150).for_each(|_| real[rng.usize(..real.len())].teach(beliefs));
            beliefs.step(3e-4, 0.03);
        }
        school.seen.clear();
        if lesson % 20 == 0 {
            let [a, b, c, plies, draws, distance] = std::mem::take(&mut log).map(|it| it / 20.0);
            println!(
                "{lesson}: habits {a:.2} {b:.2} {c:.2} at {:.3?}, {plies:.0} plies, {draws:.2} drawn, {distance:.2} nats from people",
                school.manners.prices
            );
            save("policy.bin", &school.policy);
            save("beliefs.bin", &school.beliefs);
            save("critic.bin", &school.critic);
        }
    }
    report_surprise(&held_out, &school.beliefs.mean);
}
