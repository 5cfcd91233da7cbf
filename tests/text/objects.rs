//! Boards in JSON, JavaScript and Python.

use ricochet_playground::{Cell, Direction, parse};

use crate::{error_in, rows_in};

#[test]
fn an_object_keeps_its_walls_helpers_and_rules() {
    for text in [
        "{ rows: ['R.D.', '...G', 'D...'], walls: [[1, 1, 'right']], helpers: [[2, 3]], rules: { mustTurn: true } }",
        "{ id, at: Date.now(), rows: ['R.D.', '...G', 'D...'] as const, run() { go(1 + 2); }, walls: [[1, 1, 'right']], helpers: [[2, 3]], rules: { mustTurn: true } }",
        "b = {'rules': {'anyRobot': False, 'mustTurn': True}, 'helpers': [(2, 3)], 'walls': [(1, 2, 'left')], 'rows': ['R.D.', '...G', 'D...']}",
    ] {
        let board = &parse(text).unwrap()[0];
        assert_eq!(board.walls(), [(Cell::new(1, 1), Direction::Right)]);
        assert_eq!((board.helpers(), board.rules().must_turn), (&[Cell::new(2, 3)][..], true));
    }
    for text in [
        "{ rows: ['R.G'], helper: [[0, 1]] }",
        r#"{ "rows": ["R.G"], "help\rs": [[0, 1]] }"#,
        "{ rows: ['R.G'], helpers: [[0, 1]], helpers: [] }",
        "{ rows: ['R.G'], name: 'a' helpers: [[0, 1]] }",
        "{ Rows: ['R.G'], Helpers: [[0, 1]] }",
        "dict(rows=['R.G'], walls=[(0, 0, 'right')])",
        "{ rows: ['R.G'], mustTurn: true }",
        "{ rows: ['R.G'], rules: { goal_stops: true } }",
        "{ board: ['R.G'], walls: [[0, 0, 'right']] }",
    ] {
        assert_eq!(error_in(text).0, "invalid-argument", "{text}");
    }
    assert_eq!(rows_in("{'rows': ['RG'], 'walls': None, 'best': float('inf')}"), [["RG"]]);
    for walls in ["walls: [[0, 0]]", "walls: makeWalls()", "walls"] {
        assert_eq!(error_in(&format!("{{ rows: ['RG'], {walls} }}")).0, "invalid-wall", "{walls}");
    }
    assert_eq!(error_in("{ \"rows\": [\"RG\"], \"wal").0, "invalid-argument");
    assert_eq!(
        error_in("{ \"format\": \"ricochet-playground\", \"version\": 3, \"grid\": 1 }").0,
        "newer-version"
    );
}
