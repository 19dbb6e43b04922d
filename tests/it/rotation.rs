//! The rotation systems' shapes and kicks, against the reference data.

use std::collections::BTreeSet;

use moonfall::host::files::Files;
use moonfall::host::game::{Board, BoardSize, Facing, Name, PieceKind, Point, Turn};
use moonfall::host::record::Session;
use moonfall::tools::scenario::Scenario;
use serde_json::Value;

use crate::support::reference;

const STATES: [&str; 4] = ["0", "R", "2", "L"];
const PIECES: [&str; 7] = ["I", "O", "T", "S", "Z", "J", "L"];

fn start(keys: &str) -> Session {
    let scenario = Scenario::parse_all("test", &format!("{{ name: test, {keys} }}")).unwrap().remove(0);
    let (report, session) = scenario.run(&Files::default()).unwrap();
    assert_eq!(report.journal.errors, [""; 0]);
    session
}

fn kinds(rotation: &str) -> [PieceKind; 7] {
    let session = start(&format!("options: {{ rotation: {rotation} }}"));
    let game = session.game().first().game();
    PIECES.map(|name| PieceKind::clone(&game.kinds[&Name::new(name).unwrap()]))
}

fn point(pair: &Value) -> Point {
    Point::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
}

fn points<List: FromIterator<Point>>(list: &Value) -> List {
    list.as_array().into_iter().flatten().map(point).collect()
}

fn less(at: Point, by: Point) -> Point {
    Point::new(at.x - by.x, at.y - by.y)
}

fn cells(kind: &PieceKind, facing: Facing, origin: Point) -> BTreeSet<Point> {
    kind.shape(facing).cells().iter().map(|(at, _)| less(*at, origin)).collect()
}

#[test]
fn the_classic_systems_have_the_reference_shapes_and_kicks() {
    let Some(data) = reference("rotation-classic.json") else { return };
    for rotation in ["srs", "srs-plus", "ars", "nes", "gameboy"] {
        for (kind, from) in kinds(rotation).iter().flat_map(|kind| Facing::ALL.map(|from| (kind, from))) {
            let system = &data[rotation.replace('-', "_")];
            let (piece, state) = (&system["pieces"][&*kind.name], STATES[from as usize]);
            let label = format!("{rotation} {} {state}", kind.name);
            assert_eq!(cells(kind, from, Point::default()), points(&piece["cells"][state]), "{label}");
            for turn in Turn::ALL {
                // SRS has no half turn of its own, and borrows those of SRS+.
                let system = if (rotation, turn) == ("srs", Turn::Flip) { &data["srs_plus"] } else { system };
                let key = format!("{state}>{}", STATES[from.turned(turn) as usize]);
                let wanted: Vec<_> = points(&system["kicks"][piece["kicks"].as_str().unwrap()][key]);
                let kicks: Vec<_> = kind.kicks(from, turn).iter().map(|kick| kick.by).collect();
                assert_eq!(kicks, wanted, "{label} {turn:?}");
            }
        }
    }
}

#[test]
fn tetros_systems_have_the_reference_shapes_and_kicks() {
    let Some(data) = reference("rotation-tetro.json") else { return };
    for (rotation, name) in
        [("ocular", "Ocular"), ("classic-left", "ClassicL"), ("classic-right", "ClassicR")]
    {
        for (kind, from) in kinds(rotation).iter().flat_map(|kind| Facing::ALL.map(|from| (kind, from))) {
            let (piece, state) = (&data["systems"][name][&*kind.name], STATES[from as usize]);
            // The reference measures from the corner of the cells, not of the drawing.
            let corner = kind.shape(from).low();
            assert_eq!(cells(kind, from, corner), points(&piece["cells"][state]), "{name} {}", kind.name);
            for turn in Turn::ALL {
                let shift = less(kind.shape(from.turned(turn)).low(), corner);
                let kicks: Vec<_> = kind.kicks(from, turn).iter().map(|kick| kick.by + shift).collect();
                let wanted: Vec<_> = points(&piece["turns"][state][turn.name()]);
                assert_eq!(kicks, wanted, "{name} {} {state} {turn:?}", kind.name);
            }
        }
    }
}

#[test]
fn the_classic_modes_spawn_where_the_reference_does() {
    let Some(data) = reference("rotation-classic.json") else { return };
    for (mode, system) in [("nes", "nes"), ("gameboy", "gameboy"), ("arcade", "ars")] {
        for name in PIECES {
            let session = start(&format!("mode: {mode}, queue: {name}"));
            let game = session.game().first().game();
            let spawn = point(&data[system]["pieces"][name]["spawn"]);
            assert_eq!(game.piece.as_ref().unwrap().at, spawn, "{mode} {name}");
            let BoardSize { width, height, above, .. } = game.board.size();
            assert_eq!(Point::new(width, height), point(&data[system]["board"]));
            assert_eq!(above, data[system]["rows_above"]);
        }
    }
}

#[test]
fn ars_follows_the_centre_column_rule_whatever_fills_the_box() {
    let at = Point::new(2, 1);
    let box_cells: Vec<_> = (0..9).map(|index| Point::new(index % 3, 2 - index / 3)).collect();
    for kind in kinds("ars").iter().filter(|kind| "TJL".contains(&*kind.name)) {
        for filled in 0..1 << 9 {
            let mut board = Board::new(BoardSize { width: 5, height: 3, above: 0, floor: true });
            for (_, offset) in box_cells.iter().enumerate().filter(|(bit, _)| filled >> bit & 1 == 1) {
                board.set(at + *offset, Some(Name::garbage().into()));
            }
            for (from, turn) in Facing::ALL.into_iter().flat_map(|from| [(from, Turn::Cw), (from, Turn::Ccw)])
            {
                let turned = cells(kind, from.turned(turn), Point::default());
                let is_blocked = |cell: &&Point| turned.contains(cell) && board.kind(at + **cell).is_some();
                let is_lying = matches!(from, Facing::Up | Facing::Down);
                let is_refused =
                    is_lying && box_cells.iter().find(is_blocked).is_some_and(|cell| cell.x == 1);
                let mut places = [0, 1, -1].into_iter().map(|dx| at + Point::new(dx, 0));
                let wanted =
                    places.find(|place| !is_refused && board.fits(kind.shape(from.turned(turn)), *place));
                let found = kind.try_turn(&board, from, at, turn).map(|(place, _)| place);
                assert_eq!(found, wanted, "{} {from:?} {turn:?} in {:?}", kind.name, board.drawing());
            }
        }
    }
}
