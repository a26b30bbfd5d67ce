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
    time_used(&std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap())
}

/// The processor time that the machine's PostgreSQL processes have used, in seconds.
pub fn postgres_time() -> f64 {
    let stats = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|process| std::fs::read_to_string(process.ok()?.path().join("stat")).ok());

    stats.filter(|stat| stat.contains(" (postgres) ")).map(|stat| time_used(&stat)).sum()
}

/// By the process and by its children that have ended, as PostgreSQL's do with their connections.
fn time_used(stat: &str) -> f64 {
    stat.split(' ').skip(13).take(4).map(seconds).sum()
}

/// The time for which a virtual machine's host has kept its cores waiting, in seconds.
pub fn withheld_time() -> f64 {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    seconds(stat.split_whitespace().nth(8).unwrap())
}

fn seconds(ticks: &str) -> f64 {
    ticks.parse::<f64>().unwrap() / 100.0
}
