//! Hundreds of games between real programs, under seeded faults.

use std::collections::BTreeMap;
use std::fs::File;

use tempfile::NamedTempFile;

use super::*;
use crate::support::on_lan;

/// So many companies of four play at once, each in a hall of its own.
const COMPANIES: u32 = 10;
const GAMES_EACH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Kill,
    Stall,
    Deafness,
    Cable,
    Sleep,
    Leave,
    /// Someone is killed or stalls for over a minute, and the others claim.
    KillAndClaim,
    StallAndClaim,
}

#[derive(Default)]
struct Seat {
    program: Option<Peer>,
    legal: Vec<String>,
    /// It has been told the game's end, or has left.
    done: bool,
}

struct Company<'a> {
    lan: &'a Lan,
    number: u32,
    lots: fastrand::Rng,
    /// The first hosts.
    seats: Vec<Seat>,
    faults: Vec<Fault>,
    /// The standard error of all its programs.
    complaints: NamedTempFile,
}

impl Company<'_> {
    fn host(&self, who: usize) -> u32 {
        4 * self.number + who as u32 + 1
    }

    fn start(&self, who: usize, args: &str) -> Peer {
        let port = 20_000 + 100 * self.number;
        let mut command = self.lan.lanting(self.host(who));
        command.args(args.split(' ')).args(["--name", NAMES[who], "--port", &port.to_string()]);
        command.stderr(File::options().append(true).open(&self.complaints).unwrap());
        Peer::start(command)
    }

    fn tell(&mut self, who: usize, line: &str) {
        self.seats[who].program.iter_mut().for_each(|program| _ = program.try_send(line));
    }

    /// Everyone moves when they can, and agrees to any takeover.
    fn play(&mut self, ms: u64) {
        // How often they move depends on the computer's speed, and must not change the faults.
        let mut whims = self.lots.fork();
        let until = Instant::now() + Duration::from_millis(ms);
        while Instant::now() < until {
            for Seat { program, legal, done } in &mut self.seats {
                let Some(program) = program else { continue };
                *done |= program.has_ended();
                while let Some(event) = program.poll() {
                    match event["event"].as_str().unwrap() {
                        "turn" => {
                            *legal =
                                serde_json::from_value(event["legal"].clone()).unwrap_or_default()
                        }
                        "offer" => _ = program.try_send("accept"),
                        "over" => *done = true,
                        _ => {}
                    }
                }
                if let Some(text) = whims.choice(std::mem::take(legal)) {
                    program.try_send(&format!("move {text}"));
                }
            }
            std::thread::sleep(Duration::from_millis(150));
        }
    }

    fn strike(&mut self, fault: Fault) {
        let (lan, who, ms) =
            (self.lan, self.lots.usize(..self.seats.len()), self.lots.u64(1000..6000));
        let host = self.host(who);
        if self.seats[who].done {
            return;
        }
        self.faults.push(fault);
        let toggle = |on: bool| match fault {
            Fault::Stall | Fault::StallAndClaim => lan.stall(host, on),
            Fault::Cable => lan.pull_cable(host, on),
            Fault::Deafness if on => lan.filter(host, "deaf", "iifname eth0"),
            Fault::Deafness => lan.unfilter(host, "deaf"),
            _ => {}
        };
        toggle(true);
        let sleeper = |it: &mut Self, signal| {
            let program = it.seats[who].program.as_mut().filter(|_| fault == Fault::Sleep);
            program.into_iter().for_each(|program| {
                if !program.has_ended() {
                    program.signal(signal)
                }
            });
        };
        sleeper(self, "-STOP");
        match fault {
            Fault::Kill | Fault::KillAndClaim => self.seats[who].program = None,
            Fault::Leave => self.tell(who, "leave"),
            _ => {}
        }
        if let Fault::KillAndClaim | Fault::StallAndClaim = fault {
            self.play(66_000);
            for who in 0..self.seats.len() {
                if self.lots.u8(..4) > 0 {
                    self.tell(who, "claim");
                }
            }
        }
        self.play(ms);
        toggle(false);
        sleeper(self, "-CONT");
        if self.seats[who].program.is_none() {
            self.seats[who].program = Some(self.start(who, "resume"));
        }
        self.play(1000);
    }

    fn play_a_game(&mut self) {
        let (table, count, first) = [
            ("xiangqi --seat 0 --rule clock=3+2", 2, 0),
            ("morris --seat 0 --rule clock=off", 2, 0),
            ("xiangqi --watch --rule clock=0.3+0", 3, 1),
            ("junqi --seat 0", 4, 0),
        ][self.lots.usize(..4)];
        let walled: Vec<_> = (1..count).filter(|_| self.lots.u8(..3) == 0).collect();
        walled.iter().for_each(|&who| self.lan.firewall(self.host(who)));
        let mut programs = vec![self.start(0, &format!("host {table}"))];
        let address = programs[0].expect("joined")["address"].as_str().unwrap().to_owned();
        programs.extend(
            (1..count)
                .map(|who| self.start(who, &format!("join {address} --seat {}", who - first))),
        );
        programs[first..].iter_mut().for_each(|player| player.send("ready"));
        programs.iter_mut().for_each(|program| drop(program.expect("started")));
        self.seats =
            programs.into_iter().map(|it| Seat { program: Some(it), ..Seat::default() }).collect();
        self.play(700);
        for _ in 0..self.lots.usize(1..3) {
            use Fault::*;
            let usual = [Kill, Kill, Stall, Stall, Deafness, Cable, Sleep, Leave];
            let claims = self.lots.u8(..8) == 0;
            let fault =
                self.lots.choice(if claims { &[KillAndClaim, StallAndClaim][..] } else { &usual });
            self.strike(*fault.unwrap());
        }
        // One side gives up. If it has nobody left to do so, the other does.
        for waited in 0..60 {
            if self.seats[first..].iter().all(|seat| seat.done) {
                break;
            }
            let side = (first..count).filter(|who| waited >= 30 || (who - first) % 2 == 1);
            side.filter(|_| waited % 10 == 0).for_each(|who| self.tell(who, "resign"));
            self.play(300);
        }
        // Some say goodbye, and some just switch off.
        for who in 0..count {
            if self.lots.bool() {
                self.tell(who, "leave");
            }
        }
        self.play(150);
        self.seats.clear();
        walled.iter().for_each(|&who| self.lan.unfilter(self.host(who), "firewall"));
    }

    /// Each game that has a result, and what each of its players holds of it.
    fn games(&self) -> BTreeMap<String, Vec<Value>> {
        let mut games = BTreeMap::<String, Vec<Value>>::new();
        for (who, own) in NAMES.iter().enumerate().take(4) {
            let mut records = self.start(who, "records");
            assert_eq!(records.finish(), Some(0));
            for row in &records.seen {
                let text = std::fs::read_to_string(row["record"].as_str().unwrap()).unwrap();
                let record: Value = serde_json::from_str(text.split_once('\n').unwrap().1).unwrap();
                let players = row["players"].as_array().unwrap();
                let Some(seat) = players.iter().position(|name| name == own) else {
                    continue;
                };
                let name = format!("{} {}", record["table"], record["started"]);
                let held = &mut games.entry(name).or_insert(vec![Value::Null; players.len()])[seat];
                assert!(held.is_null(), "a game counts twice: {row}");
                *held = json!([
                    row["reason"],
                    row["confirmed"],
                    row["rated"],
                    row["winners"],
                    record["plies"]
                ]);
            }
        }
        games.retain(|_, held| held.iter().any(|it| it[0].is_string()));
        games
    }

    /// The records agree even if a fault has ended somebody's visit, so that needs its own check.
    fn check_that_nobody_was_turned_out(&self) {
        let said = std::fs::read_to_string(&self.complaints).unwrap();
        let natural = ["Looking for the table", "the table was not told", "[nothing_to_resume]"];
        let odd: Vec<_> =
            said.lines().filter(|line| !natural.iter().any(|it| line.contains(it))).collect();
        assert!(odd.is_empty(), "company {}: {odd:#?}", self.number);
    }

    /// Returns each game as all its players hold it in the end.
    fn spend_an_evening(&mut self) -> Vec<Value> {
        for played in 0.. {
            if played >= GAMES_EACH && self.games().len() >= GAMES_EACH {
                break;
            }
            assert!(played < GAMES_EACH + 5, "too many games came to no end");
            self.play_a_game();
        }
        let _online = [0, 1, 2, 3].map(|who| self.start(who, "people --follow"));
        let deadline = Instant::now() + PATIENCE;
        loop {
            sleep(2);
            let games = self.games();
            let Some(differs) = games.iter().find(|(_, held)| held.iter().any(|it| *it != held[0]))
            else {
                return games.into_values().map(|mut held| held.remove(0)).collect();
            };
            let brief =
                |it: &Value| json!([it[0], it[1], it[2], it[3], it[4].as_array().map(Vec::len)]);
            let held: Value = differs.1.iter().map(brief).collect();
            assert!(
                Instant::now() < deadline,
                "company {}, game {}: {held}",
                self.number,
                differs.0
            );
        }
    }
}

