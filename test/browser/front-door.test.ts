import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../../src/app.ts";
import { createLog } from "../../src/lib/log.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { openStore } from "../../src/open-store.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { waitingAt } from "../../src/tables/state.ts";
import { newPage } from "../support/browser.ts";
import { testSeeds } from "../support/seeds.ts";
import { workbookOf } from "../support/workbook.ts";
import { tempFolder } from "../support/world.ts";

const WORDS = {
  en: {
    home: "/home",
    send: "Send",
    official: /^official/,
    labels: { file: "File", reason: "Reason", with: "With", stake: "Stake", title: "Title" },
  },
  hu: {
    home: "/kezdőlap",
    send: "Küldés",
    official: /^hivatalos/,
    labels: { file: "Fájl", reason: "Indok", with: "Ellenfél", stake: "Tét", title: "Cím" },
  },
};

const SHEET = [
  ["Név", "Játékos", "Lapok", "Arany"],
  ["Ödön", "anna", "alappakli", 900],
  ["Zsófi", "béla", "alappakli, Harcos #3", 300],
];

/** The sandbox at phone width. With SCREENS set to a folder, each step leaves a picture there. */
async function phone(context, language) {
  const sandbox = await startSandbox({ port: 0, botName: "Negyvenes", deadlineMs: 30_000 });
  const store = openStore(`${tempFolder()}/door.db`, { newSeed: testSeeds() });
  store.people.saveGuild({ ...store.people.guild(sandbox.guildId), language });
  const errors = [];
  const log = createLog("warn", { write: (line) => errors.push(line) });
  const bot = await startApp({
    ...sandbox,
    store,
    log,
    answerDueMs: 30_000,
    floodLimit: { burst: 1e6, perSecond: 1e6 },
  });
  onTestFinished(async () => {
    await bot.stop();
    await sandbox.close();
    store.close();
    expect(errors).toEqual([]);
  });
  const page = await newPage(context, { viewport: { width: 390, height: 780 } });
  await page.goto(sandbox.pageUrl);
  if (language === "en") await page.getByRole("button", { name: "English" }).click();

  const people = [...sandbox.channel.guild.members.values()].map(({ person }) => person);
  let [me, step] = [people[0], 0];
  const looked = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    if (process.env.SCREENS)
      await page.screenshot({ path: `${process.env.SCREENS}/${language}-${String(step++).padStart(2, "0")}.png` });
  };
  const acting = async (action) => {
    const isAction = (request) => request.url().endsWith("/act") && request.postDataJSON().action.kind !== "suggest";
    await Promise.all([page.waitForResponse((response) => isAction(response.request())), action()]);
    await bot.idle();
    // The page has caught up once it shows the buttons that the last message has now.
    const last = me.sees(sandbox.channel).at(-1);
    const shown = page.locator(`#message-${last.id}`);
    const ids = last.components.flatMap(({ components }) => components.map(({ custom_id }) => custom_id));
    await shown.waitFor();
    await expect
      .poll(() => shown.locator("[data-custom-id]").evaluateAll((all) => all.map(({ dataset }) => dataset.customId)), {
        timeout: 20_000,
      })
      .toEqual(ids);
    await looked();
  };
  const dialog = page.getByRole("dialog");
  return {
    ...{ page, store, dialog, channelId: sandbox.channel.id, guildId: sandbox.guildId, people },
    async become(name) {
      me = people.find((person) => person.name === name);
      await page.getByRole("button", { name, exact: true }).first().click();
      await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
    },
    async home() {
      await page.getByRole("textbox").fill(WORDS[language].home);
      await acting(() => page.getByRole("textbox").press("Enter"));
    },
    async tap(...labels) {
      for (const name of labels) await acting(() => page.getByRole("log").getByRole("button", { name }).last().click());
    },
    async pick(name) {
      await page.getByRole("log").getByRole("combobox").last().click();
      await acting(() => page.getByRole("option", { name }).last().click());
    },
    async send() {
      await looked();
      await acting(() => dialog.getByRole("button", { name: WORDS[language].send }).click());
    },
  };
}

