// Chooses the few colours that a frame of a GIF may have.

const FARTHER_THAN_ANY = 3 * 256 ** 2;

/**
 * A drawn board is a few flat colours, with blends of them at edges and in shadows. Averaging similar colours, as is
 * usual for photographs, would tint the flat ones differently in each frame. So the palette takes colours just as they
 * occur: each time the one with the greatest error, which is its pixels times its distance from the palette so far.
 * @param {number[]} pixels As a canvas lays them out, with red in the lowest byte.
 * @param {number} size The most colours to choose.
 * @returns {{ palette: number[][], nearest: Map<number, number> }} Red, green and blue of each colour that was chosen,
 *   and for each colour of `pixels`, the place of the nearest one.
 */
export function choosePalette(pixels, size) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const color of pixels) counts.set(color, (counts.get(color) ?? 0) + 1);
  const colors = [...counts].map(([color, count]) => {
    const rgb = [0, 8, 16].map((shift) => (color >> shift) & 0xff);
    return { color, rgb, count, place: 0, distance: FARTHER_THAN_ANY };
  });

  const palette = [];
  while (palette.length < Math.min(size, colors.length)) {
    const worst = colors.reduce((a, b) => (b.count * b.distance > a.count * a.distance ? b : a));
    for (const other of colors) {
      const distance = squaredDistance(other.rgb, worst.rgb);
      if (distance < other.distance) Object.assign(other, { distance, place: palette.length });
    }
    palette.push(worst.rgb);
  }
  return { palette, nearest: new Map(colors.map(({ color, place }) => [color, place])) };
}

/** @type {(a: number[], b: number[]) => number} */
function squaredDistance(a, b) {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}
