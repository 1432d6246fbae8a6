//! Rules of the source itself.

use std::path::Path;

use crate::translations::files;

/// Each file under `folder` that is not a test, from there on, and its code before any tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let source = |(path, text): (std::path::PathBuf, String)| {
        let name = path.strip_prefix(&root).ok()?.to_str()?.replace('\\', "/");
        let code = text.split("#[cfg(test)]\nmod tests {").next()?.lines();
        let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
        (name.ends_with(".rs") && !name.contains("tests")).then(|| (name, code.join("\n")))
    };
    files(folder).into_iter().filter_map(source).collect()
}

/// Demands that none of `layers`, the parts of a folder, uses one after it.
fn assert_layered(folder: &str, module: &str, layers: &[&str]) {
    let mut uses = 0;
    for (name, code) in sources(folder) {
        let own = name.split(['/', '.']).next().unwrap();
        let Some(place) = layers.iter().position(|layer| *layer == own) else { continue };
        let depth = name.matches('/').count() + usize::from(!name.ends_with("mod.rs"));
        let ways = [format!("{module}::"), format!(" {}", "super::".repeat(depth))];
        for (at, layer) in layers.iter().enumerate() {
            let ends = ["::", ";"];
            let used = ways
                .iter()
                .any(|way| ends.iter().any(|end| code.contains(&format!("{way}{layer}{end}"))));
            assert!(!used || at <= place, "{folder}/{name} uses {layer}");
            uses += usize::from(used);
        }
    }
    assert!(uses >= layers.len(), "only {uses} uses were found in {folder}");
}

#[test]
fn folders_use_only_those_before_them() {
    let below = [
        "bell",
        "i18n",
        "reason",
        "games",
        "table",
        "study",
        "ladder",
        "tournament",
        "store",
        "net",
        "client",
        "web",
    ];
    for front_ends in [["cli", "render", "kit"], ["kit", "render", "cli"]] {
        assert_layered("src", "crate", &[&below[..], &front_ends].concat());
    }
    assert_layered(
        "src/net",
        "net",
        &["transport", "discovery", "people", "visit", "gate", "driver", "handle"],
    );
    let games = ["xiangqi", "junqi", "morris", "blocks", "gomoku"];
    let frame = ["panel", "miniature", "layouts", "settings", "help", "viewer", "table"];
    assert_layered(
        "src/render",
        "render",
        &[&frame[..], &games, &["catalogue", "projector", "hall", "app"]].concat(),
    );
}

#[test]
fn no_branch_compares_a_reasons_text() {
    let mut uses = 0;
    // In `render/ui` a code is a key's.
    for (name, code) in
        sources("src").iter().filter(|it| it.0 != "reason.rs" && !it.0.starts_with("render/ui/"))
    {
        let code: String = code.split_whitespace().collect();
        let fields = code.match_indices(".code").map(|(at, _)| (&code[..at], &code[at + 5..]));
        for (before, after) in fields.filter(|(_, after)| !after.starts_with(['(', '_'])) {
            let before =
                before.trim_end_matches(|c: char| c.is_alphanumeric() || "_.&*".contains(c));
            let compared = ["==", "!=", "{", ".as_str", ".starts_with", ".ends_with", ".contains"];
            let sought = ["==", "!=", "contains(", "matches!("];
            assert!(
                !compared.iter().any(|it| after.starts_with(it))
                    && !sought.iter().any(|it| before.ends_with(it)),
                "{name}: …code{}",
                after.chars().take(30).collect::<String>()
            );
            uses += 1;
        }
    }
    assert!(uses > 5, "only {uses} uses were found");
}

/// The window sleeps, so what another thread or the time changes must ring its bell.
#[test]
fn whatever_the_window_may_wait_for_rings() {
    let silent = [
        // They tell a session or a post, which ring.
        "client/bot/mind.rs",
        "client/outside/process.rs",
        "client/tournament/organiser/mod.rs",
        // Their work is in a neighbour, which rings.
        "client/ladder/mod.rs",
        "client/replay/worker.rs",
        "net/handle.rs",
        "render/desktop/mod.rs",
        // They have nothing for the window.
        "net/visit/journal_writer.rs",
        "render/sound/mod.rs",
        "web/http/mod.rs",
    ];
    let mut threads = 0;
    for (name, code) in sources("src") {
        let folders = ["net/", "client/", "web/", "render/"];
        if !folders.iter().any(|it| name.starts_with(it)) || name.contains("/load/") {
            continue;
        }
        let code: String = code.split_whitespace().collect();
        if ["thread::spawn(", "thread::Builder"].iter().any(|it| code.contains(it)) {
            let rings = code.contains("bell::") || code.contains("ui.keep_moving()");
            assert!(rings || silent.contains(&&*name), "{name} starts a thread that never rings");
            threads += 1;
        }
        let compared = ["ui.time()<", "ui.time()>", "<ui.time()", "<=ui.time()", ">=ui.time()"];
        assert!(!compared.iter().any(|it| code.contains(it)), "{name} needs Ui::is_before");
    }
    assert!(threads > silent.len(), "only {threads} threads were found");
}
