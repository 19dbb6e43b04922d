//! The workshop as its page sees it: inputs go in, and its parts and the game are told what to do.

use super::action::WorkshopAction;
use super::editor::{Editor, EditorNews};
use super::file_list;
use super::game::{GameActivity, GameDriver, GameOrder, LiveGame};
use super::guide::Guide;
use super::picker::{FilePicker, PickerOutcome};
use super::popup::WorkshopPopup;
use super::router::{KeyOwner, Recipient, RoutingFacts};
use super::screen::{WorkshopScreen, fault_of};
use super::view::{InputMoment, ViewRequest};
use super::views::ViewKind;
use super::words::{GuideDeed, WorkshopWords};
use crate::app::config::keys::Command;
use crate::app::inspection::Tab;
use crate::app::notices::Topic;
use crate::app::page::PageContext;
use crate::app::stage::Stage;
use crate::host::files::Files;
use crate::host::game::Micros;
use crate::host::script::ScriptFile;
use crate::media::device::{Chord, Gesture, Input, Key};
use crate::media::scene::screen::Tone;
use crate::media::scene::{Overlay, Rect};

/// An editor for a game's scripts, with the game beside it. It outlasts a restart, and being closed.
pub struct Workshop {
    editor: Editor,
    screen: WorkshopScreen,
    is_open: bool,
    bot_plays: bool,
    /// Who gets the keys back from the console. With nobody, leaving it closes the workshop.
    console_returns_to: Option<KeyOwner>,
    was_stalled: bool,
    now: Micros,
}

impl Workshop {
    /// It starts closed, on the main file of the mod that is being played.
    pub fn new(game: &dyn LiveGame, cx: &mut PageContext) -> Self {
        let files = &cx.config.files;
        let ruleset = game.session().game().first().ruleset();
        let path = file_list::main_file(file_list::leading_mod(game.session().setup(), files), &ruleset, files);
        let mut editor = Editor::new(file_list::choice_for(&path, &ruleset, files), game, files);
        let words = cx.notices.check(WorkshopWords::read(files)).unwrap_or_default();
        let mut screen = WorkshopScreen { words, ..WorkshopScreen::default() };
        screen.arrange(&mut editor, &cx.stage);
        editor.present();
        Self { editor, screen, is_open: false, bot_plays: false, console_returns_to: None, was_stalled: false, now: cx.now }
    }

