//! Screens, settings and scores.
