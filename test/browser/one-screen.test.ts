import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../../src/app.ts";
import { createLog } from "../../src/lib/log.ts";
import { openStore } from "../../src/open-store.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { stateOf } from "../../src/tables/state.ts";
import { newPage } from "../support/browser.ts";
import { testSeeds } from "../support/seeds.ts";

/** The sandbox at phone size, in English, as Anna. */
async function phone(context, height = 844) {
  const sandbox = await startSandbox({ port: 0, hint: "game new", botName: "Negyvenes" });
  const store = openStore(":memory:", { newSeed: testSeeds() });
  store.people.saveGuild({ ...store.people.guild(sandbox.guildId), language: "en" });
  const log = createLog("error", process.stderr);
  const bot = await startApp({ ...sandbox, store, log, floodLimit: { burst: 1e6, perSecond: 1e6 } });
  onTestFinished(async () => {
    await bot.stop();
    await sandbox.close();
    store.close();
  });
  const page = await newPage(context, { viewport: { width: 390, height } });
  await page.goto(sandbox.pageUrl);
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "/game new" }).waitFor();

  const acting = async (action) => {
    await Promise.all([page.waitForResponse((response) => isAction(response.request())), action()]);
    await bot.idle();
    await page.locator(`#message-${anna.sees(sandbox.channel).at(-1).id}`).waitFor();
  };
  const [anna, bela] = [...sandbox.channel.guild.members.values()].map(({ person }) => person);
  const button = (name) => page.getByRole("button", { name, exact: true }).last();
  return {
    page,
    button,
    acting,
    /** Changes the position, and leaves the log as it is. */
    arrange(change) {
      const table = store.tables.liveIn(sandbox.channel.id);
      store.tables.update(table.id, { cachedState: change(stateOf(store, table)) });
    },
    table: () => store.tables.liveIn(sandbox.channel.id),
    tap: (name) => acting(() => button(name).click()),
    async type(line) {
      await page.getByRole("textbox").fill(line);
      await acting(() => page.getByRole("textbox").press("Enter"));
    },
    async asBela(command) {
      await bela.command(sandbox.channel, command);
      await bot.idle();
    },
    screen: () => expect.poll(() => page.evaluate(inViewport), { timeout: 20_000 }),
  };
}

const isAction = (request) => request.url().endsWith("/act") && request.postDataJSON().action.kind !== "suggest";

