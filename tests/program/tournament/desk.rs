//! An organiser whose entrants all play on real boards.

use std::fs;

use encoding_rs::GBK;
use serde_json::json;

use super::{await_entry, enter, organise, points};
use crate::support::Loopback;

#[test]
fn a_round_robin_on_real_boards_is_paired_corrected_and_exported() {
    let hall = Loopback::new();
    let (mut desk, _) = organise(&hall, "xiangqi --system round-robin --title 新生杯");
    assert_eq!(desk.refusal("start"), "tournament_too_few");
    ["甲", "乙", "=1+1", "<b>丁"].iter().for_each(|name| desk.send(&format!("add {name}")));
    await_entry(&mut desk, "<b>丁");
    assert_eq!(desk.refusal("add 甲"), "tournament_name_taken");
    assert_eq!(desk.refusal("withdraw 戊"), "tournament_no_name");
    assert_eq!(desk.refusal("result 1 1-0"), "tournament_no_round");
    desk.send("start");
    let paired = desk.expect("paired");
    assert_eq!(paired["boards"], json!([["甲", "<b>丁"], ["乙", "=1+1"]]));
    assert_eq!((&paired["round"], &paired["bye"]), (&json!(1), &json!(null)));
    desk.send("result 1 1-0");
    for (line, code) in [
        ("start", "results_missing"),
        ("result 3 draw", "no_such_board"),
        ("result 0 draw", "bad_command"),
        ("result 2 win", "bad_command"),
        ("add 戊", "tournament_entries_closed"),
        ("export table.doc", "tournament_format"),
        ("move h2e2", "tournament_not_at_table"),
    ] {
        assert_eq!(desk.refusal(line), code, "{line}");
    }
    desk.send("RESULT ２ １：０");
    assert_eq!(points(&desk.expect("standings"))[..2], [("甲", 2), ("乙", 2)]);
    desk.send("result 2 draw");
    assert_eq!(points(&desk.expect("standings"))[..3], [("甲", 2), ("乙", 1), ("=1+1", 1)]);
    for round in [2, 3] {
        ["start", "result 1 0-1", "result 2 1-0"].iter().for_each(|line| desk.send(line));
        let standings = desk.expect("standings");
        assert_eq!((&standings["round"], &standings["final"]), (&json!(round), &json!(round == 3)));
    }
    assert_eq!(desk.refusal("start"), "tournament_over");
    let [csv, page, pgn] = ["CSV", "html", "pgn"].map(|extension| {
        let path = hall.folder().join(format!("成绩 表.{extension}"));
        desk.send(&format!("export \"{}\"", path.display()));
        assert_eq!(desk.expect("exported")["file"], path.to_str().unwrap());
        fs::read_to_string(path).unwrap()
    });
    assert!(csv.starts_with('\u{feff}') && csv.contains('甲') && !csv.contains(",=1+1"));
    assert!(page.contains("&lt;b&gt;丁") && page.contains("新生杯"));
    assert_eq!(pgn.matches("[Result ").count(), 6);
}

#[test]
fn a_list_from_excel_is_entered_and_its_people_come_under_their_names() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --vetted");
    let list = hall.folder().join("名单.csv");
    let text = "姓名,班级,等级分\r\n张三,一班,1500\r\n李四,二班,1900\r\n王五,一班,\r\n";
    fs::write(&list, GBK.encode(text).0).unwrap();
    desk.send(&format!("import {}", list.display()));
    assert_eq!(desk.expect("entrants")["names"], json!(["张三", "李四", "王五"]));
    let mut stranger = hall.start(&format!("tournament join {code} --name 赵六 --class 二班"));
    assert_eq!(desk.expect("entrants")["waiting"], json!(["赵六"]));
    for line in ["start", "admit 赵六", "withdraw 张三", "announce 喂"] {
        assert_eq!(stranger.refusal(line), "not_organiser", "{line}");
    }
    desk.send("admit 赵六");
    await_entry(&mut stranger, "赵六");
    let [mut listed] = enter(&hall, &code, ["李四"], "");
    desk.send("start");
    assert_eq!(listed.expect("entrants")["names"], json!(["李四", "张三", "王五", "赵六"]));
    assert_eq!(listed.expect("paired")["boards"][0], json!(["李四", "王五"]));
    desk.send("swap 王五，赵六");
    assert_eq!(listed.expect("joined")["seat"], 0);
    desk.send("forfeit 赵六");
    desk.send("result 2 draw");
    let standings = stranger.expect("standings");
    assert_eq!(points(&standings)[0], ("李四", 2));
    assert_eq!(standings["teams"].as_array().unwrap().len(), 2);
}

#[test]
fn even_one_name_is_read_as_windows_saves_it() {
    let hall = Loopback::new();
    let (mut desk, _) = organise(&hall, "xiangqi");
    let list = hall.folder().join("名单.txt");
    let utf16 = "\u{feff}欧阳修\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk =
        ["张三", "李雷", "王芳", "陈喆", "刘一"].map(|it| (it, GBK.encode(it).0.into_owned()));
    for (name, bytes) in gbk.into_iter().chain([("欧阳修", utf16), ("白鹭", "白鹭".into())])
    {
        fs::write(&list, bytes).unwrap();
        desk.send(&format!("import {}", list.display()));
        assert_eq!(desk.expect("entrants")["names"].as_array().unwrap().last().unwrap(), name);
    }
}

#[test]
fn a_table_and_a_tournament_are_not_taken_for_each_other() {
    let hall = Loopback::new();
    let (desk, code) = organise(&hall, "morris --rounds 3");
    let mut host = hall.start("host xiangqi --name 甲");
    let table = host.expect("joined")["code"].as_str().unwrap().to_owned();
    let mut list = hall.start("list --follow");
    assert_eq!(list.expect("tournament")["id"], desk.seen[0]["id"]);
    for (args, status, why) in [
        (vec!["join", &code], 1, "is_tournament"),
        (vec!["tournament", "join", &table], 1, "not_a_tournament"),
        (vec!["tournament", "resume"], 1, "no_tournament_to_resume"),
        (vec!["tournament", "host", "blocks", "--rule", "seats=3"], 2, "tournament_two_sides"),
        (vec!["tournament", "host", "xiangqi", "--rounds", "0"], 2, "tournament_rounds"),
    ] {
        let output = hall.command(&args).args(["--name", "乙"]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(why), "{args:?}: {said}");
    }
}
