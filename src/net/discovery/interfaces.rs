//! This computer's addresses, and which of them a classmate is likeliest to reach.

use std::net::Ipv4Addr;

use if_addrs::IfAddr;

use crate::order::Order;

/// Parts of the names of adapters that lead to no classmate.
const VIRTUAL: [&str; 13] = [
    "vmware",
    "vmnet",
    "virtual",
    "vethernet",
    "docker",
    "virbr",
    "tun",
    "tap",
    "vpn",
    "clash",
    "mihomo",
    "tailscale",
    "zerotier",
];

/// What an address seems to be, the most promising first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Lan,
    /// 169.254.0.0/16, which two computers on one cable give themselves.
    Cable,
    Virtual,
    /// 198.18.0.0/15, which Clash and its kin take in TUN mode, under any adapter's name.
    Proxy,
    Loopback,
}

impl Kind {
    /// As far as the address alone tells.
    pub fn of(ip: Ipv4Addr) -> Self {
        match ip.octets() {
            [127, ..] => Self::Loopback,
            [198, 18 | 19, ..] => Self::Proxy,
            [169, 254, ..] => Self::Cable,
            _ => Self::Lan,
        }
    }
}

/// One of this computer's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
    pub prefix: u8,
    pub up: bool,
    kind: Kind,
}

impl Interface {
    fn new(name: String, ip: Ipv4Addr, prefix: u8, up: bool, point_to_point: bool) -> Self {
        let lower = name.to_lowercase();
        // A subnet with room for one other computer is a tunnel's.
        let tunnel = point_to_point || prefix >= 30;
        let unreal = tunnel || VIRTUAL.iter().any(|word| lower.contains(word));
        let kind = Kind::of(ip).max(if unreal { Kind::Virtual } else { Kind::Lan });
        Self { name, ip, prefix, up, kind }
    }

    /// Its subnet's broadcast address.
    pub(super) fn broadcast(&self) -> Option<Ipv4Addr> {
        (self.prefix < 31).then(|| self.ip | Ipv4Addr::from_bits(u32::MAX >> self.prefix))
    }

    fn covers(&self, ip: Ipv4Addr) -> bool {
        self.up && (self.ip.to_bits() ^ ip.to_bits()).leading_zeros() >= self.prefix.into()
    }
}

/// The likeliest to reach a classmate first: one on which a peer has been heard, and then by kind.
#[derive(Default)]
pub struct Interfaces {
    all: Vec<Interface>,
    /// Our addresses beside which a peer has been heard. Each stays for as long as it is ours, so
    /// that a table's code does not change in a lull.
    proven: Vec<Ipv4Addr>,
}

impl Interfaces {
    pub fn all(&self) -> &[Interface] {
        &self.all
    }

    /// Those that are up. Never empty.
    pub fn addresses(&self) -> Vec<Ipv4Addr> {
        let up: Vec<_> = self.all.iter().filter(|it| it.up).map(|it| it.ip).collect();
        if up.is_empty() { vec![Ipv4Addr::LOCALHOST] } else { up }
    }

    pub fn is_own(&self, ip: Ipv4Addr) -> bool {
        ip.is_loopback() || self.all.iter().any(|it| it.ip == ip)
    }

    /// False if no interface that is up could lead to this address.
    pub fn could_reach(&self, ip: Ipv4Addr) -> bool {
        let leads_out =
            |it: &Interface| it.up && (it.kind <= Kind::Cable || self.proven.contains(&it.ip));
        self.is_own(ip) || self.all.iter().any(|it| it.covers(ip) || leads_out(it))
    }

    pub fn replace(&mut self, all: Vec<Interface>) {
        self.proven.retain(|&ip| all.iter().any(|it| it.ip == ip));
        self.all = all;
        self.rank();
    }

    /// Credits the narrowest subnet that holds `peer`. Returns whether that is news.
    pub fn hear(&mut self, peer: Ipv4Addr) -> bool {
        let covering = self.all.iter().filter(|it| it.covers(peer));
        let nearest = covering.min_by_key(|it| std::cmp::Reverse(it.prefix)).map(|it| it.ip);
        let Some(ip) = nearest.filter(|ip| !self.is_own(peer) && !self.proven.contains(ip)) else {
            return false;
        };
        self.proven.push(ip);
        self.rank();
        true
    }

