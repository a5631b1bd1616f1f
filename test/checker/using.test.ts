import { expect, test } from "vitest";
import { MAX_RECORD_BYTES } from "../../src/record/check.ts";
import { fixture, opening, simulated } from "../report-page/records.ts";
import { openChecker } from "./page.ts";

const SEALED = simulated("negyvenes");
const SEAL = /^Pecsét: (\w+)/m.exec(SEALED)[1];

test("a record is checked as it is typed, its fault is one tap away, and the language can be changed", async (context) => {
  const { page, paste, verdict, texts } = await openChecker(context);
  await paste(opening("Anna: passz", ""));
  expect(await verdict()).toBe("unfinished");
  await page.keyboard.type("Anna: passz");
  expect(await verdict()).toBe("illegal");
  await page.getByRole("link", { name: "Show the line" }).click();
  expect(await page.locator(":target").textContent()).toMatch(/^Anna: passz.*line 8: Anna’s move “passz” is not legal/);

  await page.getByRole("button", { name: "Magyar" }).click();
  expect(await verdict()).toBe("illegal");
  expect(await page.locator("main").textContent()).toMatch(/Játék ellenőrzése.*8\. sor: .*Amit nem bizonyít/s);
  await page.fill("textarea", "");
  expect(await texts("#summary, #details")).toEqual(["", ""]);
});

test("it says what was proved and what was not, and compares the seal", async (context) => {
  const { page, choose, texts } = await openChecker(context);
  const claims = async () => (await texts("#proved, #unproved")).join(" BUT NOT ");
  const compared = async (pasted) => {
    await page.fill("#posted", pasted);
    return page.locator("[data-seal]").getAttribute("data-seal");
  };
  await choose(SEALED);
  expect(await texts("#seal")).toEqual([SEAL]);
  expect(await claims()).toMatch(
    /^Every move.*Every roll follows.*decks match.* BUT NOT That these are the moves.*host/,
  );
  expect([await compared(""), await compared(SEAL.replace(/./, SEAL[0] === "0" ? "1" : "0"))]).toEqual([
    "waiting",
    "different",
  ]);
  expect(await texts("[data-seal]")).toEqual([expect.stringContaining("The seals DIFFER")]);
  expect(await compared(`Seal: \`${SEAL.toUpperCase()}\``)).toBe("same");

  await choose(SEALED.replace(/^Mag: .*/m, ""));
  expect(await page.locator("[data-seal]").getAttribute("data-seal")).toBe("sameUnopened");
  expect(await claims()).toMatch(/^(?!.*Every roll).* BUT NOT That the rolls are real/);
  expect(await choose(SEALED.replace(/^Mag: /m, "Mag: 0"))).toBe("illegal");
  expect([await texts("#seal"), await compared(SEAL)]).toEqual([[SEAL], "sameUnopened"]);
  expect(await choose(fixture("partial-public.txt"))).toBe("partial");
  expect(await claims()).toMatch(/^Every roll.* BUT NOT That the moves were legal.*decks are the ones/);
  await choose(opening());
  expect(await compared(SEAL)).toBe("noSeal");
  await choose("");
  expect(await claims()).toBe("Anything about the game: the record could not be read.");
});

test("a deck gets its tick only if the record opens the fingerprint that was pasted", async (context) => {
  const { page, choose, texts } = await openChecker(context);
  const [first, second] = [...SEALED.matchAll(/^Lenyomat (.+): (\w+)/gm)];
  await page.fill("#posted", `${SEAL} ${first[2]} ${second[2]}`);
  await choose(SEALED);
  expect(await texts("#comparison .clean")).toEqual([expect.any(String), expect.stringContaining(second[1])]);
  await choose(SEALED.replace(`Só ${second[1]}:`, "#"));
  expect((await texts("#comparison .clean")).join()).not.toContain(second[1]);
  expect((await texts("#comparison p")).at(-1)).toMatch(new RegExp(`does not show.*: ${second[1]}$`));
});

