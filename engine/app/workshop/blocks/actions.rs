//! Carries out what the user means.

use super::editor::BlockEditor;
use super::figures::Handle;
use super::hover::{RunBlock, RunPlace};
use super::intent::Intent;
use super::palette::PalettePane;
use super::popup::{Popup, PopupContent};
use super::typing::SocketTyping;
use super::{lookup, menus, slots};
use crate::app::workshop::view::{ViewAreas, ViewRequest};
use crate::media::scene::{Rect, Spot};
use crate::tools::syntax::blocks::{Category, Document, Edit, Entry, Filling};

/// The script and the palette, with whatever an [`Intent`] has opened over them or asked of the workshop.
pub struct BlockActions {
    pub editor: BlockEditor,
    pub palette: PalettePane,
    pub areas: ViewAreas,
    /// Where the pointer was last pressed.
    pub pointer: Spot,
    pub typing: Option<SocketTyping>,
    pub popup: Option<Popup>,
    pub run: Option<RunBlock>,
    pub requests: Vec<ViewRequest>,
}

impl BlockActions {
    pub fn new(document: Document) -> Self {
        Self {
            editor: BlockEditor::new(document),
            palette: PalettePane::default(),
            areas: ViewAreas::default(),
            pointer: Spot::default(),
            typing: None,
            popup: None,
            run: None,
            requests: Vec::new(),
        }
    }

    /// A field whose text is refused stays open, to be mended.
    pub fn save_field(&mut self) -> bool {
        let is_saved = self.typing.as_ref().and_then(SocketTyping::edit).is_none_or(|edit| self.edit(&edit));
        if is_saved {
            self.close_field();
        }
        is_saved
    }

    pub fn close_field(&mut self) {
        self.typing = None;
        self.editor.script.rearrange(|arrangement| arrangement.typing = None);
    }

    pub fn perform_if(&mut self, intent: Option<Intent>) {
        if let Some(intent) = intent {
            self.perform(intent);
        }
    }

    pub fn perform(&mut self, intent: Intent) {
        let (cursor, document) = (self.editor.cursor(), self.editor.document());
        match intent {
            Intent::Edit(edit) => _ = self.edit(&edit),
            Intent::Use(handle) => self.use_handle(&handle),
            Intent::OfferCommands(at) => {
                let anchor = at.map(|at| Rect::around(at, 0.0, 0.0));
                self.open(menus::commands(cursor, &self.editor.script), anchor);
            }
            Intent::OfferBlocks => {
                self.palette.refresh(document);
                let content = match cursor.socket(document).filter(|socket| socket.takes_reporters()) {
                    Some(socket) => menus::reporters(socket, document, self.palette.blocks()),
                    None => menus::statements(cursor.gap(document), document, self.palette.blocks()),
                };
                self.open(content, None);
            }
            Intent::Ask(question) => {
                let at_button = (!self.editor.shows_cursor).then(|| Rect::around(self.pointer, 0.0, 0.0));
                self.open(menus::question(question, document), at_button);
            }
            Intent::Try(index) => {
                let lua = document.runnable_offer(self.palette.block(index));
                self.start_run(RunPlace::Palette(index), lua.map_err(|refusal| refusal.to_string()));
            }
            Intent::Copy(range) => self.requests.push(ViewRequest::Copy(document.lua_of(range))),
            Intent::Cut(range) => {
                self.perform(Intent::Copy(range.clone()));
                self.edit(&Edit::Delete(range));
            }
            Intent::FoldAll(is_folded) => self.editor.script.fold_all(is_folded),
            Intent::Zoom(step) => self.editor.script.zoom(step),
            Intent::SearchPalette => self.palette.is_searching = true,
            Intent::Request(request) => self.requests.push(request),
        }
    }

    fn use_handle(&mut self, handle: &Handle) {
        self.editor.point_at(handle);
        let document = self.editor.document();
        match handle {
            Handle::Block(range) => {
                let block = lookup::block(document, range).filter(|block| block.category != Category::Notes);
                if let Some(lua) = block.map(|block| document.runnable(block)) {
                    self.start_run(
                        RunPlace::Script(handle.clone()),
                        lua.map_err(|refusal| refusal.to_string()),
                    );
                }
                self.editor.shows_cursor = true;
            }
            Handle::Slot(_) => self.use_socket(),
            Handle::Remove(socket) => _ = self.edit(&Edit::Remove { socket: socket.clone() }),
            Handle::Fold(start) => self.editor.script.toggle_fold(*start),
            Handle::Add(offset) => match lookup::addition(document, *offset) {
                Some(addition) if addition.choices.len() > 1 => self.open(menus::additions(addition), None),
                Some(addition) => {
                    self.perform_if(menus::additions(addition).items.pop().map(|item| item.intent))
                }
                None => {}
            },
        }
    }

    fn use_socket(&mut self) {
        let document = self.editor.document();
        let Some(socket) = self.editor.cursor().socket(document) else { return };
        if socket.entry == Entry::LongText || slots::text_of(socket).contains('\n') {
            self.requests.push(ViewRequest::ShowText);
        } else if slots::has_menu(socket) {
            let content = menus::drop_down(socket, document);
            let chosen = slots::text_of(socket).to_owned();
            self.open(content, None);
            self.popup = self.popup.take().map(|popup| popup.starting_at(&chosen));
        } else if socket.filling == Filling::Hole {
            self.perform(Intent::OfferBlocks);
        } else {
            let typing = SocketTyping::new(socket, &self.editor.script);
            typing.make_room(&mut self.editor.script);
            self.typing = Some(typing);
        }
    }

    /// With no anchor, it opens at the cursor.
    fn open(&mut self, content: PopupContent, anchor: Option<Rect>) {
        if anchor.is_none() {
            self.editor.reveal_cursor();
        }
        let script = &self.editor.script;
        let anchor = anchor.unwrap_or_else(|| self.editor.cursor().area(script).moved(script.origin()));
        self.popup = Some(Popup::new(content, anchor, self.areas));
    }

    fn start_run(&mut self, place: RunPlace, lua: Result<String, String>) {
        self.run = Some(RunBlock { place, refusal: lua.clone().err() });
        self.requests.extend(lua.ok().map(ViewRequest::Run));
    }

    /// Says whether the edit was made.
    pub fn edit(&mut self, edit: &Edit) -> bool {
        let outcome = self.editor.apply(edit);
        let is_made = outcome.is_ok();
        self.requests.extend(outcome.unwrap_or_else(|refusal| vec![ViewRequest::Tell(refusal.to_string())]));
        self.palette.outdate();
        let made = match edit {
            Edit::MakeVariable(_) if is_made => Category::Variables,
            Edit::MakeBlock(_) if is_made => Category::MyBlocks,
            _ => return is_made,
        };
        self.palette.refresh(self.editor.document());
        self.palette.show_category(made);
        is_made
    }
}
