use super::*;
use crate::games::Ending;
use crate::store::archive::export;
use crate::store::{Kept, Record};
use crate::table::{Id, Proof};

const TABLE: [&str; 6] = ["小鹿4", "晚来2", "墨白2", "北风1", "青竹1", "阿远0"];

fn sample() -> PathBuf {
    Path::new(LATER_SAVES).join("profiles/cd0fffee8fc25754")
}

#[test]
fn a_stored_tournament_opens_whole_and_travels_with_its_profile() {
    let (mut all, faults) = Kept::all(&sample());
    assert_eq!((all.len(), faults), (1, Vec::new()));
    let kept = all.remove(0);
    let (tournament, rows) = (&kept.tournament, kept.tournament.standings());
    let table = rows.iter().map(|row| (tournament.name(row.entrant, Lang::Zh), row.points));
    assert_eq!(Vec::from_iter(table.map(|(name, points)| format!("{name}{points}"))), TABLE);
    assert!(tournament.is_over());

    let (home, lab) = (Computer::new(), Computer::new());
    let profile = home.sign_in("青竹");
    kept.save(profile.folder()).unwrap();
    assert_eq!(
        fs::read(kept.path(profile.folder())).unwrap(),
        fs::read(kept.path(&sample())).unwrap()
    );
    export(profile.folder(), &home.path("out"), false).unwrap();
    // An older copy does not replace a newer one.
    let mut older = kept.clone();
    older.tournament.changes.truncate(3);
    older.save(profile.folder()).unwrap();
    export(profile.folder(), &home.path("older"), false).unwrap();
    for archive in ["older", "out", "older"] {
        lab.store.import(&home.path(archive), None).unwrap();
    }
    assert_eq!(Kept::all(lab.sign_in("青竹").folder()).0[0].tournament.changes, tournament.changes);
}

#[test]
fn a_damaged_tournament_is_named_and_left_alone() {
    let (home, kept) = (Computer::new(), Kept::all(&sample()).0.remove(0));
    let profile = home.sign_in("青竹");
    kept.save(profile.folder()).unwrap();
    let path = kept.path(profile.folder());
    let damaged = fs::read_to_string(&path).unwrap().replacen(r#""board":0"#, r#""board":77"#, 1);
    fs::write(&path, &damaged).unwrap();
    assert_eq!(Kept::all(profile.folder()).1[0].code, "file_damaged");
    assert!(kept.save(profile.folder()).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
}

#[test]
fn a_record_proves_its_result_only_as_it_was_signed() {
    let load = |name: &str| Record::load(&sample().join("records").join(name)).unwrap();
    assert_eq!(load("f1c4ca12219744b93cb98d74-13.lanting").proof(), None);
    let record = load("49b90459ebaa97cecea7f685-11.lanting");
    let proof = record.clone().proof().unwrap();
    assert!(proof.holds());
    assert_eq!(Record::of_proof(&proof).unwrap().plies, record.plies);
    let forgeries: [fn(&mut Proof); 7] = [
        |proof| proof.course.ending = Some(Ending::draw("agreed")),
        |proof| drop(proof.course.plies.pop()),
        |proof| proof.start.id.table = Id([0; 12]),
        |proof| proof.start.players.swap(0, 1),
        |proof| proof.signatures[0] = None,
        |proof| proof.signatures[1] = proof.signatures[0],
        |proof| proof.signatures.truncate(1),
    ];
    for (case, forge) in forgeries.into_iter().enumerate() {
        let mut forged = proof.clone();
        forge(&mut forged);
        assert!(!forged.holds(), "{case}");
    }
}
