use super::Composition;
use super::dictionary::DICTIONARY;
use super::reading::candidates;
use crate::render::ui::KeyCode;

/// ⏎, ⎋, ⌫ and → stand for their keys.
fn typed(keys: &str) -> Composition {
    let mut composition = Composition::default();
    for key in keys.chars() {
        match key {
            '⏎' => assert!(composition.press(KeyCode::Enter)),
            '⎋' => assert!(composition.press(KeyCode::Escape)),
            '⌫' => assert!(composition.press(KeyCode::Backspace)),
            '→' => assert!(composition.press(KeyCode::Right)),
            _ => composition.write(key, ""),
        }
    }
    composition
}

fn words(letters: &str) -> Vec<String> {
    candidates(letters).into_iter().map(|it| it.text).collect()
}

#[test]
fn every_word_has_a_syllable_for_each_character() {
    assert!(DICTIONARY.words.len() > 60_000);
    for word in &DICTIONARY.words {
        let syllables = word.syllables.iter().filter(|&&it| it != 0).count();
        assert_eq!(syllables, word.text().chars().count(), "{}", word.text());
    }
}

#[test]
fn space_takes_the_likeliest_word_or_phrase() {
    for (keys, text) in [
        ("nihao ", "你好"),
        ("womenyiqixiaqi ", "我们一起下棋"),
        ("zailaiyiju ", "再来一局"),
        ("jintianwanshangqushitangchifan ", "今天晚上去食堂吃饭"),
        ("yinhang ", "银行"),
        ("xian ", "先"),
        ("xi'an ", "西安"),
        ("xi''an' ", "西安"),
        ("nvsheng ", "女生"),
        ("celve ", "策略"),
        ("jvzi ", "句子"),
        ("pengy ", "朋友"),
        ("pengyo ", "朋友"),
        ("zhongg ", "中国"),
        ("wsm ", "为什么"),
    ] {
        let composition = typed(keys);
        assert_eq!(composition.done, text, "{keys}");
        assert!(composition.is_empty());
    }
}

#[test]
fn the_games_terms_come_first() {
    for (letters, term) in [
        ("wocaoma", "卧槽马"),
        ("pingfengma", "屏风马"),
        ("zhongpao", "中炮"),
        ("dangtoupao", "当头炮"),
        ("mahoupao", "马后炮"),
        ("xianrenzhilu", "仙人指路"),
        ("zhongpaoguohejuduipingfengma", "中炮过河车对屏风马"),
        ("chongpao", "重炮"),
        ("biematui", "蹩马腿"),
        ("lvzhang", "旅长"),
        ("kangqi", "扛旗"),
        ("xiaohang", "消行"),
    ] {
        assert_eq!(words(letters)[0], term);
    }
    for (letters, everyday) in [("bianma", "编码"), ("shafa", "沙发"), ("qima", "起码")] {
        assert_eq!(words(letters)[0], everyday);
    }
}

#[test]
fn a_word_never_ends_inside_a_syllable() {
    let has = |letters, word: &str| words(letters).contains(&word.into());
    assert!(has("xian", "西安") && !has("xian", "西") && !has("xia", "想"));
    assert!(has("fangan", "方案") && has("fangan", "反感") && has("zhe", "喆"));
}

#[test]
fn a_name_is_put_together_by_pages_and_digits() {
    let mut composition = typed("qingzhu");
    for character in ["青", "竹"] {
        assert_eq!(composition.done, "");
        while !composition.page().0.any(|it| it == character) {
            assert!(composition.has_page(true));
            composition.write('=', "");
        }
        let place = composition.page().0.position(|it| it == character).unwrap();
        composition.write(char::from(b'1' + place as u8), "");
    }
    assert_eq!(composition.done, "青竹");
    let shi = words("shi");
    for (keys, index) in [("shi2", 1), ("shi→→ ", 2), ("shi==-3", 9), ("shi-91", 0)] {
        assert_eq!(typed(keys).done, shi[index], "{keys}");
    }
}

#[test]
fn backspace_takes_back_a_choice_and_then_letters() {
    let place = words("nihaoma").iter().position(|it| it == "你好").unwrap() + 1;
    for (more, shown) in [("", "你好ma"), ("⌫", "nihaoma"), ("⌫⌫", "nihaom")] {
        assert_eq!(typed(&format!("nihaoma{place}{more}")).shown(), shown);
    }
}

#[test]
fn enter_and_escape_end_the_composition_and_only_then_reach_the_dialog() {
    for (keys, text) in [("gg⏎", "gg"), ("hao nihao⎋", "好"), ("a⌫", ""), ("Tom ", "Tom")] {
        let mut composition = typed(keys);
        assert_eq!(composition.done, text);
        assert!(!composition.press(KeyCode::Enter) && !composition.press(KeyCode::Escape));
    }
}

#[test]
fn punctuation_is_chinese_except_in_numbers() {
    assert_eq!(typed("nihao,\"xiaqi\"ma?").done, "你好，“下棋”吗？");
    assert_eq!(typed("19:30 10.77.0.1 喆-").done, "19:30 10.77.0.1 喆-");
}

#[test]
fn any_keys_at_all_leave_a_composition_that_can_be_finished() {
    let keys: Vec<_> = "aeiouvzhngxZ'''12 =-,好".chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut composition =
            typed(&(0..24).map(|_| keys[random.usize(..keys.len())]).collect::<String>());
        composition.write('.', "");
        assert!(composition.is_empty() && composition.done.ends_with(['.', '。']));
    }
    assert_eq!(typed(&"z".repeat(200)).shown().len(), 48);
}
