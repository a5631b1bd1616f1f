import { Resvg } from "@resvg/resvg-js";

/** Reads a PNG with resvg's decoder, which shares nothing with our encoder. */
export function decode(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/png;base64,${png.toString("base64")}"/>`;
  const { pixels } = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, {
    font: { loadSystemFonts: false },
  }).render();
  const colours = new Uint32Array(width * height).map((_, at) => pixels.readUIntBE(at * 4, 3));
  return {
    width,
    height,
    at: (x, y) => `#${colours[y * width + x].toString(16).padStart(6, "0")}`,
    count(colour) {
      const wanted = Number.parseInt(colour.slice(1), 16);
      return colours.filter((other) => other === wanted).length;
    },
    columns: (left, right) =>
      Buffer.from(colours.filter((_, at) => at % width >= left && at % width < right).buffer).toString("base64"),
  };
}
