/** The name, with a number added if it is taken, as in "Maze (2)". @type {(wanted: string, taken: Set<string>) => string} */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  return name;
}
