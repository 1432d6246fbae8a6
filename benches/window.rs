//! The window's start, frames, idleness and memory, beside bare macroquad windows.
//! Needs root, Xvfb and xdotool: `cargo bench --bench window`. `LANTING_ONLY` chooses one part:
//! `projector`, `idle` (each screen's frames, idleness and delays), `tour` or `study`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::prelude::{BLUE, Conf, Texture2D, WHITE, clear_background, draw_texture};
use support::{
    Display, Lan, PATIENCE, Peer, Window, on_lan, peak_megabytes, processor_time, report,
};

/// Makes this program a bare window: `empty`, or `texture`, which prints its frames' times.
const BARE: &str = "LANTING_BARE_WINDOW";
const ROUNDS: u64 = 20;
const WATCHED: Duration = Duration::from_secs(5);
const TABLES: usize = 12;
const PROJECTED: usize = 16;
const CINNABAR: u32 = 0xB03A2A;

/// The bare windows' figures.
struct Bare {
    frame: Duration,
    megabytes: f64,
}

fn main() {
    if let Ok(kind) = std::env::var(BARE) {
        let conf = Conf { window_width: 1280, window_height: 800, ..Conf::default() };
        return macroquad::Window::from_config(conf, draw_bare(kind == "texture"));
    }
    on_lan(3, |lan| {
        let only = std::env::var("LANTING_ONLY").ok();
        let wants = |part| only.as_deref().is_none_or(|only| only == part);
        assert!(["projector", "idle", "tour", "study"].into_iter().any(wants), "no such part");
        if wants("projector") {
            projector(lan);
        }
        let rounds = if only.is_none() { ROUNDS } else { 1 };
        let bare = Bare { megabytes: start(lan, rounds), frame: bare_frame(lan) };
        if wants("idle") {
            hall(lan, &bare);
            xiangqi(lan, &bare);
            for (game, seats) in [("morris", 2), ("junqi", 4), ("blocks", 6), ("gomoku", 2)] {
                against_computers(lan, &bare, game, seats);
            }
        }
        if wants("tour") {
            tour(lan, &bare);
        }
        if wants("study") {
            studies(lan);
        }
    });
}

async fn draw_bare(textured: bool) {
    let texture = textured.then(|| Texture2D::from_rgba8(1280, 800, &vec![200; 1280 * 800 * 4]));
    loop {
        let began = Instant::now();
        clear_background(BLUE);
        texture.iter().for_each(|texture| draw_texture(texture, 0.0, 0.0, WHITE));
        macroquad::window::next_frame().await;
        texture.iter().for_each(|_| println!("{}", began.elapsed().as_micros()));
    }
}

fn open_bare(display: &Display, kind: &str) -> Child {
    let program = std::env::current_exe().unwrap();
    let mut command = display.show(display.lan.command(display.host, program.to_str().unwrap()));
    command.env(BARE, kind).stdout(Stdio::piped()).spawn().unwrap()
}

