//! The Moonfall host. This library is internal: it exists for the binary, the tests and the
//! benchmarks, and any release may change it. The public interface is the Lua API and the
//! command line.
//!
//! It has four groups, and each imports only from those before it: [`host`], [`media`], [`tools`] and
//! [`app`]. `examples/tiny_host.rs` plays any mod with the first two alone.

pub mod app;
pub mod host;
pub mod media;
pub mod tools;

/// Lua makes and drops many small tables, and this allocator is much quicker at that than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
