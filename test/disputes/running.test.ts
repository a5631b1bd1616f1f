import { describe, expect, test } from "vitest";
import { side } from "../../src/features/disputes/discord/side.ts";
import { DAY, dmsOf, MINUTE, refereeDoes, wholeLog } from "../registry/steps.ts";
import { belongings } from "../registry/support.ts";
import { backUp } from "../support/restoring.ts";
import { textOf, world } from "../support/world.ts";
import {
  boardText,
  complaint,
  dispute,
  HOUR,
  lastDm,
  minutesLeft,
  ruleThat,
  staked,
  tasksOf,
  watchCalls,
} from "./support.ts";

describe("a dispute in a running game", () => {
  test("stops it on anyone's turn, calls the referees, and a ruling lets it go on with the time that was left", async () => {
    const w = await staked({ world: { dmsClosed: true } });
    const calls = watchCalls(w);
    await w.wait(2 * MINUTE);
    const form = await w.press(w.bela, "Dispute", (await w.run(w.bela, "hand")).reply);
    expect((await w.fill(w.bela, form, complaint)).text).toContain("The referees are called");
    expect(calls).toEqual([w.guild.id]);
    expect(tasksOf(w)).toMatchObject([{ tableId: w.table().id, channelId: w.channel.id, isUrgent: true }]);
    expect(boardText(w)).toMatch(new RegExp(`stand still.*Béla\\*\\* has called a referee.*<@${w.anna.id}>`, "s"));
    expect(w.labels(w.board())).toEqual(["My hand", "Rule", "Withdraw the dispute"]);
    for (const command of ["draw", "game resume", "game pause"])
      expect((await w.run(w.anna, command)).text).toContain("a referee was called");

    const { moveCount } = w.table();
    await w.wait(8 * MINUTE);
    await ruleThat(w, "It stands", { reason: "the rules were kept" });
    expect(w.table()).toMatchObject({ paused: false, moveCount });
    expect(minutesLeft(w)).toBe(3);
    expect(w.story()).toMatch(/the game stands\. Reason: the rules were kept.*goes on where it stood/s);
    expect(w.story()).not.toContain("lapses");
    expect(await wholeLog(w)).toMatch(/`dispute`.*dispute of Béla: the game stands.*the rules were kept/);
    expect(tasksOf(w)).toEqual([]);
    expect(w.labels((await w.run(w.bela, "hand")).reply)).not.toContain("Dispute");
    expect((await dispute(w, w.bela)).text).toContain("can do that once");
    expect((await dispute(w, w.anna)).text).toContain("The referees are called");
  });

  test("shows its reason only to those who may rule, and as text", async () => {
    const w = await world();
    await w.deal([w.anna, w.referee], { judge: w.cili });
    await w.run(w.anna, "game dispute", { reason: `@everyone **${complaint}**` });
    expect(dmsOf(w.cili)).toContain("as its judge");
    expect((await w.press(w.referee, "Rule")).text).toContain("You play in this game");
    expect((await w.press(w.dani, "Rule")).text).toContain("Only a referee");
    expect((await w.press(w.referee, "Withdraw")).text).toContain("Only Anna");
    expect((await w.press(w.cili, "Rule")).text).toContain(`> \\@everyone \\*\\*${complaint}`);
    const listed = (await w.run(w.referee, "referee games")).text;
    expect(listed).toContain("disputes table 1");
    await ruleThat(w, "Void it", { by: w.cili });
    expect(w.table().status).toBe("void");
    expect(dmsOf(w.referee)).toContain("the game is void. Reason: I have looked");
    for (const seen of [w.story(), dmsOf(w.referee), listed, await wholeLog(w)]) expect(seen).not.toContain("Tükör");
  });

  test("mentions a judge whose DMs are closed", async () => {
    const w = await world({ dmsClosed: true });
    await w.deal([w.anna, w.bela], { judge: w.cili });
    await dispute(w, w.anna);
    expect(w.story()).toContain(`<@${w.cili.id}>, as its judge`);
  });

  test("works from a slow game's DM, and lapses after three days with no fresh time", async () => {
    const w = await staked({ pace: "slow" });
    await w.wait(DAY);
    await w.fill(w.anna, await w.press(w.anna, "Dispute", lastDm(w.anna)), complaint);
    expect(w.labels(lastDm(w.anna))).toContain("Withdraw the dispute");
    expect(textOf(lastDm(w.bela))).toContain("has called a referee");
    await w.wait(3 * DAY - MINUTE);
    expect(w.table().paused).toBe(true);
    await w.wait(MINUTE);
    expect([w.table().paused, minutesLeft(w)]).toEqual([false, 48 * 60]);
    for (const text of [textOf(lastDm(w.bela)), w.story(), await wholeLog(w)]) expect(text).toContain("lapsed");
    expect(textOf(lastDm(w.bela))).not.toContain("has called a referee");
    await w.eachDraws([w.anna, w.bela]);
    expect(textOf(lastDm(w.bela))).not.toContain("lapsed");
  });

  test("that is withdrawn at the last minute gains only the floor", async () => {
    const w = await staked({ pace: "slow" });
    await w.wait(3 * DAY - MINUTE);
    await dispute(w, w.anna, w.anna.dm);
    const { reply } = await w.press(w.referee, "Rule");
    await w.press(w.anna, "Withdraw", lastDm(w.anna));
    expect(minutesLeft(w)).toBe(6 * 60);
    expect((await w.press(w.referee, "Void it", reply)).text).toContain("That dispute is over");
  });

  test("cannot start a live clock while the other player is gone", async () => {
    const w = await staked();
    await dispute(w, w.bela);
    await w.wait(9 * HOUR);
    await w.press(w.bela, "Withdraw");
    expect([w.labels(w.board()), tasksOf(w)]).toEqual([["My hand", "I am back"], []]);
    expect((await w.press(w.bela, "I am back")).text).toContain("waits for the others");
    await w.wait(HOUR);
    await w.press(w.anna, /I am back/, (await w.run(w.anna, "game list")).reply);
    expect([w.table().paused, minutesLeft(w)]).toEqual([false, 5]);
    expect(dmsOf(w.bela)).toContain("its clock started again");
  });

  test("waits for a live game's players no longer than its three days", async () => {
    const w = await staked();
    await dispute(w, w.bela);
    await w.wait(DAY);
    await ruleThat(w, "It stands");
    expect(w.table().paused).toBe(true);
    await w.wait(2 * DAY);
    expect([w.table().paused, minutesLeft(w)]).toEqual([false, 24 * 60]);
  });

  test("is not withdrawn behind the back of a live opponent who has just left", async () => {
    const w = await staked();
    await dispute(w, w.bela);
    await w.wait(9 * MINUTE);
    await w.press(w.bela, "Withdraw");
    expect([w.table().paused, w.labels(w.board())]).toEqual([true, ["My hand", "I am back"]]);
  });

  test.each(["anna", "bela"])("that lapses at an empty live table does not void the game for %s", async (name) => {
    const w = await staked();
    const [disputer, opponent] = name === "anna" ? [w.anna, w.bela] : [w.bela, w.anna];
    await w.run(w.anna, "draw");
    await dispute(w, disputer);
    await w.wait(3 * DAY);
    for (let turn = 0; turn < 8; turn += 1) await w.wait(5 * MINUTE);
    expect(w.table().status).toBe("running");
    await w.restart(MINUTE);
    await w.wait(20 * HOUR);
    await w.run(opponent, "draw");
    expect(minutesLeft(w)).toBe(5);
    // Béla, whose turn it was, has passed on time if he is the disputer.
    if (name === "anna") await w.run(disputer, "draw");
    expect([w.table().asked.map(({ seat }) => seat), minutesLeft(w)]).toEqual([[name === "anna" ? 1 : 0], 5]);
  });

  test("leaves the players' pause as it was, and they cannot end it meanwhile", async () => {
    const w = await staked();
    await w.wait(MINUTE);
    for (const person of [w.anna, w.bela]) await w.run(person, "game pause");
    await dispute(w, w.anna);
    expect(w.labels(w.board())).not.toContain("Resume");
    expect((await w.run(w.bela, "game resume")).text).toContain("a referee was called");
    await w.wait(3 * DAY);
    expect(w.table().paused).toBe(true);
    await w.press(w.bela, "Resume");
    expect(minutesLeft(w)).toBe(4);
  });

  test("outlasts a pause that runs out beneath it", async () => {
    const w = await staked({ pace: "slow" });
    for (const person of [w.anna, w.bela]) await w.run(person, "game pause");
    await w.wait(59 * DAY);
    await dispute(w, w.anna);
    await w.wait(2 * DAY);
    expect(w.table().paused).toBe(true);
    await w.wait(DAY);
    expect(w.table().paused).toBe(false);
  });

  test("stays open through force and remove, and confirm then pays", async () => {
    const w = await staked();
    await dispute(w, w.anna);
    const { moveCount } = w.table();
    await refereeDoes(w, "force");
    expect(w.table()).toMatchObject({ paused: true, moveCount: moveCount + 1, deadline: null });
    await refereeDoes(w, "remove", { player: w.anna });
    expect([w.table().status, tasksOf(w).length, belongings(w, w.bela).gold]).toEqual(["finished", 1, 1000]);
    await refereeDoes(w, "confirm");
    expect([tasksOf(w), belongings(w, w.bela).gold]).toEqual([[], 1100]);
    expect(dmsOf(w.anna)).toContain("the game stands. Reason: because");
  });

  test("is ruled on by resume, also after a referee's pause", async () => {
    const w = await staked();
    await dispute(w, w.anna);
    await refereeDoes(w, "pause");
    await w.wait(DAY);
    await refereeDoes(w, "resume");
    expect([w.table().paused, tasksOf(w)]).toEqual([false, []]);
    expect(dmsOf(w.anna)).toContain("the game stands");
  });

  test("gets back the time of an outage", async () => {
    const w = await staked({ pace: "slow" });
    await dispute(w, w.anna);
    await w.wait(DAY);
    await w.restart(DAY);
    await w.wait(2 * DAY - MINUTE);
    expect(w.table().paused).toBe(true);
    await w.wait(2 * MINUTE);
    expect(w.table().paused).toBe(false);
  });

  test("does not start an official game again after a restore", async () => {
    const w = await staked();
    await dispute(w, w.anna);
    await backUp(w)();
    // No ruling could let it stand, so the desk asks for its void instead.
    expect([tasksOf(w).map(({ key }) => key), w.labels(w.board()).includes("Rule")]).toEqual([
      [`restored:${w.table().id}`],
      false,
    ]);
    await w.wait(3 * DAY + MINUTE);
    expect(w.table().paused).toBe(true);
    expect((await dispute(w, w.bela)).text).toContain("can only be voided");
  });

  test("of a casual game outlasts a restore", async () => {
    const w = await world();
    await w.deal();
    await dispute(w, w.anna);
    await backUp(w)();
    await ruleThat(w, "It stands");
    expect([w.table().paused, w.labels(w.board())]).toEqual([true, ["Resume", "My hand"]]);
  });

  test("that only waited for the players ends with a restore, and the game stays paused", async () => {
    const w = await world();
    await w.deal();
    await dispute(w, w.anna);
    await w.wait(HOUR);
    await ruleThat(w, "It stands");
    await backUp(w)();
    expect([w.table().paused, w.labels(w.board())]).toEqual([true, ["Resume", "My hand"]]);
  });

  test("is all in Hungarian on a Hungarian server", async () => {
    const w = await staked({ world: { language: "hu" } });
    await dispute(w, w.anna);
    expect(w.labels(w.board()).slice(1)).toEqual(["Mesélői döntés", "Visszavonom az óvást"]);
    await ruleThat(w, "Érvényes", { reason: "szabályos volt" });
    expect(w.story()).toContain("**Anna** óvásáról: a játék érvényes. Indok: szabályos volt");
  });
});

