// A grid of unknown symbols: what each may mean, and the board that a choice makes.

/** @typedef {"floor" | "obstacle" | "robot" | "goal"} Role */

/** Our own symbol for each. @type {Record<Role, string>} */
export const ROLES = { floor: ".", obstacle: "D", robot: "R", goal: "G" };
/** The symbols of each: its robot, goal and obstacle, then the rest. */
const OTHER_NOTATIONS = ["RG#.", "SF0.", "1XW.234"];
/** What people often use, the likeliest first. */
const USUAL = { floor: ". _-0o⬜", robot: "RSP@Arsp2🤖", goal: "GEFTX*$Bgef3⭐" };

/** How often each symbol stands, the commonest first. @param {string[]} grid */
export function countSymbols(grid) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of grid) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** A board in a known notation with a typo in it, rather than in another. @param {Map<string, number>} counts */
export function isMistyped(counts) {
  const hasAll = (/** @type {string} */ symbols) => [...symbols].every((symbol) => counts.has(symbol));
  const cellsOutside = (/** @type {string} */ known) =>
    [...counts].reduce((sum, [symbol, count]) => sum + (known.includes(symbol) ? 0 : count), 0);
  const isNearly = (/** @type {string} */ known) => hasAll(known.slice(0, 3)) && cellsOutside(known) <= 1;
  return cellsOutside(".DRGdrg") <= 1 || hasAll("DRG") || OTHER_NOTATIONS.some(isNearly);
}

/** A first guess, for the user to check. @type {(counts: Map<string, number>) => Record<string, Role>} */
export function guessRoles(counts) {
  /** @type {Record<string, Role>} */
  const roles = Object.fromEntries([...counts.keys()].map((symbol) => [symbol, "obstacle"]));
  /** @type {(role: Role, order: Iterable<string>) => void} */
  function give(role, order) {
    if (Object.values(roles).includes(role)) return;
    const fits = (/** @type {string} */ symbol) =>
      roles[symbol] === "obstacle" && (role === "floor" || counts.get(symbol) === 1);
    const symbol = [...order].find(fits);
    if (symbol) roles[symbol] = role;
  }
  const wanted = /** @type {const} */ (["robot", "goal", "floor"]);
  for (const role of wanted) give(role, USUAL[role]);
  for (const role of wanted) give(role, counts.keys());
  return roles;
}

/** @type {(grid: string[], roles: Record<string, Role>) => string[]} */
export const rowsUnder = (grid, roles) => grid.map((row) => [...row].map((symbol) => ROLES[roles[symbol]]).join(""));
