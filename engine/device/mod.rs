//! The window, terminal, speaker and file watcher.
