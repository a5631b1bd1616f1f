import { expect, test } from "vitest";
import { refereeDoes, registryWorld, shown } from "./steps.ts";
import { fund } from "./support.ts";

test("/genuine checks both makers, and does not say which part is wrong", async () => {
  const w = await registryWorld();
  fund(w, w.anna);
  await refereeDoes(w, "grant", { player: w.anna, cards: "Tükör #7", artist: "Daidalos", designer: "Ila" });
  const ask = async (serial, artist, designer) =>
    shown(await w.run(w.bela, "genuine", { card: "Tükör", serial, artist, designer }));
  expect(await ask(7, "Daidalos", "ila")).toBe("✅ Genuine: **Tükör #7**, drawn by Daidalos and designed by ila.");
  for (const [serial, artist, designer] of [
    [7, "Daidalos", "KLA"],
    [7, "KLA", "Ila"],
    [7, "Ila", "Daidalos"],
    [8, "Daidalos", "Ila"],
  ])
    expect(await ask(serial, artist, designer)).toBe(
      `❌ The academy knows of no such copy: **Tükör #${serial}**, drawn by ${artist} and designed by ${designer}.`,
    );
});
