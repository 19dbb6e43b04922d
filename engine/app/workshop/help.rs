//! The card of keys that Help opens.

use super::action::WorkshopAction as Does;
use super::chrome::{ButtonLook, Chrome, PushButton};
use super::layout::{WorkshopLayout, cut_left, cut_top, padded};
use super::theme;
use crate::media::scene::{Font, Rect};

/// In pixels, at a scale of 1.
const WIDTH: f32 = 460.0;
const KEY_COLUMN: f32 = 160.0;
const ROW: f32 = 23.0;
const HEAD: f32 = 32.0;
const MARGIN: f32 = 14.0;

/// Returns the card's area.
pub fn draw(chrome: &mut Chrome, layout: &WorkshopLayout, keys: &[(String, String)]) -> Rect {
    let mut room = padded(layout.window, chrome.px(8.0), chrome.px(4.0));
    cut_top(&mut room, layout.toolbar.h);
    let width = chrome.px(WIDTH).min(room.w);
    let height = (chrome.px(HEAD + 3.0 * MARGIN) + chrome.px(ROW) * keys.len() as f32).min(room.h);
    let card = Rect::new(room.end().x - width, room.y, width, height);
    chrome.card(card, theme::PANEL);
    let mut inner = padded(card, chrome.px(MARGIN), chrome.px(MARGIN));
    let mut head = cut_top(&mut inner, chrome.px(HEAD));
    let guide = PushButton::new("Show me round", Does::StartGuide).look(ButtonLook::Filled(theme::GO));
    chrome.button_from_right(guide, &mut head);
    chrome.label("The workshop's keys", head, chrome.pen(Font::Bold, theme::TEXT));
    cut_top(&mut inner, chrome.px(MARGIN - 4.0));
    for (keys, does) in keys.iter().take((inner.h / chrome.px(ROW)) as usize) {
        let mut row = cut_top(&mut inner, chrome.px(ROW));
        chrome.label(keys, cut_left(&mut row, chrome.px(KEY_COLUMN)), chrome.pen(Font::Bold, theme::ACCENT));
        chrome.label(does, row, chrome.pen(Font::Regular, theme::TEXT));
    }
    card
}
