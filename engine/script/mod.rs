//! The Lua sandbox, the API and loading.