fn end(mut child: Child) {
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// When the row through the middle of a rectangle first looked as `wanted`.
fn when(display: &Display, rect: [usize; 4], wanted: impl Fn(&[u32]) -> bool) -> Instant {
    let deadline = Instant::now() + PATIENCE;
    while !wanted(&middle(display, rect)) {
        assert!(Instant::now() < deadline, "the screen never changed");
        sleep(Duration::from_millis(1));
    }
    Instant::now()
}

fn middle(display: &Display, [x, y, width, height]: [usize; 4]) -> Vec<u32> {
    display.row(x, y + height / 2, width)
}

/// From starting a program until its pixels are on the screen. Returns an empty window's memory.
fn start(lan: &Lan, rounds: u64) -> f64 {
    let open = |display| Window::on(display, "--name me --lang zh");
    let button = open(Display::start(lan, 1)).find("hall.quick");
    let (mut ours, mut theirs, mut megabytes) = (Vec::new(), Vec::new(), 0.0);
    for _ in 0..rounds {
        let (display, began) = (Display::start(lan, 1), Instant::now());
        let empty = open_bare(&display, "empty");
        theirs.push(when(&display, button, |row| row[0] != 0) - began);
        sleep(Duration::from_millis(200));
        megabytes = peak_megabytes(empty.id());
        end(empty);
        drop(display);

        let (display, began) = (Display::start(lan, 1), Instant::now());
        let window = open(display);
        ours.push(when(&window.display, button, |row| row.contains(&CINNABAR)) - began);
    }
    let theirs = report("start: an empty window", theirs);
    let ratio = report("start: the hall", ours).div_duration_f64(theirs);
    println!("start: {ratio:.2} times; an empty window has {megabytes:.0} MB");
    megabytes
}

fn bare_frame(lan: &Lan) -> Duration {
    let display = Display::start(lan, 1);
    let mut window = open_bare(&display, "texture");
    let mut lines = BufReader::new(window.stdout.take().unwrap()).lines().map_while(Result::ok);
    let times =
        lines.by_ref().skip(20).take(300).map(|it| Duration::from_micros(it.parse().unwrap()));
    let times = times.collect();
    end(window);
    report("frame: one full-screen texture", times)
}

/// The share of a core that the window uses during `act`, and the times of its frames.
fn observe(window: &Window, act: impl FnOnce()) -> (f64, Vec<Duration>) {
    let (began, used, skip) = (Instant::now(), processor_time(window.id()), window.frames().len());
    act();
    let share = (processor_time(window.id()) - used).div_duration_f64(began.elapsed());
    (share, window.frames().split_off(skip))
}

/// A moving pointer keeps a window at full speed.
fn stir(window: &Window) {
    let stir = "mousemove 640 4 sleep 0.1 mousemove 641 4 sleep 0.1 ";
    window.mouse(stir.repeat((WATCHED.as_millis() / 200) as usize).trim());
}

/// Returns the median frame. With `rests` the window is then left alone.
fn measure(window: &Window, bare: &Bare, screen: &str, rests: bool) -> Duration {
    sleep(Duration::from_secs(2));
    let frame = report(&format!("frame: {screen}"), observe(window, || stir(window)).1);
    let ratio = frame.div_duration_f64(bare.frame);
    let above = peak_megabytes(window.id()) - bare.megabytes;
    println!("{screen}: {ratio:.2} times the texture; {above:.0} MB above an empty window");
    if rests {
        sleep(Duration::from_secs(1));
        let (share, frames) = observe(window, || sleep(WATCHED));
        let (percent, rate) = (share * 100.0, frames.len() as f64 / WATCHED.as_secs_f64());
        println!("{screen}: idle, {percent:.2}% of a core and {rate:.1} frames a second");
    }
    frame
}

fn hall(lan: &Lan, bare: &Bare) {
    let games = ["xiangqi", "junqi", "morris", "blocks"].iter().cycle().take(TABLES).enumerate();
    let host = |(n, game)| lan.start_as(1, &format!("棋友{n}"), &format!("host {game}"));
    let _tables: Vec<_> = games.map(host).collect();
    let window = Window::open(lan, 1, "--name me --lang zh");
    window.find("hall.table.5");
    // Until the arrivals have been announced.
    sleep(WATCHED);
    measure(&window, bare, "a full hall", true);
}

/// A window in seat 1 of a game that has begun, and the host.
fn sit<'a>(lan: &'a Lan, args: &str) -> (Window<'a>, Peer) {
    let game = args.split(' ').next().unwrap();
    let mut host = lan.start_as(1, game, &format!("host {args}"));
    host.expect("joined");
    let window = Window::open(lan, 1, &format!("--name {game} --lang zh"));
    window.click("hall.table.0.seat.1");
    window.click("lobby.ready");
    host.send("ready");
    host.expect("started");
    (window, host)
}

fn against_computers(lan: &Lan, bare: &Bare, game: &str, seats: u8) {
    let bots: String = (2..seats).map(|seat| format!(" --bot {seat}=1")).collect();
    let (window, _host) = sit(lan, &format!("{game}{bots}"));
    // The computers make their moves, or the countdown ends.
    sleep(if seats > 2 { WATCHED } else { Duration::ZERO });
    measure(&window, bare, game, game != "blocks");
}

