//! Reachable placements, on row bit masks.
