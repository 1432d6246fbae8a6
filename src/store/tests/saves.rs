//! The frozen samples in `saves`. They are never written again: whatever a released program
//! stored must go on opening.

use serde_json::Value;

use super::*;
use crate::games::blocks::{Opening, Rerun};
use crate::games::{Follower, find};
use crate::reason::Reason;
use crate::store::ledger::Ledger;
use crate::store::{GuestBook, Place};
use crate::store::{Journal, Pending, Record, SavedLayouts, Settings, Ticket, guesses, record};
use crate::table::{Event, Gender, JournalFrame, Portrait, Standing};

const PLAIN: &str = "profiles/99dd42524517a6b3";
const TABLE: &str = "1d577be8ae7ba8d5710ab5bf";
const LAYOUT: &str = "72427B.6.B91.185.3.6451M323MFM";

#[test]
fn the_profiles_sign_in() {
    let computer = Computer::sampled();
    let (store, roster) = (&computer.store, computer.store.roster());
    let [plain, locked] = &roster.accounts[..] else { panic!("{:?}", roster.warnings) };
    for (account, secret, name, portrait, id) in [
        (plain, "", "青竹", Portrait { avatar: 1, gender: Gender::Male }, "99dd42524517a6b3"),
        (
            locked,
            "曲水流觞",
            "白鹭",
            Portrait { avatar: 16, gender: Gender::Female },
            "6f12e8977b06f86e",
        ),
    ] {
        let profile = store.choose(account, password(secret).as_ref()).unwrap().profile;
        assert_eq!((&**profile.name(), profile.portrait()), (name, portrait));
        assert_eq!(profile.key().verifying_key().to_bytes(), profile.id().0);
        assert!(profile.id().to_string().starts_with(id));
    }
    assert_eq!(store.is_shared(), Ok(true));
    assert_eq!(
        store.peers().unwrap(),
        [[192, 0, 2, 7], [198, 51, 100, 20]].map(std::net::Ipv4Addr::from)
    );
}

/// What both the folder and the archive hold.
fn check_history(profile: &Profile) {
    let settings = Settings::load(profile).unwrap();
    assert_eq!(
        (settings.lang, settings.volumes.effects, settings.computer.level),
        (Some(Lang::Zh), 3, 4)
    );
    assert!(settings.pictures && settings.muted && !settings.animate);
    assert_eq!(settings.games["blocks"]["keys"]["left"], "A");
    let library = SavedLayouts::load(profile.folder(), find("junqi").unwrap()).unwrap();
    assert_eq!(library.last.as_deref(), Some(LAYOUT));
    assert_eq!((&*library.named[0].name, &*library.named[0].text), ("雁行", LAYOUT));

    let ledger = Ledger::read(profile.folder());
    assert_eq!((ledger.games.len(), &ledger.faults[..]), (4, &[][..]));
    for (game, winner, reason, moves) in [
        ("xiangqi", 0, "checkmate", "b2e2 b7e7 e2e6 e7e3 h2h4 h7h6 h4e4"),
        ("morris", 1, "resign", "a1 a7 d1 d7"),
        ("junqi", 0, "resign", "i15-i14 g5-h5 g12-b11 i3-i4 i14-h15 k6-k7 resign"),
        ("blocks", 0, "last_standing", ""),
    ] {
        let path = ledger.path(ledger.games.iter().find(|brief| brief.game == game).unwrap());
        let record: Record = record::FORMAT.read(&path).unwrap().unwrap();
        assert_eq!((&record.ending.winners[..], &*record.ending.reason), (&[winner][..], reason));
        assert_eq!(Vec::from_iter(record.plies.iter().map(|ply| &*ply.text)).join(" "), moves);
        assert_eq!(record.players[0].as_ref().unwrap().id, profile.id());
        match find(game).unwrap().live() {
            None => assert_eq!(record.game_tree().unwrap().ending, Some(record.ending)),
            Some(live) => {
                let mut round = live.follower(&record.opening, None).unwrap();
                for message in &record.stream {
                    round
                        .receive(0, &data_encoding::BASE64.decode(message.as_bytes()).unwrap())
                        .unwrap();
                }
                assert!(round.is_in(0) && !round.is_in(1));
            }
        }
    }
    let standing = |game| ledger.standing(find(game).unwrap(), profile.id());
    assert_eq!(standing("blocks"), Standing::Points(10));
    assert!(matches!(standing("xiangqi"), Standing::Rating { rating: 1501.., .. }));
    assert!(matches!(standing("morris"), Standing::Rating { rating: ..1500, .. }));
}

#[test]
fn the_settings_layouts_and_records_open_from_the_folder_and_from_the_archive() {
    let (home, lab) = (Computer::sampled(), Computer::new());
    check_history(&home.sign_in("青竹"));
    assert_eq!(Settings::load(&home.sign_in("青竹")).unwrap().computer.engine, "/opt/pikafish");
    lab.store.import(&home.path("sample.lanting-profile"), None).unwrap();
    check_history(&lab.sign_in("青竹"));
}

