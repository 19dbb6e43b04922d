//! Records, rewinding and scenarios.
