//! Boards as people paste them. The texts in `boards/` are checked through the wasm module.

use ricochet_playground::{Cell, Direction, parse};

const ROWS: [&str; 3] = ["R.D.", "...G", "D..."];

fn rows_in(text: &str) -> Vec<Vec<String>> {
    parse(text)
        .unwrap_or_else(|error| panic!("{error} in:\n{text}"))
        .iter()
        .map(|board| board.rows())
        .collect()
}

fn error_in(text: &str) -> (&'static str, Option<usize>, Option<usize>) {
    let error = parse(text).expect_err(text);
    (error.code(), error.row(), error.column())
}

#[test]
fn one_board_in_many_forms() {
    for text in [
        "board := []string{\"R.D.\", \"...G\", \"D...\"}",
        "$board = ['R.D.', '...G', 'D...'];",
        "%w[R.D. ...G D...]",
        "Array(\"R.D.\", \"...G\", \"D...\")",
        "List.of(\"R.D.\",\n  \"...G\", \"D...\")",
        "b[0] = \"R.D.\";\nb[1] = \"...G\";\nb[2] = \"D...\";",
        "v.add(\"R.D.\"); v.add(\"...G\"); v.add(\"D...\");",
        "[list(\"R.D.\"), list(\"...G\"), list(\"D...\")]",
        "vec![String::from(\"R.D.\"), String::from(\"...G\"), String::from(\"D...\")]",
        "[\n \"R.D.\", # row 0 (has R)\n \"...G\", # 1) \"G\" is here\n\n // the last\n \"D...\",\n]",
        "{ \"R.D.\", /* top */ \"...G\", /* middle */ \"D...\" }",
        "\"\"\"R.D.\n...G\nD...\"\"\"",
        "const s = `\nR.D.\n...G\nD...\n`;",
        "\"R.D.\\n...G\\nD...\"",
        "\"R.D.\\n\" +\n\"...G\\n\" +\n\"D...\"",
        "```text\nR.D.\n...G\nD...\n```",
        "- R.D.\n- ...G\n- D...",
        "board:\n  - \"R.D.\"\n  - \"...G\"\n  - \"D...\"",
        "1. R.D.\n2. ...G\n3. D...",
        "row 0: R.D.\nrow 1: ...G\nrow 2: D...",
        "#R.D.\n#...G\n#D...",
        "//R.D.\n//...G\n//D...",
        "/* R.D.\n * ...G\n * D... */",
        "R.D.  <- the robot\n...G  // G is here\nD...",
        "  0 1 2 3\n0 R . D .\n1 . . . G\n2 D . . .",
        "+---+---+---+---+\n| R | . | D | . |\n+---+---+---+---+\n| . | . | . | G |\n+---+---+---+---+\n| D | . | . | . |",
        "R;.;D;.;;\n.;.;.;G;;\nD;.;.;.;;",
        "\"R\",\".\",\"D\",\".\"\r\n\".\",\".\",\".\",\"G\"\r\n\"D\",\".\",\".\",\".\"",
        "[[R, ., D, .], [., ., ., G], [D, ., ., .]]",
        "[['R' '.' 'D' '.']\n ['.' '.' '.' 'G']\n ['D' '.' '.' '.']]",
        "[\n[\n\"R\",\n\".\",\n\"D\",\n\".\"\n],\n[\n\".\",\n\".\",\n\".\",\n\"G\"\n],\n[\n\"D\",\n\".\",\n\".\",\n\".\"\n]\n]",
        "R.D./...G/D...",
        "const b = `R.D.\n...G\nD...`.split('\\n');",
        "['R.D.', /* 시작 */ '...G', // '목표'\n 'D...']",
        "['R.D.'.split(''), '...G'.split(''), 'D...'.split('')]",
        "[r'R.D.', r'...G', r'D...']",
        "1) R.D.\n2) ...G\n3) D...",
        "**R**.D.\n...**G**\nD...",
        "[&amp;quot;R.D.&amp;quot;, &amp;quot;...G&amp;quot;, &amp;quot;D...&amp;quot;]",
        "R.D.\n...G\nD...\n\n. = empty, D = obstacle, R = robot, G = goal",
        "char R='R', G='G';\nswitch (c) { case 'R': case 'G':\n case '.': break; }\nf(new String[]{\"R.D.\", \"...G\", \"D...\"});",
        "R, G = None, None\nd = {'.': 0, 'R': 2, 'G': 3}\nif c in \".RG\" or c in ['R', 'G']: pass\nf([\"R.D.\", \"...G\", \"D...\"])",
        "R.D.,...G,D...",
        "sb.append(\"R.D.\").append(\"...G\").append(\"D...\");",
        "vec![vec!['R','.','D','.'], vec!['.','.','.','G'], vec!['D','.','.','.']]",
        "# it's a board\nb = ['R.D.', '...G', 'D...'] # don't edit",
        "`[\"R.D.\", \"...G\", \"D...\"]`",
        "# R=(0,0), G=(1,3)\nR.D.\n...G\nD...\n# R: (0, 0)\n# G: (1, 3)",
        "3 4\nR.D.\n...G\nD...\nstart (0, 0), goal (1, 3), obstacles [(0, 2), (2, 0)]\n1",
        "map1.txt\nR.D.\n...G\nD...\nmoves: D R D R",
        "##########\nR.D.\n...G\nD...\n##########",
        "## Board\nR.#.\n...G\n#...",
        "# R.#.\n# ...G\n# #...",
        "// caf\u{FFFD} board\nR.D.\n...G\nD...",
        "{\"rows\": [\"R.D.\", \"...G\", \"D...\"], \"name\": \"a \\\"b\\\" <b> {\", \"score\": -1.5e3}",
        "{ rows: ['R.D.', '...G', 'D...'], /* } */ expected: -1, note: null, }",
        "{“rows”: [“R.D.”, “…G”, “D…”]}",
        "Ｒ．Ｄ．\n．．．Ｇ\nＤ．．．",
        "R.D.\r...G\rD...",
        "\"R.D. ...G D...\".split()",
        "'R.D.,...G,D...'.split(',')",
        "<section><h2>Test</h2><textarea>R.D.\n...G\nD...</textarea></section>",
        "  0123\n0 R.D.\n1 ...G\n2 D...",
        "cell = random.choice(\"..DRG\")\nboard = [\"R.D.\", \"...G\", \"D...\"]",
        "0행 R.D.\n1행 ...G\n2행 D...",
        "[오후 3:12] R.D.\n[오후 3:12] ...G\n[오후 3:12] D...",
        "+----+\n|R.D.|\n|...G|\n|D...|\n+----+",
        "board,result\n\"[\"\"R.D.\"\", \"\"...G\"\", \"\"D...\"\"]\",2",
        "R.D.\n...G\nD...\n\nlegend\n\nR  # robot\nG  # goal",
        "<board><row>R.D.</row><row>...G</row><row>D...</row></board>",
        "<p>R.D.</p>\n<p>...G</p>\n<p>D...</p>",
        "<tr>\n<td>R</td>\n<td>.</td>\n<td>D</td>\n<td>.</td>\n</tr><tr><td>.</td><td>.</td><td>.</td><td>G</td></tr>\n<tr><td>D</td><td>.</td><td>.</td><td>.</td></tr>",
        "\\[&#34;R.D.&#34;, &#x27;...G&#x27;, <span class=\"s\">\"D...\"</span>\\]",
        "Hmm ...\nR.D.\n...G\nD...\nR is the robot, G is the goal.",
        "R.D.\n...G\nD...\n여기서 \".\"은 빈 공간을, \"R\"은 로봇을, \"D\"는 장애물을, \"G\"는 목표지점을 나타냅니다.",
        "for (r, g) in grid:\n  if grid[r][c] == 'R' or x in ('D', 'G'): dr, d = r, g\nprint(f([\"R.D.\", \"...G\", \"D...\"]))\n...",
    ] {
        assert_eq!(rows_in(text), [ROWS], "{text}");
    }
}

