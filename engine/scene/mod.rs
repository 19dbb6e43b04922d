//! What to show, free of any device.
