//! The built-in player and the Tetris Bot Protocol.