const starting = (label) => new RegExp(`^(?:[A-Z]\\) )?${label.replace(/ ?\(.*|[?!]/, "")}`);

test.for(["hu", "en"])(
  "with no command but /home, a community moves in, and a challenge is played, disputed and ruled on (%s)",
  { timeout: 400_000 },
  async (language, context) => {
    const { page, store, dialog, become, home, tap, pick, send, channelId, guildId, people } = await phone(
      context,
      language,
    );
    const t = (key, values) => starting(translators[language](key, values));
    const { labels, official } = WORDS[language];
    const field = (name) => dialog.getByLabel(labels[name], { exact: true });
    const table = () => store.tables.liveIn(channelId) ?? store.tables.lastEndedIn(channelId);
    const purses = () => store.characters.onServer(guildId).map(({ name, gold }) => [name, gold]);
    const confirm = async () => tap(await page.getByRole("log").locator("button.danger").last().innerText());

    await become("Mesélő");
    await home();
    await tap(t("home.page.desk"), t("home.page.goods"), t("home.job.import"));
    await field("file").setInputFiles({
      name: "lanawin.xlsx",
      mimeType: "application/octet-stream",
      buffer: workbookOf(SHEET),
    });
    await field("reason").fill("moving in");
    await send();
    expect(purses()).toEqual([]);
    await confirm();
    expect(purses()).toEqual([
      ["Ödön", 900],
      ["Zsófi", 300],
    ]);

    for (const [person, character] of [
      ["Anna", "Ödön"],
      ["Béla", "Zsófi"],
    ]) {
      await become(person);
      await home();
      await tap(t("home.page.cards"), t("claims.button.door"));
      await pick(character);
      expect(await page.getByRole("log").innerText()).not.toMatch(/\b[39]00\b/);
    }
    await become("Mesélő");
    await home();
    await tap(t("home.page.desk"), t("claims.button.waiting"), t("claims.button.unrivalled"));
    await confirm();

    await become("Anna");
    await home();
    await tap(t("home.page.cards"), t("home.job.shop"));
    await pick(/^Börtön/);
    await tap(await page.getByRole("log").locator("button.success").last().innerText());
    const [odon] = store.characters.of(guildId, people[0].id);
    expect(store.copies.ownedBy(odon.id).map(({ card }) => card)).toEqual(["alappakli", "Börtön"]);
    const before = purses();

    await home();
    await tap(new RegExp(`^${translators[language]("home.page.play")}$`), t("home.job.challenge"));
    await dialog.getByRole("checkbox", { name: "Béla" }).check();
    await dialog.getByRole("radio", { name: official }).check();
    await field("stake").fill("50");
    await field("title").fill("Párbaj a hídon");
    await send();
    await tap(t("form.run"));

    await become("Béla");
    await home();
    await tap(t("home.waiting"), t("challenge.button.view"), t("challenge.button.accept"));
    await become("Anna");
    await tap(t("table.button.start"));
    for (let turn = 0; table().status === "running"; turn += 1) {
      await become(["Anna", "Béla"][waitingAt(store, table()).seat]);
      await (turn < 4 ? tap(t("play.button.draw")) : tap(t("play.button.pass"), t("play.panel.passConfirm")));
    }
    expect(table()).toMatchObject({ status: "finished", verdict: "clean", title: "Párbaj a hídon" });
    expect(purses()).not.toEqual(before);

    await become(["Anna", "Béla"][store.tables.seats(table().id).findIndex(({ won }) => !won)]);
    await tap(t("dispute.button.dispute"));
    await dialog.getByRole("textbox").fill("It was the wrong bridge.");
    await send();

    await become("Mesélő");
    await home();
    await tap(t("home.page.desk"), t("dispute.button.rule"));
    expect(await page.getByRole("log").innerText()).toContain("It was the wrong bridge.");
    await tap(t("dispute.button.void"));
    await dialog.getByRole("textbox").fill("So it was.");
    await send();
    expect(table().status).toBe("void");
    expect(purses()).toEqual(before);
  },
);
