import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Resvg } from "@resvg/resvg-js";
import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { newPage } from "../support/browser.ts";
import { button, choices, codeOf, field, form, menu, openSandbox, row } from "./stage.ts";

async function visit(context, options = {}) {
  const sandbox = await openSandbox(options);
  const page = await newPage(context, { viewport: { width: 390, height: 780 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  page.on("request", (request) => request.url().startsWith(sandbox.pageUrl) || problems.push(request.url()));
  await page.goto(sandbox.pageUrl);

  const find = (role, name) => page.getByRole(role, { name, exact: true });
  async function type(text) {
    await find("textbox", "Üzenet").fill(text);
    await page.keyboard.press("Enter");
  }
  async function received(action) {
    const [[interaction]] = await Promise.all([once(sandbox.client, "interactionCreate"), action()]);
    return interaction;
  }
  const botChannel = sandbox.client.channels.cache.get(sandbox.channel.id);
  return { ...sandbox, page, problems, botChannel, find, type, received };
}

test("the hint, a button, a form and a menu all reach the bot", async (context) => {
  const { page, problems, find, received } = await visit(context);
  expect(await page.getByRole("banner").textContent()).toMatch(/Homokozó.*DISCORD_TOKEN/);

  const command = await received(() => find("button", "/játék új").click());
  await command.reply({ components: [row(button("join")), row(menu("cards", ["a", "b", "c"], { max_values: 2 }))] });

  const press = await received(() => find("button", "join").click());
  const component = { type: 4, custom_id: "order", style: 2 };
  await press.showModal({ custom_id: "form", title: "Deck", components: [{ type: 18, label: "Order", component }] });
  await find("textbox", "Order").fill("1\n2");
  const filled = await received(() => find("dialog", "Deck").getByRole("button", { name: "Küldés" }).click());
  expect(filled.fields.getTextInputValue("order")).toBe("1\n2");
  await filled.update("joined");

  await page.getByRole("combobox").click();
  for (const name of ["a", "c"]) await find("option", name).click();
  const choice = await received(() => find("button", "Kész").click());
  expect(choice.values).toEqual(["a", "c"]);
  await choice.update({ components: [row(menu("one", ["x", "y"], { placeholder: "One" }))] });
  await find("combobox", "One").click();
  expect((await received(() => find("option", "y").click())).values).toEqual(["y"]);
  expect(problems).toEqual([]);
});

test("a form's menus, groups and upload are plain controls, and a tall form fits a phone", async (context) => {
  const { page, problems, anna, bela, find, type, received } = await visit(context);
  const open = async (...fields) => (await received(() => type("/ping"))).showModal(form(...fields));
  const sendButton = find("dialog", "Form").getByRole("button", { name: "Küldés" });
  async function send() {
    const interaction = await received(() => sendButton.click());
    await interaction.reply("thanks");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return interaction.fields;
  }

  await open(
    {
      ...field(5, "With", { max_values: 2, default_values: [{ type: "user", id: bela.id }] }),
      description: "Whom you challenge. ".repeat(5),
    },
    field(21, "Kind", { options: choices("friendly*", "ranked"), required: false }),
    field(22, "Rules", { options: choices(..."abcdefghi", "long".repeat(25)) }),
    field(23, "Hints"),
    field(19, "Record"),
  );
  for (const name of ["Anna", "Cili"]) await find("group", "With").getByRole("checkbox", { name }).check();
  expect(await find("checkbox", "Anna").evaluate((box) => box.validationMessage)).toBe("Legfeljebb ennyit válassz: 2");
  const { y, height } = await sendButton.boundingBox();
  expect(y + height).toBeLessThan(780);
  expect(
    await page
      .locator(".form-fields")
      .evaluate((it) => [it.scrollHeight > it.clientHeight, it.scrollWidth > it.clientWidth]),
  ).toEqual([true, false]);
  await find("checkbox", "Cili").uncheck();
  await find("radiogroup", "Kind").getByRole("radio", { name: "Egyik sem" }).check();
  for (const name of ["c", "Hints"]) await find("checkbox", name).check();
  await page.getByLabel("Record").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("húz") });
  const first = await send();
  expect([...first.getSelectedUsers("With").keys()]).toEqual([anna.id, bela.id]);
  expect([first.getRadioGroup("Kind"), first.getCheckboxGroup("Rules"), first.getCheckbox("Hints")]).toEqual([
    null,
    ["c"],
    true,
  ]);
  expect(await (await fetch(first.getUploadedFiles("Record").first().url)).text()).toBe("húz");

  await open(
    field(3, "Deck", { options: choices("a", "b*") }),
    field(6, "Role"),
    field(5, "Judge", { required: false }),
    field(21, "Pace", { options: choices("fast", "slow") }),
  );
  await find("combobox", "Role").selectOption({ label: "Mesélő" });
  await find("radio", "slow").check();
  const second = await send();
  expect([second.getStringSelectValues("Deck"), second.getRadioGroup("Pace")]).toEqual([["b"], "slow"]);
  expect([second.getSelectedRoles("Role").first().name, second.getSelectedUsers("Judge")]).toEqual(["Mesélő", null]);
  expect(problems).toEqual([]);
});

test("a command can be typed whole, or picked and filled in", async (context) => {
  const { page, bela, find, type, received } = await visit(context);
  const given = ({ options }) => Object.fromEntries(options.data[0].options.map(({ name, value }) => [name, value]));

  const typed = await received(() => type("/game new kind:friendly seats:3 teams:igen judge:@Béla"));
  expect(given(typed)).toEqual({ kind: "friendly", seats: 3, teams: true, judge: bela.id });

  await type("/game new kind:wrong");
  await find("combobox", "fajta").selectOption({ label: "Barátságos" });
  await find("combobox", "role").selectOption({ label: "Mesélő" });
  await page.getByLabel("file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("húz") });
  const { options } = await received(() => find("button", "Küldés").click());
  expect([options.getString("kind"), options.getRole("role").name]).toEqual(["friendly", "Mesélő"]);
  expect(await (await fetch(options.getAttachment("file").url)).text()).toBe("húz");

  await find("button", "Parancsok").click();
  const asking = await received(() => find("option", "/játék card show").click());
  await asking.respond([{ name: "Vadász", value: "hunter" }]);
  await find("option", "Vadász").click();
  expect((await received(() => find("button", "Küldés").click())).options.getString("name")).toBe("hunter");
});

test("each person has their own secrets, DMs and commands", async (context) => {
  const { page, client, anna, botChannel, find, type, received } = await visit(context);
  const { url } = await botChannel.send("board");
  await (await received(() => type("/ping"))).reply({ content: "secret", flags: MessageFlags.Ephemeral });
  await page.getByText("Ezt csak te látod").waitFor();

  await find("button", "Mesélő").click();
  await page.getByText("secret").waitFor({ state: "detached" });
  await find("button", "Parancsok").click();
  expect(await find("option", "/admin").count()).toBe(1);

  await find("button", "Anna").click();
  await find("button", "Elvetés").click();
  await page.getByText("secret").waitFor({ state: "detached" });
  await find("button", "Parancsok").click();
  expect([await find("option", "/ping").count(), await find("option", "/admin").count()]).toEqual([1, 0]);

  await find("button", "Privát").click();
  const [[message]] = await Promise.all([once(client, "messageCreate"), type("deck order")]);
  await message.reply(`${message.content} for [the table](${url})`);
  await page.getByRole("switch").check();
  await page.getByText("tiltva vannak").waitFor();
  expect(await codeOf(client.users.send(anna.id, "hand"))).toBe(50007);
  await find("link", "the table").click();
  await page.getByText("board").waitFor();
});

test("messages show markup, pictures and files, keep text as text, and fit a phone", async (context) => {
  const { page, problems, anna, botChannel, find } = await visit(context);
  const html = "<img src=x><b>bold</b>";
  const png = new Resvg('<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>').render().asPng();
  await botChannel.send({
    content: `**strong** <@${anna.id}> <t:${Math.round(Date.now() / 1000) + 3 * 86_400}:R> ${html} ${"x".repeat(200)}`,
    embeds: [{ title: html, image: { url: "attachment://hand.png" }, thumbnail: { url: "https://example.org/a.png" } }],
    components: [row(...["a", "b", "c", "d", "e"].map((id) => button(id, { label: `${html} ${id}` })))],
    files: [
      { name: "hand.png", attachment: png },
      { name: "record.txt", attachment: Buffer.from("húz") },
    ],
  });
  const message = page.getByRole("article");
  expect(await message.textContent()).toContain(`strong @Anna 3 nap múlva ${html}`);
  expect([await message.locator("strong").count(), await message.locator("b").count()]).toEqual([1, 0]);
  expect(await message.locator("img").evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(900);
  expect(await message.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(390);

  const [download] = await Promise.all([page.waitForEvent("download"), find("link", "record.txt").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe("húz");
  expect(problems).toEqual([]);
});

test("English changes the page's words, the command names and the locale; silence is reported", async (context) => {
  const { page, find, received } = await visit(context, { deadlineMs: 50 });
  await find("button", "English").click();
  expect((await received(() => find("button", "/game new").click())).locale).toBe("en-US");
  await page.getByRole("alert").getByText("The bot did not respond.").waitFor();
});
