import { expect, test } from "vitest";
import { agreeOn, dealByHand, MOVES, playShortGame, recordOf, upload } from "../by-hand/support.ts";
import { DAY } from "../faults/support.ts";
import { world } from "../support/world.ts";

const WARNING = "not this server’s rules";
const WITH_SWITCH = ["Változat: 2", "Házirend: pap-saját"];

async function turn(w, how, name = "pap-saját") {
  await w.wait(DAY);
  await w.press(w.referee, `Turn ${how} ${name}`, (await w.run(w.referee, "academy rules")).reply);
  await w.wait(DAY);
}

const uploaded = async (w, text, where) => (await w.run(w.cili, "audit", { file: upload(text) }, where)).text;

async function playedRecord(w, kind) {
  await w.deal([w.anna, w.bela], { kind });
  await w.run(w.anna, "game resign");
  return w.file(await w.run(w.referee, "audit"), ".txt");
}

test.each(["friendly", "base"])(
  "a %s game gets no warning after a switch, stored, uploaded or pasted",
  async (kind) => {
    const w = await world();
    await turn(w, "on");
    const record = await playedRecord(w, kind);
    const cut = w.file(await w.run(w.anna, "audit"), "-1.txt");
    await turn(w, "off");
    await turn(w, "on", "élet-kaszás");
    const texts = [
      (await w.run(w.referee, "audit", { game: 1 })).text,
      await uploaded(w, record),
      await uploaded(w, cut),
      (await w.fill(w.cili, await w.run(w.cili, "audit", { paste: true }), record)).text,
    ];
    for (const text of texts) {
      expect(text).toMatch(/^\*\*(CLEAN|PARTIAL)/);
      expect(text).not.toContain("server");
    }
  },
);

test("a record that claims other rules than its table had is warned of, though they are today's", async () => {
  const w = await world();
  const record = await playedRecord(w, "friendly");
  await turn(w, "on");
  const text = await uploaded(w, record.replace("Változat: 1", WITH_SWITCH.join("\n")));
  expect(text).toContain(`${WARNING} as table 1 had them`);
});

test("a game by hand is held to its table's rules, as a draft or typed anew", async () => {
  const w = await world();
  await turn(w, "on");
  await dealByHand(w);
  const rolls = await playShortGame(w);
  await agreeOn(w, w.anna);
  const draft = w.file(await w.run(w.referee, "audit"), ".txt");
  expect(await uploaded(w, `${draft}\n${MOVES}`, w.guild.addChannel("kocsma"))).not.toContain("server");
  expect(await uploaded(w, recordOf(rolls))).not.toContain("server");
  expect(await uploaded(w, recordOf(rolls, ...WITH_SWITCH))).toContain(`${WARNING} as table 1 had them`);
});

test("a game with no table is held to the rules of the day of its rolls", async () => {
  const w = await world();
  await turn(w, "on");
  const rolls = await playShortGame(w);
  await turn(w, "off");
  expect(await uploaded(w, recordOf(rolls, ...WITH_SWITCH))).toMatch(/^\*\*CLEAN(?!.*server)/s);
  expect(await uploaded(w, recordOf(rolls))).toContain(`${WARNING} as they were when the game began`);
});

test("a record of no known day is warned of only if its rules never were the server's", async () => {
  const w = await world();
  await turn(w, "on");
  await turn(w, "off");
  await turn(w, "on", "élet-kaszás");
  const earlier = await uploaded(w, recordOf([], ...WITH_SWITCH));
  expect(earlier).toContain("had these rules until");
  expect(earlier).not.toContain(WARNING);
  const never = await uploaded(w, recordOf([], "Változat: 2", "Házirend: pap-saját, élet-kaszás"));
  expect(never).toContain(`${WARNING}: pap-saját is off`.replace("-", "\\-"));
});
