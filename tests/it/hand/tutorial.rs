//! The steps of `docs/modding.md`, by mouse alone.

use super::{Hand, Nudge};

/// From the title screen to a game that has been won. `picture` is told when the manual shows the screen.
pub fn follow<H: Hand>(hand: &mut H, mut picture: impl FnMut(&mut H, &str)) {
    hand.click_menu("Make a mod > Empty page > Make it");
    hand.click("Skip");

    let (hat, script) = (hand.offered("Events", "when|lines clear"), hand.below("use the script"));
    hand.drag(hat, script.moved_by(0.0, 60.0));
    let (say, under_hat) = (hand.offered("Looks", "say|Hello!"), hand.below("when|lines clear"));
    hand.carry(say, under_hat.moved_by(40.0, 16.0));
    picture(hand, "drag");
    hand.let_go(under_hat.moved_by(40.0, 16.0));

    hand.offered("Variables", "Make a variable");
    hand.click("Make a variable");
    hand.click("stars");
    let (change, last) = (hand.offered("Variables", "change|stars"), hand.below("say|Hello!"));
    hand.drag(change, last);
    let (lines, amount) = (hand.offered("Sensing", "of|lock"), hand.spot_of("change|stars|by|1"));
    hand.drag(lines, amount);

    let (choice, last) = (hand.offered("Control", "if|then"), hand.below("change|stars"));
    hand.drag(choice, last);
    let (win, inside) = (hand.offered("Game", "win the game"), hand.below("if|then"));
    hand.drag(win, inside);
    let (greater, hole) = (hand.offered("Operators", ">|50"), hand.grip_of("if|then").moved_by(36.0, 0.0));
    hand.carry(greater, hole.moved_by(30.0, 10.0));
    picture(hand, "sleep");
    hand.let_go(hole.moved_by(30.0, 10.0));
    let (stars, left) = (hand.offered("Variables", "stars"), hand.spot_of("if|1"));
    hand.drag(stars, left);
    hand.scrub("stars|>|50", "4");

    hand.click("Bot plays");
    hand.expect("You win!");
    picture(hand, "won");
}
