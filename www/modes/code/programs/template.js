// Turns one of the files in sources/ into a learner's program.
//
// Each file compiles as it is. Its constants are 0 or "", one line stands in for the learner's
// code, and `StandIn.solve(rows)` for the call of their `solution`.

/** @typedef {Record<string, number | string>} Constants */

const CONSTANT = /\b([A-Z][A-Z_]+) = (0|"")/g;
const CALL = /StandIn(\.|::)solve(?=\(rows\))/;
const CODE_LINE = /^.*Your code goes here\.$/m;

/** @type {(template: string, parts: { constants: Constants, call?: string, code?: string }) => string} */
export const fill = (template, { constants, call = "", code = "" }) =>
  template
    .replace(CONSTANT, (_, name) => `${name} = ${JSON.stringify(constants[name])}`)
    .replace(CALL, () => call)
    .replace(CODE_LINE, () => code);
