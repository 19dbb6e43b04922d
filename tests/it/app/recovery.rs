//! Records that are damaged or play differently, and games that a what-if has left.

use moonfall::host::game::time::SECOND;
use moonfall::host::record::{Action, Entry, Moment};

use super::*;

const NAME: &str = "replays/spy.moonfall";

/// Two pieces, at the left after 1 s and at the right after 4 s, and then the player quits.
fn left_game() -> Record {
    let home = home_with_spy();
    let mut player = Player::playing(&home, "spy");
    player.wait(1000);
    player.keys("Home Space");
    player.wait(3000);
    player.keys("End Space Ctrl+Q");
    Record::read(&player.replays()[0]).unwrap()
}

fn offering(bytes: &[u8]) -> Home {
    let home = home_with_spy();
    home.write(NAME, bytes);
    home.write("unfinished/spy.moonfall", "");
    home
}

/// The record with an entry at 2 s.
fn with_entry(mut record: Record, action: Action) -> Vec<u8> {
    let at = record.position_at(2 * SECOND).entries;
    record.entries.insert(at, Entry::for_match(Moment::at(2 * SECOND), action));
    record.encode().unwrap()
}

/// A byte that starts no entry stands after the first piece.
fn damaged_game() -> Vec<u8> {
    const END_BYTES: usize = 5;
    let mut record = left_game();
    let mut bytes = record.encode().unwrap();
    record.entries.truncate(record.position_at(2 * SECOND).entries);
    bytes[record.encode().unwrap().len() - END_BYTES] = 0x7f;
    bytes
}

#[test]
fn a_damaged_record_is_kept_and_the_game_goes_on_in_a_new_one() {
    let bytes = damaged_game();
    let home = offering(&bytes);
    let mut player = Player::at_title(&home);
    player.pick("Continue");
    let notice = player.notices();
    for part in
        ["0:01.010 of the game was recovered", "damaged near byte", "The original is kept as", "spy.moonfall"]
    {
        assert!(notice.contains(part), "{notice}");
    }
    player.keys("Esc Space Space Ctrl+Q");
    assert!(home.contents()[NAME] == bytes);
    assert_eq!(floor_after(&player.replays()[1]), "##..##....");
    assert!(!Player::at_title(&home).has_row("Continue"));
}

#[test]
fn dismissing_a_damaged_game_leaves_its_record_as_it_is() {
    let bytes = damaged_game();
    let home = offering(&bytes);
    let mut player = Player::at_title(&home);
    player.select("Continue");
    player.keys("Delete");
    assert!(!player.has_row("Continue") && home.contents()[NAME] == bytes);
}

#[test]
fn a_record_that_fails_when_run_again_stays_on_offer_until_the_player_goes_on() {
    let home = offering(&with_entry(left_game(), Action::Line("error('no')".into())));
    let before = home.contents();
    let mut player = Player::at_title(&home);
    player.pick("Continue");
    assert!(player.notices().contains("only 0:02.000 of 0:04.0"), "{}", player.notices());
    player.wait(2000);
    player.keys("Ctrl+Q");
    assert!(home.contents() == before);
}

#[test]
fn a_divergence_is_told_and_makes_the_game_practice() {
    let bytes = with_entry(left_game(), Action::Digest(0));
    let home = offering(&bytes);
    let mut player = Player::at_title(&home);
    player.pick("Continue");
    assert!(player.notices().contains("diverges from its record at 0:02.000"), "{}", player.notices());
    player.keys("Esc Space");
    assert_eq!(player.screen().subtitle, "Spy · practice, not ranked");
    assert!(home.contents()[NAME] == bytes);
    assert_eq!(floor_after(&player.replays()[1]), "##..##..##");
}

#[test]
fn quitting_in_a_what_if_keeps_the_real_game() {
    let endings = ["", "when('piece locks', function() lose() end)"];
    for (added, wait) in [(endings[0], 100), (endings[0], 5000), (endings[1], 5000)] {
        for crashes in [false, true] {
            let home = home_with_spy();
            let mut player = Player::playing(&home, "spy");
            player.wait(1000);
            player.keys("Home Space End Space F8");
            player.save("mods/spy.lua", &format!("{SPY}{added}"));
            player.wait(wait);
            if !crashes {
                player.keys("Ctrl+Q");
            }
            drop(player);
            let mut player = Player::at_title(&home);
            player.pick("Continue > Resume");
            player.keys("Space");
            assert_eq!([player.screen().title, player.screen().subtitle], ["You win", "Spy"]);
            assert_eq!(
                player.replays().iter().map(|path| floor_after(path)).collect::<Vec<_>>(),
                ["##..##..##"]
            );
        }
    }
}

#[test]
fn a_what_if_runs_the_console_lines_again() {
    let home = offering(&with_entry(left_game(), Action::Line("print('typed')".into())));
    let mut player = Player::at_title(&home);
    player.pick("Continue");
    player.printed();
    player.keys("F8");
    player.wait(5000);
    let told: Vec<_> = player.printed().into_iter().filter(|line| !line.starts_with(['+', '-'])).collect();
    assert_eq!(told, ["lock 1 for 7", "typed", "lock 9 for 7"]);
}
