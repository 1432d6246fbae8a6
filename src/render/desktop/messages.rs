//! What to do with the messages of Windows that miniquad gets wrong. No system call here.

const WM_KEYDOWN: u32 = 0x100;
const WM_CHAR: u32 = 0x102;
const WM_SYSKEYDOWN: u32 = 0x104;
const WM_IME_COMPOSITION: u32 = 0x10F;
const WM_LBUTTONDOWN: u32 = 0x201;
const WM_LBUTTONUP: u32 = 0x202;
const WM_CAPTURECHANGED: u32 = 0x215;

/// A key that the input method has taken.
const VK_PROCESSKEY: usize = 0xE5;
/// No key at all, but text from a screen keyboard or from dictation.
const VK_PACKET: usize = 0xE7;
const GCS_RESULTSTR: isize = 0x800;

#[derive(Debug, PartialEq)]
pub enum Route {
    Miniquad,
    /// Past miniquad, which goes by a key's scan code and would take it for ours.
    System,
    Nobody,
    /// A whole character. miniquad drops both halves of a surrogate pair.
    Character(char),
    /// The input method has finished some text, which may hold such pairs too.
    Composed,
    /// A press. The mouse stays ours until its release, even outside the window.
    Capture,
    Release,
    /// The mouse was taken in the middle of a drag, which must end on nothing.
    CallOff,
}

#[derive(Clone, Copy, Default)]
pub struct Router {
    /// The first half of a surrogate pair.
    half: Option<u16>,
    captured: bool,
}

impl Router {
    pub fn route(&mut self, message: u32, wparam: usize, lparam: isize) -> Route {
        match message {
            WM_KEYDOWN | WM_SYSKEYDOWN if matches!(wparam, VK_PROCESSKEY | VK_PACKET) => {
                Route::System
            }
            WM_CHAR => self.join(wparam as u16).map_or(Route::Nobody, Route::Character),
            WM_IME_COMPOSITION if lparam & GCS_RESULTSTR != 0 => Route::Composed,
            WM_LBUTTONDOWN => {
                self.captured = true;
                Route::Capture
            }
            WM_LBUTTONUP => {
                self.captured = false;
                Route::Release
            }
            WM_CAPTURECHANGED if std::mem::take(&mut self.captured) => Route::CallOff,
            _ => Route::Miniquad,
        }
    }

    fn join(&mut self, unit: u16) -> Option<char> {
        let before = self.half.take();
        self.half = Some(unit).filter(|unit| (0xD800..0xDC00).contains(unit));
        char::decode_utf16(before.into_iter().chain([unit])).flatten().next()
    }
}

#[cfg(test)]
mod tests {
    use super::Route::*;
    use super::*;

    #[test]
    fn a_key_that_the_input_method_took_does_not_reach_miniquad() {
        const VK_RETURN: usize = 0x0D;
        const WM_KEYUP: u32 = 0x101;
        let enter = |message, key| Router::default().route(message, key, 0x1C_0001);
        assert_eq!(enter(WM_KEYDOWN, VK_PROCESSKEY), System);
        assert_eq!(enter(WM_SYSKEYDOWN, VK_PROCESSKEY), System);
        assert_eq!(enter(WM_KEYDOWN, VK_PACKET), System);
        assert_eq!(enter(WM_KEYDOWN, VK_RETURN), Miniquad);
        // A key that went down before the input method woke must not stay down.
        assert_eq!(enter(WM_KEYUP, VK_PROCESSKEY), Miniquad);
    }

    #[test]
    fn surrogate_pairs_are_joined_and_a_lone_half_costs_nothing_else() {
        let mut router = Router::default();
        let units = [0x597D, 0xD842, 0xDFB7, 0xDE00, 0xD83D, 0x61, 0xDE00, 0xD842, 0xD83D, 0xDE00];
        let mut routes = Vec::from(units.map(|unit| router.route(WM_CHAR, unit, 1)));
        routes.retain(|route| *route != Nobody);
        assert_eq!(routes, ['好', '𠮷', 'a', '😀'].map(Character));
    }

    #[test]
    fn only_finished_text_is_taken_from_the_input_method() {
        const GCS_COMPSTR: isize = 8;
        let route = |flags| Router::default().route(WM_IME_COMPOSITION, 0, flags);
        assert_eq!(route(GCS_COMPSTR), Miniquad);
        assert_eq!(route(GCS_COMPSTR | GCS_RESULTSTR), Composed);
    }

    #[test]
    fn a_drag_is_called_off_only_if_the_mouse_is_lost_before_its_release() {
        let mut router = Router::default();
        let mut routes = |messages: [u32; 3]| messages.map(|message| router.route(message, 0, 0));
        let (down, up, lost) = (WM_LBUTTONDOWN, WM_LBUTTONUP, WM_CAPTURECHANGED);
        assert_eq!(routes([down, up, lost]), [Capture, Release, Miniquad]);
        assert_eq!(routes([down, lost, up]), [Capture, CallOff, Release]);
    }
}
