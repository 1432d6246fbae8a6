use std::time::Instant;

use ed25519_dalek::SigningKey;

use super::note::{Held, Says};
use super::statement::{encode, hash};
use super::*;

const PENDING: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/saves/2/profiles/cd0fffee8fc25754/pending/f1c4ca12219744b93cb98d74-13-1798560587986"
));

/// Red has resigned and signed that. Black has yet to hear of it.
fn sample() -> Case {
    serde_json::from_str(PENDING.split_once('\n').unwrap().1).unwrap()
}

#[test]
fn a_released_signature_still_fits_its_statement_and_no_other() {
    let Case { start, results, .. } = sample();
    let (Known { course, digest, signatures, .. }, red) = (&results[0], start.players[0].id);
    let signature = signatures[0].unwrap();
    assert_eq!(hash(&start.statement(course)), *digest);
    assert!(signature.is_by(red, &start.statement(course)));
    assert!(!signature.is_by(start.players[1].id, &start.statement(course)));

    let changes: [fn(&mut Start, &mut Course); 6] = [
        |start, _| start.id.started += 1,
        |start, _| start.players.swap(0, 1),
        |start, _| start.opening.push(' '),
        |_, course| course.plies.truncate(1),
        |_, course| course.undos = 1,
        |_, course| course.ending.as_mut().unwrap().winners = vec![0],
    ];
    for (n, change) in changes.into_iter().enumerate() {
        let (mut start, mut course) = (start.clone(), course.clone());
        change(&mut start, &mut course);
        assert!(!signature.is_by(red, &start.statement(&course)), "change {n}");
    }
}

#[test]
fn notes_keep_their_bytes() {
    let game = GameId { table: Id([1; 12]), index: 2, started: 3 };
    let (result, objections) = (Id([4; 32]), vec![Some(Objection::Clock)]);
    let results = vec![Held { digest: result, signatures: vec![None], objections }];
    for (says, bytes) in [
        (Says::Holds { results, answer: true }, &[&[0, 1][..], &result.0, &[1, 0, 1, 1, 1, 1]][..]),
        (Says::Unknown, &[&[1]]),
        (Says::Fetch { result, from: 5 }, &[&[2], &result.0, &[5]]),
        (
            Says::Part { result, from: 5, total: 6, bytes: vec![7] },
            &[&[3], &result.0, &[5, 6, 1, 7]],
        ),
    ] {
        let head = [&game.table.0[..], &[2, 3]].concat();
        let (note, without_card) = (Note::new(game, says), [head, bytes.concat()].concat());
        assert_eq!(encode(&note), [&without_card[..], &[0]].concat());
        assert_eq!(postcard::from_bytes(&without_card), Ok(note));
    }
}

/// The opponent sends courses with bytes changed, each under its true digest and with Red's own
/// signature copied beside it.
#[test]
fn a_tampered_course_is_never_signed_as_a_loss_that_was_not_given() {
    let key = SigningKey::from_bytes(&[7; 32]);
    let (mut lots, now, mut taken) = (fastrand::Rng::with_seed(1), Instant::now(), 0);
    for _ in 0..2000 {
        let mut case = sample();
        let Known { course, signatures, .. } = case.results.remove(0);
        case.start.players[0].id = Id(key.verifying_key().to_bytes());
        case.seen.ending = None;
        case.diary = Some(Diary { closed: true, ..Diary::default() });
        let (game, from) = (case.id(), case.start.players[1].id);

        let mut bytes = encode(&course);
        let at = lots.usize(..bytes.len());
        bytes[at] = if lots.bool() { lots.u8(..) } else { lots.u8(..4) };
        let changed = postcard::from_bytes(&bytes).unwrap_or(course);
        let (result, total) = (hash(&case.start.statement(&changed)), bytes.len() as u32);
        let held = Held { digest: result, signatures, objections: Vec::new() };

        let mut results = Results::new(key.clone());
        assert!(results.restore(now, case));
        for says in [
            Says::Holds { results: vec![held], answer: false },
            Says::Part { result, from: 0, total, bytes },
        ] {
            results.handle(now, 0, Mail::Note { from, note: Note::new(game, says) });
        }
        let Some(Finding { course, confirmation, .. }) = results.finding(game) else { continue };
        let lost = course.is_plain() && !course.ending.as_ref().unwrap().winners.contains(&0);
        assert!(!confirmation.confirmed, "{course:?}");
        assert!(!lost || confirmation.signatures[0].is_none(), "{course:?}");
        taken += 1;
    }
    assert!(taken > 100, "only {taken} courses got as far as being checked");
}
