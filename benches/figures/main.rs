//! Prints each figure beside its baseline from the same run: `cargo bench [-- NAME]`.

mod bot;
mod headless;
mod measure;
mod search;

/// Each benchmark, under the name that selects it.
const FIGURES: &[(&str, fn())] = &[
    ("headless", headless::measure),
    ("search", search::measure),
    ("bot", bot::measure),
    ("endurance", bot::measure_endurance),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, measure) in FIGURES {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            measure();
        }
    }
}