    /// `call` is the command that asked for it.
    pub fn open(&mut self, call: Command, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.is_open = true;
        self.now = cx.now;
        self.screen.arrange(&mut self.editor, &cx.stage);
        self.hand_keys_to(KeyOwner::Script, game, cx);
        if call == Command::Console {
            self.act(WorkshopAction::ToggleConsole, game, cx);
            self.console_returns_to = None;
        } else if fault_of(game, &cx.stage).is_some() {
            self.show_fault(game, cx);
        } else if Guide::is_first_visit(&cx.store) {
            self.act(WorkshopAction::StartGuide, game, cx);
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn driver(&self) -> GameDriver {
        match self.screen.router.key_owner() {
            KeyOwner::Game => GameDriver::Person,
            _ if self.bot_plays => GameDriver::Bot,
            _ => GameDriver::Nobody,
        }
    }

    /// Whether a key may have its meaning for the whole application, such as quitting or muting.
    pub fn allows(&self, chord: Chord, command: Command) -> bool {
        let is_function_key = matches!(chord.key, Key::Function(_));
        match command {
            _ if self.driver() == GameDriver::Person => true,
            Command::Quit => chord.ctrl || is_function_key,
            Command::Sound | Command::Music | Command::NextLooks => is_function_key,
            _ => false,
        }
    }

    /// Returns whether the input is the game's. `command` is what it would mean there.
    pub fn input(&mut self, input: Input, command: Option<Command>, game: &mut dyn LiveGame, cx: &mut PageContext) -> bool {
        let ctrl = cx.held.iter().any(|(chord, _)| matches!(chord.key, Key::Ctrl(_)));
        let moment = InputMoment { now: cx.now, shift: cx.held.has_shift(), ctrl };
        match self.route(input, command, moment) {
            Recipient::Nobody => {}
            Recipient::Game => return true,
            Recipient::Action(action) => self.act(action, game, cx),
            Recipient::Script => self.script_input(input, moment, game, cx),
            Recipient::Pages => self.pages_input(input, moment, game, cx),
            Recipient::Popup => self.popup_input(input, moment, game, cx),
            Recipient::Buttons => {
                if let Input::Press(chord) | Input::Repeat(chord) = input
                    && let Some(action) = self.screen.buttons.press(chord.key, moment.shift)
                {
                    self.hand_keys_to(self.screen.router.key_owner(), game, cx);
                    self.act(action, game, cx);
                }
            }
        }
        self.pass_on_news();
        false
    }

    pub fn paste(&mut self, text: &str, game: &mut dyn LiveGame, cx: &mut PageContext) {
        match (&mut self.screen.popup, self.screen.router.key_owner()) {
            (Some(WorkshopPopup::Files(picker)), _) => picker.paste(text),
            (None, KeyOwner::Console) => self.screen.pages.paste(text),
            (None, KeyOwner::Script) => {
                let requests = self.editor.views.current_mut().paste(text);
                self.editor.serve(requests, game, cx);
            }
            _ => {}
        }
    }

    pub fn update(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.now = cx.now;
        cx.notices.withdraw(Topic::ScriptsReloaded);
        // The keys stay with a game that has just failed, or those meant for it would edit the script.
        let is_stalled = game.activity() == GameActivity::Stalled;
        if is_stalled && !self.was_stalled && self.driver() == GameDriver::Person {
            self.show_fault(game, cx);
        }
        self.was_stalled = is_stalled;
        self.editor.update(game, &cx.config.files, cx.now);
        self.screen.remarks.expire(cx.now);
        self.pass_on_news();
    }

    pub fn draw(&mut self, game: &dyn LiveGame, stage: &Stage) -> Overlay {
        let driver = self.driver();
        self.screen.draw(&mut self.editor, game, driver, stage, self.now)
    }

    pub fn is_mid_save(&self, files: &Files) -> bool {
        self.editor.file().is_mid_save(files)
    }

    pub fn follow_disk(&mut self, files: &Files) {
        self.editor.follow_disk(files);
    }

    /// Saves for the last time. A text that cannot go into its own file goes into another.
    pub fn put_away(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.editor.finish(game, cx);
        for file in self.editor.unsaved_files() {
            let fate = match file.rescue(&cx.config.files) {
                Ok(place) => format!("Your changes are in {}", place.display()),
                Err(error) => format!("Nor could a copy: {error:#}"),
            };
            cx.notices.complain(format_args!("{} could not be saved. {fate}", file.path()));
        }
    }

    fn route(&mut self, input: Input, command: Option<Command>, moment: InputMoment) -> Recipient {
        let WorkshopScreen { router, buttons, layout, popup, pages, .. } = &mut self.screen;
        let view = self.editor.views.current();
        let pointer = if let Input::Pointer(pointer) = input { Some(pointer) } else { None };
        if let Some(pointer) = pointer {
            buttons.follow_pointer(pointer.at, moment.now);
        }
        let click = pointer.filter(|pointer| pointer.gesture == Gesture::Down);
        let facts = RoutingFacts {
            layout,
            command,
            shift: moment.shift,
            popup: popup.as_ref().map(WorkshopPopup::area),
            clicked: click.and_then(|pointer| buttons.click(pointer.at)),
            visits_buttons: buttons.has_keys(),
            is_view_engaged: view.is_engaged(),
            view_holds_pointer: view.holds_pointer(),
            is_typing_in_view: view.is_engaged() || self.editor.views.shown() == ViewKind::Text,
            has_console_text: pages.has_typed_text(),
        };
        router.route(input, facts)
    }

    fn script_input(&mut self, input: Input, moment: InputMoment, game: &mut dyn LiveGame, cx: &mut PageContext) {
        if matches!(input, Input::Pointer(pointer) if matches!(pointer.gesture, Gesture::Down | Gesture::Secondary)) {
            self.hand_keys_to(KeyOwner::Script, game, cx);
        }
        let requests = self.editor.views.current_mut().input(input, moment);
        self.editor.serve(requests, game, cx);
    }

    fn pages_input(&mut self, input: Input, moment: InputMoment, game: &mut dyn LiveGame, cx: &mut PageContext) {
        if let Input::Pointer(pointer) = input {
            if self.screen.pages.point(pointer, moment) {
                self.console_returns_to = Some(KeyOwner::Script);
                self.hand_keys_to(KeyOwner::Console, game, cx);
            }
            return;
        }
        match self.screen.pages.type_in_console(input, moment) {
            Some(ViewRequest::Run(code)) => {
                game.log_mut().write(&format!("> {code}"), Tone::Accent);
                if let Err(refusal) = game.run_line(self.editor.seat as u8, code, cx) {
                    game.log_mut().write(refusal, Tone::Warning);
                }
            }
            request => self.editor.serve(request.into_iter().collect(), game, cx),
        }
    }

    fn popup_input(&mut self, input: Input, moment: InputMoment, game: &mut dyn LiveGame, cx: &mut PageContext) {
        let outcome = match &mut self.screen.popup {
            Some(WorkshopPopup::Files(picker)) => picker.input(input, moment),
            _ => (input == Input::Press(Chord::plain(Key::Enter))).then_some(PickerOutcome::Action(WorkshopAction::StartGuide)),
        };
        match outcome {
            Some(PickerOutcome::Action(action)) => {
                self.hand_keys_to(KeyOwner::Script, game, cx);
                self.act(action, game, cx);
            }
            Some(PickerOutcome::Clipboard(request)) => self.editor.serve(vec![request], game, cx),
            None => {}
        }
    }

    fn act(&mut self, action: WorkshopAction, game: &mut dyn LiveGame, cx: &mut PageContext) {
        use WorkshopAction as Does;
        let had_popup = self.screen.popup.take().is_some();
        match action {
            Does::Restart => self.restart(game, cx),
            Does::TogglePlay => self.toggle_play(game, cx),
            Does::ToggleBot => self.toggle_bot(game, cx),
            Does::WhatIf => self.what_if(game, cx),
            Does::BackToWhatHappened => game.order(GameOrder::BackToWhatHappened, cx),
            Does::ShowFault => {
                self.hand_keys_to(KeyOwner::Script, game, cx);
                self.show_fault(game, cx);
            }
            Does::Undo => self.editor.travel(-1, game, cx),
            Does::Redo => self.editor.travel(1, game, cx),
            Does::Save => {
                self.editor.finish(game, cx);
                self.editor.save(game, cx);
            }
            Does::Show(kind) => self.show_as(kind, game, cx),
            Does::FlipView => self.show_as(self.editor.views.shown().other(), game, cx),
            Does::PickFile if !had_popup => self.pick_file(game, cx),
            Does::Help if !had_popup => self.open_popup(WorkshopPopup::Help(Rect::default()), game, cx),
            Does::PickFile | Does::Help | Does::ClosePopup => {}
            Does::Open(choice) => {
                self.screen.remarks.dismiss();
                self.editor.open(choice, game, cx);
            }
            Does::KeepMine => self.editor.settle_clash(true, game, cx),
            Does::TakeTheirs => self.editor.settle_clash(false, game, cx),
            Does::BackToOriginal => self.editor.restore_original(game, cx),
            Does::Share => self.share(game, cx),
            Does::OpenSharedFolder => self.screen.remarks.open_shared_folder(cx.now),
            Does::DismissRemark => self.screen.remarks.dismiss(),
            Does::ToggleConsole => self.toggle_console(game, cx),
            Does::ShowPage(tab) => self.screen.pages.show(tab),
            Does::NextPage => self.screen.pages.show_next(),
            Does::ScrollPage(notches) => self.screen.pages.scroll_by(notches),
            Does::ChangeSeat(step) => {
                let seats = game.session().game().seats().len();
                self.editor.seat = (self.editor.seat + seats).saturating_add_signed(step) % seats;
            }
            Does::FoldPages => {
                self.screen.pages.is_open ^= true;
                self.hand_keys_to(KeyOwner::Script, game, cx);
            }
            Does::VisitButtons => self.screen.buttons.toggle_visit(),
            Does::StartGuide => {
                self.editor.show_as(ViewKind::Blocks, game, cx);
                self.screen.guide = Guide::start(&self.screen.words.guide, &mut self.editor.views.blocks);
            }
            Does::NextGuideStep => self.screen.guide.advance(&mut self.editor.views.blocks),
            Does::EndGuide => self.screen.guide = Guide::default(),
            Does::Close => self.close(game, cx),
        }
    }

    /// Leaving the script saves what was typed in it.
    fn hand_keys_to(&mut self, owner: KeyOwner, game: &mut dyn LiveGame, cx: &mut PageContext) {
        if owner != KeyOwner::Script {
            self.editor.finish(game, cx);
        }
        self.screen.router.hand_keys_to(owner, &cx.held);
    }

    fn restart(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.editor.finish(game, cx);
        game.order(GameOrder::Restart, cx);
        if !self.bot_plays && game.activity() != GameActivity::Stalled {
            self.play(game, cx);
        }
    }

    fn toggle_play(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        if self.driver() == GameDriver::Person {
            return self.hand_keys_to(KeyOwner::Script, game, cx);
        }
        self.editor.finish(game, cx);
        match game.activity() {
            GameActivity::Stalled => self.show_fault(game, cx),
            GameActivity::Over => {
                self.bot_plays = false;
                self.restart(game, cx);
            }
            _ => self.play(game, cx),
        }
    }

    fn play(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.bot_plays = false;
        self.hand_keys_to(KeyOwner::Game, game, cx);
        game.order(GameOrder::Resume, cx);
        self.note(GuideDeed::Play);
    }

    fn toggle_bot(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.bot_plays = !self.bot_plays;
        self.editor.finish(game, cx);
        self.hand_keys_to(KeyOwner::Script, game, cx);
        if self.bot_plays {
            let is_over = game.activity() == GameActivity::Over;
            game.order(if is_over { GameOrder::Restart } else { GameOrder::Resume }, cx);
            self.note(GuideDeed::Play);
        }
    }

    fn what_if(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.bot_plays = false;
        self.editor.finish(game, cx);
        self.hand_keys_to(KeyOwner::Script, game, cx);
        game.order(GameOrder::WhatIf, cx);
    }

    fn show_fault(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        let Some(fault) = fault_of(game, &cx.stage).cloned() else { return };
        let Some(path) = fault.file().and_then(ScriptFile::path).filter(|path| path.ends_with(".lua")) else { return };
        let choice = file_list::choice_for(&path, &game.session().game().first().ruleset(), &cx.config.files);
        self.editor.go_to_fault(&fault, choice, game, cx);
    }

    fn show_as(&mut self, kind: ViewKind, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.hand_keys_to(KeyOwner::Script, game, cx);
        self.editor.show_as(kind, game, cx);
        self.note(GuideDeed::Flip);
    }

    fn open_popup(&mut self, popup: WorkshopPopup, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.editor.finish(game, cx);
        self.hand_keys_to(KeyOwner::Script, game, cx);
        self.screen.popup = Some(popup);
    }

    fn pick_file(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        let files = file_list::list(game, &self.screen.words, &cx.config.files);
        let picker = FilePicker::new(files, self.editor.file().choice.clone());
        self.open_popup(WorkshopPopup::Files(Box::new(picker)), game, cx);
        self.note(GuideDeed::PickFile);
    }

    /// A standard script belongs to no mod, so then it is the mod being played that goes.
    fn share(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.editor.finish(game, cx);
        self.pass_on_news();
        let (script, files) = (ScriptFile::at(self.editor.file().path()), &cx.config.files);
        let name = script.mod_name().unwrap_or_else(|| file_list::leading_mod(game.session().setup(), files));
        self.screen.remarks.share(name, files);
        self.note(GuideDeed::Share);
    }

    fn toggle_console(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        match (self.screen.router.key_owner(), self.console_returns_to) {
            (KeyOwner::Console, Some(owner)) => self.hand_keys_to(owner, game, cx),
            (KeyOwner::Console, None) => self.close(game, cx),
            (owner, _) => {
                self.console_returns_to = Some(owner);
                self.screen.pages.show(Tab::Output);
                self.hand_keys_to(KeyOwner::Console, game, cx);
            }
        }
    }

    fn close(&mut self, game: &mut dyn LiveGame, cx: &mut PageContext) {
        self.editor.finish(game, cx);
        self.is_open = false;
        self.bot_plays = false;
        self.screen.router = Default::default();
        self.screen.buttons = Default::default();
        for file in self.editor.unsaved_files() {
            cx.notices.warn(format_args!("{} is not saved. The workshop still has your changes.", file.path()));
        }
    }

    fn pass_on_news(&mut self) {
        for news in self.editor.take_news() {
            match news {
                EditorNews::Remark(words) => self.screen.remarks.tell(&words, self.now),
                EditorNews::Edited => {
                    self.screen.remarks.dismiss();
                    self.note(GuideDeed::Edit);
                }
            }
        }
    }

    fn note(&mut self, deed: GuideDeed) {
        self.screen.guide.note(deed, &mut self.editor.views.blocks);
    }
}
