//! What phones wait for, and what they cost their lender. Needs root, Chromium and Xvfb:
//! `cargo bench --bench phones`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::{Browser, Lan, Page, Peer, SMALL, TALL, Window};
use support::{long_game, on_lan, peak_megabytes, processor_time, report};

const MOVES: usize = 120;
const PHONES: usize = 32;

/// Notes when a finger last left the glass, when the board last changed, and when that was drawn.
const STOPWATCH: &str = "const now = () => performance.timeOrigin + performance.now();
    addEventListener('pointerup', (it) => (window.tapped = performance.timeOrigin + it.timeStamp), true);
    new MutationObserver(() => {
        window.changed = now();
        requestAnimationFrame(() => setTimeout(() => (window.drawn = now())));
    }).observe(document.getElementById('board'), { attributeFilter: ['data-at'] });";

fn main() {
    on_lan(5, |lan| {
        lan.reach_hosts();
        first_load(lan);
        taps(lan);
        lenders_share(lan);
        ["xiangqi", "junqi", "blocks"].into_iter().for_each(|game| crowd(lan, game));
        switched_off(lan);
    });
}

fn lend(lan: &Lan, index: usize, name: &str, args: &str) -> (Peer, String) {
    let mut lender = lan.start_as(index, name, args);
    let url = lender.expect("web")["url"].as_str().unwrap().to_owned();
    (lender, url)
}

