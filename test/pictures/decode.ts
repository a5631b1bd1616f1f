import { Resvg } from "@resvg/resvg-js";

/** Reads a PNG with resvg's decoder, which shares nothing with our encoder. */
export function decode(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/png;base64,${png.toString("base64")}"/>`;
  const { pixels } = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, {
    font: { loadSystemFonts: false },
  }).render();
  const colours = Array.from({ length: width * height }, (_, at) => `#${pixels.toString("hex", at * 4, at * 4 + 3)}`);
  return {
    width,
    height,
    at: (x, y) => colours[y * width + x],
    count: (colour) => colours.filter((other) => other === colour).length,
    columns: (left, right) => colours.filter((_, at) => at % width >= left && at % width < right).join(),
  };
}
