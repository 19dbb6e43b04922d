//! The lines that have been entered in a console.

/// Earlier lines, each once, and how far back the arrows have gone in them.
#[derive(Default)]
pub struct LineHistory {
    lines: Vec<String>,
    recalled: usize,
}

impl LineHistory {
    pub fn add(&mut self, line: &str) {
        self.lines.retain(|earlier| earlier != line);
        self.lines.push(line.to_owned());
        self.recalled = 0;
    }

    /// Goes `further` lines back. After the newest comes an empty one.
    pub fn recall(&mut self, further: isize) -> &str {
        self.recalled = self.recalled.saturating_add_signed(further).min(self.lines.len());
        self.lines.get(self.lines.len() - self.recalled).map_or("", String::as_str)
    }
}
