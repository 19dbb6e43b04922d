//! What `autoplay` says when its games are done.

use std::fmt;
use std::time::Instant;

use crate::host::files::text;
use crate::host::game::{Game, time};
use crate::host::play::Seat;
use crate::tools::bot::{Autoplay, StopReason};

const LONGEST_LABEL: usize = 14;
const MOST_SEEDS_NAMED: usize = 5;

pub struct Summary {
    mode: String,
    games: u32,
    pieces: i64,
    pieces_helped: u32,
    since: Instant,
    seats: Vec<SeatSummary>,
}

#[derive(Default)]
struct SeatSummary {
    /// Each figure's value in every game.
    figures: Vec<(String, Vec<f64>)>,
    /// The seeds of the games that ended in each way.
    endings: Vec<(String, Vec<u64>)>,
}

impl Summary {
    pub fn new(mode: &str) -> Self {
        Self {
            mode: text::harmless(mode),
            games: 0,
            pieces: 0,
            pieces_helped: 0,
            since: Instant::now(),
            seats: Vec::new(),
        }
    }

    pub fn add(&mut self, autoplay: &Autoplay, stop: StopReason, seed: u64) {
        let seats = autoplay.session.game().seats();
        self.games += 1;
        self.pieces_helped += autoplay.pieces_helped();
        self.seats.resize_with(seats.len().max(self.seats.len()), SeatSummary::default);
        for (summary, seat) in self.seats.iter_mut().zip(seats) {
            self.pieces += seat.game().pieces;
            figures(seat).into_iter().for_each(|(label, value)| file(&mut summary.figures, label, value));
            file(&mut summary.endings, text::harmless(&ending(&seat.game(), stop, autoplay)), seed);
        }
    }
}

/// The usual figures, then the mode's own monitors.
fn figures(seat: &Seat) -> Vec<(String, f64)> {
    let game = seat.game();
    let counts = [("score", game.score), ("lines", game.lines), ("pieces", game.pieces)];
    let mut figures = counts.map(|(label, count)| (label.to_owned(), count as f64)).to_vec();
    figures.push(("seconds".into(), time::to_seconds(game.time)));
    for monitor in seat.monitors() {
        let label = text::shorten(&text::harmless(&monitor.label.to_lowercase()), LONGEST_LABEL);
        if label != "time" && figures.iter().all(|(known, _)| *known != label) {
            figures.extend(monitor.value.as_float().map(|value| (label, value)));
        }
    }
    figures
}

fn ending(game: &Game, stop: StopReason, autoplay: &Autoplay) -> String {
    match (&game.ending, autoplay.session.fault()) {
        (Some(ending), _) => {
            ending.why.iter().fold(ending.outcome.name().into(), |how, why| format!("{how}: {why}"))
        }
        (None, Some(fault)) => format!("a script failed: {fault}"),
        _ if stop == StopReason::Stuck => "stopped, since no piece was locking".into(),
        _ => "stopped at the limit of pieces".into(),
    }
}

fn file<T>(lists: &mut Vec<(String, Vec<T>)>, label: String, value: T) {
    match lists.iter_mut().find(|(known, _)| *known == label) {
        Some((_, values)) => values.push(value),
        None => lists.push((label, vec![value])),
    }
}

/// The mean, the sample's standard deviation, the least and the most.
fn statistics(values: &[f64]) -> [f64; 4] {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let extreme = |pick| values.iter().copied().reduce(pick).unwrap_or(0.0);
    [
        mean,
        (squares / (count - 1.0).max(1.0)).sqrt(),
        extreme(f64::min as fn(f64, f64) -> f64),
        extreme(f64::max),
    ]
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.since.elapsed().as_secs_f64();
        let plural = if self.games == 1 { "" } else { "s" };
        let rate = self.pieces as f64 / seconds;
        writeln!(
            out,
            "{} game{plural} of {} in {seconds:.1} s, at {rate:.0} pieces a second",
            self.games, self.mode
        )?;
        if self.pieces_helped > 0 {
            writeln!(
                out,
                "{} × the built-in bot chose for the TBP program, because of a rule that the protocol cannot express",
                self.pieces_helped
            )?;
        }
        for (seat, number) in self.seats.iter().zip(1..) {
            let title = if self.seats.len() > 1 { format!("seat {number}") } else { String::new() };
            writeln!(
                out,
                "\n{title:LONGEST_LABEL$} {:>12} {:>12} {:>12} {:>12}",
                "mean", "deviation", "least", "most"
            )?;
            for (label, values) in &seat.figures {
                let [mean, deviation, least, most] = statistics(values);
                writeln!(
                    out,
                    "{label:LONGEST_LABEL$} {mean:12.1} {deviation:12.1} {least:12.1} {most:12.1}"
                )?;
            }
            for (how, seeds) in &seat.endings {
                let named: Vec<_> = seeds.iter().take(MOST_SEEDS_NAMED).map(u64::to_string).collect();
                let more = if seeds.len() > named.len() { ", ..." } else { "" };
                writeln!(out, "{} × {how} (seed {}{more})", seeds.len(), named.join(", "))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_spread_is_the_sample_deviation() {
        assert_eq!(super::statistics(&[1.0, 3.0, 5.0]), [3.0, 2.0, 1.0, 5.0]);
        assert_eq!(super::statistics(&[7.0]), [7.0, 0.0, 7.0, 7.0]);
    }
}
