//! The crosstable, the page and the games.

use super::Outcome::*;
use super::*;
use crate::games::{Ending, GameTree};

fn between(game: &str, system: System, names: &[&str]) -> Tournament {
    let mut tournament = open(game, system);
    tournament.order(Request::Add(names.iter().map(|name| named(name)).collect()));
    tournament
}

/// A few legal moves, and a draw.
fn played(tournament: &Tournament) -> GameTree {
    let (game, rules) = (tournament.game, tournament.plan.setup.rules.clone());
    let mut referee = game.referee(&rules, None).unwrap();
    let mut tree = GameTree::new(game, rules, referee.position());
    for step in 0..4 {
        let text = referee.legal().swap_remove(0);
        tree.add(step, referee.play(&text).unwrap()).unwrap();
    }
    tree.tag("Event", "A table");
    tree.tag("Date", "2026.09.21");
    tree.tag(&game.seat_tag(0), "A profile");
    GameTree { ending: Some(Ending::draw("agreed")), ..tree }
}

fn hand_in(tournament: &mut Tournament, board: BoardNo, outcome: Outcome) {
    let (outcome, table) = (Some(outcome), Some(Id([1; 12])));
    tournament.apply(Change::Decided { round: 0, board, outcome, table }).unwrap();
}

#[test]
fn the_crosstable_is_text_that_excel_knows() {
    let mut tournament = open("xiangqi", System::RoundRobin);
    let players = vec![of_team("张三", "3-201"), of_team("Li, \"Lei\"", "1班"), named("=1+1")];
    tournament.order(Request::Add(players));
    tournament.play_round(|_| Draw);
    tournament.order(Request::Withdraw(1));
    (0..2).for_each(|_| tournament.order(Request::Start));
    assert_eq!(
        String::from_utf8(tournament.to_csv(Lang::Zh)).unwrap(),
        "\u{feff}名次,序号,姓名,班级/宿舍,积分,小分,胜局,直胜,第1轮,第2轮,第3轮,备注\r\n\
         1,1,张三,'3-201,4,3,2,,轮空,对手弃权（对2号）,后手（对3号）,\r\n\
         2,2,\"Li, \"\"Lei\"\"\",1班,3,1.5,1,,先和（对3号）,弃权（对1号）,轮空,已退赛\r\n\
         2,3,'=1+1,,3,1.5,1,,后和（对2号）,轮空,先手（对1号）,\r\n"
    );
}

#[test]
fn only_a_name_that_would_become_a_value_is_marked() {
    let cell = |name: &str| {
        let csv = between("xiangqi", System::Swiss, &[name]).to_csv(Lang::En);
        let csv = String::from_utf8(csv).unwrap();
        csv.lines().nth(1).unwrap().split(',').nth(2).unwrap().to_owned()
    };
    let values = "=1+1|+1|-A|@SUM(1)|＝1|007|3-1|1/2|1e5|50%|$5|(1)|.5|１２|TRUE|#N/A|Mar 1|MARCH1|\
                  3 pm|1月2日|一月一日|10:30|'x";
    values.split('|').for_each(|name| assert_eq!(cell(name), format!("'{name}")));
    "张三|P1|A2|1班|May|七月|十一|3号楼|O'Neil|🐱"
        .split('|')
        .for_each(|it| assert_eq!(cell(it), it));
}

#[test]
fn the_page_has_names_as_text_and_needs_no_other_file() {
    let mut tournament = open("xiangqi", System::Swiss);
    let players = vec![of_team("<script>", "<img src=x>"), named("A&amp;"), named("张三")];
    tournament.order(Request::Add(players));
    tournament.amend(|plan| plan.setup.title = "</title><a href=x>".to_owned().into());
    for (rounds, headings) in [(0, 1), (1, 3), (2, 4)] {
        for lang in [Lang::Zh, Lang::En] {
            let page = tournament.to_page(lang);
            for bad in ["<script", "<img", "<a ", "url(", "http", "sheet-", "lot-", "tie-break-"] {
                assert!(!page.contains(bad), "{bad}");
            }
            assert!(page.contains("&lt;script&gt;") && page.contains("A&amp;amp;"));
            assert_eq!(page.matches("<h2>").count(), headings);
            assert_eq!(page.contains("class=wall"), rounds > 0);
        }
        tournament.finish_round(by_seed);
        tournament.order(Request::Start);
    }
    tournament.finish_round(by_seed);
    let page = tournament.to_page(Lang::Zh);
    assert!(page.contains("最终名次") && !page.contains("class=wall"));
}

