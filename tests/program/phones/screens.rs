//! A walk through every screen. Each must fit every size, with controls that a thumb can hit.
//! With `LANTING_SHOTS` naming a folder, it also leaves their pictures there.

use std::path::Path;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::url_of;
use crate::support::{Browser, Lan, Peer, SMALL, TALL, on_lan};

const MARKUP: &str = "<img src=x>&lt;";

/// What is wrong with the screen as it is laid out.
const FAULTS: &str = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    document.getAnimations().filter((it) => it.effect.getTiming().iterations === 1).forEach((it) => it.finish());
    const found = [];
    const top = document.querySelector('.veil') || document.querySelector('main');
    for (const it of top.querySelectorAll('button, a, input')) {
        const { width, height, left, right, bottom } = it.getBoundingClientRect();
        const name = it.id || it.textContent;
        if (width < 43.5 || height < 43.5) found.push(`${name} is ${width} by ${height}`);
        if (!it.closest('.phrases') && (left < -0.5 || right > innerWidth + 0.5)) found.push(`${name} is beside the screen`);
        if (!it.closest('.scrolls, .body, .door, .lobby, .over, .result') && bottom > innerHeight + 0.5) found.push(`${name} is below it`);
        if (it.tagName === 'BUTTON' && !it.matches('.seat') && it.scrollWidth > it.clientWidth + 1) found.push(`${name} is too narrow`);
    }
    const unworded = document.body.innerText.match(/\\b(phones?|table|hall|blocks|junqi|reason|export|rule|help)-[a-z]+|[{}]|undefined|null/);
    if (document.querySelector('#page img')) found.push('markup was obeyed');
    if (innerWidth !== args[0]) found.push(`it is ${innerWidth} wide`);
    return unworded ? [...found, unworded[0]] : found;";

pub fn keep(phone: &Browser, name: &str) {
    if let Some(folder) = std::env::var_os("LANTING_SHOTS") {
        std::fs::write(Path::new(&folder).join(format!("{name}.png")), phone.screenshot()).unwrap();
    }
}

pub struct Walk<'a> {
    pub lan: &'a Lan,
    pub phone: Browser<'a>,
    pub lang: &'static str,
    pub faults: Vec<String>,
}

impl<'a> Walk<'a> {
    pub fn new(lan: &'a Lan, lang: &'static str) -> Self {
        Self { lan, phone: Browser::chromium(lan, 2, SMALL, lang), lang, faults: Vec::new() }
    }

    /// Taps these, waits for that, and looks.
    #[track_caller]
    pub fn look(&mut self, taps: &str, awaited: &str, name: &str) {
        taps.split_terminator(',').for_each(|selector| self.phone.tap(selector));
        self.phone.see(awaited, "");
        for (size, way) in [(TALL, "tall"), ([SMALL[1], SMALL[0]], "sideways"), (SMALL, "upright")]
        {
            self.phone.resize(size);
            let night = if way == "tall" { "dark" } else { "light" };
            let features = json!({"features": [{"name": "prefers-color-scheme", "value": night}]});
            self.phone.devtools("Emulation.setEmulatedMedia", features);
            let faults = self.phone.run(FAULTS, json!([size[0]])).unwrap();
            self.faults
                .extend(faults.as_array().unwrap().iter().map(|it| format!("{name}, {way}: {it}")));
            keep(&self.phone, &format!("{}-{way}-{name}", self.lang));
        }
    }

    pub fn host(&self, name: &str, args: &str) -> (Peer, String) {
        let mut host = self.lan.start(3, &format!("host {args} --name {name}"));
        let table = host.expect("joined")["table"].as_str().unwrap().to_owned();
        (host, table)
    }

