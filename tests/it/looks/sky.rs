//! The sky, which is a part of the looks that is drawn once and kept.

use std::sync::Arc;

use moonfall::media::scene::Backdrop;

use super::*;

const FILE: &str = "scripts/looks/night-sky.lua";
const RED_SKY: &str = "look('sky', function(_, width, height) rect(0, 0, width, height, '#f00') end)";

/// `scripts/looks/main.lua` as it was first released, and as players have copied it.
const RELEASED_MAIN: &str = r#"-- The built-in looks. Each part is a `look`, which a mod's looks.lua can add to or replace.
require "looks/settings"
require "looks/textures"
require "looks/cells"
require "looks/board"
require "looks/queue"
require "looks/hud"
require "looks/callouts"
require "looks/drop"
require "looks/lock"
require "looks/clear"

local layout = require "looks/layout"

look("everything", function()
  layout.measure()
  draw("hud")
  on_board(function() draw("board") end)
  draw("countdown")
end)
"#;

fn sky(show: &Show) -> Arc<Backdrop> {
    show.scene.backdrop.clone().expect("there is a sky")
}

fn menu_sky(show: &mut Show) -> Arc<Backdrop> {
    show.looks.draw_menu_sky(&mut show.scene);
    sky(show)
}

fn is_red(backdrop: Arc<Backdrop>) -> bool {
    let mut pixels = Vec::new();
    let scene = Scene { backdrop: Some(backdrop), ..Scene::default() };
    PixelRenderer::default().compose(&scene, &mut pixels, 50, 20);
    pixels == [0xff0000; 1000]
}

#[test]
fn a_mod_replaces_the_sky_of_its_games_and_not_of_the_menus() {
    let mut show = Show::new(RED_SKY);
    assert!(is_red(sky(&show)));
    assert_eq!(menu_sky(&mut show), sky(&Show::new("")));
}

#[test]
fn a_mod_adds_to_the_sky() {
    let plain = sky(&Show::new(""));
    let added = sky(&Show::new("look('sky', function(usual) usual() circle(3, 20, 1, 'red') end)"));
    assert_eq!(added.items.split_last().unwrap().1, plain.items);
}

#[test]
fn a_boards_own_colours_and_dice_leave_the_sky_alone() {
    let show = Show::new("palette { background = '#fff', text = '#000' } math.random()");
    assert_eq!(sky(&show), sky(&Show::new("")));
}

#[test]
fn there_is_no_sky_under_a_background_or_in_a_terminal() {
    let mut show = Show::new("background 'red'");
    assert_eq!((show.scene.background, &show.scene.backdrop), (Some(Palette::default().red), &None));
    show.moment.terminal = true;
    show.save("mods/skin/looks.lua", "look('sky', function() error('drawn') end)");
    assert!(show.faults().is_empty() && show.scene.backdrop.is_none());
}

#[test]
fn the_sky_is_drawn_again_only_for_a_new_shape_or_palette() {
    let mut show = Show::new("");
    let first = sky(&show);
    let menu = menu_sky(&mut show);
    show.tap(Button::Hard).wait(500);
    show.looks.reset();
    show.save("mods/skin/notes.txt", "nothing to do with it");
    assert!(Arc::ptr_eq(&first, &sky(&show)) && Arc::ptr_eq(&menu, &menu_sky(&mut show)));

    show.looks.set_window_shape(2.0);
    let wide = sky(show.wait(0));
    assert_eq!(wide.bounds, Rect::new(0.0, 0.0, 48.0, 24.0));
    show.scene.palette = Arc::new(Palette { blue: Color::WHITE, ..Palette::default() });
    assert_ne!(sky(show.wait(0)), wide);
}

#[test]
fn the_sky_is_drawn_again_when_what_it_depends_on_changes() {
    let mut show = Show::new(
        "look('sky depends on', function() return game.lines end)
         look('sky', function(usual, width, height, lines)
           if lines == 0 then usual() else rect(0, 0, width, height, '#f00') end
         end)",
    );
    let first = sky(&show);
    show.looks.reset();
    assert!(Arc::ptr_eq(&first, &sky(show.tap(Button::Cw).tap(Button::Ccw))) && !is_red(first));
    assert!(is_red(sky(show.tap(Button::Hard).wait(500))));
}

#[test]
fn a_painter_follows_a_change_of_sky() {
    let mut painter = PixelRenderer::default();
    let mut pixels = Vec::new();
    for (looks, is_red) in [("", false), (RED_SKY, true), ("", false)] {
        let scene = Scene { backdrop: Some(sky(&Show::new(looks))), ..Scene::default() };
        painter.compose(&scene, &mut pixels, 40, 30);
        assert_eq!(pixels[0] == 0xff0000, is_red);
    }
}

#[test]
fn a_players_sky_reloads_and_a_broken_one_gives_way() {
    let broken = "look('sky', function() error('no') end)";
    let mut show = Show::new("");
    let shipped = sky(&show);
    assert_eq!(show.save(FILE, RED_SKY), [FILE]);
    assert!(is_red(sky(&show)) && is_red(menu_sky(&mut show)));

    show.save(FILE, broken);
    assert_eq!(show.faults(), [format!("{FILE}:1: no")]);
    assert!(is_red(sky(&show)) && is_red(menu_sky(&mut show)));

    show.looks = Looks::new(&show.files);
    assert_eq!(menu_sky(&mut show), shipped);
    assert_eq!(show.faults(), [format!("{FILE}:1: no")]);
}

#[test]
fn a_copy_of_the_released_main_file_has_the_sky() {
    let mut show = Show::new("");
    let shipped = sky(&show);
    assert_eq!(show.save("scripts/looks/main.lua", RELEASED_MAIN), ["scripts/looks/main.lua"]);
    assert_eq!([sky(&show), menu_sky(&mut show)], [shipped.clone(), shipped]);
    assert_eq!(show.faults(), [""; 0]);
}

#[test]
fn a_mod_that_invented_a_part_called_sky_keeps_it() {
    let plain = sky(&Show::new(""));
    for drawing in ["draw('sky', 'mine')", "draw(('SKY'):lower(), 'mine')"] {
        let mut show = Show::new(&format!(
            "look('sky', function(usual, words) usual() text(words .. game.board.width, 1, 1) end)
             look('board', function() {drawing} end)"
        ));
        assert!(show.says("mine10") && show.faults().is_empty(), "{drawing}");
        assert!(!show.items().any(|item| matches!(item, Item::Polygon { .. })));
        assert_eq!(sky(&show), plain);
    }
    let seldom = Show::new("look('sky', 'red') when('lines clear', function() print(ask \"sky\") end)");
    assert_eq!(sky(&seldom), plain);
}

#[test]
fn a_mod_keeps_its_own_polygon_and_its_parts_with_like_names() {
    let mut show = Show::new(
        "function polygon(sides) text(sides .. ' sides', 1, 1) end
         look('ski', function() polygon(6) end)
         look('hud', function() draw(('SKI'):lower()) end)",
    );
    assert!(show.says("6 sides") && show.faults().is_empty());
    assert_eq!(sky(&show), sky(&Show::new("")));
}
