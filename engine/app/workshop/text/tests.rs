//! The text view, driven by inputs.
