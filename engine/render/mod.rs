//! Scenes to pixels and to terminal cells.
