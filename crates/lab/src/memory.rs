//! Whether there is memory for a table, asked before it is built.

use std::hint::black_box;

use sysinfo::System;

#[derive(Debug, thiserror::Error)]
pub enum NoMemory {
    #[error("a table of {wanted} MB does not fit: {free} MB of memory are free")]
    TooLittle { wanted: usize, free: u64 },
    #[error("a table of {0} MB does not fit: the system refuses that much memory")]
    Refused(usize),
}

pub fn check(megabytes: usize) -> Result<(), NoMemory> {
    // Linux grants more than it has, and kills the process that then uses it.
    if let Some(free) = free_megabytes().filter(|&free| free < megabytes as u64) {
        return Err(NoMemory::TooLittle { wanted: megabytes, free });
    }

    // The process may have a limit of its own. An allocation that nothing sees can be left out by
    // the compiler.
    let mut trial = Vec::<[u8; 1 << 20]>::new();
    trial.try_reserve_exact(megabytes).map_err(|_| NoMemory::Refused(megabytes))?;
    black_box(trial);
    Ok(())
}

/// None on a system that does not tell.
fn free_megabytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();

    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Some(system.available_memory().min(container) >> 20)
}