/// Also how long an idle window takes to show the other's move, and a click.
fn xiangqi(lan: &Lan, bare: &Bare) {
    let (window, mut host) = sit(lan, "xiangqi");
    let frame = measure(&window, bare, "xiangqi", true);
    let (mut moves, mut clicks) = (Vec::new(), Vec::new());
    let mut game = lanting::Game::new("xiangqi", &[]).unwrap();
    let mut dice = fastrand::Rng::with_seed(1);
    let mut next = || dice.choice(game.legal()).inspect(|text| game.play(text).unwrap()).unwrap();
    let point = |name: &str| format!("xiangqi.{name}");
    for round in 0..ROUNDS {
        // The rounds fall at different points between two seconds of the clock.
        let delay = |rect, act: &mut dyn FnMut() -> Instant| {
            sleep(Duration::from_millis(700 + 37 * round));
            let (before, began) = (middle(&window.display, rect), act());
            when(&window.display, rect, |row| row != before) - began
        };
        let (theirs, ours) = (next(), next());
        moves.push(delay(window.find(&point(&theirs[..2])), &mut || {
            let began = Instant::now();
            host.send(&format!("move {theirs}"));
            began
        }));
        window.hover(&point(&ours[..2]));
        clicks.push(delay(window.find(&point(&ours[..2])), &mut || window.click_now()));
        window.click(&point(&ours[2..]));
        host.expect_where("moved", |moved| moved["move"] == ours);
    }
    for (what, times) in [("a peer's move", moves), ("a click", clicks)] {
        let worst = times.iter().max().unwrap().div_duration_f64(frame);
        let median = report(&format!("idle: {what} shown"), times).div_duration_f64(frame);
        println!("idle: {what} shown in {median:.1} frames, and at worst {worst:.1}");
    }
}

/// Sixteen games, each with a move a second, beside one table that stands still. The projector's
/// frames have its controls too, as the pointer moves.
fn projector(lan: &Lan) {
    let frames = |window: &Window, screen: &str| {
        sleep(Duration::from_secs(2));
        let (share, frames) = observe(window, || stir(window));
        let each = WATCHED.mul_f64(share / frames.len() as f64);
        (report(&format!("frame: {screen}"), frames), each)
    };
    let table = frames(&sit(lan, "xiangqi").0, "xiangqi, for the projector");
    // Or the next game under these names would begin with an offer to resume this one.
    (1..=2).for_each(|host| std::fs::remove_dir_all(lan.folder(host)).unwrap());
    let host = |n| {
        let mut host = lan.start_as(2, &format!("棋友{n}"), "host xiangqi --bot 1=random");
        host.expect("joined");
        host.send("ready");
        host
    };
    let mut hosts: Vec<_> = (0..PROJECTED).map(host).collect();
    let window = Window::open(lan, 1, "projector --name room --lang zh");
    // By board, from the names of the window's targets.
    let plies = || -> Vec<usize> {
        window.targets().keys().filter_map(|id| id.split_once(".ply.")?.1.parse().ok()).collect()
    };
    window.wait_for("every board", || (plies().len() == PROJECTED).then_some(()));
    let (stop, mut dice) = (AtomicBool::new(false), fastrand::Rng::with_seed(2));
    let (boards, moves) = std::thread::scope(|scope| {
        scope.spawn(|| {
            for n in (0..PROJECTED).cycle().take_while(|_| !stop.load(Relaxed)) {
                let turn =
                    std::iter::from_fn(|| hosts[n].poll()).filter(|it| it["legal"].is_array());
                if let Some(turn) = turn.last() {
                    let text = dice.choice(turn["legal"].as_array().unwrap()).unwrap();
                    hosts[n].send(&format!("move {}", text.as_str().unwrap()));
                }
                sleep(Duration::from_secs(2) / PROJECTED as u32);
            }
        });
        let before = plies();
        let boards = frames(&window, "16 boards on the projector");
        stop.store(true, Relaxed);
        (boards, Vec::from_iter(plies().iter().zip(before).map(|(now, then)| now - then)))
    });
    assert!(moves.len() == PROJECTED && moves.iter().all(|&it| it > 0), "moves shown: {moves:?}");
    println!(
        "projector: {:.2} times a Xiangqi frame, and {:.2} times its processor time, over {} moves",
        boards.0.div_duration_f64(table.0),
        boards.1.div_duration_f64(table.1),
        moves.iter().sum::<usize>()
    );
}

