//! Lists as people paste them.

use super::*;

/// Each player as `name/team/rating`, or the line at fault and why.
fn read(text: &str) -> String {
    let spelt = |it: &Player| {
        let rating = it.rating.map(|it| it.to_string()).unwrap_or_default();
        format!("{}/{}/{rating}", it.name, it.team).trim_end_matches('/').to_owned()
    };
    match read_names(text) {
        Ok(players) => players.iter().map(spelt).collect::<Vec<_>>().join("|"),
        Err(why) => match why.value("line").zip(why.value("because")) {
            Some((line, cause)) => format!("{line}: {cause}"),
            None => why.code,
        },
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for text in [
        "张三\t一班\t1500\n王小二\t二班\t\n",
        "\u{feff}序号,姓名,班级,等级分\r\n1,张三,一班,1500\r\n\r\n2,王小二,二班,\r\n3,,,\r\n,,,\r\n",
        "张　三，一班，１５００\r王小二，二班",
        "1. 张三 一班 1500\n2、王小二　二班\n3.",
        "#接龙\n周五七点\n1.张 三,一班,1500\n(2) 王小二\t二班",
        "序号 姓 名 班级 等级分\n1 张三 一班 1500\n2 王小二 二班",
        "\"Rating\";\"Class\";\"Name\"\n\"1,500\";\"一班\";\"张三\"\n-; \"二班\"; 王小二\u{a0}",
        "象棋社\t\t\n\n\t学号\t姓名（必填）\t宿舍\t备注\t等级分\n\t2301\t张三\t一班\t\"晚到\n十分钟\"\t1500.00\n\
         \t2302\t王小二\t二班\t\t无\n\t合计\t2人",
        "20230101\t张三\t1500\t一班\n20230102\t王小二\t\t二班",
        "name,team,rating\n张三,一班,1500\nname,team,rating\n王小二,二班",
    ] {
        assert_eq!(read(text), "张三/一班/1500|王小二/二班", "{text}");
    }
}

#[test]
fn names_stay_as_they_are() {
    for (text, expected) in [
        ("Li Lei\nPlayer 1\n007\n=1+1\n3-1\n鲁班\n1.5", "Li Lei|Player 1|007|=1+1|3-1|鲁班|1.5"),
        ("参赛名单：\n- 张三\n• 李四", "张三|李四"),
        ("1. 棋手\n2. Player\n3. 007", "棋手|Player|007"),
        ("张三\n棋手\n李四", "张三|棋手|李四"),
        ("张三\n比赛第一\n李四", "张三|比赛第一|李四"),
        ("```\n张三\n2. 李四\nJose\u{301}\n```", "张三|李四|José"),
        ("姓名,班级\nA;B,一班\nC\tD,二班", "A;B/一班|C D/二班"),
        ("Li Lei 1500\nTom 3班\n张三 3-201", "Li Lei//1500|Tom/3班|张三/3-201"),
        ("姓名\n欧阳 修\n12", "欧阳 修|12"),
        ("\"Li, Lei\",CS\n\"Say \"\"hi\"\"\",Maths", "Li, Lei/CS|Say \"hi\"/Maths"),
        ("宿舍\t姓名\t等级分\n301\t张三\t900", "张三/301/900"),
        ("姓名\t班级\n1. 张三\t2301", "张三/2301"),
        ("张三,301,1500", "张三/301/1500"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn namesakes_need_different_teams() {
    assert_eq!(
        read("张伟,一班\n李四,一班\n张伟,二班"),
        "张伟(一班)/一班|李四/一班|张伟(二班)/二班"
    );
    let long = "Wang Xiaoming,Class 1\nWang Xiaoming,Class 2";
    assert_eq!(read(long), "Wang Xiaoming(1)/Class 1|Wang Xiaoming(2)/Class 2");
    assert_eq!(read("张伟,一班\n张伟"), "2: names_twice");
    assert_eq!(read("张伟(一班)\n张伟,一班\n张伟,二班"), "2: names_twice");
    let why = read_names("Li\n\n张三\nli").unwrap_err();
    assert!(why.message(Lang::En).starts_with("Line 4: \"li\" is on line 1 already."));
}

#[test]
fn what_is_in_doubt_is_a_message_that_names_the_line() {
    for (text, expected) in [
        (" \r\n,,\n", "names_none"),
        ("姓名,班级", "names_none"),
        ("张三\r\n\r\n李四 王五", "3: names_unsure"),
        ("张三,李四,王五", "1: names_unsure"),
        ("张三，李四", "1: names_several"),
        ("张三、李四", "1: names_several"),
        ("象棋社\n周五晚\n1. 李四\n2. 王五", "1: names_title"),
        ("象棋社\t\n张三\t一班\n李四\t一班\n王五\t二班", "1: names_title"),
        ("张三\t301", "1: names_unsure"),
        ("张三\t2301\n李四\t2301", "1: names_unsure"),
        ("张三\t男\n李四\t女", "1: names_unsure"),
        ("一班\t张三\n二班\t李四", "1: names_unsure"),
        ("1\t20230101\t张三", "1: names_unsure"),
        ("1\n张三\n2\n李四", "1: names_unsure"),
        ("张三\n\"李四\n王五", "2: names_quote"),
        ("\"张三\n李四\"", "1: names_several"),
        ("姓名\t备注\n张三\t\"a\nb\"\n\t有事", "4: names_no_name"),
        ("姓名,班级\n张三,一班,1500", "2: names_more_cells"),
        ("学号 姓名 班级\n张三 一班", "2: names_fewer_cells"),
        ("姓名,等级分\n张三,业九", "2: names_rating"),
        ("姓名;等级分\n张三;1.500", "2: names_rating"),
        ("姓名,姓名\n张三,李四", "1: names_header"),
        ("序号,参加者,班级\n1,张三,一班", "1: names_header"),
        ("张三,一班\n姓名,班级\n李四,二班", "1: names_above_header"),
        ("张三\n姓名\n李四", "1: names_above_header"),
        ("张三\n\u{fffd}\u{fffd}", "2: names_garbled"),
        ("A name that is far too long", "1: nickname_too_long"),
        ("张三,计算机科学与技术学院二零二三级一班", "1: names_long_team"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_list_has_limits() {
    let list = |count| (0..count).map(|it| format!("P{it}\n")).collect::<String>();
    assert_eq!(read_names(&list(MOST_PLAYERS)).unwrap().len(), MOST_PLAYERS);
    assert_eq!(read(&list(1000)), "257: tournament_full");
    assert_eq!(read(&list(100_000)), "names_too_long");
}

#[test]
fn no_text_panics_and_what_is_read_can_be_entered() {
    let parts =
        "张|三|A|姓名|班级|序号|1|1500|.|、|(|)|\"|,|，|;|\t| |　|\n|\n|\r|-|#|\u{feff}|\0|合计";
    let (parts, mut rng): (Vec<_>, _) = (parts.split('|').collect(), fastrand::Rng::with_seed(1));
    let (empty, mut lists) = (open("xiangqi", System::Swiss), 0);
    for _ in 0..3000 {
        let text: String = (0..rng.u8(..12)).map(|_| parts[rng.usize(..parts.len())]).collect();
        let Ok(players) = read_names(&text) else { continue };
        let mut tournament = empty.clone();
        tournament.order(Request::Add(players.clone()));
        assert_eq!(tournament.players, players, "{text:?}");
        lists += 1;
    }
    assert!(lists > 500, "{lists}");
}
