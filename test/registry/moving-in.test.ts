import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { world } from "../support/world.ts";
import { belongings, fund } from "./support.ts";

const reason = "moving in";
const importing = (w, csv, referee = w.referee, where = w.channel) =>
  w.run(referee, "referee import", { file: { name: "lapok.csv", bytes: Buffer.from(csv) }, reason }, where);
const exported = async (w, values = { full: true }, referee = w.referee, where = w.channel) =>
  w.file(await w.run(referee, "referee export", values, where), ".csv");
const mend = (w, character, action, values = {}) =>
  w.run(w.referee, "referee character", { character, action, reason, ...values });

async function importElsewhere(w, csv) {
  const guild = w.discord.addGuild("Másik");
  const there = [guild.addMember("Mesélő", { manageGuild: true }), guild.addChannel("asztal")];
  await w.restart();
  await importing(w, csv, ...there);
  return exported(w, { full: true }, ...there);
}

describe("a spreadsheet", () => {
  test("of 150 characters moves in, and its export fills an empty server unchanged", async () => {
    const w = await world();
    const rows = Array.from({ length: 150 }, (_, n) => {
      const owner = `${n % 3 === 0 ? "" : `3123456789012${34501 + (n % 100)}`};Kalandor #${n + 1}`;
      if (n % 5 === 0) return [`${owner};;;;${n * 100};`];
      const cards = n < 40 ? [`${owner};Harcos;${n};;;Daidalos`, `${owner};Börtön;;1;;`] : [];
      return [`${owner};alappakli;;2;${n} 000;`, ...cards];
    });
    const csv = ["Azonosító;Karakter;Lap;Sorszám;Darab;Arany;Rajzoló", ...rows.flat()].join("\r\n");
    const answer = await importing(w, csv);
    const told = answer.reply.attachments.length > 0 ? w.file(answer, ".txt") : answer.text;
    expect(told).toContain("New copies: 304, already registered: 0, new characters: 150, purses filled: 149");
    expect(told.match(/Kalandor \\?#\d+/g)).toHaveLength(150);

    const full = await exported(w);
    expect(full).toContain(",Kalandor #8,,,7000,");
    expect((await importing(w, csv)).text).toContain("New copies: 0");
    expect(await exported(w)).toBe(full);
    expect(await importElsewhere(w, full)).toBe(full);
    expect(checkBooks(w.store)).toEqual([]);
    expect((await exported(w, {})).split("\n")[0]).toMatch(/^\W?card,serial,user_id,character,artist,designer$/);
  });

  test("is warned of a near twin, and changes no purse that is in use", async () => {
    const w = await world();
    fund(w, w.bela, { name: "Vas Béla" });
    expect((await importing(w, "user_id,character,gold\n,Vass Béla,5")).text).toContain(
      "**Vass Béla** is very like **Vas Béla**",
    );
    expect((await importing(w, "user_id,character,gold\n,Vas Béla,5")).text).toContain("holds 1000, not 5");
  });

  test("may hold twins that came about earlier", async () => {
    const w = await world();
    await importing(w, `user_id,character,gold\n${w.anna.id},Ödön,1\n${w.bela.id},Ödön,2`);
    const full = await exported(w);
    expect(full.match(/Ödön/g)).toHaveLength(2);
    expect(await importElsewhere(w, full)).toBe(full);
  });
});

describe("a referee", () => {
  test("links a character that came with no account, whose name nobody can take before", async () => {
    const w = await world();
    await importing(w, "azonosító,karakter,lap,sorszám,arany\n,Ödön #9349,Harcos,7,300");
    expect((await w.run(w.anna, "character new", { name: "Ödön", number: "9349" })).text).toContain("ask a referee");
    await mend(w, "Ödön #9349", "link", { player: w.anna });
    expect(belongings(w, w.anna)).toEqual({ gold: 300, cards: ["Harcos #7"] });
    expect((await w.run(w.bela, "character new", { name: "ödön #9349" })).text).toContain("is in use");
  });

  test("renames, merges and retires, but not while the character sits at a table", async () => {
    const w = await world();
    fund(w, w.bela, { name: "Vas Béla" });
    await importing(w, "user_id,character,card,serial,gold\n,Vass Béla,Harcos,7,5");
    await mend(w, "Vass Béla", "merge", { into: "Vas Béla" });
    expect(belongings(w, w.bela)).toEqual({ gold: 1005, cards: ["alappakli", "Harcos #7"] });
    await mend(w, "Vas Béla", "rename", { name: "Vas Benő" });
    await w.deal();
    expect((await mend(w, "Vas Benő", "retire")).text).toContain("still sits at table 1");
    await w.run(w.anna, "game resign");
    await mend(w, "Vas Benő", "retire");
    expect((await w.run(w.bela, "character use", { character: "Vas Benő" })).text).toContain("has retired");
    expect(checkBooks(w.store)).toEqual([]);
  });

  test("moves cards and gold, and a copy keeps its artist and history, through take and grant too", async () => {
    const w = await world();
    for (const person of [w.anna, w.bela, w.cili]) fund(w, person);
    const cards = "Harcos #7";
    await w.run(w.referee, "referee grant", { player: w.anna, cards, artist: "Daidalos", reason });
    const move = { from: "Anna", to: "Béla", cards, reason };
    await w.run(w.referee, "referee move", { ...move, gold: 1001 });
    await w.run(w.anna, "referee move", move);
    expect(belongings(w, w.bela)).toEqual({ gold: 1000, cards: ["alappakli"] });
    await w.run(w.referee, "referee move", { ...move, gold: 40 });
    expect(belongings(w, w.bela)).toEqual({ gold: 1040, cards: ["alappakli", cards] });
    await w.run(w.referee, "referee take", { player: w.bela, cards, reason });
    await w.run(w.referee, "referee grant", { player: w.cili, cards, reason });
    const { text } = await w.run(w.referee, "referee copy", { card: "Harcos", serial: 7 });
    for (const kept of ["Daidalos", w.anna.id, w.bela.id, w.cili.id]) expect(text).toContain(kept);
    expect(checkBooks(w.store)).toEqual([]);
  });
});
