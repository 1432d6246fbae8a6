use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::games::{self, Ending, Level, Ply, Rules};
use crate::store::Record;
use crate::table::{Audit, Id, Options, Person, Setup, Title};

fn person(key: u8) -> Person {
    Person::new(Id([key; 32]), format!("p{key}").into())
}

/// The `n`th game, which is a draw if there are no winners.
fn game(id: &str, n: u64, keys: &[u8], winners: &[u8]) -> Record {
    let game = games::find(id).unwrap();
    Record {
        table: Id([7; _]),
        index: n,
        ended: 1_800_000_000 + n,
        setup: Setup::new(game, Title::default(), Rules::default(), Options::default()),
        players: keys.iter().map(|&key| Some(person(key))).collect(),
        opening: String::new(),
        plies: (0..2).map(|seat| Ply { seat, text: "move".into(), facts: String::new() }).collect(),
        undos: 0,
        hints: 0,
        claimed: Vec::new(),
        copied: false,
        relieved: false,
        ending: match winners {
            [] => Ending::draw("agreed"),
            _ => Ending { winners: winners.into(), ..Ending::win("claimed", Vec::new()) },
        },
        seals: Vec::new(),
        layouts: Vec::new(),
        audit: None,
        points: Vec::new(),
        stream: Vec::new(),
        left: None,
        reuse: Some(0),
        started: None,
        confirmation: None,
        feat: None,
    }
}

fn stored(records: &[Record]) -> TempDir {
    let profile = tempdir().unwrap();
    records.iter().for_each(|record| drop(record.save(profile.path()).unwrap()));
    profile
}

/// Each hero's key, score, wins, losses and draws.
fn board(profile: &TempDir, id: &str) -> Vec<(u8, i32, [u32; 3])> {
    let row = |it: &Hero| (it.person.id.0[0], it.score(), [it.wins, it.losses, it.draws]);
    Ledger::read(profile.path()).heroes(games::find(id).unwrap()).iter().map(row).collect()
}

#[test]
fn a_first_game_moves_two_newcomers_as_glicko_2_says() {
    let profile = stored(&[game("xiangqi", 1, &[1, 2], &[1]), game("morris", 2, &[1, 2], &[])]);
    assert_eq!(board(&profile, "xiangqi"), [(2, 1662, [1, 0, 0]), (1, 1338, [0, 1, 0])]);
    assert_eq!(board(&profile, "morris"), [(1, 1500, [0, 0, 1]), (2, 1500, [0, 0, 1])]);
}

#[test]
fn a_rating_settles_with_games_and_unsettles_with_idle_years() {
    let mut games: Vec<_> = (0..30).map(|n| game("morris", n, &[1, 2], &[n as u8 % 2])).collect();
    let provisional = |games: &[Record]| {
        Ledger::read(stored(games).path()).heroes(&games::morris::Morris)[0].is_provisional()
    };
    assert!(provisional(&games[..3]) && !provisional(&games));
    games[29].ended += 4 * 365 * 24 * 3600;
    assert!(provisional(&games));
}

#[test]
fn partners_share_a_result_and_the_weaker_side_gains_by_a_draw() {
    let won = game("junqi", 1, &[1, 2, 3, 4], &[0, 2]);
    let scores = |games: &[Record]| -> Vec<_> {
        board(&stored(games), "junqi").into_iter().map(|(key, score, _)| (key, score)).collect()
    };
    assert_eq!(scores(std::slice::from_ref(&won)), [(1, 1662), (3, 1662), (2, 1338), (4, 1338)]);
    let again = scores(&[won.clone(), game("junqi", 2, &[1, 2, 3, 4], &[])]);
    assert!(again[0].1 == again[1].1 && again[0].1 < 1662 && again[3].1 > 1338, "{again:?}");
    // With one strong and one weak player on each side, a draw is what was expected.
    assert_eq!(scores(&[won.clone(), game("junqi", 2, &[1, 3, 2, 4], &[])]), scores(&[won]));
}

#[test]
fn an_unrated_game_is_listed_with_its_cause_and_counts_for_nobody() {
    let spoil = |code, change: fn(&mut Record)| {
        let mut record = game("junqi", 1, &[1, 2], &[0]);
        change(&mut record);
        let profile = stored(&[record]);
        assert_eq!(Ledger::read(profile.path()).games[0].unrated.map(|it| it.code()), code);
        let untouched = board(&profile, "junqi").iter().all(|it| (it.1, it.2) == (1500, [0; 3]));
        assert_eq!(untouched, code.is_some(), "{code:?}");
    };
    spoil(Some("computer"), |it| it.players[1].as_mut().unwrap().bot = Some(Level::Random));
    spoil(Some("computer"), |it| it.relieved = true);
    spoil(Some("friendly"), |it| it.setup.rules.set("friendly", "on"));
    spoil(Some("start"), |it| {
        (it.setup.game, it.setup.rules) = ("xiangqi".into(), Rules::parse(["start=horse"]).unwrap())
    });
    spoil(Some("short"), |it| it.plies.truncate(1));
    spoil(Some("short"), |it| it.plies[1].text = "resign".into());
    spoil(Some("hint"), |it| it.hints = 1);
    spoil(Some("undo"), |it| it.undos = 1);
    spoil(Some("copied"), |it| it.copied = true);
    spoil(Some("one_screen"), |it| it.players[1] = Some(person(1)));
    spoil(Some("void"), |it| it.ending = Ending::void("restart"));
    spoil(Some("audit"), |it| it.audit = Some(Audit::Inconsistent(Reason::new("audit_result"))));
    spoil(None, |it| (it.claimed, it.audit) = (vec![1], Some(Audit::Unverifiable)));
}

