//! The dialog in which layouts are kept, edited and chosen, in the hall or between games.

mod list;
mod questions;
mod shelf;

use std::path::Path;

use self::list::List;
use self::questions::{Next, Question};
use self::shelf::Shelf;
use super::editor::Editor;
use super::surface;
use crate::games::Layouts;
use crate::games::junqi::{Junqi, Layout};
use crate::i18n::tr;
use crate::render::chooser::Chooser;
use crate::render::layouts::LayoutLibrary;
use crate::render::prompt::Prompt;
use crate::render::ui::{Button, Column, Cut, Rect, Style, TextBox, Tone, Ui, vec2};
use crate::table::Title;

const WIDTH: f32 = 860.0;
const BODY_HEIGHT: f32 = 424.0;

#[derive(Clone, Copy)]
enum Tool {
    Mirror,
    Random,
    Save,
    SaveAs,
    Rename,
    Delete,
    Import,
    Export,
}

/// In groups. Each has the id `library.NAME` and the label `junqi-library-NAME`.
const TOOLS: [&[(Tool, &str)]; 3] = [
    &[(Tool::Mirror, "mirror"), (Tool::Random, "random")],
    &[
        (Tool::Save, "save"),
        (Tool::SaveAs, "save-as"),
        (Tool::Rename, "rename"),
        (Tool::Delete, "delete"),
    ],
    &[(Tool::Import, "import"), (Tool::Export, "export")],
];

struct Dialog {
    shelf: Shelf,
    list: List,
    editor: Editor,
    question: Option<Question>,
}

/// `current` is the layout in use at a table.
pub fn open(ui: &Ui, profile: &Path, current: Option<&str>) -> Box<dyn LayoutLibrary> {
    let (shelf, trouble) = Shelf::open(profile, current.and_then(|text| text.parse().ok()));
    let question = trouble.map(|why| Question::Failed(why.message(ui.lang)));
    Box::new(Dialog { shelf, list: List::default(), editor: Editor::default(), question })
}

impl LayoutLibrary for Dialog {
    fn frame(&mut self, ui: &mut Ui) -> Option<Option<String>> {
        let lang = ui.lang;
        let (mut next, answer) =
            ui.dialog("library", &tr!(lang, "junqi-library-title"), WIDTH, |ui, column| {
                let next = self.body(ui, column);
                let (yes, no) = (tr!(lang, "junqi-library-use"), tr!(lang, "junqi-library-close"));
                let answer = ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no));
                let foot = Rect::new(column.x, column.y - 36.0, column.width - 280.0, 36.0);
                ui.text(&tr!(lang, "junqi-library-drop"), foot, Style::CAPTION);
                (next, answer)
            });
        match answer {
            Some(true) => return Some(Some(self.shelf.draft.to_string())),
            Some(false) if self.shelf.is_edited() => {
                next = Some(Next::Ask(Question::Discard(None)))
            }
            Some(false) => return Some(None),
            None => {}
        }
        let answered = self.question.as_mut().and_then(|it| it.ask(ui, &mut self.shelf));
        match answered.or(next).or_else(|| self.take_dropped(ui))? {
            Next::Ask(question) => self.question = Some(question),
            Next::Back => self.question = None,
            Next::Close => return Some(None),
        }
        self.editor = Editor::default();
        None
    }
}