    fn door(&mut self, lender: &mut Peer) {
        let web = lender.expect("web");
        self.phone.go("http://10.77.0.1:27380");
        self.phone.write("#code", "12345");
        self.look("#knock", ".problem", "code");
        self.phone.write("#code", web["code"].as_str().unwrap());
        self.look("#knock", "#name", "nickname");
        self.look("#program", "#download", "program");
        let hash = self.phone.see("#sha256", "").replace(' ', "");
        assert_eq!(hash, web["sha256"]);
        self.phone.tap("#close");
        self.phone.write("#name", if self.lang == "zh" { "小明" } else { "Ming" });
        self.look("#enter", ".empty-hall", "empty");
    }

    fn hall_and_xiangqi(&mut self) {
        let others = [
            self.host("小鹿", "junqi"),
            self.host("阿橘", "blocks --bot 2=1"),
            self.host("听雨", "morris --password 曲水"),
        ];
        self.phone.see(".listing", "听雨");
        let mut marked = self.lan.lanting(3);
        marked.args(["host", "xiangqi", "--seat", "1", "--name", MARKUP, "--title", MARKUP]);
        let mut host = Peer::start(marked);
        host.expect("joined");
        self.phone.see(".listing .heading", MARKUP);
        self.look("", ".listing", "hall");
        self.look("#hall-people", ".person", "people");
        self.look(".listed:last-child", "#challenge", "person");
        self.phone.tap("#close,#hall-chat");
        self.phone.write("#say", MARKUP);
        self.phone.tap("#send,#phrase-1");
        self.phone.see(".said", MARKUP);
        self.look("", ".said", "hall-chat");
        self.look("#hall-tables,#menu", "#sound", "menu");
        for game in ["xiangqi", "junqi", "morris", "blocks", "gomoku"] {
            self.phone.tap(&if game == "xiangqi" {
                "#rules".into()
            } else {
                format!("#primer-{game}")
            });
            self.phone.see(&format!("#primer-{game}[aria-pressed=true]"), "");
            self.look("", "#primer", &format!("rules-{game}"));
            self.phone.wait(
                "[...document.querySelectorAll('#primer svg')].every((it) => it.clientWidth > 200)",
            );
        }
        self.look("#close,#create", "#open-table", "create");
        self.look("#close,#computer", "#level-5", "computer");
        self.look(&format!("#close,#watch-{}", others[2].1), "#table-password", "password");
        for (password, awaited) in [("流觞", ".problem"), ("曲水", "#board")] {
            self.phone.write("#table-password", password);
            self.phone.tap("#unlock");
            self.phone.see(awaited, "");
        }
        self.look("", "#sit", "watching");
        self.phone.tap("#leave");
        host.send(&format!("invite {}", self.phone.read("parts.me.name").as_str().unwrap()));
        self.look("", ".invitation", "invited");
        self.look("#accept-invitation", "#ready", "waiting");
        drop(others);

        self.phone.tap("#ready");
        host.send("ready");
        self.phone.play("h2e2");
        host.expect("moved");
        host.send("move h7e7");
        self.phone.wait_for_moves(2);
        self.phone.play("e2");
        self.look("", ".capture", "xiangqi");
        host.send("offer draw");
        self.look("", "#accept", "offer");
        host.send(&format!("say {MARKUP}"));
        self.phone.see(".toast", MARKUP);
        self.look("#decline,#chat", ".said", "chat");
        self.phone.see(".said span", MARKUP);
        self.look("#tab-moves", "#move-2", "moves");
        self.look("#tab-people", ".person", "present");
        self.look("#close,#menu", "#restart", "table-menu");
        self.look("#close,#resign", "#yes", "resign");
        self.look("#yes", "#result", "lost");
        self.look("#review,#forward", "#step", "review");
        self.look("#save", "#format-1", "record");
        self.phone.tap("#close,#end-review,#leave");
    }

    fn own_table(&self, game: &str, taps: &str) {
        self.phone.tap(&format!("#create,#game-{game}{taps},#open-table"));
    }

    fn seat_computers(&self, count: usize) {
        for seat in 1..=count {
            self.phone.tap(&format!("#seat-{seat},#level-1"));
            self.phone.wait(&format!("parts.table.seats[{seat}].person"));
        }
    }

