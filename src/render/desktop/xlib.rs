//! A look into miniquad's own X connection, which it keeps to itself but OpenGL knows.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::sync::LazyLock;

use libloading::Library;
use macroquad::miniquad::gl;
use macroquad::window::get_internal_gl;

use super::{Stir, Wake};
use crate::render::ui::Rect;

const KEY_PRESS: c_int = 2;
const MOTION_NOTIFY: c_int = 6;
const GL_RENDERER: c_uint = 0x1F01;
const GLX_BACK_BUFFER_AGE: c_int = 0x20F4;

type Display = *mut c_void;
/// Its first `int` is its kind.
type Event = [c_long; 24];

#[repr(C)]
struct EventMask {
    device: c_int,
    length: c_int,
    mask: *mut u8,
}

struct Xlib {
    current_display: unsafe extern "C" fn() -> Display,
    current_drawable: unsafe extern "C" fn() -> c_ulong,
    extensions: unsafe extern "C" fn(Display, c_int) -> *const c_char,
    query_drawable: unsafe extern "C" fn(Display, c_ulong, c_int, *mut c_uint),
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut Event) -> c_int,
    socket: unsafe extern "C" fn(Display) -> c_int,
    screen: unsafe extern "C" fn(Display) -> c_int,
    root: unsafe extern "C" fn(Display) -> c_ulong,
    select: unsafe extern "C" fn(Display, c_ulong, *mut EventMask, c_int) -> c_int,
    _libraries: [Library; 3],
}

// SAFETY: miniquad has loaded these libraries already, each field has the type that its header
// declares, and they are never unloaded.
static XLIB: LazyLock<Result<Xlib, libloading::Error>> = LazyLock::new(|| unsafe {
    let (gl, x11) = (Library::new("libGL.so.1")?, Library::new("libX11.so.6")?);
    let input = Library::new("libXi.so.6")?;
    Ok(Xlib {
        current_display: *gl.get(c"glXGetCurrentDisplay")?,
        current_drawable: *gl.get(c"glXGetCurrentDrawable")?,
        extensions: *gl.get(c"glXQueryExtensionsString")?,
        query_drawable: *gl.get(c"glXQueryDrawable")?,
        pending: *x11.get(c"XPending")?,
        peek: *x11.get(c"XPeekEvent")?,
        socket: *x11.get(c"XConnectionNumber")?,
        screen: *x11.get(c"XDefaultScreen")?,
        root: *x11.get(c"XDefaultRootWindow")?,
        select: *input.get(c"XISelectEvents")?,
        _libraries: [gl, x11, input],
    })
});

/// The display of this thread's context, which is open and this thread's to use.
fn current() -> Option<(&'static Xlib, Display)> {
    let xlib = XLIB.as_ref().ok()?;
    // SAFETY: it takes nothing.
    let display = unsafe { (xlib.current_display)() };
    (!display.is_null()).then_some((xlib, display))
}

pub struct Sleeper {
    xlib: &'static Xlib,
    display: Display,
    bell: UnixDatagram,
}

impl Sleeper {
    pub fn new() -> Option<(Self, Wake)> {
        let ((xlib, display), (bell, rope)) = (current()?, UnixDatagram::pair().ok()?);
        bell.set_nonblocking(true).and(rope.set_nonblocking(true)).ok()?;
        // miniquad asks for the mouse's raw motion, which comes wherever on the desktop it is.
        let mut nothing = [0; 4];
        let mut mask = EventMask { device: 0, length: 4, mask: nothing.as_mut_ptr() };
        // SAFETY: the display is open, and the mask has the length that it states.
        unsafe { (xlib.select)(display, (xlib.root)(display), &mut mask, 1) };
        Some((Self { xlib, display, bell }, Box::new(move || drop(rope.send(&[0])))))
    }

    pub fn sleep(&self, millis: u32) -> Option<Stir> {
        let Self { xlib, display, ref bell } = *self;
        let mut event: Event = [0; _];
        // SAFETY: the display is open, the list has the length that is stated, and an event that
        // waits fits its buffer.
        let kind = unsafe {
            if (xlib.pending)(display) == 0 {
                let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
                let mut sockets = [(xlib.socket)(display), bell.as_raw_fd()].map(watch);
                libc::poll(sockets.as_mut_ptr(), 2, millis as c_int);
                while sockets[1].revents != 0 && bell.recv(&mut [0]).is_ok() {}
                (sockets[0].revents != 0 && (xlib.pending)(display) > 0).then_some(())?;
            }
            (xlib.peek)(display, &mut event);
            event.as_ptr().cast::<c_int>().read()
        };
        Some(if matches!(kind, KEY_PRESS..=MOTION_NOTIFY) { Stir::Input } else { Stir::Other })
    }
}

/// A window's pixels under software OpenGL, which stay from one frame to the next. There a whole
/// frame takes a core for as long as it is shown, so a clock's second should not cost one.
pub struct Backdrop {
    xlib: &'static Xlib,
    display: Display,
    /// Whether the driver may have several buffers, and says which this is.
    ages: bool,
}

impl Backdrop {
    pub fn find() -> Option<Self> {
        let (xlib, display) = current()?;
        // SAFETY: the context is current, and both texts are null or end in a zero.
        let [renderer, extensions] = unsafe {
            let extensions = (xlib.extensions)(display, (xlib.screen)(display));
            [gl::glGetString(GL_RENDERER).cast(), extensions]
                .map(|text| (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy()))
        };
        let ages = extensions?.contains("GLX_EXT_buffer_age");
        renderer?.starts_with("llvmpipe").then_some(Self { xlib, display, ages })
    }

    /// Whether the last frame that was shown is still there to paint on.
    pub fn is_kept(&self) -> bool {
        let (&Self { xlib, display, ages }, mut age) = (self, 0);
        if ages {
            // SAFETY: the drawable is this thread's, and `age` outlives the call.
            unsafe {
                let drawable = (xlib.current_drawable)();
                (xlib.query_drawable)(display, drawable, GLX_BACK_BUFFER_AGE, &mut age);
            }
        }
        !ages || age == 1
    }

    /// What is drawn from now on in this frame touches only these pixels.
    pub fn confine(&self, Rect { x, y, w, h }: Rect) {
        // SAFETY: nothing else borrows macroquad's context meanwhile.
        unsafe { get_internal_gl().quad_gl.scissor(Some((x as _, y as _, w as _, h as _))) };
    }

    /// Paints the frame now, and keeps macroquad from clearing the next.
    pub fn keep(&self) {
        // SAFETY: nothing else borrows macroquad's context meanwhile, and it sets the scissor anew
        // for each of its draws.
        unsafe {
            get_internal_gl().flush();
            gl::glEnable(gl::GL_SCISSOR_TEST);
            gl::glScissor(0, 0, 0, 0);
        }
    }
}
