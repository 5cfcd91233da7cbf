//! The notations of other judges.

use ricochet_playground::parse;

use crate::{ROWS, error_in, rows_in};

#[test]
fn other_judges_boards_come_with_their_rules() {
    const MAZE: &str = "[[0,0,1,0],[0,0,0,0],[1,0,0,0]]";
    for (text, goal_stops) in [
        ("hasPath(MAZE, [0,0], [1,3])", false),
        ("maze =\nMAZE\nstart =\n[0,0]\ndestination =\n[1,3]", false),
        ("destination = (1,3)\nstart = (0,0)\nmaze = MAZE", false),
        ("{\"maze\": MAZE, \"ball\": [0,0], \"hole\": [1,3]}", true),
        ("findShortestWay(MAZE, [0,0], [1,3])", true),
        (
            "f(new int[][]{{0,0,1,0}, // top\n{0,0,0,0},{1,0,0,0}}, new int[]{0,0}, new int[]{1,3})",
            false,
        ),
        (
            "3 4\n0 0 1 0\n0 0 0 0\n1 0 0 0\n\nInput 2: start = (0, 0)\nInput 3: destination = (1, 3)",
            false,
        ),
        ("Sample Input 1\n1 4 3 10\n1.W.\n...X\nW...\n3", false),
        ("maze = MAZE\nprint(Solution().hasPath(maze, [0,0], [1,3]))", false),
        ("let maze = MAZE;\nSolution::find_shortest_way(maze, vec![0,0], vec![1,3])", true),
        ("0010\n0000\n1000\n(0, 0), (1, 3)", false),
        ("s.findShortestWay(\n  MAZE,\n  [0,0], [1,3])", true),
        ("maze = MAZE\nstart = [0,0]\nend = [1,3]\nfindShortestWay(maze, start, end)", true),
        ("maze = MAZE\nball, hole = [0,0], [1,3]", true),
        ("maze = MAZE\nstart = [0,0]\n# destination = [1,1]\ndestination = [1,3]", false),
        ("maze = MAZE\nhasPath(maze, [0,0], [1,3])\nhasPath(maze, [0,0], [1,1])", false),
        ("dirs = [[0,1],[1,0],[0,-1],[-1,0]]\nmaze = MAZE\nstart = [0,0]\nend = [1,3]", false),
        ("{\"destination\": [1,3], \"maze\": MAZE, \"start\": [0,0]}", false),
        ("1 4 3 10 1.W. ...X W...", false),
        ("[\"1 4 3 10\", \"1.W.\", \"...X\", \"W...\"]", false),
        ("S.0. ...F 0...", true),
        ("S.0.\n...F\n0...\n\n1. Start at (1,1)\n2. Move right to (2,1)", true),
    ] {
        let text = text.replace("MAZE", MAZE);
        assert_eq!(rows_in(&text), [ROWS], "{text}");
        assert_eq!(parse(&text).unwrap()[0].rules().goal_stops, goal_stops, "{text}");
    }
    assert_eq!(rows_in("add(\"##\"); add(\"##\"); add(\"RG\");"), [["DD", "DD", "RG"]]);
    assert_eq!(rows_in("00. F.S"), [["DD.", "G.R"]]);
    for (text, code) in [
        ("MAZE, start = [0,2], destination = [1,3]", "misplaced-piece"),
        ("MAZE, start = [0,0], destination = [3,3]", "misplaced-piece"),
        ("{\n0 {0,0},\n{0,0},\n{0,0},\n{0,0}}, start = [0,1], goal = [1,0]", "no-board"),
        ("[[0,02,[0,0],[0,0],[0,0],[0,0],[0,0]], start = [1,1], goal = [1,0]", "no-board"),
        ("[[0,0,0],[[0,0,0],[0,0,0]], start = [1,1], goal = [1,0]", "stray-row"),
        ("a = MAZE\nstart = [0,0]\ndest = [1,3]\nb = MAZE", "misplaced-piece"),
        ("maze = MAZE\nfor dx, dy in (0,1), (1,0), (0,-1), (-1,0):", "no-board"),
        ("maze = MAZE\nfor r in range(0, 2):\n  for c in range(0, 3):", "no-board"),
        ("3 4 3 10\n1.W2\n..2X\nW...", "wrong-header"),
        ("1 3 4 10\n1.W.\n...X\nW...", "wrong-header"),
        ("2 4 3 10\n1.W.\n...X\nW...", "wrong-header"),
    ] {
        assert_eq!(error_in(&text.replace("MAZE", MAZE)).0, code, "{text}");
    }
}

#[test]
fn a_start_or_destination_counts_for_its_own_maze() {
    let (first, second) = ("maze = [[0,0,1],[0,0,0]]", "maze = [[0,0,0],[1,0,0]]");
    let places = "start = [0,0], destination = [1,2]";
    let others = "start = [0,2], destination = [0,0]";
    let sentence = "Explanation: go from the start (0,0) to the destination (1,2).";
    for lines in [
        [first, places, sentence, second, others],
        [first, places, "start = [0,1], destination = [1,1]", second, others],
        [first, places, "destination = [1,1]", second, others],
        [first, places, sentence, second, "hasPath(maze, [0,2], [0,0])"],
        [sentence, first, places, "", ""],
        [places, first, "", others, second],
        [first, places, "", others, second],
    ] {
        let both = [["R.D", "..G"], ["G.R", "D.."]];
        let count = if lines.contains(&second) { 2 } else { 1 };
        assert_eq!(rows_in(&lines.join("\n")), both[..count], "{lines:?}");
    }
    for (lines, fault) in [
        ([first, "start = [0,1]", places], ("several-robots", Some(0), Some(1))),
        (
            [first, "destination = [1,1]", "destination = [1,2], start = [0,0]"],
            ("several-goals", Some(1), Some(2)),
        ),
        (
            [sentence, first, "start = [0,1], destination = [1,2]"],
            ("several-robots", Some(0), Some(1)),
        ),
    ] {
        assert_eq!(error_in(&lines.join("\n")), fault, "{lines:?}");
    }
}
