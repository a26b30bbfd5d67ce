//! Taking and showing measurements.

use std::time::{Duration, Instant};

use crate::site::Site;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.0.push(began.elapsed());
        result
    }

    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut times = self.0.clone();
        times.sort();
        times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
    }

    pub fn with_worst(&self) -> String {
        format!("{self}; the worst {:.0} ms", self.percentile(100))
    }
}

impl std::fmt::Display for Times {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "median {:.2} ms, p99 {:.2} ms, of {}",
            self.percentile(50),
            self.percentile(99),
            self.0.len()
        )
    }
}

/// The most memory that the server has held, in MB.
pub fn peak_memory(site: &Site) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", site.process.id())).unwrap();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    kibibytes.unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The processor time that a process has used, in seconds.
pub fn processor_time(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// In seconds: the time for which the machine's cores have been idle, and that for which a virtual
/// machine's host has kept them waiting. Linux clocks these, but only samples the time in use, which
/// misses work that keeps in step with its tick.
pub fn machine_time() -> [f64; 2] {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<f64> = stat.split_whitespace().skip(1).map_while(|n| n.parse().ok()).collect();
    let [_, _, _, idle, waiting_for_disk, _, _, stolen] = *ticks.first_chunk().unwrap();
    [idle + waiting_for_disk, stolen].map(|ticks| ticks / 100.0)
}