/// `over.json` is what the first release itself printed at the round's end.
#[test]
fn a_round_of_the_first_release_replays_unchanged() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/round");
    let over: Value =
        serde_json::from_slice(&std::fs::read(folder.join("over.json")).unwrap()).unwrap();
    for file in ["host.lanting", "latecomer.lanting"] {
        let record = Record::load(&folder.join(file)).unwrap();
        let opening: Opening = record.opening.parse().unwrap();
        assert_eq!(opening.to_string(), record.opening);
        let rerun = Rerun::new(opening.clone(), record.messages().unwrap()).unwrap();
        let (round, points) = (rerun.player(), record.points.clone());
        assert_eq!(round.position(), over["position"]);
        assert_eq!(round.round().result(&opening), Some((record.ending, points)));
        for (seat, points) in (0..).zip(record.points) {
            let figures = round.figures(seat).into_iter().chain([("points", points.into())]);
            assert_eq!(Value::from_iter(figures), over["scores"][usize::from(seat)]);
        }
    }
}

#[test]
fn the_ticket_leads_to_the_journal() {
    let computer = Computer::sampled();
    let ticket = Ticket::all(&computer.path(PLAIN)).unwrap().remove(0);
    assert_eq!(
        (&*ticket.game, ticket.players.join(" "), ticket.host),
        ("xiangqi", "青竹 乙".into(), None)
    );
    let (_, frames) = Journal::reopen(&computer.path(PLAIN), ticket.table).unwrap().unwrap();
    let moves = frames.into_iter().filter_map(|frame| match frame {
        JournalFrame::Entry(entry) => {
            if let Event::Moved { ply, .. } = entry.event {
                Some(ply.text)
            } else {
                None
            }
        }
        _ => None,
    });
    assert_eq!(Vec::from_iter(moves), ["h2e2", "h9g7"]);
}

#[test]
fn the_guesses_are_found_by_their_games_seals() {
    let computer = Computer::sampled();
    let folder = computer.path(PLAIN);
    let ledger = Ledger::read(&folder);
    let path = ledger.path(ledger.games.iter().find(|brief| brief.game == "junqi").unwrap());
    let record: Record = record::FORMAT.read(&path).unwrap().unwrap();
    let marks = [("g12", "9"), ("h17", "F")].map(|(piece, rank)| (piece.into(), rank.into()));
    assert_eq!(guesses::load(&folder, &record.seals), Ok(marks.into()));
}

#[test]
fn signed_records_a_pending_result_and_a_diary_open() {
    let computer = Computer::with_copy_of(LATER_SAVES);
    let profile = computer.sign_in("墨菊");
    let (folder, ledger) = (profile.folder(), Ledger::read(profile.folder()));
    let mut games = Vec::from_iter(ledger.games.iter().map(|it| (it.plies, it.is_confirmed())));
    games.sort();
    assert_eq!((&games[..], &ledger.faults[..]), (&[(2, false), (7, true)][..], &[][..]));
    // The confirmed win counts, and the loss that awaits its winner does not.
    let standing = ledger.standing(find("xiangqi").unwrap(), profile.id());
    assert!(matches!(standing, Standing::Rating { rating: 1662, .. }), "{standing:?}");

    let [Ok((path, case))] = &Pending::load(folder)[..] else { panic!() };
    assert_eq!(path.file_name().unwrap().to_str().unwrap(), case.id().to_string());

    let table = Ticket::all(folder).unwrap()[0].table;
    let (_, frames) = Journal::reopen(folder, table).unwrap().unwrap();
    let used = frames.iter().rev().find_map(|frame| match frame {
        JournalFrame::Diary(diary) => Some((diary.turn.plies, diary.used_ms / 1000)),
        _ => None,
    });
    assert_eq!(used, Some((2, 2)));
}

#[test]
fn a_ladder_opens_and_has_the_very_result_of_the_record() {
    let (computer, mut book) =
        (Computer::with_copy_of(LATER_SAVES), crate::ladder::Book::default());
    computer.store.ladder_file().sync(&mut book).unwrap();
    let profile = computer.sign_in("墨菊");
    assert_eq!(&*book.card(profile.id()).unwrap().name, "墨菊");
    let path = profile.folder().join("records/49b90459ebaa97cecea7f685-11.lanting");
    let proof = Record::load(&path).unwrap().proof().unwrap();
    let result = crate::ladder::Item::result(&proof.start, &proof.course, &proof.signatures);
    assert!(book.results().map(|(_, item)| item.bytes()).eq([&result]));
}

