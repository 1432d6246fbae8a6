//! X11, through a connection beside miniquad's own.

use std::error::Error;

pub use macroquad::miniquad::window::{clipboard_get, clipboard_set, set_fullscreen};
use x11rb::connection::Connection;
use x11rb::properties::WmHints;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub use super::portal::prefers_dark;
pub use super::xlib::Sleeper;
use crate::render::ui::Vec2;

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn screen() -> Option<(Vec2, f32)> {
    let (connection, index) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(index)?;
    let pixels = Vec2::new(root.width_in_pixels.into(), root.height_in_pixels.into());
    // A bare X server resets when its last client goes, and would then refuse the window.
    std::mem::forget(connection);
    Some((pixels, 1.0))
}

pub struct Frame {
    connection: RustConnection,
    window: Window,
}

impl Frame {
    pub fn find() -> Option<Self> {
        Self::search().inspect_err(|error| log::debug!("cannot find the window: {error}")).ok()
    }

    /// miniquad keeps the window's id to itself, so the server is asked which ids are ours.
    fn search() -> Outcome<Self> {
        let (connection, index) = x11rb::connect(None)?;
        let everyone = ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID };
        let mut ours = connection.res_query_client_ids(&[everyone])?.reply()?.ids;
        ours.retain(|client| client.value == [std::process::id()]);
        let setup = connection.setup();
        let mut windows = vec![setup.roots.get(index).ok_or("no screen")?.root];
        while let Some(window) = windows.pop() {
            if ours.iter().any(|it| it.spec.client == window & !setup.resource_id_mask) {
                let (class, any) = (AtomEnum::WM_CLASS, AtomEnum::ANY);
                if connection.get_property(false, window, class, any, 0, 1)?.reply()?.format != 0 {
                    return Ok(Self { connection, window });
                }
            }
            // Another program's window may close meanwhile.
            let tree = connection.query_tree(window)?.reply();
            windows.extend(tree.into_iter().flat_map(|tree| tree.children));
        }
        Err("none belongs to this process".into())
    }

    pub fn set_title(&self, title: &str) {
        self.change(|connection, window| {
            let atom = |name: &str| -> Outcome<_> {
                Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
            };
            let (text, utf8) = (title.as_bytes(), atom("UTF8_STRING")?);
            for name in [atom("_NET_WM_NAME")?, atom("_NET_WM_ICON_NAME")?] {
                connection
                    .change_property8(PropMode::REPLACE, window, name, utf8, text)?
                    .check()?;
            }
            Ok(())
        });
    }

    pub fn set_urgent(&self, urgent: bool) {
        self.change(|connection, window| {
            let hints = WmHints::get(connection, window)?.reply()?.unwrap_or_default();
            Ok(WmHints { urgent, ..hints }.set(connection, window)?.check()?)
        });
    }

    fn change(&self, change: impl FnOnce(&RustConnection, Window) -> Outcome<()>) {
        if let Err(error) = change(&self.connection, self.window) {
            log::debug!("cannot mark the window: {error}");
        }
    }
}
