//! The Moonfall host. This library is internal: it exists for the binary, the tests and the
//! benchmarks, and any release may change it. The public interface is the Lua API and the
//! command line.
//!
//! Each part imports only from the parts listed before it in `ARCHITECTURE.md`.

pub mod app;
pub mod bot;
pub mod cli;
pub mod device;
pub mod files;
pub mod game;
pub mod play;
pub mod record;
pub mod render;
pub mod scene;
pub mod script;
pub mod search;
pub mod sound;

/// Lua makes and drops many small tables, and this allocator is much quicker at that than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