    fn junqi(&mut self) {
        self.own_table("junqi", "");
        self.look("#point-g6", ".held", "layout");
        self.look("#seat-1", "#level-1", "seat");
        self.look("#close,#layouts", "#starter-0", "layouts");
        self.phone.tap("#starter-0");
        self.seat_computers(3);
        self.phone.tap("#ready");
        // The computers may have taken any piece at the front by now.
        let some_move = |phone: &Browser| {
            phone.find("#board.movable");
            phone.read("parts.board.moves[0].text").as_str().unwrap().to_owned()
        };
        let (first, before) = (some_move(&self.phone), self.phone.read("parts.moves.length"));
        self.phone.play(&first);
        self.phone.wait(&format!("parts.moves.length > {before} && !ui.sent"));
        let next = some_move(&self.phone);
        self.look("#point-i17", "#guess-F", "guess");
        self.phone.tap("#guess-9");
        self.phone.play(next.split('-').next().unwrap());
        self.look("", ".target, .capture", "junqi");
        let [x, y] = self.phone.find("#point-i4");
        self.phone.touch("Start", &[[x - 20.0, y], [x + 20.0, y]]);
        self.phone.touch("Move", &[[x - 44.0, y], [x + 44.0, y]]);
        self.phone.touch("End", &[]);
        let [one, other] = ["#point-h4", "#point-i4"].map(|point| self.phone.find(point)[0]);
        assert!(other - one > 40.0, "pinching has made the points {} apart", other - one);
        self.look("", "#unzoom", "pinched");
        self.look("#unzoom,#leave", "#resume", "put-aside");
        self.phone.tap("#give-up,#yes");
    }

    fn morris(&mut self) {
        self.look("#quick", "#quick-morris", "quick");
        self.look("#quick-morris,#leave", "#waiting-back", "table-waits");
        self.phone.tap("#computer,#game-morris,#open-table");
        self.phone.play("d2");
        self.phone.wait_for_moves(2);
        self.look("#hint", "rect.hint", "morris");
        let _guest = self.lan.start(3, "quick morris --name 青竹");
        self.look("", ".waits.urgent", "called-back");
        self.phone.tap("#waiting-back");
        // Both tables have a way out, in different places.
        self.phone.find("#ready");
        self.phone.tap("#leave,#yes,#give-up,#yes");
    }

    fn blocks(&mut self) {
        self.own_table("blocks", ",#rule-hold-on,#rule-previews-3");
        self.seat_computers(3);
        self.look("", "#add-computer", "lobby");
        self.look("#seat-0", "#team-red", "teams");
        self.look("#close,#invite-someone", ".sheet", "invite");
        self.phone.tap("#close");
        for seat in [4, 5] {
            self.phone.tap(&format!("#seat-{seat},#level-3"));
            self.phone.wait(&format!("parts.table.seats[{seat}].person"));
        }
        self.phone.tap("#ready");
        self.phone.wait("parts.round.fields[0].piece");
        self.look(
            "#key-hold,#key-left,#key-drop,#key-right,#key-right,#key-drop",
            "#well",
            "blocks",
        );
        self.look("#menu,#resign,#yes,#field-4", "footer", "blocks-out");
        self.phone.tap("#leave,#yes");
        let (mut host, table) = self.host("山月", "blocks --rule seats=2");
        self.phone.tap(&format!("#sit-{table}-1,#ready"));
        host.send("ready");
        self.look("", "#countdown", "duel");
        host.send("resign");
        self.look("", "#result", "won");
    }
}