describe("who may dispute", () => {
  test("a plain base game shows no button, unless it has a wager", async () => {
    const w = await world();
    await w.deal();
    const offered = async () => w.labels((await w.run(w.anna, "hand")).reply).includes("Dispute");
    expect(await offered()).toBe(false);
    w.store.tables.update(w.table().id, { wager: "a beer" });
    expect(await offered()).toBe(true);
    w.store.tables.update(w.table().id, { wager: null });
    await w.run(w.anna, "game resign");
    expect(w.labels(w.board())).not.toContain("Dispute");
    expect((await dispute(w, w.anna, w.anna.dm)).text).toContain("The referees are called");
  });

  test("not an onlooker, someone who has resigned, someone alone with computers, or with no reason", async () => {
    const w = await world();
    await w.deal([w.anna, w.bela, w.cili]);
    await w.run(w.cili, "game resign");
    expect((await dispute(w, w.dani)).text).toContain("no game with another person");
    expect((await dispute(w, w.dani, w.channel, { game: 1 })).text).toContain("do not sit");
    expect((await dispute(w, w.cili)).text).toContain("You are out of this game");
    expect((await w.run(w.anna, "game dispute", { reason: "\u200b" })).text).toContain("A reason is 1 to 200");
    const alone = w.guild.addChannel("egyedül");
    for (const step of ["new", "computer", "start"]) await w.run(w.dani, `game ${step}`, {}, alone);
    expect((await dispute(w, w.dani, alone)).text).toContain("needs no referee");
    expect([tasksOf(w), w.table().paused]).toEqual([[], false]);
  });

  test("one person has three open at most, and five a day", async () => {
    const w = await world();
    const places = [1, 2, 3, 4, 5, 6].map((number) => w.guild.addChannel(`terem-${number}`));
    for (const place of places) await w.deal([w.anna, w.bela], {}, place);
    for (const place of places.slice(0, 3)) await dispute(w, w.anna, place);
    expect((await dispute(w, w.anna, places[3])).text).toContain("3 open disputes");
    for (const place of places.slice(0, 3)) await w.press(w.anna, "Withdraw", w.board(place));
    for (const place of places.slice(3, 5)) await dispute(w, w.anna, place);
    expect((await dispute(w, w.anna, places[5])).text).toContain("5 disputes in any 24 hours");
    expect(tasksOf(w)).toHaveLength(2);
  });

  test("the command asks which table, and keeps the reason", async () => {
    const w = await world();
    for (const ends of [true, false]) {
      await w.deal();
      if (ends) await w.run(w.anna, "game resign");
    }
    const asked = await dispute(w, w.anna);
    expect([w.labels(asked.reply), tasksOf(w)]).toEqual([["Table 2", "Table 1"], []]);
    const form = await w.press(w.anna, "Table 1", asked.reply);
    expect(form.modal.fields[0].value).toBe(complaint);
    await w.fill(w.anna, form, complaint);
    expect([tasksOf(w)[0].text.values.number, w.table().paused]).toEqual([1, false]);
  });
});

test("a table's page behind the door offers no dispute that would be refused", async () => {
  const w = await staked();
  const offered = (person) =>
    side.requestHooks.tableButtons({ store: w.store, userId: person.id, t: (key) => key }, w.table()).length;
  expect([w.anna, w.bela, w.cili].map(offered)).toEqual([1, 1, 0]);
  await dispute(w, w.anna);
  expect([w.anna, w.bela].map(offered)).toEqual([0, 0]);
  await ruleThat(w, "It stands");
  expect([w.anna, w.bela].map(offered)).toEqual([0, 1]);
});
