//! A small TBP bot that shares no code with the game. It has Cold Clear 2's quirks, and panics on
//! anything that the protocol forbids.

use std::collections::VecDeque;
use std::io::Write;

use serde_json::{Value, json};

type Cells = [(i64, i64); 4];

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Clone)]
struct Game {
    board: Vec<[bool; 10]>,
    queue: VecDeque<String>,
    hold: Option<String>,
    /// What is left of a bag of seven, if the front end has said.
    bag: Option<Vec<String>>,
}

fn cells(location: &Value) -> Cells {
    let north = match location["type"].as_str().unwrap() {
        "I" => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        "O" => [(0, 0), (1, 0), (0, 1), (1, 1)],
        "S" => [(-1, 0), (0, 0), (0, 1), (1, 1)],
        "Z" => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        "T" => [(-1, 0), (0, 0), (1, 0), (0, 1)],
        "L" => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        "J" => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        other => panic!("no piece is called {other}"),
    };
    let quarters = ORIENTATIONS.iter().position(|name| location["orientation"] == *name).unwrap();
    let turned = north.map(|cell| (0..quarters).fold(cell, |(x, y), _| (y, -x)));
    turned.map(|(x, y)| (x + location["x"].as_i64().unwrap(), y + location["y"].as_i64().unwrap()))
}

impl Game {
    fn start(message: &Value) -> Self {
        assert!(
            message["combo"].is_u64()
                && message["back_to_back"].is_boolean()
                && message.get("hold").is_some()
        );
        let rows: Vec<[Option<char>; 10]> = serde_json::from_value(message["board"].clone()).unwrap();
        assert_eq!(rows.len(), 40);
        Self {
            board: rows.iter().map(|row| row.map(|cell| cell.is_some())).collect(),
            queue: serde_json::from_value(message["queue"].clone()).unwrap(),
            hold: message["hold"].as_str().map(String::from),
            bag: serde_json::from_value(message["randomizer"]["bag_state"].clone()).unwrap(),
        }
    }

    fn add_piece(&mut self, piece: &str) {
        if let Some(bag) = &mut self.bag {
            bag.remove(bag.iter().position(|left| left == piece).expect("the piece was not in the bag"));
            if bag.is_empty() {
                bag.extend("IOTSZJL".chars().map(String::from));
            }
        }
        self.queue.push_back(piece.into());
    }

    fn fits(&self, location: &Value) -> bool {
        cells(location)
            .iter()
            .all(|&(x, y)| (0..10).contains(&x) && y >= 0 && !self.board[y as usize][x as usize])
    }

    fn play(&mut self, location: &Value) {
        let mut piece = self.queue.pop_front().unwrap();
        if location["type"] != piece {
            piece = self.hold.replace(piece).unwrap_or_else(|| self.queue.pop_front().unwrap());
        }
        assert!(location["type"] == piece && self.fits(location));
        cells(location).iter().for_each(|&(x, y)| self.board[y as usize][x as usize] = true);
        self.board.retain(|row| row.contains(&false));
        self.board.resize(40, [false; 10]);
    }

    fn mess(&self) -> usize {
        let heights: Vec<usize> =
            (0..10).map(|x| self.board.iter().rposition(|row| row[x]).map_or(0, |y| y + 1)).collect();
        let total: usize = heights.iter().sum();
        let holes = total - self.board.iter().flatten().filter(|cell| **cell).count();
        8 * holes + total + heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum::<usize>()
    }

    /// Straight drops of the current piece and of the one that a hold gives.
    fn best_move(&self) -> Value {
        let mut landings = Vec::new();
        for piece in [&self.queue[0], self.hold.as_ref().unwrap_or(&self.queue[1])] {
            for (orientation, x) in ORIENTATIONS.iter().flat_map(|name| (0..10).map(move |x| (name, x))) {
                let at = |y| json!({ "type": piece, "orientation": orientation, "x": x, "y": y });
                landings.extend((0..20).rev().map(at).take_while(|location| self.fits(location)).last());
            }
        }
        let mess_after = |location: &Value| {
            let mut after = self.clone();
            after.play(location);
            after.mess()
        };
        json!({ "location": landings.into_iter().min_by_key(mess_after), "spin": "none" })
    }
}

/// Talks on standard input and standard error, and writes each message's type to `log`.
pub fn run(mut log: impl Write) {
    let say = |message: Value| eprintln!("{message}");
    say(json!({ "type": "info", "name": "Stacker", "version": "1", "author": "Moonfall", "features": [] }));
    let mut game = None;
    let mut is_fresh = false;
    let mut has_bag = false;
    for line in std::io::stdin().lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let kind = message["type"].as_str().unwrap();
        write!(log, "{kind} ").unwrap();
        match kind {
            "rules" => {
                assert!(game.is_none());
                has_bag = message["randomizer"] == "seven_bag";
                say(json!({ "type": "ready" }));
            }
            "start" => {
                assert!(game.replace(Game::start(&message)).is_none());
                assert_eq!(message["randomizer"]["type"] == "seven_bag", has_bag);
                is_fresh = true;
            }
            "suggest" if std::mem::take(&mut is_fresh) => say(json!({ "type": "suggestion", "moves": [] })),
            "suggest" => {
                let in_mid_air = json!({ "type": "T", "orientation": "north", "x": 4, "y": 30 });
                let moves =
                    [json!({ "location": in_mid_air, "spin": "none" }), game.as_ref().unwrap().best_move()];
                say(json!({ "type": "small_talk" }));
                say(json!({ "type": "suggestion", "moves": moves, "move_info": { "nodes": 80 } }));
            }
            "play" => game.as_mut().unwrap().play(&message["move"]["location"]),
            "new_piece" => game.as_mut().unwrap().add_piece(message["piece"].as_str().unwrap()),
            "stop" => game = None,
            "quit" => return,
            other => panic!("no message is called {other}"),
        }
    }
    panic!("the input ended without a quit");
}