/** Runs in the page: the words, buttons and pictures that lie wholly in the part of the channel that is on screen. */
function inViewport() {
  const timeline = document.querySelector(".timeline");
  const { top, bottom } = timeline.getBoundingClientRect();
  const isIn = (box) => box.height > 0 && box.top >= top && box.bottom <= bottom;
  const walker = document.createTreeWalker(timeline, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    if (isIn(range.getBoundingClientRect())) text += walker.currentNode.textContent;
  }
  const all = (selector) => [...timeline.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((element) => isIn(element.getBoundingClientRect()));
  const moves = '[data-custom-id^="move"], [data-custom-id^="open"]';
  const sets = new Set(shown(moves).map((control) => control.closest("article")));
  const ofSets = [...sets].flatMap((article) => [...article.querySelectorAll(moves)]);
  return {
    text,
    buttonSets: sets.size,
    buttonsCutOff: ofSets.length - shown(moves).length,
    hasOwnPicture: shown("article.ephemeral:last-child img").some((image) => image.naturalWidth > 0),
  };
}

const oneScreen = (pattern) => ({
  text: expect.stringMatching(pattern),
  buttonSets: 1,
  buttonsCutOff: 0,
  hasOwnPicture: true,
});

test("Negyvenes: every route leaves the rival's move, the hand and one set of buttons, and then the result", async (context) => {
  const { page, tap, type, asBela, screen, acting, button } = await phone(context);
  await type("/game new");
  await asBela("game join");
  await tap("Start");
  const swap = async () => {
    await tap("Swap");
    await page.getByRole("combobox").last().press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await tap("Done");
  };
  const byKeyboard = async () => {
    await button("Draw").focus();
    await acting(() => page.keyboard.press("Enter"));
  };
  for (const move of [() => tap("Draw"), () => type("/draw"), swap, () => tap("Draw"), () => tap("Draw"), byKeyboard]) {
    await move();
    await screen().toEqual(oneScreen(/Total \d+: .*Béla is up/s));
    await asBela("draw");
    await screen().toEqual(oneScreen(/Béla draws a card.*Total \d+: .*Your turn/s));
  }
  expect(await button("Draw").evaluate((draw) => draw === document.activeElement)).toBe(true);

  await type("/pass");
  await asBela("pass");
  const result = /(The winner|A tie).*Everyone passed\. The (hand|best).*(🃏 (Anna|Béla): \d+ \(.*){2}Rematch/s;
  await screen().toMatchObject({ text: expect.stringMatching(result), buttonSets: 0 });
}, 240_000);

test("Katica: the meadow, the rival's move and every button are on screen at each choice, and then the result", async (context) => {
  const { page, tap, type, screen, acting, table } = await phone(context);
  await type("/katica new");
  await tap("Add a computer");
  await tap("Start");
  let turns = 0;
  while (table()) {
    const offering = page.locator("article", { has: page.locator('[data-custom-id^="move"]') }).last();
    const isAsked = (await offering.textContent()).includes("Which of your bugs");
    if (isAsked) await screen().toMatchObject({ hasOwnPicture: true });
    else if (turns++ > 0) await screen().toEqual(oneScreen(/Computer.*Your cards: .*Your turn/s));
    await acting(() => offering.locator("[data-custom-id]").first().click());
  }
  expect(turns).toBeGreaterThan(3);
  const result = /The winner: .*bugs are hidden.*Anna: \d\/5 hidden.*Computer: \d\/5 hidden.*Rematch/s;
  await screen().toMatchObject({ text: expect.stringMatching(result), buttonSets: 0 });
}, 240_000);

test("Katica: with four seats, the meadow stays on screen above each page of the fullest hand, and above a nagyító's buttons", async (context) => {
  const { page, tap, type, screen, arrange, acting } = await phone(context);
  await type("/katica new");
  for (let seat = 1; seat < 4; seat += 1) await tap("Add a computer");
  await tap("Start");
  const hand = ["három bogár", "egy fűcsomó", "két fűcsomó", "olló"];
  arrange((state) => ({
    ...state,
    players: state.players.map((player, seat) =>
      seat === 0
        ? { ...player, hand, bugs: [1, 2, 3], tufts: [2, 2, 1, 1] }
        : { ...player, bugs: [1, 3], tufts: [3, 2, 1] },
    ),
  }));
  const meadowAndButtons = { buttonSets: 1, buttonsCutOff: 0, hasOwnPicture: true };
  await page.getByRole("button", { name: "Dismiss" }).last().click();
  await type("/hand");
  const pageTurn = page
    .locator("article")
    .last()
    .getByRole("button", { name: /[⏩⏪]/ });
  const turned = [];
  while (turned.at(-1) !== "⏪") {
    await screen().toMatchObject(meadowAndButtons);
    const id = await pageTurn.getAttribute("data-custom-id");
    turned.push(await pageTurn.textContent());
    await acting(() => pageTurn.click());
    await expect.poll(() => pageTurn.getAttribute("data-custom-id"), { timeout: 20_000 }).not.toBe(id);
  }
  expect(turned[0]).toBe("⏩");
  await screen().toMatchObject({ ...meadowAndButtons, text: expect.stringContaining("Resign") });

  arrange((state) => ({
    ...state,
    deck: ["nagyító"],
    players: state.players.with(0, { ...state.players[0], tufts: [2] }),
  }));
  await type("/katica play move:discard scissors");
  await screen().toMatchObject({
    text: expect.stringMatching(/Which of your bugs.*ladybird.*stag beetle/s),
    hasOwnPicture: true,
  });
}, 240_000);

test("in a first game on a small phone, Draw and Swap stay on screen under every lesson", async (context) => {
  const { page, tap, type, screen, table } = await phone(context, 720);
  await type("/game new");
  await tap("Add a computer");
  await tap("Start");
  const lessons = [];
  for (let turn = 0; turn < 8 && table(); turn += 1) {
    const hand = await page.locator("article.ephemeral").last().textContent();
    if (hand.includes("❓")) {
      await type("/choose option:-");
      continue;
    }
    await screen().toMatchObject({ text: expect.stringMatching(/DrawSwap.*Your turn/s), buttonsCutOff: 0 });
    lessons.push(hand.match(/🎓/g)?.length ?? 0);
    await tap("Draw");
  }
  expect(Math.max(...lessons)).toBe(1);
}, 240_000);
