//! What an organiser is asked and handed, and what a follower is told.

use super::script::{encoded, steps};
use crate::games::{self, Rules};
use crate::i18n::Lang;
use crate::table::{Id, Proof, Title};
use crate::tournament::{
    Change, Charter, Outcome, Plan, Player, Request, System, Tournament, read_names,
};

/// Any other tag is an asker's number, before a request. The organiser's is 0.
const CHANGE: u8 = 0xFF;
const PROOF: u8 = 0xFE;
const NAMES: u8 = 0xFD;
/// Pairing a full field takes too long to try it after every mutation.
const MOST_STEPS: usize = 100;

pub fn run(input: &[u8]) -> usize {
    let mut steps = steps(input).take(MOST_STEPS);
    let first = steps.next().and_then(|(_, body)| postcard::from_bytes(body).ok());
    let Ok(mut tournament) = Tournament::of(first) else { return 0 };
    for (tag, body) in steps {
        let request = match tag {
            CHANGE => {
                let _or_refused = postcard::from_bytes(body).map(|it| tournament.apply(it));
                None
            }
            PROOF => {
                assert!(!postcard::from_bytes(body).is_ok_and(|proof: Proof| proof.holds()));
                None
            }
            NAMES => read_names(&String::from_utf8_lossy(body)).ok().map(Request::Add),
            _ => postcard::from_bytes(body).ok(),
        };
        let (mut draft, asker) = (tournament.clone(), if tag == NAMES { 0 } else { tag });
        if request.is_some_and(|request| draft.grant(Id([asker; 32]), request).is_ok()) {
            tournament = draft;
        }
    }
    let follower = Tournament::of(tournament.changes.clone()).unwrap();
    assert_eq!(follower.to_csv(Lang::Zh), tournament.to_csv(Lang::Zh));
    tournament.to_page(Lang::En);
    drop(tournament.to_pgn(Lang::Zh, &|_| None));
    tournament.poster();
    tournament.changes.len()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |(game, system)| {
        let (id, organiser, referee) = (Id([1; 12]), Id([0; 32]), Id([9; 32]));
        let charter =
            Charter { id, organiser, organiser_name: Default::default(), referee, opened: 1 };
        let plan =
            Plan::new(games::find(game).unwrap(), Title::default(), Rules::default(), system);
        let mut seed = encoded(CHANGE, &Change::Opened(charter, plan));
        seed.extend(super::script::step(NAMES, "姓名,班级\n甲,一班\n乙,二班\n丙,一班".as_bytes()));
        for asker in 1..6 {
            seed.extend(encoded(asker, &Request::Enter(Player::named(format!("p{asker}").into()))));
        }
        seed.extend(encoded(1, &Request::Partner(3, 5)));
        for round in 0..2 {
            seed.extend(encoded(0, &Request::Start));
            seed.extend(encoded(0, &Request::Swap(0, 4)));
            seed.extend(encoded(CHANGE, &Change::TableOpened(0, id)));
            for board in 0..4 {
                let outcome = Some(Outcome::First);
                seed.extend(encoded(0, &Request::Result { round, board, outcome }));
            }
            seed.extend(encoded(2, &Request::Withdraw(4)));
        }
        seed
    };
    let systems = System::ALL.map(|system| ("xiangqi", system));
    systems.into_iter().chain([("junqi", System::Swiss)]).map(seed).collect()
}
