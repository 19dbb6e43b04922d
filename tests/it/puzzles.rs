//! Plays the solution of every bundled puzzle with real presses.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Home, checkout};

#[derive(Deserialize)]
struct Pack {
    stages: Vec<Stage>,
}

#[derive(Deserialize)]
struct Stage {
    title: String,
    solution: Vec<String>,
}

#[test]
fn every_stage_is_solved_at_the_first_attempt() {
    let text = std::fs::read_to_string(checkout().join("assets/puzzles/moonfall.yaml")).unwrap();
    let Pack { stages } = serde_yaml::from_str(&text).unwrap();
    assert_eq!(stages.len(), 24);
    let steps: Vec<_> = stages.iter().flat_map(|stage| &stage.solution).collect();
    let titles: Vec<_> =
        stages.iter().flat_map(|stage| stage.solution.iter().map(|_| stage.title.as_str())).collect();

    let home = Home::new();
    let scenario = json!({ "name": "all", "mode": "puzzle", "options": { "attempts": 1 }, "steps": steps });
    home.write("all.yaml", scenario.to_string());
    let result: Value = serde_json::from_str(&home.run(&["sim", "all.yaml"]).out).unwrap();

    let pieces = result["pieces"].as_u64().unwrap() as usize;
    assert_eq!(result["over"], "won", "stuck at {}: {}", titles[pieces.saturating_sub(1)], result["errors"]);
    assert_eq!(pieces, steps.len());
}
