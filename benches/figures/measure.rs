//! Timing and printing that the benchmarks share.

use std::time::Duration;

use cpu_time::ThreadTime;

/// The CPU time that this thread spends on `work`, which leaves out any waiting for a core.
pub fn cpu_time(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

/// The least CPU time of several rounds.
pub fn best_of(rounds: usize, mut work: impl FnMut()) -> Duration {
    (0..rounds).map(|_| cpu_time(&mut work)).min().unwrap_or_default()
}

pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

pub fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0)
}

/// One line of the output: a figure, and what it is measured against.
pub fn print(what: &str, figure: impl std::fmt::Display, against: impl std::fmt::Display) {
    println!("  {what:<52} {:>14}   {against}", figure.to_string());
}