#[test]
#[ignore = "needs root for network namespaces, nftables, and ten minutes"]
fn two_hundred_games_end_with_everyones_records_in_agreement() {
    on_lan(4 * COMPANIES, |lan| {
        let evening = |number| {
            let lots = fastrand::Rng::with_seed(u64::from(number));
            let (seats, faults, complaints) = (vec![], vec![], NamedTempFile::new().unwrap());
            let mut company = Company { lan, number, lots, seats, faults, complaints };
            let games = company.spend_an_evening();
            company.check_that_nobody_was_turned_out();
            (games, company.faults)
        };
        let (mut endings, mut faults) = (BTreeMap::<_, u32>::new(), BTreeMap::<_, u32>::new());
        std::thread::scope(|scope| {
            let companies: Vec<_> =
                (0..COMPANIES).map(|n| scope.spawn(move || evening(n))).collect();
            for (games, struck) in companies.into_iter().map(|it| it.join().unwrap()) {
                games.iter().for_each(|it| {
                    *endings.entry((it[1] == true, it[0].to_string())).or_default() += 1
                });
                struck.into_iter().for_each(|fault| *faults.entry(fault).or_default() += 1);
            }
        });
        println!("faults: {faults:?}\ngames, by whether they are confirmed: {endings:?}");
        let count = |confirmed, reason: &str| {
            endings
                .iter()
                .filter(|((is, why), _)| *is == confirmed && why.contains(reason))
                .map(|it| it.1)
                .sum::<u32>()
        };
        assert!(count(true, "") + count(false, "") >= 200 && faults.len() == 8);
        assert!(count(true, "") >= 160 && count(true, "claimed") > 0, "too little was confirmed");
    });
}
