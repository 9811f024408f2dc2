//! Damaged input, and a machine that fails.

#[cfg(unix)]
mod machine;
mod readers;
