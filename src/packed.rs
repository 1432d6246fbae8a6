//! The assets that `build.rs` has packed, to keep the program within its 20 MB.

use std::io::Read;

use flate2::read::GzDecoder;

/// The packed bytes of a file under `assets`, or of a language's translations.
macro_rules! packed {
    ($($path:literal),+) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $($path,)+ ".gz"))
    };
}
pub(crate) use packed;

pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).expect("the build has packed it");
    bytes.shrink_to_fit();
    bytes
}