/// One window that plays every game and looks through its record, twice over to show any growth.
fn tour(lan: &Lan, bare: &Bare) {
    let window = Window::open(lan, 1, "--name tourist --lang zh");
    let games = ["xiangqi", "morris", "junqi --rule players=2", "blocks", "gomoku"];
    for args in games.iter().chain(&games) {
        let mut host = lan.start_as(1, "guide", &format!("host {args} --auto 1"));
        host.expect("joined");
        window.click("hall.table.0.seat.1");
        window.click("lobby.ready");
        host.expect("started");
        // Until the first move is made, or the countdown is over.
        sleep(if *args == "blocks" { WATCHED } else { WATCHED / 3 });
        host.send("resign");
        window.click("lobby.review");
        window.find("viewer.back");
        window.press("End");
        sleep(WATCHED);
        window.click("viewer.back");
        window.click("table.back");
        window.find("hall.create");
        host.send("leave");
        host.finish();
        let above = peak_megabytes(window.id()) - bare.megabytes;
        println!("tour, after {args}: {above:.0} MB above an empty window");
    }
}

/// A PGN of so many plies, each with so many variations of two plies.
fn shuffle(plies: usize, variations: usize) -> String {
    let ply = |n: usize| {
        let others = [["a3a4 a6a5", "c3c4 c6c5"], ["a6a5 a3a4", "c6c5 c3c4"]][n % 2];
        let others: String = others[..variations].iter().map(|it| format!(" ({it})")).collect();
        format!("{}{others}\n", ["h0g2", "h9g7", "g2h0", "g7h9"][n % 4])
    };
    format!("[Event \"bench\"]\n\n1. {} *\n", (0..plies).map(ply).collect::<String>())
}

/// The frames in which a study is stepped through and edited, with its engine at work. A key comes
/// in every second or third frame, so the slowest frames are those that take one.
fn studies(lan: &Lan) {
    let shapes = [
        ("100 in a line", 100, 0),
        ("10,000 in a line", 10_000, 0),
        ("10,000 in a tree", 2_000, 2),
    ];
    for (n, (shape, plies, variations)) in shapes.into_iter().enumerate() {
        let file = lan.folder(3).with_extension(format!("{n}.pgn"));
        std::fs::write(&file, shuffle(plies, variations)).unwrap();
        let window = Window::open(lan, 3, &format!("--name student{n} --lang zh"));
        window.click_all("hall.records records.open file.text");
        window.press("ctrl+a");
        window.write(file.to_str().unwrap());
        window.click_all("file.yes viewer.step.last");
        window.find(&format!("moves.{plies}"));
        let time = |what: &str, act: &dyn Fn()| {
            sleep(Duration::from_secs(1));
            let before = window.work().len();
            report(&format!("{shape}: {what}"), observe(&window, act).1);
            report("  of which Lanting's own work", window.work().split_off(before));
        };
        let keys = |keys: &str| {
            window.press(&format!("--delay 60 {}", format!("{keys} ").repeat(20).trim()))
        };
        time("steps", &|| keys("Left Left Right Home End"));
        time("moves", &|| {
            for file in ["a", "c", "e", "g", "i"] {
                window.drag(&format!("xiangqi.{file}3"), &format!("xiangqi.{file}4"));
                window.drag(&format!("xiangqi.{file}6"), &format!("xiangqi.{file}5"));
            }
        });
        window.find(&format!("moves.{}", plies + 10));
        time("undo and redo", &|| keys("ctrl+z ctrl+y"));
        window.click("study.write");
        time("a comment", &|| keys("1 2 3 BackSpace"));
        window.press("Escape Home Right");
        time("the whole line deleted and put back", &|| keys("Delete ctrl+z"));
        window.press("End");
        window.find(&format!("moves.comment.{}", plies + 10));
        window.find("study.saved");
    }
}
