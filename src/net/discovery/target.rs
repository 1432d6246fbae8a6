//! The ways to name a table: its id, its code, or its address.

use std::net::{Ipv4Addr, SocketAddrV4};

use crate::net::DEFAULT_PORT;
use crate::reason::Reason;
use crate::table::TableId;

/// Crockford's digits, which leave out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// This many ports from the default one up fit in a short code.
pub const SHORT_PORTS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Table(TableId),
    Address(SocketAddrV4),
    /// Whatever table this computer hosts.
    Computer(Ipv4Addr),
}

impl Target {
    pub(in crate::net) fn table(self) -> Option<TableId> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Whether a table with these addresses is the one meant.
    pub fn is_among(self, addresses: &[SocketAddrV4]) -> bool {
        addresses.iter().any(|&at| self == Self::Address(at) || self == Self::Computer(*at.ip()))
    }

    /// Reads an id, a code or an address, or else finds one in a pasted invitation.
    pub fn parse(text: &str) -> Result<Self, Reason> {
        Self::exactly(text).or_else(|refusal| {
            let narrowed: Vec<_> = text.split_whitespace().map(plain).collect();
            let gap = |c: char| !c.is_ascii_alphanumeric() && !"-.:".contains(c);
            let words = narrowed.iter().flat_map(|part| part.split(gap));
            // Without its hyphen, one ordinary word in 32 would pass for a code.
            let codes = words
                .clone()
                .flat_map(|word| word.split(['.', ':']))
                .filter(|word| word.find('-') == Some(4));
            let addresses =
                words.map(|word| word.trim_matches(['.', ':'])).filter(|word| word.contains('.'));
            codes.chain(addresses).find_map(|word| Self::exactly(word).ok()).ok_or(refusal)
        })
    }

    fn exactly(text: &str) -> Result<Self, Reason> {
        let plain = plain(text);
        if let Ok(id) = plain.parse() {
            Ok(Self::Table(id))
        } else if plain.contains(['.', ':']) || plain == "LOCALHOST" {
            Ok(match parse_address(text)? {
                (ip, Some(port)) => Self::Address(SocketAddrV4::new(ip, port)),
                (ip, None) => Self::Computer(ip),
            })
        } else {
            read_code(&plain, text).map(Self::Address)
        }
    }
}

/// Reads an IPv4 address with or without its port. Names are not looked up.
pub fn parse_address(text: &str) -> Result<(Ipv4Addr, Option<u16>), Reason> {
    let plain = plain(text).replace("LOCALHOST", "127.0.0.1");
    let parsed = match plain.parse::<SocketAddrV4>() {
        Ok(address) => Some((*address.ip(), Some(address.port()))),
        Err(_) => plain.parse().ok().map(|ip| (ip, None)),
    };
    let one_computer = |(ip, port): &(Ipv4Addr, Option<u16>)| {
        !(ip.is_unspecified() || ip.is_broadcast() || ip.is_multicast() || *port == Some(0))
    };
    parsed.filter(one_computer).ok_or_else(|| Reason::new("bad_address").with("text", text))
}

/// The code that spells an address: 8 characters, or 11 for an unusual port.
pub fn code_of(address: SocketAddrV4) -> String {
    let ip = u64::from(address.ip().to_bits());
    let (value, count) = match address.port().wrapping_sub(DEFAULT_PORT) {
        offset if offset < SHORT_PORTS => (ip << 3 | u64::from(offset), 7),
        _ => (ip << 16 | u64::from(address.port()), 10),
    };
    let mut digits: Vec<u8> = (0..count).rev().map(|at| (value >> (5 * at)) as u8 & 31).collect();
    digits.push(check(&digits));
    let letters =
        |group: &[u8]| group.iter().map(|&d| char::from(DIGITS[usize::from(d)])).collect();
    digits.chunks(4).map(letters).collect::<Vec<String>>().join("-")
}

fn read_code(plain: &str, typed: &str) -> Result<SocketAddrV4, Reason> {
    let spelt = plain.replace('-', "").replace('O', "0").replace(['I', 'L'], "1");
    let digit = |letter| DIGITS.iter().position(|&known| known == letter).map(|at| at as u8);
    let digits: Option<Vec<u8>> = spelt.bytes().map(digit).collect();
    let Some([digits @ .., last]) = digits.as_deref().filter(|all| matches!(all.len(), 8 | 11))
    else {
        return Err(Reason::new("bad_target").with("text", typed));
    };
    let value = digits.iter().fold(0, |value, &digit| value << 5 | u64::from(digit));
    let (ip, port) = match digits.len() {
        7 => (value >> 3, DEFAULT_PORT + (value & 7) as u16),
        _ => (value >> 16, value as u16),
    };
    let ip = u32::try_from(ip).ok().filter(|_| check(digits) == *last);
    let address = ip.map(|ip| SocketAddrV4::new(ip.into(), port));
    address.ok_or_else(|| Reason::new("code_mistyped").with("text", typed))
}

/// A polynomial over the field of 32 elements: it catches any one wrong character, and any two
/// that changed places.
fn check(digits: &[u8]) -> u8 {
    let double = |value: u8| if value & 16 == 0 { value << 1 } else { (value << 1) ^ 0b10_0101 };
    digits.iter().fold(1, |sum, digit| double(sum ^ digit))
}

/// Upper case, without spaces, and with what a Chinese input method types turned to ASCII.
fn plain(text: &str) -> String {
    let narrow = |c: char| match c {
        '。' => '.',
        '—' | '–' => '-',
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ => c,
    };
    text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect::<String>().to_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_spells_its_address_and_any_one_slip_is_caught() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..200 {
            let port =
                if round % 2 == 0 { DEFAULT_PORT + rng.u16(..8) } else { rng.u16(1..20_000) };
            let address = SocketAddrV4::new(rng.u32(..).into(), port);
            let code = code_of(address).replace('-', "");
            assert_eq!(code.len(), [8, 11][round % 2]);
            assert_eq!(Target::parse(&code.to_lowercase()), Ok(Target::Address(address)));
            let at = rng.usize(..code.len() - 1);
            let (mut wrong, mut swapped) = (code.clone().into_bytes(), code.clone().into_bytes());
            wrong[at] = DIGITS[rng.usize(..32)];
            swapped.swap(at, at + 1);
            for slip in [wrong, swapped].into_iter().filter(|slip| slip != code.as_bytes()) {
                let refusal = Target::parse(&String::from_utf8(slip).unwrap()).unwrap_err();
                assert_eq!(refusal.code, "code_mistyped");
            }
        }
    }

    #[test]
    fn addresses_are_read_as_people_type_them() {
        let address = Target::Address("10.77.0.1:27353".parse().unwrap());
        for text in [
            "Join me at 10.77.0.1:27353.",
            "地址：10.77.0.1:27353。快来",
            "10.77.0.1:27353",
            " 10。77。0。1：27353\r\n",
            "１０.77.0.1 : 27353",
        ] {
            assert_eq!(Target::parse(text), Ok(address), "{text}");
        }
        assert_eq!(Target::parse("localhost"), Ok(Target::Computer(Ipv4Addr::LOCALHOST)));
        for text in ["10.77.0", "10.77.0.1:99999", "255.255.255.255", "example.org", "::1"] {
            assert_eq!(Target::parse(text).unwrap_err().code, "bad_address", "{text}");
        }
        assert_eq!(Target::parse("青竹").unwrap_err().code, "bad_target");
    }
}
