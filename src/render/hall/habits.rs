//! The rules last chosen for each game, from which the next table starts.

use crate::games::{Game, Rules};
use crate::table::{Options, Setup, Title};

/// A table for practice has one of these, which says nothing of the next table with friends.
const SEATS: &str = "seats";

/// The latest first, and one for each game.
#[derive(Default)]
pub struct Habits(Vec<Setup>);

impl Habits {
    pub fn remember(&mut self, mut setup: Setup) {
        let before = self.0.extract_if(.., |it| it.game == setup.game).next();
        if setup.resolve().is_ok_and(|(_, terms)| terms.seats == 1) {
            setup.options = before.as_ref().map_or(Options::QUIET, |it| it.options);
            setup.rules.retain(|key, _| key != SEATS);
            let rules = before.iter().flat_map(|it| it.rules.iter());
            rules.filter(|(key, _)| *key == SEATS).for_each(|(key, it)| setup.rules.set(key, it));
        }
        self.0.insert(0, setup);
    }

    /// For the `chosen` game if that `suits`, and else for the latest that does.
    pub fn next(&self, chosen: Option<&dyn Game>, suits: fn(&dyn Game) -> bool) -> Option<Setup> {
        let latest = || self.0.iter().find(|it| it.resolve().is_ok_and(|(game, _)| suits(game)));
        chosen.filter(|game| suits(*game)).map(|game| self.of(game)).or_else(|| latest().cloned())
    }

    /// The table at which one person can practise a real-time game.
    pub fn practice(&self, game: &dyn Game) -> Option<Setup> {
        let alone = |mut rules: Rules| {
            rules.set(SEATS, "1");
            game.terms(&rules).is_ok().then_some(rules)
        };
        let rules =
            game.live().and(alone(self.of(game).rules).or_else(|| alone(Rules::default())))?;
        Some(Setup::new(game, Title::default(), rules, Options::QUIET))
    }

    pub fn of(&self, game: &dyn Game) -> Setup {
        let options = self.0.first().map_or(Options::QUIET, |latest| latest.options);
        let usual = || Setup::new(game, Title::default(), Rules::default(), options);
        self.0.iter().find(|it| it.game == game.id()).cloned().unwrap_or_else(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    fn setup(game: &str, rules: &[&str]) -> Setup {
        let rules = Rules::parse(rules).unwrap();
        Setup::new(find(game).unwrap(), Title::default(), rules, Options::QUIET)
    }

    #[test]
    fn the_chosen_game_comes_with_its_own_last_rules() {
        let (mut habits, dasan) = (Habits::default(), setup("morris", &["variant=dasan"]));
        let open: fn(&dyn Game) -> bool = |game| game.layouts().is_none();
        habits.remember(dasan.clone());
        habits.remember(setup("junqi", &["sight=team"]));
        assert_eq!(habits.next(find("morris").ok(), |_| true), Some(dasan.clone()));
        assert_eq!(habits.next(find("xiangqi").ok(), open), Some(setup("xiangqi", &[])));
        assert_eq!(habits.next(find("junqi").ok(), open), Some(dasan));
        assert_eq!(habits.next(None, |_| true), Some(setup("junqi", &["sight=team"])));
    }

    #[test]
    fn practice_shares_every_rule_but_its_one_seat() {
        let (mut habits, blocks) = (Habits::default(), find("blocks").unwrap());
        habits.remember(setup("blocks", &["seats=4", "hold=on"]));
        assert_eq!(habits.practice(blocks), Some(setup("blocks", &["seats=1", "hold=on"])));
        habits.remember(setup("blocks", &["seats=1"]));
        assert_eq!(habits.next(None, |_| true), Some(setup("blocks", &["seats=4"])));
        assert_eq!(habits.practice(find("xiangqi").unwrap()), None);
    }
}