/// Runs a program on the lender's host, and returns what it printed.
fn run(lan: &Lan, program: &str, args: &str) -> String {
    let output = lan.command(1, program).args(args.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn first_load(lan: &Lan) {
    let rules = "add table ip page ; add counter ip page sent ; \
                 add chain ip page out { type filter hook output priority 0 ; } ; \
                 add rule ip page out tcp sport 27380 counter name sent";
    run(lan, "nft", rules);
    // Chromium drops its connections when a new interface gets its IPv6 address.
    std::thread::sleep(Duration::from_secs(3));
    for game in ["xiangqi", "junqi", "morris", "blocks", "gomoku"] {
        let (lender, url) = lend(lan, 0, game, &format!("host {game} --web"));
        let phone = Browser::chromium(lan, 2, SMALL, "zh");
        let began = Instant::now();
        phone.enter(&url, "小明");
        phone.find("#ready");
        let seated = began.elapsed();
        phone.read("await document.fonts.ready.then(() => true)");
        let counter = run(lan, "nft", "reset counter ip page sent");
        let bytes = counter.split_whitespace().skip_while(|it| *it != "bytes").nth(1).unwrap();
        println!("{game}: seated {seated:.2?} after the scan, with {bytes} bytes");
        drop((phone, lender));
        run(lan, "nft", "reset counter ip page sent");
    }
}

fn taps(lan: &Lan) {
    let phones =
        [(2, SMALL), (3, TALL)].map(|(host, size)| Browser::chromium(lan, host, size, "zh"));
    for lenders in [1, 2] {
        let (mut host, url) =
            lend(lan, 0, &format!("host{lenders}"), "host xiangqi --watch --rule clock=off --web");
        let (table, other) =
            (url.split_once("&t=").unwrap().1, lend(lan, 3, &format!("other{lenders}"), "web"));
        let urls = [
            url.clone(),
            if lenders == 1 { url.clone() } else { format!("{}&t={table}", other.1) },
        ];
        for (seat, (phone, url)) in phones.iter().zip(urls).enumerate() {
            phone.enter(&url, &format!("phone{seat}"));
            phone.tap("#ready");
        }
        host.expect("started");
        for phone in &phones {
            phone.find("#resign");
            phone.run(STOPWATCH, json!([])).unwrap();
        }
        let (mut changed, mut drawn) = (Vec::new(), Vec::new());
        for (n, text) in long_game(MOVES).iter().enumerate() {
            let (mover, other) = (&phones[n % 2], &phones[1 - n % 2]);
            mover.play(&text[..2]);
            let point = mover.find(&format!("#point-{}", &text[2..]));
            mover.touch("Start", &[point]);
            // No driver works while the move is on its way.
            std::thread::sleep(Duration::from_millis(150));
            mover.touch("End", &[]);
            std::thread::sleep(Duration::from_millis(300));
            other.wait_for_moves(n + 1);
            let tapped = mover.read("window.tapped").as_f64().unwrap();
            for (name, times) in [("changed", &mut changed), ("drawn", &mut drawn)] {
                let millis = other.read(&format!("window.{name}")).as_f64().unwrap() - tapped;
                times.push(Duration::from_secs_f64(millis / 1000.0));
            }
        }
        let quick = changed.iter().filter(|time| time.as_millis() < 20).count();
        report(&format!("{lenders} lenders: tap to other page"), changed);
        println!("{quick} of those took less than 20 ms");
        report(&format!("{lenders} lenders: tap to other screen"), drawn);
    }
}

/// The same without browsers.
fn lenders_share(lan: &Lan) {
    let (_host, url) = lend(lan, 0, "bare", "host xiangqi --watch --rule clock=off --web");
    let table = json!(url.split_once("&t=").unwrap().1);
    let mut phones = [0, 1].map(|seat| {
        let mut phone = Page::enter(&url, &format!("phone{seat}"));
        phone.sit(&table, seat);
        phone
    });
    let mut times = Vec::new();
    for text in long_game(MOVES) {
        let [mover, other] = &mut phones;
        mover.wait("/board/moves/0", Value::is_object);
        let at = mover.at("/board/at").clone();
        other.wait_for("/board/at", at.clone());
        std::thread::sleep(Duration::from_millis(100));
        let began = Instant::now();
        mover.ask(json!({"move": {"text": text, "at": at}}));
        other.wait("/board/at", |now| *now != at);
        times.push(began.elapsed());
        mover.wait("/board/at", |now| *now != at);
        phones.reverse();
    }
    report("no browser: request to other's event", times);
}

/// Every phone plays, at tables that phones host, and is sent all that a page would be.
fn crowd(lan: &Lan, game: &str) {
    let name = format!("crowd-{game}");
    let without = {
        let mut alone = lan.start_as(0, &name, "people --follow");
        std::thread::sleep(Duration::from_secs(2));
        let megabytes = peak_megabytes(alone.id());
        alone.kill();
        megabytes
    };
    let (lender, url) = lend(lan, 0, &name, "web");
    let seats = if game == "xiangqi" { 2 } else { 4 };
    let mut phones: Vec<_> = (0..PHONES).map(|n| Page::enter(&url, &format!("phone{n}"))).collect();
    let in_hall = peak_megabytes(lender.id());
    for table in phones.chunks_mut(seats) {
        let options = json!({"undo": true, "watchers_heard": true, "watchers": true});
        let new = json!({"game": game, "title": "", "rules": {}, "options": options, "password": "", "watch": false, "computer": null});
        table[0].ask(json!({"create": new}));
        let host = table[0].at("/me/name").clone();
        let find = |tables: &Value| {
            let hosted =
                tables.as_array()?.iter().find(|it| it["seats"][0]["person"]["name"] == host);
            Some(hosted?["id"].clone())
        };
        let id = find(&table[1].wait("/tables", |tables| find(tables).is_some())).unwrap();
        for (seat, phone) in (0..).zip(&mut *table).skip(1) {
            phone.sit(&id, seat);
        }
        table[0].wait(&format!("/table/seats/{}/person", seats - 1), Value::is_object);
        table[0].ask(json!({"table": {"ready": true}}));
    }
    let (began, worked) = (Instant::now(), processor_time(lender.id()));
    std::thread::scope(|scope| {
        phones.iter_mut().for_each(|phone| drop(scope.spawn(|| play(phone, began))));
    });
    let share = (processor_time(lender.id()) - worked).div_duration_f64(began.elapsed()) * 100.0;
    let [in_hall, playing] = [in_hall, peak_megabytes(lender.id())].map(|with| with - without);
    println!(
        "{game}: to {without:.1} MB, {PHONES} phones add {in_hall:.1} in the hall and {playing:.1} \
         in play, with {share:.0}% of a core"
    );
}

/// For 30 s: a move every second or two at each table, or four keys a second on each phone.
fn play(phone: &mut Page, began: Instant) {
    phone.wait_for("/table/stage", "play");
    let mut dice = fastrand::Rng::with_seed(1);
    while began.elapsed() < Duration::from_secs(30) {
        let moves = phone.at("/board/moves").as_array().cloned().unwrap_or_default();
        if let Some(chosen) = dice.choice(moves) {
            std::thread::sleep(Duration::from_millis(750));
            phone.ask(json!({"move": {"text": chosen["text"], "at": phone.at("/board/at")}}));
        } else if phone.at("/round").is_object() {
            phone.ask(json!({"key": dice.choice(["left", "right", "turn"])}));
        } else {
            phone.batch(json!([]));
        }
        phone.listen(Duration::from_millis(250));
    }
}

fn switched_off(lan: &Lan) {
    let window = Window::open(lan, 1, "--name off");
    let state = |when: &str| {
        window.find("hall.phones");
        let tasks = std::fs::read_dir(format!("/proc/{}/task", window.id())).unwrap().flatten();
        let names = tasks.filter_map(|task| std::fs::read_to_string(task.path().join("comm")).ok());
        let names: BTreeSet<_> = names.map(|name| name.trim().to_owned()).collect();
        let ports = run(lan, "ss", "-ltnH");
        let ports: Vec<_> =
            ports.lines().filter_map(|line| line.split_whitespace().nth(3)).collect();
        println!("{when}: listens on {ports:?}, with the threads {names:?}");
    };
    state("before lending");
    window.click("hall.phones");
    window.click("phones.yes");
    state("while lending");
    ["hall.phones", "phones.stop"].into_iter().for_each(|id| window.click(id));
    state("after lending");
}