fn walk(lang: &'static str) {
    on_lan(3, |lan| {
        let mut lender = lan.start(1, "web --name 青竹");
        let mut walk = Walk::new(lan, lang);
        walk.door(&mut lender);
        walk.hall_and_xiangqi();
        walk.junqi();
        walk.morris();
        walk.blocks();
        lender.send("quit");
        walk.look("", "#stopped", "stopped");
        assert_eq!(walk.faults, [""; 0]);
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn every_screen_fits_in_chinese() {
    walk("zh");
}

#[test]
#[ignore = "needs root and Chromium"]
fn every_screen_fits_in_english() {
    walk("en");
}

#[test]
#[ignore = "needs root and Chromium"]
fn the_first_load_is_small_and_all_from_the_lender_and_a_second_tab_takes_over() {
    on_lan(2, |lan| {
        let mut lender = lan.start(1, "host junqi --web");
        let (url, phone) = (url_of(&mut lender), Browser::chromium(lan, 2, SMALL, "zh"));
        phone.devtools(
            "Emulation.setUserAgentOverride",
            json!({"userAgent": "Mozilla/5.0 MicroMessenger/8.0"}),
        );
        phone.go(&url);
        phone.see("#wechat", "");
        phone.enter(&url, "小明");
        phone.find("#ready");
        let loaded = phone.read("performance.getEntries().filter((it) => it.transferSize >= 0).map((it) => [it.name, it.transferSize])");
        let loaded: Vec<(String, u64)> = serde_json::from_value(loaded).unwrap();
        assert!(
            loaded.iter().all(|(name, _)| name.starts_with("http://10.77.0.1:27380/")),
            "{loaded:?}"
        );
        let streamed = phone.read("JSON.stringify(parts).length").as_u64().unwrap();
        let bytes = loaded.iter().map(|(_, bytes)| bytes).sum::<u64>() + streamed;
        assert!((100_000..=300_000).contains(&bytes), "{bytes}");

        phone.run("new EventSource('/events?page=1&lang=zh');", json!([])).unwrap();
        phone.tap("#take-over");
        phone.tap("#ready");
        phone.find("#unready");
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn the_theme_follows_the_phone_until_one_is_chosen() {
    const DAY: &str = "getComputedStyle(document.body).backgroundColor === 'rgb(242, 235, 220)'";
    const NIGHT: &str = "getComputedStyle(document.body).backgroundColor === 'rgb(27, 24, 21)'";
    on_lan(2, |lan| {
        let mut lender = lan.start(1, "web");
        let (url, phone) = (url_of(&mut lender), Browser::chromium(lan, 2, SMALL, "zh"));
        let prefer = |scheme: &str| {
            let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
            phone.devtools("Emulation.setEmulatedMedia", features);
        };
        phone.enter(&url, "小明");
        phone.wait(DAY);
        prefer("dark");
        phone.wait(NIGHT);
        phone.tap("#menu,#theme-day");
        phone.wait(DAY);
        prefer("light");
        phone.tap("#theme-night");
        phone.wait(NIGHT);
        phone.go("http://10.77.0.1:27380");
        phone.tap("#menu");
        phone.wait(NIGHT);
        phone.tap("#theme-system");
        phone.wait(DAY);
    });
}

#[test]
#[ignore = "needs root and Chromium"]
fn a_laptops_browser_is_offered_the_program_at_the_door() {
    on_lan(2, |lan| {
        let mut lender = lan.start(1, "web --name 青竹");
        let (web, laptop) = (lender.expect("web"), Browser::chromium(lan, 2, SMALL, "zh"));
        laptop.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": false}));
        let screen = json!({"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false});
        laptop.devtools("Emulation.setDeviceMetricsOverride", screen);
        let folder = lan.folder(2).with_extension("downloads");
        let saving = json!({"behavior": "allow", "downloadPath": folder});
        laptop.devtools("Browser.setDownloadBehavior", saving);
        laptop.go("http://10.77.0.1:27380");
        laptop.write("#code", web["code"].as_str().unwrap());
        laptop.tap("#knock");
        laptop.see(".entrance", "Linux");
        keep(&laptop, "laptop");
        laptop.tap("#download");
        // The browser first keeps the name with an empty file.
        let saved = || std::fs::read(folder.join("lanting")).ok().filter(|it| !it.is_empty());
        let file = laptop.until("the file", saved);
        assert_eq!(data_encoding::HEXLOWER.encode(&Sha256::digest(file)), web["sha256"]);
    });
}
