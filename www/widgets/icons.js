// Each icon is one stroked path on a 24×24 grid.

const CIRCLE = "M12 2a10 10 0 100 20 10 10 0 000-20";
const SQUARE = "M6 3h12q3 0 3 3v12q0 3-3 3H6q-3 0-3-3V6q0-3 3-3";

const PATHS = {
  logo: "M3 5h17v14H8v-8m-3 3l3-3 3 3",
  menu: "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2",
  help: `${CIRCLE}M9 9.5a3 3 0 114 2.8q-1 .5-1 1.7M12 17v.1`,
  obstacle: "M5 5h14v14H5zM7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z",
  erase: "M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M11 20h10",
  robot: `${CIRCLE}M9.5 16.5v-9H13a2.5 2.5 0 010 5H9.5m3 0l2.5 4`,
  goal: `${SQUARE}M15 9a4 4 0 1 0 .7 3.5H12.5`,
  helper: `${SQUARE}M8.5 16.5l3.5-9 3.5 9M10 14h4`,
  wall: "M4 5h15v15M4 4h16v16M4 12v.1M4 20v.1M12 20v.1",
  more: "M6 9l6 6 6-6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  play: "M8.5 6l10 6-10 6z",
  rename: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  update: "M4 12a8 8 0 0114-5l2 2M20 4v5h-5M20 12a8 8 0 01-14 5l-2-2M4 20v-5h5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  leave: "M14 4h6v6M20 4l-9 9M18 15v5H4V6h5",
  pause: "M7.5 6v12h2V6zM14.5 6v12h2V6z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
