//! Every message that the code names exists in both languages, with the same values.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;

pub fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        match fs::read_to_string(&path) {
            Ok(text) => found.push((path, text)),
            Err(_) if path.is_dir() => found.extend(files(path.to_str().unwrap())),
            Err(_binary) => {}
        }
    }
    found
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next().unwrap()
}

/// Each message's key, and the values that it names.
fn messages(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, text) in files(&format!("assets/locales/{lang}")) {
        if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        let mut key = "";
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if !word(line).is_empty() {
                key = word(line);
                assert!(messages.insert(key.to_owned(), BTreeSet::new()).is_none(), "{key} twice");
            }
            for value in line.split('$').skip(1) {
                messages.get_mut(key).unwrap().insert(word(value).to_owned());
            }
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_values() {
    let (zh, en) = (messages("zh"), messages("en"));
    for key in zh.keys().chain(en.keys()) {
        assert_eq!(zh.get(key), en.get(key), "{key}");
    }
}

#[test]
fn every_key_in_the_code_is_translated() {
    let known = messages("zh");
    let calls = [
        ("Reason::new(\"", "reason-"),
        ("Ending::win(\"", "ending-"),
        ("Ending::draw(\"", "ending-"),
        ("Ending::void(\"", "ending-"),
        ("tr!(lang,\"", ""),
        (".lang,\"", ""),
        ("help(\"", ""),
    ];
    let mut checked = 0;
    for (path, text) in files("src")
        .iter()
        .filter(|(p, _)| !p.iter().rev().take(2).any(|part| part == "tests" || part == "i18n.rs"))
    {
        let code: String = text.split_whitespace().collect();
        for (call, prefix) in calls {
            for rest in code.split(call).skip(1).filter(|rest| !word(rest).is_empty()) {
                let key = format!("{prefix}{}", word(rest));
                assert!(known.contains_key(&key), "{}: {key}", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "only {checked} keys were found");
}
