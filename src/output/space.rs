//! The guard that keeps `puzzles hanoi 64 > file` from filling the disk.

use num_bigint::BigUint;
use thiserror::Error;

use super::Sink;
use crate::text::bytes;

#[derive(Debug, Error)]
#[error("the output needs at least {needed}, but the disk has only {} free", bytes(*.room))]
pub struct NoSpace {
    needed: String,
    room: u64,
}

pub fn ensure_fits(needed: &BigUint, room: u64) -> Result<(), NoSpace> {
    let needed = match u64::try_from(needed) {
        Ok(needed) if needed <= room => return Ok(()),
        Ok(needed) => bytes(needed),
        Err(_) => format!("10^{} bytes", needed.to_string().len() - 1),
    };
    Err(NoSpace { needed, room })
}

/// The most bytes that could fit, if `sink` is a regular file on a file system that knows its size.
/// This counts the blocks reserved for root, and the file's own blocks, which may be overwritten.
#[cfg(unix)]
pub fn room(sink: &Sink) -> Option<u64> {
    let file = sink.metadata().ok().filter(|file| file.is_file())?;
    let disk = rustix::fs::fstatvfs(sink).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bfree.saturating_mul(disk.f_frsize).saturating_add(file.len()))
}

#[cfg(not(unix))]
pub fn room(_sink: &Sink) -> Option<u64> {
    None
}
