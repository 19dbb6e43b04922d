//! The script inspector and its console, through the application.

use moonfall::app::{App, FirstPage, GamePlan};
use moonfall::host::game::time::MILLISECOND;
use moonfall::host::record::{Action, Record};
use moonfall::host::script::Setup;
use moonfall::media::device::{Chord, Input};
use moonfall::media::scene::{Panel, PanelRow, RowStyle};
use moonfall::media::sound::Jukebox;

use crate::support::{Home, replayed_digest};

const MODIFIER: &str = "local my = variables { moves = 0 }
when('piece moves', function() my.moves = my.moves + 1 print('moved') end)
rule('gravity', 2)
rule('points', function(usual) return usual() end)";

struct Tinkerer {
    app: App,
    home: Home,
    now: u64,
}

impl Tinkerer {
    fn new() -> Self {
        let home = Home::new();
        home.write("settings.yaml", "general: { countdown: 0 }");
        home.write("mods/mine.lua", MODIFIER);
        let files = home.files();
        let plan = GamePlan {
            setup: Setup { mods: vec!["mine".into()], ..Setup::default() },
            ..GamePlan::default()
        };
        let opening = FirstPage::Play(plan, Some(home.path().join("game")));
        let mut tinkerer =
            Self { app: App::new(files.clone(), Jukebox::new(&files).0, opening).unwrap(), home, now: 0 };
        tinkerer.wait(1);
        tinkerer
    }

    fn wait(&mut self, millis: u64) {
        self.now += millis * MILLISECOND;
        self.app.step(self.now, &[]);
    }

    fn tap(&mut self, key: &str) {
        let chord: Chord = key.parse().unwrap();
        let text = key.parse().ok().map(Input::Text);
        let inputs: Vec<_> = [Some(Input::Press(chord)), text, Some(Input::Release(chord.key))]
            .into_iter()
            .flatten()
            .collect();
        self.app.step(self.now, &inputs);
    }

    fn enter(&mut self, line: &str) {
        self.app.step(self.now, &line.chars().map(Input::Text).collect::<Vec<_>>());
        self.tap("Enter");
    }

    /// A line that fails sends the game back over its record, and there is no panel until it has caught up.
    fn panel(&mut self) -> Panel {
        let look = |_| {
            self.wait(0);
            self.app.scene().panel
        };
        (0..1000).find_map(look).unwrap()
    }

    fn row(&mut self, text: &str) -> PanelRow {
        self.panel().rows.into_iter().find(|row| row.text == text).unwrap()
    }

    fn output(&mut self) -> Vec<String> {
        self.panel().output.into_iter().map(|line| line.text).collect()
    }
}

fn is_lit(row: &PanelRow) -> bool {
    matches!(row.style, RowStyle::Block { lit, .. } if lit > 0.0)
}

#[test]
fn a_block_lights_up_and_counts_as_it_runs() {
    let mut player = Tinkerer::new();
    assert_eq!(player.app.scene().panel, None);
    player.tap("F12");
    let first: Vec<_> = player.panel().rows.into_iter().take(5).map(|row| row.text).collect();
    assert_eq!(first, ["mine.lua", "moves", "when piece moves", "rule gravity", "rule points"]);
    assert!(!is_lit(&player.row("when piece moves")));

    player.tap("Left");
    player.tap("Left");
    assert!(is_lit(&player.row("when piece moves")));
    assert!(player.row("when piece moves").detail.starts_with("2× · "));
    assert_eq!(player.row("moves").detail, "2");
    assert_eq!(player.output(), ["moved", "moved"]);
    player.wait(1000);
    assert!(!is_lit(&player.row("when piece moves")));
}

#[test]
fn the_rules_page_says_who_overrides_whom() {
    let mut player = Tinkerer::new();
    player.tap("F12");
    player.tap("Tab");
    let rows = player.panel().rows;
    let layers = |rule: &str| &rows[rows.iter().position(|row| row.text == rule).unwrap() + 1..][..2];
    assert_eq!((&*layers("gravity")[0].text, &*layers("gravity")[0].detail), ("mine.lua:3", "= 2"));
    assert_eq!(layers("gravity")[1].detail, "replaced by mine.lua");
    assert_eq!((&*layers("points")[0].text, &*layers("points")[1].detail), ("mine.lua:4", "0×"));
}

#[test]
fn a_console_line_changes_the_game_and_joins_the_record() {
    let mut player = Tinkerer::new();
    player.tap("`");
    player.enter("game.score = 500");
    player.wait(1500);
    player.enter("game.score = 1 oops()");
    player.panel();
    player.enter("game.score, game.time < 1");
    let output = player.output();
    assert_eq!(output[0], "> game.score = 500");
    assert!(output[2].contains("oops"), "{output:?}");
    assert_eq!(output.last().unwrap(), "500  true");

    // Letters that are keys of the game only type, and the arrow recalls.
    player.tap("r");
    assert_eq!(player.panel().input.unwrap(), "r");
    player.tap("Up");
    assert_eq!(player.panel().input.unwrap(), "game.score, game.time < 1");
    player.tap("Esc");
    assert_eq!((player.panel().input, player.app.scene().screens.len()), (None, 0));

    player.app.quit();
    let record = Record::read(&player.home.path().join("game")).unwrap();
    assert_eq!(record.entries.iter().filter(|entry| matches!(entry.action, Action::Line(_))).count(), 2);
    assert_eq!(record.entries.last().unwrap().action, Action::Digest(replayed_digest(&record) as u32));
}

#[test]
fn a_misspelt_name_gets_a_notice_as_the_file_loads() {
    let mut player = Tinkerer::new();
    assert_eq!(player.app.scene().notices, []);
    player.home.write("mods/mine.lua", "when('line clear', print)\nrule('gravty', 1)");
    player.app.files_changed();
    player.wait(1);
    let notices: String = player.app.scene().notices.into_iter().map(|notice| notice.text).collect();
    for part in ["mine.lua:1: ", "Did you mean \"lines clear\"?", "mine.lua:2: ", "Did you mean \"gravity\"?"]
    {
        assert!(notices.contains(part), "{notices}");
    }
}