impl Dialog {
    fn body(&mut self, ui: &mut Ui, column: &mut Column) -> Option<Next> {
        let (lang, mut body) = (ui.lang, column.row(BODY_HEIGHT));
        let entry = self.list.draw(ui, body.cut_left(216.0), &self.shelf);
        let tool = self.tools(ui, body.cut_right(148.0));

        let mut middle = body.inset(20.0, 0.0);
        let mut heading = middle.cut_top(28.0);
        if self.shelf.is_edited() {
            let end = vec2(heading.right(), heading.center().y);
            let width = ui.tag(&tr!(lang, "junqi-library-edited"), end, Tone::Inviting);
            heading.cut_right(width + 8.0);
        }
        ui.text(&self.shelf.chosen.name(lang), heading, Style::sans(16.0).bold());
        let hint = tr!(lang, "junqi-library-hint");
        ui.text(&hint, middle.cut_bottom(20.0), Style::CAPTION.centre());
        let ground = surface::lone_arm(ui, middle.inset(0.0, 6.0));
        if let Some(swapped) = self.editor.frame(ui, "library.cell", ground, self.shelf.draft) {
            self.shelf.draft = swapped;
        }

        match entry {
            Some(entry) if self.shelf.is_edited() => {
                Some(Next::Ask(Question::Discard(Some(entry))))
            }
            Some(entry) => Some(Next::after(ui, self.shelf.choose(entry))),
            None => tool.map(|tool| self.apply(ui, tool)),
        }
    }

    fn tools(&self, ui: &mut Ui, mut room: Rect) -> Option<Tool> {
        let not_saved = tr!(ui.lang, "junqi-library-not-saved");
        let not_saved = self.shelf.saved_name().is_none().then_some(&*not_saved);
        let mut clicked = None;
        room.cut_top(34.0);
        for group in TOOLS {
            for &(tool, name) in group {
                let label = tr!(ui.lang, &format!("junqi-library-{name}"));
                let button = match tool {
                    Tool::Delete => Button::danger(&label).disabled(not_saved),
                    Tool::Rename => Button::outline(&label).disabled(not_saved),
                    _ => Button::outline(&label),
                };
                if ui.button(&format!("library.{name}"), room.cut_top(36.0), button) {
                    clicked = Some(tool);
                }
                room.cut_top(6.0);
            }
            room.cut_top(17.0);
        }
        clicked
    }

    fn apply(&mut self, ui: &mut Ui, tool: Tool) -> Next {
        let (shelf, lang) = (&mut self.shelf, ui.lang);
        let name = shelf.chosen.name(lang);
        let prompt = Prompt::new(TextBox::words(Title::MOST), &name);
        let (kind, extension) = (tr!(lang, "junqi-library-file-kind"), Junqi.extension());
        Next::Ask(match (tool, shelf.saved_name().cloned()) {
            (Tool::Mirror, _) => {
                shelf.draft = shelf.draft.mirror();
                return Next::Back;
            }
            (Tool::Random, _) => {
                shelf.draft = Layout::random(fastrand::u64(..));
                return Next::Back;
            }
            (Tool::Save, Some(name)) => {
                let saved = shelf.save(&name).map(|()| ui.toast(tr!(lang, "junqi-library-saved")));
                return Next::after(ui, saved);
            }
            (Tool::Save | Tool::SaveAs, _) => Question::SaveAs(prompt),
            (Tool::Rename, Some(name)) => Question::Rename(name, prompt),
            (Tool::Delete, Some(name)) => Question::Delete(name),
            (Tool::Rename | Tool::Delete, None) => return Next::Back,
            (Tool::Import, _) => Question::File(
                Chooser::open(tr!(lang, "junqi-library-import"), kind, &[extension]).into(),
            ),
            (Tool::Export, _) => Question::File(
                Chooser::save(tr!(lang, "junqi-library-export"), kind, extension, &name).into(),
            ),
        })
    }

    /// Imports every file dropped on the window, and tells of the first that is refused.
    fn take_dropped(&mut self, ui: &mut Ui) -> Option<Next> {
        let files = ui.dropped_files().to_vec();
        let refusals = files.iter().filter_map(|path| {
            let why = questions::import(ui, &mut self.shelf, path).err()?.message(ui.lang);
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            Some(tr!(ui.lang, "junqi-library-refused", file = file, why = why))
        });
        let refusal = refusals.reduce(|first, _| first).map(Question::Failed);
        (!files.is_empty()).then(|| refusal.map_or(Next::Back, Next::Ask))
    }
}