test("a file may be saved as Windows does it, and one that is no UTF-8 or too large says so", async (context) => {
  const { page, choose, paste, verdict, texts } = await openChecker(context);
  expect(await choose(`\ufeff${SEALED.normalize("NFD").replaceAll("\n", "\r\n")}`)).toBe("clean");
  expect(await page.inputValue("textarea")).toBe(SEALED.normalize("NFD"));
  expect(await choose(Buffer.from(`\ufeff${SEALED}`, "utf16le"))).toBe("unreadable");
  expect(await texts(".faults")).toEqual([expect.stringContaining("not UTF-8")]);

  const full = `${SEALED}#`.padEnd(MAX_RECORD_BYTES - Buffer.byteLength(SEALED) + SEALED.length, "x");
  expect([await choose(full), await choose(`${full}x`)]).toEqual(["clean", "unreadable"]);
  await paste(`${full.slice(0, -1)}ű`);
  expect([await verdict(), await texts(".faults")]).toEqual(["unreadable", ["A record may be 1 MB at most."]]);
});

test("the longest records stay out of the field, and are told in brief with the fault at its line", async (context) => {
  const { page, paste, choose, verdict, texts, width } = await openChecker(context);
  await paste(opening(`${"#\n".repeat(500_000)}Béla: passz`));
  expect([await verdict(), await page.inputValue("textarea")]).toEqual(["illegal", ""]);
  expect(await page.locator("#line-500007.faulty").textContent()).toContain("Béla’s move");
  expect(await page.locator("main").innerText()).toMatch(/too long to edit.*too long to show/s);

  for (const text of [
    "x\n".repeat(500_000),
    "x\n".repeat(2000),
    opening("Anna: felad").replaceAll("Béla", "<".repeat(200_000)),
  ]) {
    await choose(text);
    expect((await texts("main"))[0].length).toBeLessThan(20_000);
    expect(await width()).toBe(360);
  }
});

test("while a check is under way the page answers, shows no verdict, and a newer record wins", async (context) => {
  const { page, choose, paste, verdict, texts } = await openChecker(context);
  const started = page.waitForEvent("worker");
  await choose(SEALED);
  const worker = await started;
  await worker.evaluate(() => {
    self.postMessage = () => {
      for (;;);
    };
  });
  await paste(fixture("fault-move.txt"));
  await page.waitForTimeout(500);
  expect([await texts("#status"), await texts("[data-verdict], [data-seal]")]).toEqual([["Checking…"], []]);
  const ended = new Promise((resolve) => worker.on("close", resolve));
  await paste(opening());
  expect(await verdict()).toBe("unfinished");
  await ended;
});

test("a check that breaks off gives no verdict, and the next one works", async (context) => {
  const { page, choose, paste, texts } = await openChecker(context);
  const started = page.waitForEvent("worker");
  await choose(SEALED);
  await (await started).evaluate(() => {
    Array.prototype.flatMap = undefined;
  });
  await paste(opening());
  await page.getByText("The check broke off").waitFor();
  expect(await texts("#summary, #details")).toEqual(["", ""]);
  expect(await choose(SEALED)).toBe("clean");
});

test("a record's text and a file's name stay text", async (context) => {
  const { page, choose, texts } = await openChecker(context);
  const name = `<img src=x "a' &amp;`;
  const hex = "ab".repeat(32);
  const lines = [`Lenyomat Anna: ${hex}`, "Anna: mond </ol><u>hi</u>", "Anna: húz", "Anna: d25=3 <u>x</u>"];
  expect(await choose(opening(...lines).replaceAll("Anna", name), "<u>.txt")).toBe("unfinished");
  await page.fill("#posted", `<u>${hex}</u>`);
  expect(await texts("#move-1 h3 b")).toEqual([name]);
  expect((await texts("#comparison"))[0]).toContain(name);
  expect(await page.locator("img, u").count()).toBe(0);
  await choose("<u>: <script>1</script>");
  expect([await page.locator("u, main script").count(), await texts("#line-1")]).toEqual([
    0,
    [expect.stringContaining("<script>")],
  ]);
});

test("its policy lets no other script run, and allows no source on any network", async (context) => {
  const { page } = await openChecker(context);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy.replace(/'sha256-\S+'/g, "HASH")).toBe(
    "default-src 'none'; script-src HASH; style-src HASH; worker-src blob:; base-uri 'none'; form-action 'none'",
  );
  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "self.hasRun = true" }));
    return self.hasRun ?? false;
  });
  expect(hasRun).toBe(false);
});

test("a preview that runs no script says so in both languages", async (context) => {
  const { page } = await openChecker(context, { javaScriptEnabled: false });
  expect(await page.locator("body").innerText()).toMatch(/^Ez az oldal böngészőben.*This page has to run.*site\.$/s);
});