#[test]
fn text_of_another_width_beside_a_board_is_passed_over() {
    let notes = ["route: RDLU", "Any ideas...?", "감사합니다...", "$ ./a.out", "print(\"...\")"];
    for board in [
        "R.D.\n...G\nD...",
        "R . D .\n. . . G\nD . . .",
        "R,,D,\n,,,G\nD,,,",
        "board = [\"R.D.\", \"...G\", \"D...\"]",
    ] {
        for note in notes {
            for text in [format!("{note}\n{board}"), format!("{board}\n{note}")] {
                assert_eq!(rows_in(&text), [ROWS], "{text}");
            }
        }
    }
}

#[test]
fn a_word_of_the_boards_width_is_a_row_until_a_blank_line_parts_them() {
    for word in ["WALL", "1001", "RDLU", "BFS", "Done.", "----", "입출력예"] {
        for (touching, parted) in [
            (format!("{word}\nR.D.\n...G\nD..."), format!("{word}\n\nR.D.\n...G\nD...")),
            (format!("R.D.\n...G\nD...\n{word}"), format!("R.D.\n...G\nD...\n\n{word}")),
        ] {
            let message = parse(&touching).unwrap_err().to_string();
            assert!(message.ends_with("put a blank line between it and the board"), "{message}");
            assert_eq!(rows_in(&parted), [ROWS], "{parted}");
        }
    }
}

