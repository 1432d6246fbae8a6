//! Public files and games. `tests/program/records.rs` has those that players brought.

use std::io::Read;

use super::fuzzing::assert_survives_being_written;
use super::{game, games, lines, main_line};
use crate::games::shared_data;
use crate::games::xiangqi::records::pgn;
use crate::games::xiangqi::{Position, USUAL_START, notation};

#[test]
fn real_records_give_their_games_and_survive_being_written() {
    let Some(list) = shared_data("xiangqi/records.tsv") else { return };
    let rows = std::fs::read_to_string(&list).unwrap();
    for row in rows.lines().skip(1) {
        let [file, n, _, start, _, moves, last, line] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let mut all = games(std::fs::read(list.with_file_name("records").join(file)).unwrap());
        assert_eq!(
            all.len(),
            rows.lines().filter(|row| row.split('\t').next() == Some(file)).count(),
            "{file}"
        );
        let game = all
            .remove(n.parse::<usize>().unwrap() - 1)
            .unwrap_or_else(|why| panic!("{file} {n}: {why:?}"));
        assert_eq!(
            (main_line(&game), (game.steps.len() - 1 + game.strays).to_string()),
            (line.into(), moves.into()),
            "{file} {n}"
        );
        assert!(
            game.start.starts_with(start) && game.replay().unwrap().position().starts_with(last),
            "{file} {n}"
        );
        let is_unplayable = |code: &str| ["record_variation", "record_no_moves"].contains(&code);
        assert!(
            game.faults.iter().all(|why| is_unplayable(&why.code)),
            "{file} {n}: {:?}",
            game.faults
        );
        assert_survives_being_written(&game);
    }
    assert_eq!(rows.lines().count(), 90);
}

#[test]
fn a_game_for_the_wizard_has_its_moves_as_that_program_saved_them() {
    for name in ["01", "02", "06", "13", "16", "23"] {
        let Some(file) = shared_data(&format!("xiangqi/records/gbk-ccgc-{name}.pgn")) else {
            return;
        };
        let theirs = std::fs::read(file).unwrap();
        let ours = pgn::write_for_wizard(&game(&theirs)).unwrap();
        let rounds = |bytes: &[u8]| {
            let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            lines
                .filter(|line| {
                    line.get(..5).is_some_and(|it| it[0].is_ascii_digit() && it.contains(&b'.'))
                })
                .map(|line| encoding_rs::GBK.decode(line).0.into_owned())
                .collect::<Vec<_>>()
        };
        assert!(rounds(&ours).len() > 10);
        assert_eq!(rounds(&ours).len(), rounds(&theirs).len());
        for (ours, theirs) in rounds(&ours).into_iter().zip(rounds(&theirs)) {
            // Their last line may end with the result.
            assert!(theirs.starts_with(&ours), "{name}: {ours} for {theirs}");
        }
    }
}

/// Every hundredth, as a book would print it with other legal moves in its remarks.
#[test]
fn master_games_are_read_through_remarks_that_mention_moves() {
    let Some(file) = shared_data("xiangqi/games.tsv.gz") else { return };
    let mut table = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(file).unwrap())
        .read_to_string(&mut table)
        .unwrap();
    let remarks = [
        "\n也可走@，另有变化。\n",
        " 如改走@ 则难以掌握。",
        "\n@，这样走\n更为稳健。\n",
        "（好棋）",
        "\n\n此时@不好\n\n",
    ];
    let mut dice = fastrand::Rng::with_seed(1);
    for row in table.lines().skip(1).step_by(100) {
        let moves = row.rsplit('\t').next().unwrap();
        let (mut position, mut text) = (USUAL_START.parse::<Position>().unwrap(), String::new());
        for (n, m) in moves.split(' ').map(|m| m.parse().unwrap()).enumerate() {
            let number = if n % 2 == 0 { format!("{}.", n / 2 + 1) } else { String::new() };
            text += &format!(" {number}{}", notation::chinese(&position, m));
            position = position.after(m);
            if let Some(other) =
                dice.choice(position.legal_moves()).filter(|_| n % 2 == 1 && dice.u8(..4) == 0)
            {
                text += &dice
                    .choice(remarks)
                    .unwrap()
                    .replace('@', &notation::chinese(&position, other));
            }
        }
        assert_eq!(lines(&text).len(), 1, "{text}");
        assert_eq!(main_line(&game(&text)), moves, "{text}");
    }
}