#[test]
fn people_are_told_apart_by_key_and_shown_by_their_latest_name() {
    let mut later = game("xiangqi", 2, &[1, 3], &[0]);
    later.players.iter_mut().flatten().for_each(|it| it.name = String::from("p2").into());
    let ledger = Ledger::read(stored(&[game("xiangqi", 1, &[1, 2], &[0]), later]).path());
    let heroes = ledger.heroes(&games::xiangqi::Xiangqi);
    let rows: Vec<_> = heroes.iter().map(|it| (&*it.person.name, it.wins, it.losses)).collect();
    assert_eq!(rows, [("p2", 2, 0), ("p2", 0, 1), ("p2", 0, 1)]);
}

#[test]
fn points_come_from_rounds_among_people_and_from_leaving_them() {
    let round =
        |n, points: &[i32]| Record { points: points.into(), ..game("blocks", n, &[1, 2, 3], &[0]) };
    let left = |n, points| Record {
        left: Some(1),
        ending: Ending::void("left_early"),
        ..round(n, points)
    };
    let mut with_bot = round(2, &[30, -10, -20]);
    with_bot.players[2] = Some(Person { bot: Some(Level::Random), ..person(9) });
    let profile =
        stored(&[round(1, &[30, -10, -20]), with_bot, left(3, &[0, -20, 0]), left(4, &[])]);
    let expected = [(1, 30, [1, 0, 0]), (3, -20, [0, 1, 0]), (2, -30, [0, 2, 0])];
    assert_eq!(board(&profile, "blocks"), expected);
}

#[test]
fn no_game_counts_twice_and_a_result_on_the_board_beats_a_claim() {
    let profile = tempdir().unwrap();
    let claim = Record { claimed: vec![1], ..game("xiangqi", 1, &[1, 2], &[0]) };
    let path = claim.save(profile.path()).unwrap();
    fs::copy(&path, path.with_file_name("a copy.LANTING")).unwrap();
    assert_eq!(board(&profile, "xiangqi")[0], (1, 1662, [1, 0, 0]));
    let played = Record { ended: claim.ended + 60, ..game("xiangqi", 1, &[1, 2], &[1]) };
    played.save(profile.path()).unwrap();
    assert_eq!(board(&profile, "xiangqi"), [(2, 1662, [1, 0, 0]), (1, 1338, [0, 1, 0])]);
    assert_eq!(Ledger::read(profile.path()).games.len(), 1);
}

#[test]
fn bests_are_ones_own_for_each_goal_and_the_earlier_of_equals_leads() {
    use crate::games::{Feat, Figure::*};
    let profile = tempfile::tempdir().unwrap();
    let feats = [
        (1, "rows", Millis(90_000)),
        (1, "rows", Millis(70_000)),
        (2, "rows", Millis(30_000)),
        (1, "score", Score(900)),
        (1, "score", Score(4000)),
        (1, "rows", Millis(70_000)),
    ];
    for (n, (who, goal, figure)) in (1..).zip(feats) {
        let (feat, ending) =
            (Some(Feat { goal: goal.into(), figure }), Ending::void("goal_reached"));
        Record { feat, ending, ..game("blocks", n, &[who], &[]) }.save(profile.path()).unwrap();
    }
    let me = game("blocks", 0, &[1], &[]).players[0].as_ref().unwrap().id;
    // The second time from the index.
    for ledger in [(); 2].map(|()| Ledger::read(profile.path())) {
        let bests = |goal| {
            let bests = ledger.bests(crate::games::find("blocks").unwrap(), goal, me);
            Vec::from_iter(bests.into_iter().map(|(_, brief)| brief.index))
        };
        assert_eq!(["rows", "score", "dig"].map(bests), [vec![2, 6, 1], vec![5, 4], vec![]]);
    }
}

