//! Where minifb differs from one system to another.

use std::env;

/// On macOS minifb answers `is_active` backwards, and never notices that the focus has gone.
pub const KNOWS_FOCUS: bool = !cfg!(target_os = "macos");

/// Steers minifb away from what it does badly. Call it before a window opens.
///
/// # Safety
/// This changes environment variables, so no other thread may be running.
pub unsafe fn prepare_environment() {
    // minifb crashes if this names an input method that is not running.
    if is_set("XMODIFIERS") {
        // SAFETY: the caller vouches that this is the only thread.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
    }
    // It prefers Wayland, where it repeats no key and has no title bar under GNOME. XWayland has both.
    if is_set("DISPLAY") {
        // SAFETY: as above.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
    }
}

/// The sign of a turn of the wheel that scrolls down.
pub fn wheel_down() -> f32 {
    if is_set("WAYLAND_DISPLAY") { 1.0 } else { -1.0 }
}

/// Whether Alt was down at the latest message. On Windows minifb has no scan code for it.
#[cfg(windows)]
pub fn unreported_alt() -> Option<bool> {
    const VK_MENU: i32 = 0x12;
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetKeyState(key: i32) -> i16;
    }
    Some(GetKeyState(VK_MENU) < 0)
}

#[cfg(not(windows))]
pub fn unreported_alt() -> Option<bool> {
    None
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
