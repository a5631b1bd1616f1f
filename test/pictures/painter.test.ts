import "../../src/games/pictures.ts";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { Painter } from "../../src/discord/pictures/painter.ts";
import { renderPng } from "../../src/discord/pictures/picture.ts";
import { faceOf } from "../../src/games/negyvenes/discord/pictures/face.ts";
import { warmUp } from "../../src/games/negyvenes/discord/pictures/warm-up.ts";
import { catalogue } from "../support/standard.ts";

const face = (name) => faceOf(catalogue, name);
const hand = (total) => ({ kind: "hand", cards: ["7", "Dáma"].map(face), total });

function newPainter(options) {
  const painter = new Painter(options);
  onTestFinished(() => painter.close());
  return painter;
}

test("equal pictures give equal bytes, whatever was painted before and wherever", async () => {
  const painter = newPainter();
  await painter.paint({ kind: "card", face: face("Pestis") });
  expect((await painter.paint(hand(8))).equals(renderPng(hand(8)))).toBe(true);
});

test("starts on demand, and paints a picture once however often it is asked for", async () => {
  const painter = newPainter();
  expect(painter.workerPid).toBeUndefined();
  const requests = [hand(8), hand(8), hand(9)].map((picture) => painter.paint(picture));
  expect(painter.backlog).toBe(2);
  const [first, second, other] = await Promise.all(requests);
  expect(painter.backlog).toBe(0);
  expect(second).toBe(first);
  expect(other.equals(first)).toBe(false);
  expect(await painter.paint(hand(8))).toBe(first);
});

test("a full cache forgets the picture used longest ago", async () => {
  const painter = newPainter({ cacheBytes: Math.round(2.5 * renderPng(hand(1)).length) });
  const [one, two] = [await painter.paint(hand(1)), await painter.paint(hand(2))];
  await painter.paint(hand(1));
  await painter.paint(hand(3));
  expect(await painter.paint(hand(1))).toBe(one);
  expect(await painter.paint(hand(2))).not.toBe(two);
});

test("a picture that cannot be painted fails alone", async () => {
  const painter = newPainter();
  const [bad, good] = [
    painter.paint({ kind: "card", face: { ...face("Pestis"), name: "Sárkány" } }),
    painter.paint(hand(8)),
  ];
  await expect(bad).rejects.toThrow("sarkany.svg");
  expect((await good).equals(renderPng(hand(8)))).toBe(true);
});

test("a new worker finishes the work of a killed one", async () => {
  const painter = newPainter();
  const requests = [1, 2].map((total) => painter.paint(hand(total)));
  process.kill(painter.workerPid, "SIGKILL");
  expect(await Promise.all(requests)).toEqual([renderPng(hand(1)), renderPng(hand(2))]);
});

test("a picture that two workers die on is given up, and the next is painted", async () => {
  const painter = newPainter();
  const [doomed, next] = [painter.paint(hand(1)), painter.paint(hand(2))];
  const first = painter.workerPid;
  process.kill(first, "SIGKILL");
  await vi.waitUntil(() => painter.workerPid !== first, { interval: 1, timeout: 30_000 });
  process.kill(painter.workerPid, "SIGKILL");
  await expect(doomed).rejects.toThrow("worker stopped");
  expect(await next).toEqual(renderPng(hand(2)));
});

test("a worker that does not answer is not waited for forever", async () => {
  await expect(newPainter({ patienceMs: 1 }).paint(hand(1))).rejects.toThrow("no answer in time");
});

test("closing finishes the work in hand, ends the worker and refuses more", async () => {
  const painter = newPainter();
  const request = painter.paint(hand(8));
  const pid = painter.workerPid;
  await painter.close();
  expect(await request).toEqual(renderPng(hand(8)));
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  await expect(painter.paint(hand(9))).rejects.toThrow("closed");
});

test("a program lives until its picture arrives, and then ends without closing the painter", async () => {
  const program = `
    (await import("tsx/esm/api")).register({ tsconfig: false });
    await import("./src/games/pictures.ts");
    const { Painter } = await import("./src/discord/pictures/painter.ts");
    new Painter().paint({ kind: "card", face: ${JSON.stringify(face("Pap"))} }).then((png) => console.log(png.toString("ascii", 1, 4)));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], {
    cwd: new URL("../..", import.meta.url),
    timeout: 50_000,
  });
  expect(stdout.trim()).toBe("PNG");
});

test("an idle worker ends, and what it has rasterised paints any hand of a base game without it", async () => {
  const painter = newPainter({ idleMs: 50 });
  await warmUp(painter);
  await vi.waitUntil(() => painter.workerPid === undefined);
  for (let size = 0; size <= catalogue.baseDeck.length; size += 1) {
    const turned = [...catalogue.baseDeck.slice(size), ...catalogue.baseDeck.slice(0, size)];
    const picture = { kind: "hand", cards: turned.slice(0, size).map(face), total: 7 * size };
    expect([await painter.paint(picture), painter.workerPid]).toEqual([renderPng(picture), undefined]);
  }
  const rare = { kind: "hand", cards: [face("Méreg")], total: 1 };
  expect(await painter.paint(rare)).toEqual(renderPng(rare));
});
