//! What a room is shown when, and which page of it. No clock here.

use std::time::{Duration, Instant};

use crate::bell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    Entrants,
    Pairings,
    Boards,
    Standings,
    Podium,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Entering,
    /// `pairing` differs for each round, and after each correction. The round has boards on
    /// `screens`, or `real` ones, or both.
    Playing {
        pairing: usize,
        screens: bool,
        real: bool,
    },
    Between,
    Over,
}

impl Act {
    /// The hall's own tables have nothing but boards.
    pub const HALL: Self = Self::Playing { pairing: 0, screens: true, real: false };

    /// Those that have something to show.
    pub fn slides(self) -> &'static [Slide] {
        use Slide::*;
        match self {
            Self::Entering => &[],
            Self::Playing { screens: true, .. } => &[Boards, Pairings, Standings, Entrants],
            Self::Playing { .. } | Self::Between => &[Pairings, Standings, Entrants],
            Self::Over => &[Podium, Standings, Pairings],
        }
    }

    fn first(self) -> Slide {
        match self {
            Self::Entering => Slide::Entrants,
            Self::Playing { .. } => Slide::Pairings,
            Self::Between => Slide::Standings,
            Self::Over => Slide::Podium,
        }
    }

    fn after(self, slide: Slide) -> Slide {
        match (self, slide) {
            (Self::Playing { real: true, .. }, Slide::Boards) => Slide::Pairings,
            (Self::Playing { screens: true, .. }, _) => Slide::Boards,
            (Self::Over, Slide::Podium) => Slide::Standings,
            _ => self.first(),
        }
    }
}

impl Slide {
    /// Its translation is `projector-CODE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Entrants => "entrants",
            Self::Pairings => "pairings",
            Self::Boards => "boards",
            Self::Standings => "standings",
            Self::Podium => "podium",
        }
    }

    fn page_time(self) -> Duration {
        Duration::from_secs(match self {
            Self::Boards => 30,
            Self::Podium => 20,
            _ => 10,
        })
    }
}

pub struct Programme {
    pub act: Option<Act>,
    due: Slide,
    /// By someone at the screen. It stays until the tournament moves on.
    pub chosen: Option<Slide>,
    page: usize,
    /// Whoever lays a slide out says how many it takes.
    pub pages: usize,
    turned: Instant,
}

impl Programme {
    pub fn new(now: Instant) -> Self {
        Self { act: None, due: Slide::Boards, chosen: None, page: 0, pages: 1, turned: now }
    }

    pub fn slide(&self) -> Slide {
        self.chosen.unwrap_or(self.due)
    }

    /// From 0.
    pub fn page(&self) -> usize {
        self.page % self.pages.max(1)
    }

    /// A page that is `held` stays. Returns whether a slide has come to its first page.
    pub fn run(&mut self, now: Instant, act: Act, held: bool) -> bool {
        let before = self.act.replace(act);
        if before != Some(act) {
            // In the middle of a round everyone has found their seat.
            let late = before.is_none() && matches!(act, Act::Playing { .. });
            self.due = if late { act.after(Slide::Pairings) } else { act.first() };
            self.choose(now, None);
            return true;
        }
        if held || !bell::is_due(now, self.turned + self.slide().page_time()) {
            return false;
        }
        self.turn(now, true);
        if self.page == 0 && self.chosen.is_none() {
            self.due = act.after(self.due);
        }
        self.page == 0
    }

    pub fn choose(&mut self, now: Instant, slide: Option<Slide>) {
        (self.chosen, self.page, self.turned) = (slide, 0, now);
    }

    pub fn turn(&mut self, now: Instant, forwards: bool) {
        let pages = self.pages.max(1);
        let step = if forwards { 1 } else { pages - 1 };
        (self.page, self.turned) = ((self.page() + step) % pages, now);
    }
}

#[cfg(test)]
mod tests {
    use super::Slide::*;
    use super::*;

    /// Each slide and page in turn, while every act lasts for its seconds. All have two pages.
    fn shown(acts: &[(Act, u64)]) -> Vec<(Slide, usize)> {
        let mut now = Instant::now();
        let (mut programme, mut shown) = (Programme::new(now), Vec::new());
        programme.pages = 2;
        for act in acts.iter().flat_map(|&(act, seconds)| (0..seconds).map(move |_| act)) {
            now += Duration::from_secs(1);
            programme.run(now, act, false);
            shown.push((programme.slide(), programme.page()));
        }
        shown.dedup();
        shown
    }

    fn slides(acts: &[(Act, u64)]) -> Vec<Slide> {
        shown(acts).into_iter().filter(|it| it.1 == 0).map(|it| it.0).collect()
    }

    #[test]
    fn it_follows_a_tournament_unattended() {
        let round = |pairing| Act::Playing { pairing, screens: true, real: false };
        let acts = [
            (Act::Entering, 5),
            (round(1), 60),
            (Act::Between, 15),
            (round(2), 25),
            (Act::Over, 65),
        ];
        let expected =
            [Entrants, Pairings, Boards, Standings, Pairings, Boards, Podium, Standings, Podium];
        assert_eq!(slides(&acts), expected);
        let pages = [(Entrants, 0), (Pairings, 0), (Pairings, 1), (Boards, 0), (Boards, 1)];
        assert_eq!(shown(&acts)[..5], pages);
        assert_eq!(slides(&[(round(1), 5), (round(2), 5)]), [Boards, Pairings]);
    }

    #[test]
    fn real_boards_bring_the_pairings_back() {
        let round = |screens| Act::Playing { pairing: 1, screens, real: true };
        assert_eq!(slides(&[(round(true), 100)]), [Boards, Pairings, Boards]);
        assert!(slides(&[(round(false), 100)]).iter().all(|&slide| slide == Pairings));
    }
}
