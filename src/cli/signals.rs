//! Catches signals, except those that `triage` was started with ignored, as under `nohup`.

use std::ffi::c_int;
use std::io;

use rustix::process::Pid;
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;
use signal_hook::low_level::siginfo::Origin;

/// The signals that a process ignores.
#[derive(Clone, Copy, Default)]
pub struct Ignored(u64);

impl Ignored {
    /// None where there is no `/proc`.
    pub fn by(process: Pid) -> Option<Self> {
        Self::read(&format!("/proc/{}/status", process.as_raw_nonzero()))
    }

    pub fn by_triage() -> Option<Self> {
        Self::read("/proc/self/status")
    }

    fn read(path: &str) -> Option<Self> {
        let status = std::fs::read(path).ok()?;
        let status = String::from_utf8_lossy(&status);
        let mask = status
            .lines()
            .find_map(|line| line.strip_prefix("SigIgn:"))?;
        u64::from_str_radix(mask.trim(), 16).ok().map(Self)
    }

    pub fn holds(self, signal: c_int) -> bool {
        self.0 & (1 << (signal - 1)) != 0
    }
}

/// From now on `deliver` gets each of `signals` that is not `ignored`, on a thread of its own.
pub fn listen(
    signals: &[c_int],
    ignored: Ignored,
    deliver: impl Fn(Origin) + Send + 'static,
) -> io::Result<()> {
    let heeded = signals.iter().filter(|signal| !ignored.holds(**signal));
    let mut signals = SignalsInfo::<WithOrigin>::new(heeded)?;
    std::thread::Builder::new().spawn(move || {
        for origin in signals.forever() {
            deliver(origin);
        }
    })?;
    Ok(())
}
