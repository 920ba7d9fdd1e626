const CONTRAST = 70;
/** As shares of the die's area: less is a speck, and more is no pip. */
const PIP_AREA = [0.008, 0.15];

function brightness(colour) {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255);
}

/** Counts the patches that stand out from a die's face and do not reach the edge of its box. */
export function countPips(colourAt, box) {
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  const pixels = Array.from({ length: width * height }, (_, index) =>
    brightness(colourAt(left + (index % width), top + Math.floor(index / width))),
  );
  const face = pixels.toSorted((one, other) => one - other)[pixels.length >> 1];
  const unvisited = new Set(pixels.keys().filter((at) => Math.abs(pixels[at] - face) > CONTRAST));
  const isAtEdge = (at) => at < width || at >= pixels.length - width || (at + 1) % width < 2;

  let pips = 0;
  for (const first of unvisited) {
    const patch = [first];
    unvisited.delete(first);
    for (const at of patch) {
      patch.push(...[at - 1, at + 1, at - width, at + width].filter((to) => unvisited.delete(to)));
    }
    const share = patch.length / pixels.length;
    if (share > PIP_AREA[0] && share < PIP_AREA[1] && !patch.some(isAtEdge)) pips++;
  }
  return pips;
}
