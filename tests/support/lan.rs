//! A private LAN of network namespaces, from `tools/lan`.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::Peer;

const INSIDE: &str = "LANTING_INSIDE_LAN";

/// Runs `body` at the switch of a new LAN, whose hosts 1 to `hosts` are 10.77.0.1 and up.
/// The test or benchmark starts itself again in there, and whatever it started ends with it.
pub fn on_lan(hosts: u32, body: impl FnOnce(&Lan)) {
    if let Some(done) = std::env::var_os(INSIDE) {
        body(&Lan { folder: tempfile::tempdir().unwrap() });
        return std::fs::write(done, "").unwrap();
    }
    let scratch = tempfile::tempdir().unwrap();
    let done = scratch.path().join("done");
    let thread = std::thread::current();
    let mut lan = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tools/lan"));
    lan.arg(hosts.to_string()).arg(std::env::current_exe().unwrap()).env(INSIDE, &done);
    let output =
        lan.args([thread.name().unwrap(), "--exact", "--ignored", "--nocapture"]).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    printed
        .lines()
        .filter(|line| !line.starts_with("test result:"))
        .for_each(|line| println!("{line}"));
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && done.exists(), "it failed on the LAN");
}

pub struct Lan {
    folder: TempDir,
}

impl Lan {
    /// The test's own address, once it has asked to [reach the hosts](Self::reach_hosts).
    pub const SWITCH: &str = "10.77.0.254";

    pub fn reach_hosts(&self) {
        self.ip(&format!("address replace {}/24 dev switch", Self::SWITCH));
    }

    /// A host's data folder.
    pub fn folder(&self, host: u32) -> PathBuf {
        self.folder.path().join(format!("h{host}"))
    }

    /// Any program, on a host.
    pub fn command(&self, host: u32, program: &str) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &format!("h{host}"), program]);
        command
    }

    /// Lanting on a host, with that host's data folder.
    pub fn lanting(&self, host: u32) -> Command {
        self.build(host, env!("CARGO_BIN_EXE_lanting"))
    }

    /// The same for any build of Lanting.
    pub fn build(&self, host: u32, program: &str) -> Command {
        let mut command = self.command(host, program);
        command.env("LANTING_DATA_DIR", self.folder(host)).env("LANTING_NET", "lan");
        command.env_remove("LANTING_PORT");
        command
    }

    /// `args` are separated by spaces.
    pub fn start(&self, host: u32, args: &str) -> Peer {
        let mut command = self.lanting(host);
        command.args(args.split(' '));
        Peer::start(command)
    }

    /// The same under a nickname, on the host with this index: 0 is host 1.
    pub fn start_as(&self, index: usize, name: &str, args: &str) -> Peer {
        self.start(index as u32 + 1, &format!("{args} --name {name}"))
    }

    /// Holds up every packet to and from a host, for as long as the returned process is kept.
    /// Not every kernel has netem, so the cable is led through VDE's `wirefilter`.
    pub fn delay(&self, host: u32, each_way: Duration) -> Child {
        let (near, far, hub) = (format!("near{host}"), format!("far{host}"), format!("hub{host}"));
        self.ip(&format!(
            "tuntap add {near} mode tap
             tuntap add {far} mode tap
             link add {hub} up type bridge
             link set port{host} master {hub}
             link set {near} master {hub} up
             link set {far} master switch up"
        ));
        let sockets = self.folder.path().join(hub);
        let mut switch = Command::new("vde_switch");
        switch.args(["--daemon", "--hub", "--tap", &near, "--sock"]).arg(&sockets);
        assert!(switch.stdin(Stdio::null()).status().expect("vde_switch").success());
        let mut filter = Command::new("wirefilter");
        filter.args(["-v", &format!("{}:tap://{far}", sockets.display())]);
        filter.args(["-d", &each_way.as_millis().to_string()]);
        // It ends with its input.
        filter.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().expect("wirefilter")
    }

    /// Takes a host off the network, or puts it back, without its noticing: its cable stays in.
    pub fn stall(&self, host: u32, stalled: bool) {
        self.ip(&format!(
            "link set port{host} {}",
            if stalled { "nomaster" } else { "master switch" }
        ));
    }

    pub fn stall_for(&self, host: u32, seconds: u64) {
        self.stall(host, true);
        std::thread::sleep(Duration::from_secs(seconds));
        self.stall(host, false);
    }

    pub fn pull_cable(&self, host: u32, pulled: bool) {
        self.ip(&format!("link set port{host} {}", if pulled { "down" } else { "up" }));
    }

    /// Drops what comes in and fits the rule, until [`Self::unfilter`] is given its name.
    pub fn filter(&self, host: u32, name: &str, rule: &str) {
        self.ip(&format!(
            "netns exec h{host} nft add table ip {name}
             netns exec h{host} nft add chain ip {name} in {{ type filter hook input priority 0 ; }}
             netns exec h{host} nft add rule ip {name} in {rule} drop"
        ));
    }

    pub fn unfilter(&self, host: u32, name: &str) {
        self.ip(&format!("netns exec h{host} nft delete table ip {name}"));
    }

    /// Lets in only answers, as Windows does by default. Its name is `firewall`.
    pub fn firewall(&self, host: u32) {
        self.filter(host, "firewall", "iifname eth0 ct state new");
    }

    /// Moves a host behind another, which becomes its dormitory's router.
    pub fn nat(&self, host: u32, router: u32) {
        self.ip(&format!(
            "link set port{host} netns h{router}
             -n h{router} address add 192.168.1.1/24 dev port{host}
             -n h{router} link set port{host} up
             -n h{host} address flush dev eth0
             -n h{host} address add 192.168.1.2/24 broadcast + dev eth0
             -n h{host} route add default via 192.168.1.1
             netns exec h{router} sysctl -qw net.ipv4.ip_forward=1
             netns exec h{router} nft add table ip nat
             netns exec h{router} nft add chain ip nat out {{ type nat hook postrouting priority 100 ; }}
             netns exec h{router} nft add rule ip nat out oifname eth0 masquerade"
        ));
    }

    /// Leaves hosts 1 and 2 as a bare cable would: at 169.254.1.9 and 169.254.2.9.
    pub fn use_cable_addresses(&self) {
        for host in [1, 2] {
            self.ip(&format!(
                "-n h{host} address flush dev eth0
                 -n h{host} address add 169.254.{host}.9/16 broadcast + dev eth0"
            ));
        }
    }

    /// Runs `ip` at the switch, once for each line. `-n h2` acts on host 2.
    pub fn ip(&self, lines: &str) {
        for line in lines.lines().filter(|line| !line.trim().is_empty()) {
            let status = Command::new("ip").args(line.split_whitespace()).status().unwrap();
            assert!(status.success(), "ip {line}");
        }
    }
}
