//! Opens the window and runs its loop.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::window::next_frame;

use super::desktop::{self, Alert, Appearance};
use super::shell::Shell;
use super::ui::{DRAW_CALL, Ui};
use crate::bell;
use crate::client::Launch;
use crate::client::projector::Subject;
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

static OPENED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Shows the hall, or first the projector on `subject`, until the window is closed.
pub fn open(launch: Launch, subject: Option<Subject>) -> Result<(), Reason> {
    #[cfg(windows)]
    desktop::close_own_console();
    // Asked while the window opens, so that the first frame has the answer.
    let appearance = Appearance::watch();
    let log = launch.store.log_file().path.display().to_string();
    let lang = launch.lang.unwrap_or_else(Lang::of_system);
    let size = desktop::first_size();
    let conf = Conf {
        window_title: tr!(lang, "window-title"),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        icon: Some(desktop::icon()),
        platform: Platform { linux_wm_class: "lanting", ..Platform::default() },
        ..Conf::default()
    };
    let [draw_call_vertex_capacity, draw_call_index_capacity] = DRAW_CALL;
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity,
        draw_call_index_capacity,
        ..conf.into()
    };
    // miniquad can only panic when there is no display or no OpenGL.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match OPENED.load(Ordering::Relaxed) {
        true => report(panic),
        false => log::info!("the window did not open: {panic}"),
    }));
    let failure = Rc::new(Cell::new(None));
    let run = run(launch, subject, lang, appearance, failure.clone());
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, run))) {
        Ok(()) => failure.take().map_or(Ok(()), Err),
        Err(panic) if OPENED.load(Ordering::Relaxed) => {
            let text = tr!(lang, "window-crashed-text", log = log);
            desktop::complain(&tr!(lang, "window-crashed"), &text);
            panic::resume_unwind(panic)
        }
        Err(_) => {
            let text = tr!(lang, "window-no-graphics", log = log);
            desktop::complain(&tr!(lang, "window-failed"), &text);
            Err(Reason::new("no_display"))
        }
    }
}

async fn run(
    launch: Launch,
    mut subject: Option<Subject>,
    lang: Lang,
    appearance: Appearance,
    failure: Rc<Cell<Option<Reason>>>,
) {
    OPENED.store(true, Ordering::Relaxed);
    prevent_quit();
    #[cfg(windows)]
    desktop::take_over_window();
    // Ctrl-C closes tables in good order. A second one does not wait for that.
    let interrupt = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
        bell::ring();
    };
    if let Err(error) = ctrlc::set_handler(interrupt) {
        log::warn!("cannot catch Ctrl-C: {error}");
    }
    let mut ui = Ui::new(lang, appearance);
    let mut alert = Alert::new(lang);
    let mut app = Shell::start(&mut ui, &launch);
    let mut closing = false;
    while !INTERRUPTED.load(Ordering::Relaxed) {
        ui.begin_frame();
        if let Ok(Shell::Inside(app)) = &mut app {
            subject.take().into_iter().for_each(|subject| app.project(subject));
        }
        let goes_on = match &mut app {
            Ok(shell) => shell.frame(&mut ui, &launch, closing).unwrap_or_else(|reason| {
                app = Err(reason);
                true
            }),
            // Someone who started the program by a click has no terminal to read the cause in.
            Err(reason) => {
                let (title, close) = (tr!(lang, "window-failed"), tr!(lang, "window-close"));
                let answer = ui.confirm("failed", &title, &reason.message(lang), &close, None);
                answer.is_none() && !closing
            }
        };
        let shown = ui.end_frame();
        alert.update(ui.lang, app.as_ref().ok().and_then(|shell| shell.call(&ui)));
        if !goes_on {
            break;
        }
        if shown {
            next_frame().await;
        }
        closing = shown && is_quit_requested();
    }
    failure.set(app.err().inspect(|reason| log::warn!("{}", reason.message(Lang::En))));
}
