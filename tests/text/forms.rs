//! Each way to write one board, and what may stand around it.

use ricochet_playground::parse;

use crate::{ROWS, rows_in};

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
        "철수: R.D.\n...G\nD... 이거 왜 안 되나요?",
        "input: r.d.\n...g\nd...",
        "• R.D.\n• ...G\n• D...",
        "[DEBUG] R.D.\n[DEBUG] ...G\n[DEBUG] D...",
        "row,cells\n1,R.D.\n2,...G\n3,D...",
        "R.D. // 0\n...G // 1\nD... // 2",
        "R . D .  <- 여기\n. . . G\nD . . .",
        "1.\n\nR.D.\n...G\nD...\n\nD 벽\nR 로봇",
        "1 b = [\n2 \"R.D.\",\n3 \"...G\",\n4 \"D...\"\n5 ]",
        ">>> f(['R.D.',\n...    '...G',\n...    'D...'])",
        "a, b = find('R'), find('G')\nf(['R.D.', '...G', 'D...'])",
        "OPEN = [\n  '.',\n  'R',\n  'G',\n]\nf(['R.D.', '...G', 'D...'])",
        "if c in ['R', '.']: pass\nif c in ['G', '.']: pass\nf(['R.D.', '...G', 'D...'])",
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
        "예제 1,,,\nR,,D,\n,,,G\nD,,,",
        "Board,,,\nR,.,D,.\n.,.,.,G\nD,.,.,.",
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
        "a = \"\"\"R.D.\n...G\nD...\"\"\"\nb = \"\"\"RG\n..\"\"\"",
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