    fn rank(&mut self) {
        self.all.order_by(|it| (!it.up, !self.proven.contains(&it.ip), it.kind));
    }
}

/// Every IPv4 interface. The loopback is among them only while there is no other, so that two
/// copies still find each other.
pub fn list() -> Vec<Interface> {
    let ipv4 = |found: if_addrs::Interface| {
        let (up, point_to_point) = (found.is_oper_up(), found.is_p2p());
        let IfAddr::V4(address) = found.addr else { return None };
        Some(Interface::new(found.name, address.ip, address.prefixlen, up, point_to_point))
    };
    let system = if_addrs::get_if_addrs().unwrap_or_default();
    let mut all: Vec<_> = system.into_iter().filter_map(ipv4).collect();
    let online = all.iter().any(|it| it.up && !it.ip.is_loopback());
    all.retain(|it| !online || !it.ip.is_loopback());
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIFI: &str = "WLAN 10.77.0.1/24";
    const CABLE: &str = "以太网 169.254.7.1/16";
    const CLASH: &str = "Meta 198.18.0.1/16";
    const VMWARE: &str = "VMnet8 192.168.80.1/24";
    /// VirtualBox's adapter, which Windows names as it does a real one.
    const DISGUISED: &str = "以太网2 192.168.56.1/24";

    fn parsed(lines: &[&str]) -> Vec<Interface> {
        let parse = |line: &&str| {
            let (name, address) = line.split_once(' ').unwrap();
            let (ip, prefix) = address.split_once('/').unwrap();
            Interface::new(name.into(), ip.parse().unwrap(), prefix.parse().unwrap(), true, false)
        };
        lines.iter().map(parse).collect()
    }

    fn best(lines: &[&str], peers: &[&str]) -> String {
        let mut interfaces = Interfaces::default();
        interfaces.replace(parsed(lines));
        for peer in peers {
            interfaces.hear(peer.parse().unwrap());
        }
        interfaces.addresses()[0].to_string()
    }

    #[test]
    fn before_any_peer_is_heard_the_kind_decides() {
        assert_eq!(best(&[CLASH, VMWARE, CABLE, WIFI], &[]), "10.77.0.1");
        assert_eq!(best(&[CLASH, VMWARE, CABLE], &[]), "169.254.7.1");
        assert_eq!(best(&["x 198.19.255.1/24", "y 172.19.0.1/30", WIFI], &[]), "10.77.0.1");
        assert_eq!(best(&[CABLE, "x 198.20.0.1/24"], &[]), "198.20.0.1");
        assert_eq!(best(&[], &[]), "127.0.0.1");
    }

    #[test]
    fn an_interface_on_which_a_peer_is_heard_comes_first() {
        assert_eq!(best(&[DISGUISED, WIFI], &["10.77.0.2"]), "10.77.0.1");
        assert_eq!(best(&[WIFI, CABLE], &["169.254.200.9"]), "169.254.7.1");
        assert_eq!(best(&[WIFI, CABLE], &["169.254.200.9", "10.77.0.2"]), "10.77.0.1");
        assert_eq!(best(&["wide 10.1.0.1/8", WIFI], &["10.77.0.2"]), "10.77.0.1");
    }

    #[test]
    fn our_own_echo_and_a_peer_beyond_a_router_prove_nothing() {
        assert_eq!(best(&[CLASH, VMWARE, WIFI], &["198.18.0.1", "192.168.81.2"]), "10.77.0.1");
    }

    #[test]
    fn a_proof_lasts_as_long_as_its_address() {
        let mut interfaces = Interfaces::default();
        interfaces.replace(parsed(&[WIFI, CABLE]));
        assert!(interfaces.hear([169, 254, 1, 1].into()));
        assert!(!interfaces.hear([169, 254, 1, 2].into()));
        let steps: [(&[&str], _); 3] =
            [(&[WIFI, CABLE], "以太网"), (&[WIFI], "WLAN"), (&[CABLE, WIFI], "WLAN")];
        for (lines, first) in steps {
            interfaces.replace(parsed(lines));
            assert_eq!(interfaces.all()[0].name, first);
        }
    }
}
