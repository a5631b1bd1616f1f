import { expect, test } from "vitest";
import { ImpossibleAction } from "../../src/sandbox/errors.ts";
import { choices, field, form, stage } from "./stage.ts";

const record = { name: "record.txt", bytes: Buffer.from("húz") };
const preset = (type, ...things) => things.map(({ id }) => ({ type, id }));

async function withForms() {
  const s = await stage();
  async function open(fields, where = s.channel) {
    const { interaction, answer } = await s.receive(() => s.anna.command(where, "ping"));
    await interaction.showModal(form(...fields));
    return (await answer).modal;
  }
  const submit = async (modal, values) => (await s.receive(() => s.anna.submit(modal, values))).interaction.fields;
  return { ...s, open, submit };
}

test("discord.js reads the picks, the defaults and the emptied fields of a form", async () => {
  const { open, submit } = await withForms();
  const modal = await open([
    field(3, "menu", { options: choices("a", "b*", "c"), max_values: 2, required: false }),
    field(21, "radio", { options: choices("a*", "b"), required: false }),
    field(22, "boxes", { options: choices("a*", "b", "c*"), min_values: 2, required: false }),
    field(23, "box", { default: true }),
  ]);
  async function read(values) {
    const it = await submit(modal, values);
    return [
      it.getStringSelectValues("menu"),
      it.getRadioGroup("radio"),
      it.getCheckboxGroup("boxes"),
      it.getCheckbox("box"),
    ];
  }
  const all = ["a", "b", "c"];
  expect(await read({ menu: "c", radio: "b", boxes: all, box: false })).toEqual([["c"], "b", all, false]);
  expect(await read({})).toEqual([["b"], "a", ["a", "c"], true]);
  expect(await read({ menu: [], radio: [], boxes: [] })).toEqual([[], null, [], true]);
});

test("people, members, roles and files arrive resolved", async () => {
  const { discord, guild, anna, bela, open, submit } = await withForms();
  const [referees, guests] = [guild.addRole("Mesélő"), guild.addRole("Vendég")];
  const cili = guild.addMember("Cili", { nickname: "Cica", roles: [referees] });
  const modal = await open([
    field(5, "with", { max_values: 3, default_values: preset("user", bela) }),
    field(6, "role", { default_values: preset("role", guests) }),
    field(19, "file", { required: false }),
  ]);

  const filled = await submit(modal, { with: [cili, anna, discord.world.bot], role: referees, file: record });
  expect(filled.getSelectedUsers("with").map(({ bot }) => bot)).toEqual([false, false, true]);
  expect(
    filled
      .getSelectedMembers("with")
      .map((it) => it.displayName)
      .sort(),
  ).toEqual(["Anna", "Bot", "Cica"]);
  expect(filled.getSelectedMembers("with").get(cili.id).roles.cache.has(referees.id)).toBe(true);
  expect(filled.getSelectedRoles("role").map(({ name }) => name)).toEqual(["Mesélő"]);
  expect(await (await fetch(filled.getUploadedFiles("file").first().url)).text()).toBe("húz");

  guild.removeMember(bela);
  const untouched = await submit(modal);
  expect([...untouched.getSelectedUsers("with").keys()]).toEqual([bela.id]);
  expect([...untouched.getSelectedRoles("role").keys()]).toEqual([guests.id]);
  expect([untouched.getSelectedMembers("with"), untouched.getUploadedFiles("file")]).toEqual([null, null]);
});

test("a person cannot send what the client would not let through", async () => {
  const { discord, guild, anna, bela, open } = await withForms();
  const elsewhere = discord.addGuild("Máshol");
  const options = choices("a", "b", "c");
  const cases = [
    [field(3, "x", { options }), undefined, "1 to 1 values, not 0"],
    [field(3, "x", { options }), "d", "does not offer d"],
    [field(21, "x", { options }), ["a", "b"], "1 to 1 values, not 2"],
    [field(22, "x", { options }), ["a", "a"], "each value once"],
    [field(22, "x", { options, min_values: 2, required: false }), "a", "2 to 3 values, not 1"],
    [field(22, "x", { options }), true, "kind of value"],
    [field(23, "x"), "yes", "kind of value"],
    [field(4, "x", { style: 1 }), ["a"], "kind of value"],
    [field(5, "x"), elsewhere.addMember("Idegen"), "does not offer Idegen"],
    [field(5, "x"), guild.addRole("Mesélő"), "does not offer Mesélő"],
    [field(5, "x"), bela, "does not offer Béla", anna.dm],
    [field(6, "x"), elsewhere.addRole("Vendég"), "does not offer Vendég"],
    [field(19, "x"), undefined, "not 0"],
    [field(19, "x"), "record.txt", "kind of value"],
    [field(19, "x"), { ...record, bytes: Buffer.alloc(11 * 1024 * 1024) }, "too large"],
    [field(19, "x", { file_types: [".csv"] }), record, "only .csv"],
  ];
  for (const [only, x, reason, where] of cases) {
    const sending = anna.submit(await open([only], where), { x });
    await expect(sending).rejects.toThrow(reason);
    await expect(sending).rejects.toBeInstanceOf(ImpossibleAction);
  }
});

test("a form that breaks one of Discord's rules is refused, and the cause is named", async () => {
  // The OpenAPI check is off, so that the sandbox's own rules do the refusing.
  const { discord, anna, bela, client, ping } = await stage({ onRequest: undefined });
  const options = choices("a", "b");
  const many = (count) => choices(...Array.from({ length: count }, (_, index) => `${index}`));
  const cases = [
    [{ ...field(23, "x"), label: "x".repeat(46) }, "label"],
    [{ ...field(23, "x"), description: "x".repeat(101) }, "description"],
    [{ ...field(23, "x"), description: "" }, "description"],
    [{ type: 1, components: [{ type: 3, custom_id: "x", options }] }, "type"],
    [field(4, "x", { style: 1, max_length: 1, value: "ab" }), "pre-filled value"],
    [field(3, "x", { options: many(26) }), "options"],
    [field(3, "x", { options, disabled: true }), "disabled"],
    [field(3, "x", { options, max_values: 3 }), "above the number of options"],
    [field(3, "x", { options, min_values: 2 }), "min_values is above"],
    [field(5, "x", { min_values: 0 }), "required field"],
    [field(5, "x", { default_values: preset("user", anna, bela) }), "default_values"],
    [field(6, "x", { default_values: preset("user", anna) }), "default_values"],
    [field(19, "x", { max_values: 11 }), "max_values"],
    [field(21, "x", { options: many(1) }), "options"],
    [field(21, "x", { options: many(11) }), "options"],
    [field(21, "x", { options: choices("a*", "b*") }), "too many defaults"],
    [field(22, "x", { options: many(11) }), "options"],
    [field(22, "x", { options: choices("a", "a") }), "must differ"],
    [field(22, "x", { options, min_values: 0 }), "required field"],
  ];
  const { interaction } = await ping();
  const show = (only) =>
    client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
      body: { type: 9, data: form(only) },
    });
  for (const [only, cause] of cases) await expect(show(only)).rejects.toThrow(cause);
  await show({ ...field(21, "x", { options: many(10) }), label: "x".repeat(45), description: "x".repeat(100) });
  expect(discord.malformed).toHaveLength(cases.length);
});
