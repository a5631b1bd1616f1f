import { describe, expect, test } from "vitest";
import { textOf } from "../../src/sandbox/world/message.ts";
import { world } from "../support/world.ts";

const check = async (w, where) => {
  const [report, lastStep] = (await w.run(w.referee, "referee check", {}, where)).messages();
  return { text: textOf(report), lastStep };
};
const failures = ({ text }) => text.split("\n").filter((line) => line.startsWith("❌"));

describe("/referee check", () => {
  test("tries everything, twice over, and leaves no message behind", async () => {
    const w = await world({ realPictures: true });
    expect((await w.run(w.anna, "referee check")).text).toContain("Only a referee");
    await check(w);
    const { text, lastStep } = await check(w);
    expect(text.match(/✅/g)).toHaveLength(9);
    const seen = w.referee.received.flatMap(({ message }) => message.attachments.map(({ name }) => name));
    expect(seen).toEqual(expect.arrayContaining(["40.png", "check.txt"]));
    const done = await w.fill(w.referee, await w.press(w.referee, "Try", lastStep), "szia");
    expect(done.text).toMatch(/✅ Button\n✅ Form/);
    const places = [w.channel, w.referee.dm, ...w.channel.threads];
    expect(places.flatMap(({ history }) => history)).toEqual([]);
    expect(w.channel.threads.map(({ archived }) => archived)).toEqual([true, true]);
  });

  test("deletes its thread where it may", async () => {
    const w = await world();
    w.guild.allowBot("ManageThreads");
    const post = w.guild.addChannel("fórum", { kind: "forum" }).addThread("Próba");
    const { text } = await check(w, post);
    expect(text).toMatch(/^\*\*All of this works.*✅ Private follow-up$/s);
    expect(post.parent.threads.map(({ deleted }) => deleted)).toEqual([false, true]);
  });

  test.each([
    ["AttachFiles", [/Picture.*Attach Files/, /File.*Attach Files/, /Thread.*Attach Files/]],
    ["CreatePublicThreads", [/Thread.*Create Public Threads/]],
    ["ReadMessageHistory", [/Reading back.*Read Message History/]],
    ["SendMessages", [/Posting.*Send Messages/, /Editing.*not tried/, /Picture/, /File/, /Reading back/]],
  ])("says how to mend a lack of %s", async (permission, due) => {
    const w = await world();
    w.channel.denyBot(permission);
    expect(failures(await check(w))).toEqual(due.map((pattern) => expect.stringMatching(pattern)));
  });

  test("explains closed DMs and a private thread", async () => {
    const w = await world();
    w.referee.dmsClosed = true;
    const found = failures(await check(w, w.channel.addThread("titok", { isPrivate: true })));
    expect([found[0], found.at(-1)]).toEqual([
      expect.stringContaining("Mention me"),
      expect.stringContaining("yours are closed"),
    ]);
  });
});

describe("on joining a server", () => {
  const invited = (w) => {
    const guild = w.discord.addGuild("Új", { commandsOnly: true });
    const channels = ["szabályzat", "általános", "kapu"].map((name) => guild.addChannel(name));
    channels[0].denyBot("SendMessages");
    return { guild, channels, said: () => channels.map(({ history }) => history.length) };
  };

  test("the bot says once how to begin, in the first channel that it may write to", async () => {
    const w = await world();
    const { guild, channels, said } = invited(w);
    guild.addBot();
    const greeting = await w.discord.until(() => channels[1].history[0]);
    expect(w.anna.commandsIn(greeting)).toEqual(expect.arrayContaining(["home", "referee settings", "referee check"]));
    expect(textOf(greeting)).toMatch(/Sziasztok.*Hello/s);
    expect(w.labels(greeting)).toEqual(["Kezdjük! · Start here"]);
    guild.removeBot();
    guild.addBot();
    await w.restart();
    expect([said(), w.channel.history]).toEqual([[0, 1, 0], []]);
  });

  test("also if it was not running, and where Discord greets newcomers", async () => {
    const w = await world();
    await w.stop();
    const { guild, channels, said } = invited(w);
    guild.systemChannel = channels[2];
    guild.addBot();
    await w.start();
    expect(said()).toEqual([0, 0, 1]);
  });
});
