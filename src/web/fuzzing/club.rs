//! A tournament that the fuzzed phone has entered: its asks go to the organiser's rules, and what
//! comes of them to its page.

use crate::fuzzing::stage;
use crate::games::{Game, Rules};
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::table::{Id, Title};
use crate::tournament::{Change, Charter, Outcome, Plan, Player, Request, System, Tournament};
use crate::web::ask::TournamentAsk;
use crate::web::following::team;
use crate::web::screen::Part;
use crate::web::screen::tournament::{self as screen, Outlook};

const ORGANISER: u8 = 0;

pub struct Club {
    tournament: Tournament,
    phone: u8,
}

impl Club {
    pub fn open(game: &dyn Game, system: u8, phone: u8) -> Result<Self, Reason> {
        let system = System::ALL[usize::from(system) % System::ALL.len()];
        let plan = Plan::new(game, Title::default(), Rules::default(), system);
        let (organiser, organiser_name) = (stage::id(ORGANISER), stage::name());
        let charter =
            Charter { id: Id([7; 12]), organiser, organiser_name, referee: organiser, opened: 0 };
        let mut club = Self { tournament: Tournament::of([Change::Opened(charter, plan)])?, phone };
        for who in (0..7).filter(|&who| who != phone) {
            club.grant(who, Request::Enter(Player::named(stage::name())))?;
        }
        Ok(club)
    }

    fn grant(&mut self, who: u8, request: Request) -> Result<(), Reason> {
        let mut copy = self.tournament.clone();
        copy.grant(stage::id(who), request).map(|()| self.tournament = copy)
    }

    pub fn obey(&mut self, ask: TournamentAsk) -> Result<(), Reason> {
        let entry = |team| Request::Enter(Player { team, ..Player::named(stage::name()) });
        let request = match ask {
            TournamentAsk::Enter { team: text, .. } => entry(team(&text)?),
            TournamentAsk::Rejoin => entry(Default::default()),
            TournamentAsk::Own(change) => change.request(self.outlook().me)?,
            // These need a network.
            _ => return Err(Reason::new("tournament_unreachable")),
        };
        self.grant(self.phone, request)
    }

    /// The organiser enters a result, or else starts a round.
    pub fn go_on(&mut self, luck: u8) {
        let open = self.tournament.round().and_then(|round| round.open_boards().next());
        let outcomes = [Outcome::First, Outcome::Draw, Outcome::SecondByForfeit];
        let request = open.map_or(Request::Start, |board| Request::Result {
            round: self.tournament.rounds.len() as u8 - 1,
            board,
            outcome: Some(outcomes[usize::from(luck) % outcomes.len()]),
        });
        let _refused_at_the_end = self.grant(ORGANISER, request);
    }

    fn outlook(&self) -> Outlook<'_> {
        let (tournament, me) = (&self.tournament, self.tournament.player_of(stage::id(self.phone)));
        let (tournament, lang) = (Some(tournament), Lang::Zh);
        Outlook { tournament, me, linked: true, entering: false, seated: false, lang }
    }

    pub fn page(&self) -> [Part; 4] {
        screen::page(self.tournament.charter.id, self.outlook())
    }
}