#[test]
fn a_guest_book_and_a_phones_place_open() {
    let computer = Computer::with_copy_of(LATER_SAVES);
    let guests = computer.sign_in("墨菊").guests();
    let GuestBook { keys, guests: entries } = GuestBook::load(&guests).unwrap();
    assert_eq!(keys.unwrap().code, "839444");
    let ([entry], [account]) = (&entries[..], &guests.roster().accounts[..]) else { panic!() };
    assert_eq!((entry.id, &**account.name()), (account.id(), "小明"));
    let place = Place::load(&guests, entry.id).unwrap().unwrap();
    assert_eq!((&*place.table.to_string(), place.seat), ("d55b25776e43d2634392a1fd", Some(0)));
}

#[test]
fn a_cut_or_newer_pending_result_is_named_and_left_untouched() {
    let computer = Computer::with_copy_of(LATER_SAVES);
    let profile = computer.sign_in("墨菊");
    let (path, _) = Pending::load(profile.folder()).remove(0).unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    for (text, code) in [(&whole[..100], "damaged"), (&whole.replacen('1', "9", 1), "newer")] {
        fs::write(&path, text).unwrap();
        let reason = Pending::load(profile.folder()).remove(0).unwrap_err();
        assert!(reason.code.ends_with(code), "{reason:?}");
        assert!(reason.message(Lang::Zh).contains(path.to_str().unwrap()));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

/// Reads, and tries to write, all that a profile has. Returns the complaints.
fn use_everything(computer: &Computer) -> Vec<Reason> {
    let (store, folder, junqi) = (&computer.store, computer.path(PLAIN), find("junqi").unwrap());
    let signed_in = store.sign_in(Some(nickname("青竹")), Lang::En).unwrap();
    let others = [
        store.remember_peer([192, 0, 2, 1].into()).err(),
        store.set_shared(false).err(),
        Settings::default().save(&signed_in.profile).err(),
        SavedLayouts::edit(&folder, junqi, |it| it.last = None).err(),
        guesses::load(&folder, &[]).err(),
        guesses::keep(&folder, Vec::new(), "g12".into(), None).err(),
        Ticket::all(&folder).err(),
        Journal::reopen(&folder, TABLE.parse().unwrap()).err(),
        store.import(&computer.path("sample.lanting-profile"), Some(signed_in.profile.id())).err(),
    ];
    [signed_in.warnings, Ledger::read(&folder).faults, others.into_iter().flatten().collect()]
        .concat()
}

#[test]
fn any_cut_damaged_or_newer_file_is_named_and_left_untouched() {
    assert_eq!(use_everything(&Computer::sampled()), []);
    for (path, whole) in files(Path::new(SAVES)) {
        let body = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
        let newer = [&whole[..body - 2], b"9\n", &whole[body..]].concat();
        let mut damaged = whole.clone();
        damaged[body..].iter_mut().take(3).for_each(|byte| *byte = 0xFF);
        let cut = whole[..(body + whole.len()) / 2].to_vec();
        // A journal's torn end is dropped, and the index is only a cache: their own tests show that.
        let (cache, journal) =
            (path.ends_with("index"), path.iter().any(|part| part == "journals"));
        let cases = [(newer, "newer"), (damaged, "damaged"), (cut, "damaged")];
        for (bytes, code) in
            cases.into_iter().take(if cache { 1 } else { 3 - usize::from(journal) })
        {
            let computer = Computer::sampled();
            let file = computer.path(&path);
            fs::write(&file, &bytes).unwrap();
            let names = |it: &Reason| {
                it.code.ends_with(code) && it.message(Lang::Zh).contains(file.to_str().unwrap())
            };
            let complaints = use_everything(&computer);
            assert!(cache || complaints.iter().any(names), "{path:?} {code}: {complaints:?}");
            assert_eq!(fs::read(&file).unwrap(), bytes, "{path:?} {code}");
        }
    }
}

#[test]
fn every_stored_format_has_a_sample() {
    let samples = [SAVES, LATER_SAVES].map(|folder| files(Path::new(folder)).into_values());
    let samples: Vec<_> = samples.into_iter().flatten().collect();
    let sources = files(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store")));
    let code: String = sources.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let kinds = code
        .split(concat!("Format { ", "kind: \""))
        .skip(1)
        .filter_map(|rest| rest.split_once(" }")?.0.split_once("\", version: "));
    // A parcel is found only inside an archive.
    let kinds: Vec<_> = kinds.filter(|(kind, _)| !["sample", "parcel"].contains(kind)).collect();
    assert!(kinds.len() >= 11, "{kinds:?}");
    for (kind, latest) in kinds {
        for version in 1..=latest.parse::<u32>().unwrap() {
            let header = format!("LANTING {kind} {version}\n");
            assert!(samples.iter().any(|bytes| bytes.starts_with(header.as_bytes())), "{header}");
        }
    }
}
