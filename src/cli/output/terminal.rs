//! Whether a terminal takes escape codes, and the codes for a colour.

use std::ffi::OsString;

pub type Rgb = [u8; 3];

/// Each channel's levels in the 6×6×6 cube of colours that terminals have.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub fn takes_colour() -> bool {
    decide(cfg!(windows), |name| {
        std::env::var_os(name).unwrap_or_default()
    })
}

/// A classic Windows console prints the codes as text unless a mode is switched on, which safe
/// code can neither see nor do. So on Windows, only terminals that announce themselves get them.
fn decide(is_windows: bool, setting: impl Fn(&str) -> OsString) -> bool {
    let is_announced = !setting("WT_SESSION").is_empty()
        || setting("ConEmuANSI") == "ON"
        || matches!(setting("TERM_PROGRAM").to_str(), Some("vscode" | "mintty"));
    setting("NO_COLOR").is_empty() && setting("TERM") != "dumb" && (is_announced || !is_windows)
}

/// The colour that a terminal shows in place of this one.
pub fn nearest(colour: Rgb) -> Rgb {
    colour.map(|value| LEVELS[level(value)])
}

pub fn painted(text: &str, paper: Rgb, ink: Rgb) -> String {
    let code = |colour: Rgb| 16 + 36 * level(colour[0]) + 6 * level(colour[1]) + level(colour[2]);
    format!("\x1b[48;5;{};38;5;{}m{text}\x1b[0m", code(paper), code(ink))
}

fn level(value: u8) -> usize {
    let is_past = |pair: &&[u8]| value > pair[0].midpoint(pair[1]);
    LEVELS.windows(2).filter(is_past).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_only_a_terminal_that_announces_itself_gets_codes() {
        for (settings, elsewhere, on_windows) in [
            ("", true, false),
            ("TERM=xterm", true, false),
            ("ConEmuANSI=OFF", true, false),
            ("ConEmuANSI=ON", true, true),
            ("WT_SESSION=1", true, true),
            ("TERM_PROGRAM=vscode", true, true),
            ("WT_SESSION=1 NO_COLOR=1", false, false),
            ("WT_SESSION=1 TERM=dumb", false, false),
        ] {
            let setting = |name: &str| {
                let mut all = settings.split(' ').filter_map(|one| one.split_once('='));
                all.find(|one| one.0 == name).unwrap_or_default().1.into()
            };
            let decided = [false, true].map(|is_windows| decide(is_windows, setting));
            assert_eq!(decided, [elsewhere, on_windows], "{settings}");
        }
    }

    #[test]
    fn colours_become_the_nearest_of_the_cube() {
        assert_eq!(nearest([47, 48, 240]), [0, 95, 255]);
        let codes = painted("7", [255, 90, 0], [255; 3]);
        assert_eq!(codes, "\x1b[48;5;202;38;5;231m7\x1b[0m");
    }
}
