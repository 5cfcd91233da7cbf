// The set "Learn to slide". Each puzzle has one shortest route, and none is shorter than the one before.

/** @import { PackedBoard as Board } from "#core" */
/** @import { en } from "./text.js" */
import { blank, OBSTACLE } from "../../model/board.js";

/**
 * A puzzle's rows, and the name of the idea that it teaches. The later ones are practice.
 * @type {[rows: string, lesson?: keyof typeof en.lessons][]}
 */
export const LEARN_TO_SLIDE = [
  ["..... R...G .....", "slide"],
  ["....G ..... ..... R..D.", "turn"],
  ["..G.. ..... ..... R..D.", "brake"],
  ["D.... ..GD. ..... ..... ..R..", "backstop"],
  ["..D.. .RG.. D.... ..... .D...", "passOver"],
  ["...D. D..G. ....R ..... ....D", "goAway"],
  ["R..DG. D..... ...... ...... ..D...", "twoSides"],
  [".D.... ...... ..G... ..D... ...D.. .R.D..", "deadEnd"],
  ["...... ..DG.. D....D ...... ...D.. D....R", "shorter"],
  ["RD..... ....... ...GD.. ..D.... ....... ....... ......D", "spiral"],
  ["D...D. ....R. .D..D. ...... ...G.. ...D..", "cross"],
  ["...... .....D ...D.. D....R ..G.D. ..D...", "backwards"],
  ["....D.. ..D.... ....... ......D DG..... R..D..."],
  [".....D. ..D.... ....... ......D D...... ....... D..GRD."],
  ["...R... D...... ..D.... ......D ...DG.. ....... ..D...D"],
  ["...D.D. ....... ......D ..RD... D.....G ....... ..D...D"],
  ["D..D..D ....... ...DG.. .....D. DR..... ......D ......."],
  [".....D.. D......D ....D... ........ ...G.... ...D..D. D.R....."],
  ["..D..D.. ........ .D....GD ...D.... .D...... ......D. ........ .RD....."],
  ["R....... D....... ...D.... .....D.. D.D..... ..G....D .D...... ......D."],
  [".D...... ........ .D..D... .......D D....... ......D. ...GD... .D..RD.."],
  ["....D..D ........ .......D ...D.... .D.G.... .....D.. ..D..... ..R..D.D"],
  ["D.D...... .......D. ......... ...D..... .D...GD.R D........ ..D.D.... ......... ....D...."],
  ["......D.. ...D..... ......... D.......D ..D.GD... ....D.... ......... .D......D ....D.DR."],
];

/** @type {(rows: string) => Board} */
export function lessonBoard(rows) {
  const lines = rows.split(" ");
  const symbols = [...lines.join("")];
  return {
    ...blank({ height: lines.length, width: lines[0].length }),
    cells: Uint8Array.from(symbols, (symbol) => (symbol === "D" ? OBSTACLE : 0)),
    robots: [symbols.indexOf("R")],
    goal: symbols.indexOf("G"),
  };
}
