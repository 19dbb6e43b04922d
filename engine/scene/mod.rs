//! What to show, free of any device.

pub mod screen;

/// One frame, as any device would show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub screens: Vec<screen::Screen>,
    pub notices: Vec<screen::Notice>,
}