#[test]
fn one_row_or_column_is_a_board_where_it_cannot_be_a_list_of_the_symbols() {
    assert_eq!(rows_in("f([\"R.G\"]); f([\"G.DR\"]);"), [["R.G"], ["G.DR"]]);
    assert_eq!(rows_in("['R', '.', 'G']"), [["R", ".", "G"]]);
    assert_eq!(rows_in("f(['R', 'G', '.', '.'])"), [["R", "G", ".", "."]]);
    let code = "DR, DC = 1, 0\n... ...\ndr, dg = 0, 0\nn = 3\nf(['R.D.', '...G', 'D...'])";
    assert_eq!(rows_in(code), [ROWS]);
}

#[test]
fn tables_keep_their_empty_cells() {
    for text in [
        "\u{FEFF}r,,d,\r\n,,,g\r\nd,,,\r\n\r\n",
        "My board,,,\nR,,D,\n,,,G\nD,,,",
        "```csv\nR,,D,\n,,,G\nD,,,\n```",
        "3,4\nR,,D,\n,,,G\nD,,,",
        "R,,D,\r\r\n,,,G\r\r\nD,,,\r\r\n",
        ",V1,V2,V3,V4\n1,R,,D,\n2,,,,G\n3,D,,,",
        "<tr><td>R<td><o:p>&emsp;</o:p><td>D<td></tr><!-- next --><tr><td><td><td><td>G<tr><td>D<td><td><td>",
        "<tr><td>R<td><td>D<td><tr><td colspan=3><td>G<tr><td>D<td colspan=3><tr style='display:none'><td><td><td><td></table>",
        "sep=;\nR; ;D; \n ; ; ;G\nD; ; ; ",
        "col1,col2,col3,col4\nR,,D,\n,,,G\nD,,,",
        "\tA\tB\tC\tD\n1\tR\t\tD\t\n2\t\t\t\tG\n3\tD\t\t\t",
        "My board,,,,\n,,,,\n,R,.,D,.\n,.,.,.,G\n,D,.,.,.\n,,,,\nTotal,3,,,",
        "| | | | |\n|-|-|-|-|\n|R| |D| |\n| | | |G|\n|D| | | |",
        "|**R**| |`D`| |\n|:-:|:-:|:-:|:-:|\n| | | |G|\n|D| | | |",
        "┌─┬─┬─┬─┐\n│R│ │D│ │\n├─┼─┼─┼─┤\n│ │ │ │G│\n├─┼─┼─┼─┤\n│D│ │ │ │\n└─┴─┴─┴─┘",
        "<TABLE><TR><TH><TH><TR><TD>R<TD><TD>D<TD>\n<TR><TD>&nbsp;<TD><br><TD><TD><p>G</p>\n<TR><TD>D<TD colspan=3></TABLE>",
    ] {
        assert_eq!(rows_in(text), [ROWS], "{text}");
    }
    assert_eq!(rows_in("\t\t\t\n\tR\tG\t\n\t\t\t"), [["....", ".RG.", "...."]]);
    // Excel writes a run of empty cells as one cell, and a run of empty rows as one row.
    let empty_rows = "<tr style='height:45pt;mso-xlrowspan:2'><td colspan=2 style='mso-ignore:colspan'></td></tr>";
    assert_eq!(
        rows_in(&format!("<table>{empty_rows}<tr><td>R</td><td>G</td></tr>{empty_rows}</table>")),
        [["..", "..", "RG", "..", ".."]]
    );
    assert_eq!(
        rows_in("<tr><td>R</td></tr><tr><td></td></tr><tr><td>G</td></tr>"),
        [["R", ".", "G"]]
    );
}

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
        ("0010\n0000\n1000\n(0, 0) to (1, 3)", false),
        ("1 4 3 10 1.W. ...X W...", false),
        ("[\"1 4 3 10\", \"1.W.\", \"...X\", \"W...\"]", false),
        ("S.0. ...F 0...", true),
        ("S.0.\n...F\n0...\n\n1. Start at (1,1)\n2. Move right to (2,1)", true),
    ] {
        let text = text.replace("MAZE", MAZE);
        assert_eq!(rows_in(&text), [ROWS], "{text}");
        assert_eq!(parse(&text).unwrap()[0].rules().goal_stops, goal_stops, "{text}");
    }
    assert_eq!(rows_in("00. F.S"), [["DD.", "G.R"]]);
    for (text, code) in [
        ("MAZE, start = [0,2], destination = [1,3]", "misplaced-piece"),
        ("MAZE, start = [0,0], destination = [3,3]", "misplaced-piece"),
        ("{\n0 {0,0},\n{0,0},\n{0,0},\n{0,0}}, start = [0,1], goal = [1,0]", "no-board"),
        ("[[0,02,[0,0],[0,0],[0,0],[0,0],[0,0]], start = [1,1], goal = [1,0]", "no-board"),
        ("[[0,0,0],[[0,0,0],[0,0,0]], start = [1,1], goal = [1,0]", "stray-row"),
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

#[test]
fn look_alikes_are_not_boards() {
    for text in [
        "R 0 0\nG 2 3\nD 1 1",
        "R,0,0\nG,2,3",
        "1 R\n2 G",
        "robot: R\ngoal: G",
        "[(\"R\", (0,0)), (\"G\", (2,3))]",
        "b[0][0] = 'R'\nb[0][1] = 'D'\nb[1][0] = 'D'\nb[1][1] = 'G'",
        "dim(1). dim(2).\npos(r,1,1). pos(g,1,16).\ntarget(r,5,5).",
        "(:objects r g - robot)\n(at r cell-1-1)\n(at g cell-2-2)",
        "5 5\n#####\n#..B#\n#.#.#\n#RO.#\n#####",
        "3 2\n1 0 2\n3 0 1\n0 0",
        "dirs = [[0,1],[1,0],[0,0],[1,1]]",
        "if board[r][c] in ['.', 'R', 'G']: pass",
        "const OPEN = new Set(['.', 'R', 'G']);",
        "['.', 'R', 'G'].includes(c)",
        "if board[x][y] in \".GR\":\n    pass",
        "if (/[RG.]/.test(c)) {}",
        "symbols = \".DRG\"",
    ] {
        assert!(parse(text).is_err(), "{text}");
    }
}

#[test]
fn several_boards_stay_apart() {
    for text in [
        "R.D.\n...G\nD...\nand another\nRG\n..",
        "R.D.\n\n...G\n\nD...\n\n\nRG\n\n..",
        "a.add(\"R.D.\");\na.add(\"...G\");\na.add(\"D...\");\nf(a);\nb.add(\"RG\");\nb.add(\"..\");",
        "[([\"R.D.\", \"...G\", \"D...\"], 3), ([\"RG\", \"..\"], 1)]",
        "[[['R','.','D','.'],['.','.','.','G'],['D','.','.','.']],[['R','G'],['.','.']]]",
        "{\"rows\":[\"R.D.\",\"...G\",\"D...\"],\"moves\":3}\n{\"rows\":[\"RG\",\"..\"],\"name\":\"b\"}",
    ] {
        assert_eq!(rows_in(text), [&ROWS[..], &["RG", ".."]], "{text}");
    }
}

#[test]
fn a_faulty_row_is_named_and_never_left_out() {
    for (text, code, row, column) in [
        ("R.D.\n...G\nXXXX", "unknown-symbol", 2, Some(0)),
        ("####\nR.D.\n...G", "unknown-symbol", 0, Some(0)),
        ("R.D.\n...G\nㅇㅇ..", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nD,..", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\nD. .", "unknown-symbol", 2, Some(2)),
        ("R.D.\n\n...G\n\nxx..", "unknown-symbol", 2, Some(0)),
        ("R . D .\n. . . G\nX . . .", "unknown-symbol", 2, Some(0)),
        ("R,.,D,.\n.,.,.,G\nD,,.,.", "unknown-symbol", 2, Some(1)),
        ("[\"R.D.\", \"...G\", \"oops\"]", "unknown-symbol", 2, Some(0)),
        ("[\"R.D.\", \"    \", \"...G\"]", "unknown-symbol", 1, Some(0)),
        ("[['R','G'],['.','0']]", "unknown-symbol", 1, Some(1)),
        ("R.D.\n...G\n.", "ragged-row", 2, None),
        ("R.D.\n\n...G\n\nD.", "ragged-row", 2, None),
        ("[\"R.D.\", \"...G\", \"\"]", "ragged-row", 2, None),
        ("add(\"R.D.\");\nadd(\"...G\");\nadd(\"D..\");", "ragged-row", 2, None),
        ("R.D.\n...G\nDoox", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\nWXYD", "unknown-symbol", 2, Some(0)),
        ("R,,D\n,,G\nwall,,", "crowded-cell", 2, Some(0)),
        ("R\n\tD\n\t\tG", "ragged-row", 1, None),
        ("|R||\n||G|\n|-||", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nxo D", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nOooo", "unknown-symbol", 2, Some(0)),
        ("R.D..\n...G.\nxo-ow", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nx  D", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nabab", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\n.***", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\no.oo", "unknown-symbol", 2, Some(0)),
        ("add(\"R.D.\"); add(\"...G\"); add(\"o oo\");", "stray-row", 2, None),
        ("add(\"R.G\");\nadd(\"...\");\nad(\"D.,\");", "stray-row", 0, None),
        ("1. R.D.\n2. ...G\n4. D...", "interrupted-board", 2, None),
        ("R.G\n...\n...oThanks in advance", "stray-row", 2, None),
        ("add(\"R.D.\")\nadd(\"...G\")\nadd(D...)", "stray-row", 2, None),
        ("wall,wall,\nR,D,G", "crowded-cell", 0, Some(0)),
        ("My board,,\n,,\nR,,G", "crowded-cell", 0, Some(0)),
        ("R\t\t\n\n\t\tG", "blank-floor", 1, None),
        ("\r\nR\r\nG\r\n", "blank-floor", 1, None),
        ("R\n\nG", "blank-floor", 1, None),
        ("R  \n D \n  G", "blank-floor", 1, None),
        ("[\"R.G\", \"...\", D..\"]", "stray-row", 2, None),
        ("b[0] = \"R.\"\nb[2] = \".G\"\nb[1] = \"D.\"", "interrupted-board", 1, None),
        ("R.D.\n...G\n\nD...", "interrupted-board", 2, None),
        ("[top, \"R.D.\", \"...G\"]", "stray-row", 0, None),
        ("[\"R.D.\", \"...G\"] + [\".\" * 4] * 98", "stray-row", 2, None),
        ("[\"R.\" * 2, \".G\" * 2]", "stray-row", 0, None),
        ("[\"R.\".repeat(n), \".G\".repeat(n)]", "stray-row", 0, None),
        ("[\"R.D.\", \"...G\",", "stray-row", 2, None),
        ("b.add(\"R.D.\");\nb.add(\"...G\");\nb.add(floor);", "stray-row", 2, None),
        ("R.D.\n....\n\n...G\nD...", "interrupted-board", 2, None),
        ("R,.,D,easy\n.,.,G,hard", "crowded-cell", 0, Some(3)),
        ("['R....', '.....' * 2, '....G']", "stray-row", 1, None),
        ("f(['R.', '.G'])\nf(['R..G', '.' * 4])", "stray-row", 1, None),
        ("['R...',\n '..D.'\n '...G',\n '....']", "stray-row", 1, None),
        ("b[2] = 'R..D';\nb[1] = '..G.';\nb[0] = 'D...';", "interrupted-board", 1, None),
        ("R,,D\n.,,G", "blank-floor", 0, None),
        ("R.D.\n...G\npage two\nD...", "interrupted-board", 2, None),
        ("[\n\"R.D.\",\n// \"D...\",\n\"...G\"\n]", "commented-row", 1, None),
    ] {
        assert_eq!(error_in(text), (code, Some(row), column), "{text}");
    }
    assert_eq!(
        parse("[\"RG\", \"..\"], [\"R.\", \"D.\"]").unwrap_err().to_string(),
        "board 2: the board has no G"
    );
}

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

#[test]
fn the_largest_board_is_read_in_its_longest_form_and_more_is_refused() {
    let row = |first: &str| format!("['{first}'{}],\n", ", '.'".repeat(999));
    let text = format!("[{}{}{}]", row("R"), row("D").repeat(998), row("G"));
    assert_eq!(parse(&text).unwrap()[0].goal(), Cell::new(999, 0));
    assert_eq!(error_in(&text.repeat(2)).0, "text-too-large");
    assert_eq!(error_in(&format!("R{}G", ".".repeat(999))).0, "board-too-large");
}

#[test]
fn the_number_of_boards_has_a_limit() {
    assert_eq!(parse(&"R.G\n\n".repeat(10_000)).unwrap().len(), 10_000);
    for unit in ["R.G\n\n", "[\"RG\"], ", "{\"rows\":[\"RG\"]}"] {
        assert_eq!(error_in(&unit.repeat(10_001)).0, "too-many-boards", "{unit}");
    }
    assert_eq!(error_in(&"[..]".repeat(500_001)).0, "too-many-boards");
}

#[test]
fn what_cannot_be_seen_is_named() {
    for (text, message) in [
        ("R.D.\n. .G", "unknown symbol: a space (U+0020) in row 2, column 2"),
        ("R.D.\n.\u{3164}.G", "unknown symbol: an invisible character (U+3164) in row 2, column 2"),
        ("R\u{FFFD}\n...G", "the text is not valid UTF-8: save the file as UTF-8"),
        ("R.....\n.....G\n\u{FFFD}\u{FFFD}", "the text is not valid UTF-8: save the file as UTF-8"),
        ("R\0.\0G\0", "the text is not valid UTF-8: save the file as UTF-8"),
    ] {
        assert_eq!(parse(text).unwrap_err().to_string(), message);
    }
}
