//! How well the computer plays. Seeded and in virtual time, so the results never vary.

mod classic;
mod duels;
mod modern;

use crate::games::blocks::bot::Bot;
use crate::games::blocks::tests::*;

/// A computer player alone with its field.
struct Solo {
    opening: Opening,
    round: Round,
    field: Field,
    bot: Bot,
    deeds: Vec<Deed>,
}

impl Solo {
    /// `seeds` are the pieces' and the player's own.
    fn new(rules: &[&str], level: Level, seeds: (u64, u64)) -> Self {
        let opening = opening(rules, &[0], seeds.0);
        let (round, field) = (Round::new(&opening), Field::new(&opening, 0));
        Self { opening, round, field, bot: Bot::new(level, seeds.1), deeds: Vec::new() }
    }

    fn tick(&mut self) {
        self.field.step(&self.opening, &mut self.deeds);
        if let Some(input) = self.bot.act(&self.field, &self.round, &self.opening) {
            self.field.input(input, &self.opening, &mut self.deeds);
        }
    }

    /// Plays until so many pieces have locked in all, or the field is out.
    fn play(&mut self, pieces: u32) -> &mut Self {
        while !self.field.out && self.field.counts.pieces < pieces {
            self.tick();
        }
        self
    }
}

/// In so many rounds, any two of six players of one level differ after one of the first three bags.
fn fields_differ(rounds: u64) {
    let styles = [("style=modern", 1..=5), ("style=classic", 5..=5)];
    for (style, skill) in styles.into_iter().flat_map(|it| it.1.map(move |skill| (it.0, skill))) {
        for seed in 0..rounds {
            let grids = [0, 1, 2, 3, 4, 5].map(|own| {
                let mut solo = Solo::new(&[style], Level::Skill(skill), (seed, 6 * seed + own));
                [7, 14, 21].map(|pieces| solo.play(pieces).field.grid.clone())
            });
            let twins = (0..6).any(|n| grids[..n].contains(&grids[n]));
            assert!(!twins, "{style}, level {skill}, seed {seed}");
        }
    }
}

#[test]
fn six_of_one_level_play_different_fields() {
    fields_differ(1);
}

#[test]
#[ignore = "takes seconds"]
fn six_of_one_level_play_different_fields_at_length() {
    fields_differ(25);
}
