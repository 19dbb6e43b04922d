//! Edits at the cursor.

use super::cursor::BlockCursor;
use super::figures::Handle;
use super::lookup;
use super::script::ScriptPane;
use super::tips::why_asleep;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::view::ViewRequest;
use crate::tools::syntax::blocks::{Cargo, Document, Edit, EditRefusal, Edited};

/// A script with a cursor in it. Every change to the file goes through here.
pub struct BlockEditor {
    pub script: ScriptPane,
    cursor: BlockCursor,
    /// The cursor is hidden while the pointer does the work.
    pub shows_cursor: bool,
    /// The offset that the cursor was given. It is handed back until the cursor moves, so that looking at
    /// the blocks does not lose the place in the text.
    given_offset: Option<usize>,
}

impl BlockEditor {
    pub fn new(document: Document) -> Self {
        let cursor = BlockCursor::near(&document, 0);
        Self { script: ScriptPane::new(document), cursor, shows_cursor: false, given_offset: None }
    }

    pub fn document(&self) -> &Document {
        &self.script.document
    }

    pub fn cursor(&self) -> &BlockCursor {
        &self.cursor
    }

    pub fn offset(&self) -> usize {
        self.given_offset.unwrap_or_else(|| self.cursor.offset(self.document()))
    }

    pub fn show(&mut self, document: Document, offset: usize) {
        self.script.show(document);
        self.go_to(offset);
    }

    pub fn go_to(&mut self, offset: usize) {
        self.script.unfold_at(offset);
        self.set_cursor(BlockCursor::near(self.document(), offset));
        self.given_offset = Some(offset);
        self.reveal_cursor();
    }

    pub fn set_cursor(&mut self, cursor: BlockCursor) {
        self.cursor = cursor;
        self.given_offset = None;
    }

    pub fn point_at(&mut self, handle: &Handle) {
        self.set_cursor(BlockCursor::on(handle, self.document()));
    }

    pub fn reveal_cursor(&mut self) {
        self.script.reveal(self.cursor.area(&self.script));
    }

    /// Returns the save that the edit needs, and anything that the user should know of it.
    pub fn apply(&mut self, edit: &Edit) -> Result<Vec<ViewRequest>, EditRefusal> {
        let edited = self.document().apply(edit)?;
        if edited.document.text() == self.document().text() {
            return Ok(Vec::new());
        }
        let cursor = self.cursor_after(edit, &edited);
        let advice = edited.warning.clone().or_else(|| sleep_notice(edit, &edited));
        let focus = edited.focus;
        self.script.follow(edited);
        self.set_cursor(cursor);
        if self.shows_cursor || matches!(edit, Edit::MakeBlock(_)) {
            self.script.unfold_at(focus);
            self.reveal_cursor();
        }
        let save = ViewRequest::Save { text: self.document().text().to_owned(), cursor: self.offset() };
        Ok([save].into_iter().chain(advice.map(ViewRequest::Tell)).collect())
    }

    /// The edit that puts some Lua at the cursor.
    pub fn insertion(&self, lua: &str) -> Edit {
        let cargo = Cargo::Lua(lua.to_owned());
        match self.cursor.socket(self.document()) {
            Some(socket) => Edit::Fill { cargo, socket: socket.range.clone() },
            None => Edit::Place { cargo, gap: self.cursor.gap(self.document()) },
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, glows: &[(usize, f32)], has_keys: bool) {
        let script = &self.script;
        let mut painter = script.painter(drawing);
        let shows_cursor = self.shows_cursor && has_keys;
        script.draw_halos(&mut painter, glows);
        if shows_cursor {
            self.cursor.draw_subject(&mut painter, script);
        }
        painter.figures(&script.figures);
        if shows_cursor {
            self.cursor.draw(&mut painter, script);
        }
    }

    fn cursor_after(&self, edit: &Edit, edited: &Edited) -> BlockCursor {
        let (document, focus) = (&edited.document, edited.focus);
        match edit {
            Edit::Place { cargo: Cargo::Moved(range), .. } | Edit::Toggle(range) | Edit::Duplicate(range) => {
                BlockCursor::round(document, focus, lookup::count_statements(self.document(), range))
            }
            Edit::Place { .. } | Edit::Wrap { .. } | Edit::MakeBlock(_) => {
                BlockCursor::in_new(document, focus)
            }
            Edit::Delete(range) if lookup::socket_under(self.document(), range).is_none() => {
                BlockCursor::at(lookup::gap_at(document, focus))
            }
            Edit::MakeVariable(_) => {
                BlockCursor::near(document, edited.carry(self.offset()).unwrap_or(focus))
            }
            _ => BlockCursor::in_socket(document, focus),
        }
    }
}

/// Says why blocks that have just been put down do nothing yet.
fn sleep_notice(edit: &Edit, edited: &Edited) -> Option<String> {
    let (block, _) = lookup::statement_at(&edited.document, edited.focus)?;
    let is_placing = matches!(edit, Edit::Place { .. } | Edit::Wrap { .. });
    why_asleep(block, &edited.document).filter(|_| is_placing).map(str::to_owned)
}