#[test]
fn the_index_saves_reading_and_any_cut_of_it_is_rebuilt() {
    let games: Vec<_> = (0..3).map(|n| game("morris", n, &[1, 2 + n as u8], &[0])).collect();
    let profile = stored(&games);
    let (expected, path) = (board(&profile, "morris"), profile.path().join("index"));
    let files_read = || {
        let progress = Progress::default();
        Index::open(profile.path()).refresh(&progress);
        progress.files().0
    };
    assert_eq!(files_read(), 0);
    let whole = fs::read(&path).unwrap();
    for length in (0..whole.len()).step_by(7) {
        fs::write(&path, &whole[..length]).unwrap();
        assert_eq!((files_read(), board(&profile, "morris")), (3, expected.clone()));
    }
    fs::write(&path, "LANTING index 2\n").unwrap();
    assert_eq!(board(&profile, "morris"), expected);
    assert_eq!(fs::read(&path).unwrap(), b"LANTING index 2\n");
}

#[test]
fn files_changed_by_hand_are_noticed_and_bad_ones_are_reported_and_kept() {
    let profile = stored(&[game("morris", 1, &[1, 2], &[0]), game("morris", 2, &[1, 2], &[0])]);
    let ledger = Ledger::read(profile.path());
    let [second, first] = [0, 1].map(|n| ledger.path(&ledger.games[n]));
    fs::remove_file(&first).unwrap();
    fs::write(first.with_file_name(".tmpAb12"), "LANTING rec").unwrap();
    game("morris", 3, &[1, 2], &[1]).save(profile.path()).unwrap();
    let whole = fs::read_to_string(&second).unwrap();
    for (content, code) in [
        (whole[..200].to_owned(), "file_damaged"),
        (whole.replace("record 1", "record 99"), "file_newer"),
        (whole.replace("\"winners\":[0]", "\"winners\":[70]"), "record_senseless"),
    ] {
        fs::write(&second, &content).unwrap();
        let faults = Ledger::read(profile.path()).faults;
        assert_eq!(faults.iter().map(|fault| &fault.code).collect::<Vec<_>>(), [code]);
        assert_eq!(board(&profile, "morris"), [(2, 1662, [1, 0, 0]), (1, 1338, [0, 1, 0])]);
        assert_eq!(fs::read_to_string(&second).unwrap(), content);
    }
}

fn moved(record: Record, moves: &[&str]) -> Record {
    let ply = |(n, text): (u8, &&str)| Ply { seat: n % 2, text: (*text).into(), facts: "".into() };
    let opening = games::xiangqi::start(&Rules::default()).unwrap().to_string();
    Record { plies: (0..).zip(moves).map(ply).collect(), opening, ..record }
}

#[test]
fn a_game_that_the_first_release_stored_twice_counts_once() {
    let first = moved(game("xiangqi", 11, &[1, 2], &[1]), &["h2e2", "h9g7"]);
    let elsewhere = |table, it: &Record| Record { table: Id([table; _]), ..it.clone() };
    let double = Record { ended: first.ended + 60, ..elsewhere(8, &first) };
    let profile =
        stored(&[first.clone(), double, elsewhere(9, &moved(first.clone(), &["b2e2", "h9g7"]))]);
    for file in fs::read_dir(profile.path().join("records")).unwrap() {
        let path = file.unwrap().path();
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(r#","reuse":0"#, "")).unwrap();
    }
    assert_eq!(board(&profile, "xiangqi")[0].2, [2, 0, 0]);
    assert!(Ledger::read(profile.path()).games.iter().all(|game| game.ended == first.ended));

    // Played again move for move, it is another game.
    Record { ended: first.ended + 90, ..elsewhere(10, &first) }.save(profile.path()).unwrap();
    assert_eq!(board(&profile, "xiangqi")[0].2, [3, 0, 0]);
}

#[test]
fn a_host_who_uses_a_games_name_again_neither_replaces_it_nor_escapes_the_ratings() {
    let won = moved(game("xiangqi", 11, &[1, 2], &[1]), &["h2e2", "h9g7"]);
    let profile = tempdir().unwrap();
    let path = won.save(profile.path()).unwrap();
    let bytes = fs::read(&path).unwrap();
    let others = [
        moved(won.clone(), &["b2e2", "h9g7"]),
        moved(game("xiangqi", 11, &[1, 2], &[0]), &["h2e2", "h9g7"]),
        moved(game("xiangqi", 11, &[3, 2], &[1]), &["h2e2", "h9g7"]),
    ];
    for other in others.iter().chain(&others) {
        let saved = Record::load(&other.save(profile.path()).unwrap()).unwrap();
        assert_eq!((&saved.plies, &saved.players), (&other.plies, &other.players));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    assert_eq!(board(&profile, "xiangqi")[0].2, [3, 1, 0]);
    assert_eq!(fs::read_dir(profile.path().join("records")).unwrap().count(), 4);
}

#[test]
fn a_record_opens_after_its_games_rules_have_had_a_new_version() {
    let mut record = moved(game("xiangqi", 1, &[1, 2], &[1]), &["h2e2"]);
    record.setup.version -= 1;
    assert_eq!(record.game_tree().unwrap().main_line().count(), 1);
    record.setup.version += 2;
    assert_eq!(record.game_tree().err().unwrap().code, "update_here");
}
