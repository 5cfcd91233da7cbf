// The boards in the Examples menu. The first two are the problem's own.

import { deal, generate } from "#core";

/** @param {string} rows */
const written = (rows) => () => rows.split(" ");

export const EXAMPLES = {
  official1: written("...D..R .D.G... ....D.D D....D. ..D...."),
  official2: written(".D.R .... .G.. ...D"),
  overshoot: written(".....D.D ...D.... D....... .......D ....GD.. .D.DR.D. ....D..D"),
  spiral: written(
    "R.......... DDDDDDDDDD. .........D. .DDDDDDD.D. .D.....D.D. .D.DDG.D.D. .D.DDDDD.D. .D.......D. .DDDDDDDDD. ...........",
  ),
  tiny: () => generate({ height: 5, width: 5, moves: 13, seed: 1 }),
  pinball: () => generate({ height: 16, width: 16, moves: 40, seed: 3 }),
  marathon: () => generate({ height: 100, width: 100, moves: 400, seed: 1 }),
  game: () => deal({ moves: 9, seed: 1 }),
};
