//! A follower folds changes from a stranger, and an organiser takes requests from anyone.

use fastrand::Rng;

use super::*;
use crate::games::CATALOGUE;

/// Mostly one that exists.
fn number(rng: &mut Rng) -> u16 {
    if rng.u8(..40) == 0 { u16::MAX } else { rng.u16(..8).min(rng.u16(..12)) }
}

fn status(rng: &mut Rng) -> Status {
    [Status::Waiting, Status::Skipping, Status::Withdrawn, Status::In][rng.usize(..8).min(3)]
}

fn player(rng: &mut Rng) -> Player {
    let mut text =
        || ["", "A", "a", "=1", "<b>", "张三", "\"", "B", "C"][rng.usize(..9)].to_owned();
    let (name, team) = (text().into(), text().into());
    let (key, rating) = (rng.bool().then(|| key(rng.u8(..8))), rng.bool().then(|| rng.u16(..)));
    Player { team, key, rating, status: status(rng), ..Player::named(name) }
}

fn outcome(rng: &mut Rng) -> Option<Outcome> {
    let rare = [None, Some(Outcome::NeitherCame), Some(Outcome::FirstByForfeit)];
    rare.get(rng.usize(..8)).copied().unwrap_or(Some(random_result(rng)))
}

fn plan(rng: &mut Rng, old: &Plan) -> Plan {
    Plan {
        system: if rng.u8(..4) == 0 { System::ALL[rng.usize(..3)] } else { old.system },
        rounds: rng.bool().then(|| number(rng) as u8),
        twice: rng.u8(..4) == 0,
        tie_breaks: (0..rng.u8(..4)).map(|_| TieBreak::ALL[rng.usize(..6)]).collect(),
        bye_points: rng.u8(..4),
        team_size: rng.u8(..5),
        vetted: rng.u8(..4) == 0,
        ..old.clone()
    }
}

fn change(rng: &mut Rng, tournament: &Tournament) -> Change {
    let (a, b, table) = (number(rng), number(rng), Id([rng.u8(..); 12]));
    match rng.u8(..18) {
        0 => Change::Opened(charter(), tournament.plan.clone()),
        1 => Change::Replanned(plan(rng, &tournament.plan)),
        2..5 => Change::Entered(player(rng)),
        5 => Change::Described(a, player(rng)),
        6 => Change::Status(a, status(rng)),
        7 => Change::Partnered(a, b),
        8 => Change::Seeded,
        9 | 10 => Change::Paired {
            boards: (0..rng.u8(..3)).map(|_| [number(rng), number(rng)]).collect(),
            byes: (0..rng.u8(..3)).map(|_| number(rng)).collect(),
            concessions: vec![Concession::Rematch; rng.usize(..3)],
        },
        11 => Change::Swapped(a, b),
        12 => Change::PairedUp([a, b]),
        13 => Change::TableOpened(a, table),
        14 => Change::Paused(rng.bool()),
        _ => {
            let table = rng.bool().then_some(table);
            Change::Decided { round: a as u8, board: b / 2, outcome: outcome(rng), table }
        }
    }
}

fn request(rng: &mut Rng, tournament: &Tournament) -> Request {
    let (a, b) = (number(rng), number(rng));
    match rng.u8(..24) {
        0 | 1 => Request::Enter(player(rng)),
        2 => Request::Withdraw(a),
        3 => Request::Skip(a, rng.bool()),
        4 => Request::Team(a, player(rng).team),
        5 => Request::Partner(a, b),
        6 => Request::Add((0..a.min(8)).map(|_| player(rng)).collect()),
        7 => Request::Admit(a),
        8 => Request::Replan(plan(rng, &tournament.plan)),
        9 | 10 => Request::Start,
        11 if rng.u8(..4) == 0 => Request::Finish,
        12 => Request::Swap(a, b),
        13 => Request::PairUp(a, b),
        14 => Request::Announce(player(rng).name.to_string().into()),
        15 => Request::AddTime { board: Some(a), side: Some(b as u8), seconds: number(rng) },
        _ => {
            let round = tournament.rounds.len().wrapping_sub(1 + rng.usize(..8) / 7) as u8;
            Request::Result { round, board: a / 2, outcome: outcome(rng) }
        }
    }
}

/// Everything that a front end asks of it.
fn show(tournament: &Tournament) {
    let rows = tournament.standings();
    assert!(rows.is_sorted_by_key(|row| row.place));
    let _ = (tournament.team_standings(&rows), tournament.podium(), tournament.poster());
    let _ = (tournament.planned_rounds(), tournament.most_rounds(), tournament.card(u16::MAX));
    let _ = (tournament.to_csv(Lang::Zh), tournament.to_page(Lang::En), tournament.seat_of(1));
    tournament.to_pgn(Lang::Zh, &|_| None).unwrap();
    let mut members: Vec<_> =
        tournament.entrants.iter().flat_map(|it| it.members.clone()).collect();
    members.sort_unstable();
    assert_eq!(members, Vec::from_iter(0..tournament.players.len() as PlayerNo));
    assert!(tournament.entrants.iter().all(|it| it.members.len() <= tournament.side_size));
    tournament.assert_followed();
}

fn pester(seeds: u64) {
    let mut rounds = 0;
    for seed in 0..seeds {
        let rng = &mut Rng::with_seed(seed);
        let game = CATALOGUE[seed as usize % CATALOGUE.len()];
        let mut tournament = open(game.id(), System::ALL[seed as usize % 3]);
        // Out of 4: how many steps are a stranger's changes.
        let changes = rng.u8(..=4);
        for step in 1..=150 {
            if rng.u8(..4) < changes {
                let _ = tournament.apply(change(rng, &tournament));
            } else {
                let asker = if rng.u8(..4) == 0 { key(rng.u8(..8)) } else { ORGANISER };
                let mut copy = tournament.clone();
                match copy.grant(asker, request(rng, &tournament)) {
                    Ok(()) => tournament = copy,
                    Err(why) => assert!(changes > 0 || why.code != "tournament_broken", "{seed}"),
                }
            }
            if step % 50 == 0 {
                show(&tournament);
            }
        }
        rounds += tournament.rounds.len() as u64;
    }
    assert!(rounds > seeds, "only {rounds} rounds were reached");
}

#[test]
fn no_change_or_request_panics() {
    pester(300);
}

#[test]
#[ignore = "takes a minute"]
fn no_change_or_request_panics_at_length() {
    pester(30_000);
}

#[test]
fn changes_that_do_not_add_up_are_refused() {
    let tournament = field(System::Swiss, 3);
    let paired = |boards, byes| Change::Paired { boards, byes, concessions: Vec::new() };
    for change in [
        tournament.changes[0].clone(),
        paired(vec![[0, 0]], vec![]),
        paired(vec![[0, 1]], vec![1]),
        paired(vec![[0, 3]], vec![]),
        Change::Partnered(0, 1),
        Change::Status(3, Status::In),
        Change::Decided { round: 0, board: 0, outcome: None, table: None },
    ] {
        let all = tournament.changes.iter().cloned().chain([change]);
        assert_eq!(Tournament::of(all).err(), Some(Reason::new("tournament_broken")));
    }
    assert!(Tournament::of([]).is_err() && Tournament::of([Change::Seeded]).is_err());
}
