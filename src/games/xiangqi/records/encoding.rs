//! A record's bytes as text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8};

use crate::reason::Reason;

/// Past the first byte that is not ASCII. The detector is slow, and more would not sway it.
const SAMPLE_BYTES: usize = 256 * 1024;

/// By its byte order mark, or else as `chardetng` says. Every line ends in `\n` alone. With it
/// comes a warning if it may be garbled: a few words of Chinese can look like another language's.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Reason>) {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let (mut text, encoding, is_lossy) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let is_doubtful = is_lossy || ![UTF_8, GBK, BIG5].contains(&encoding.output_encoding());
    (text, is_doubtful.then(|| Reason::new("record_encoding").with("name", encoding.name())))
}
