import { expect, test } from "vitest";
import { tempFolder } from "../support/world.ts";
import { launch } from "./program.ts";

/** The sandbox of the real program, used as its page does. */
async function sandboxIn(folder) {
  const program = launch(["start"], { folder, env: { SANDBOX_PORT: "0" } });
  const [, page] = await program.prints(/Play at (\S+)\n/);
  const view = async () => {
    const response = await fetch(`${page}events?locale=hu`);
    let text = "";
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.endsWith("\n\n")) break;
    }
    return JSON.parse(text.replace("data: ", ""));
  };
  const { me, channels } = await view();
  const run = (path) =>
    fetch(`${page}act`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        personId: me.id,
        locale: "hu",
        action: { kind: "command", channelId: channels.find(({ kind }) => kind === "channel").id, path, values: {} },
      }),
    });
  const showsATable = ({ components, ephemeral, content }) =>
    (components.length > 0 || content.includes("🃏")) && !ephemeral;
  const withTables = async () =>
    (await view()).channels
      .filter(({ messages }) => messages.some(showsATable))
      .map(({ kind }) => kind)
      .sort();
  return { program, run, withTables };
}

test("after a restart of the sandbox, live tables have their threads, boards and hands back", async () => {
  const folder = tempFolder();
  const everywhere = ["channel", "dm", "thread"];
  const first = await sandboxIn(folder);
  for (const command of ["game new", "game computer", "game start", "game new"]) await first.run(command);
  await expect.poll(first.withTables, { timeout: 30_000 }).toEqual(everywhere);
  expect((await first.program.stop("SIGINT")).status).toBe(0);

  const second = await sandboxIn(folder);
  await expect.poll(second.withTables, { timeout: 30_000 }).toEqual(everywhere);
  expect(second.program.output.stdout).not.toContain('"level"');
});