#[test]
fn a_long_crosstable_is_parted_and_loses_no_round() {
    let mut tournament = field(System::RoundRobin, 16);
    (0..15).for_each(|_| tournament.play_round(by_seed));
    let page = tournament.to_page(Lang::En);
    assert_eq!(page.matches("<td class=lot>").count(), 16 * 15);
    assert_eq!(page.matches("<table>").count(), 1 + 2 + 15);
}

#[test]
fn xiangqi_games_are_read_back_with_the_organisers_results() {
    let names = ["张三", "a\"]\\", "C", "D", "{E}", "F", "G", "H", "I", "J"];
    let mut tournament = between("xiangqi", System::Swiss, &names);
    tournament.order(Request::Start);
    hand_in(&mut tournament, 0, Draw);
    hand_in(&mut tournament, 1, Draw);
    for (board, outcome) in (1..).zip([Second, First, NeitherCame, SecondByForfeit]) {
        tournament.score(board, outcome);
    }
    tournament.order(Request::Start);
    tournament.score(1, First);
    let pgn = tournament.to_pgn(Lang::Zh, &|_| Some(played(&tournament))).unwrap();
    let mut games = Vec::new();
    let mut take = |tree: Result<GameTree, Reason>, _| {
        let tree = tree.unwrap();
        assert!(tree.faults.iter().all(|it| it.code == "record_no_moves"), "{:?}", tree.faults);
        let tags: Vec<_> = tree.tags.iter().map(|(_, value)| &**value).collect();
        let outcome = tree.ending.as_ref().and_then(|it| Outcome::of(tree.game, it));
        games.push(format!("{} {} {outcome:?}", tags.join(" "), tree.main_line().count()));
        true
    };
    assert_eq!(tournament.game.import(pgn.as_bytes(), &mut take), Ok(true));
    let expected = [
        "1 1 张三 F 2026.09.21 4 Some(Draw)",
        "1 2 G a\"]\\ adjudication 2026.09.21 4 Some(Second)",
        "1 3 C H 0 Some(First)",
        "1 4 I D forfeit 0 None",
        "1 5 {E} J forfeit 0 Some(Second)",
    ];
    assert_eq!(games[..5], expected.map(|it| format!("青竹的象棋比赛 {it}")));
    assert!(games.len() == 6 && games[5].starts_with("青竹的象棋比赛 2 2 "));
}

#[test]
fn other_games_have_their_moves_as_text_and_replays_their_own_sides() {
    let mut tournament = between("junqi", System::Knockout, &["A\"", "B", "C", "D"]);
    tournament.order(Request::Start);
    hand_in(&mut tournament, 0, Draw);
    tournament.score(0, First);
    let tree = played(&tournament);
    let pgn = tournament.to_pgn(Lang::En, &|_| Some(tree.clone())).unwrap();
    let (first, replay) = pgn.split_once("\n1/2-1/2\n\n").unwrap();
    assert!(first.contains("[Seat0 \"A\\\"\"]\n[Seat1 \"C\"]\n[Seat2 \"B\"]\n[Seat3 \"D\"]\n"));
    assert!(first.contains(&format!("[Position \"{}\"]", tree.start)));
    for (number, ply) in (1..).zip(tree.main_line()) {
        assert!(first.contains(&format!("\n{number}. {}", ply.text)));
    }
    assert!(replay.contains("[Round \"1\"]\n[Board \"1\"]\n[Replay \"1\"]\n[Seat0 \"C\"]\n"));
    assert!(replay.ends_with("[Result \"1-0\"]\n\n1-0\n\n"), "{replay}");
}
