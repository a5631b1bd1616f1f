import { command, type Group } from "../src/discord/interactions/command.ts";
import { choice, flag, integer, optional, user } from "../src/discord/interactions/options.ts";
import {
  joinTable,
  joinTeam,
  leaveTable,
  pauseByAgreement,
  resignFrom,
  resumeByPlayer,
  seatComputer,
  startTable,
} from "../src/discord/table/actions.ts";
import { endByHand } from "../src/discord/table/by-hand/actions.ts";
import { tableByNumber, tableHere } from "../src/discord/table/find.ts";
import { inboxMessage } from "../src/discord/table/list.ts";
import { respondAtTable } from "../src/discord/table/respond.ts";
import { firstOptions, gameOption, judgeOption, paceOption, sceneOptions } from "../src/discord/table/table-options.ts";
import { playingAs, playingAsOption } from "../src/features/registry/discord/playing-as.ts";
import { winnerSeat } from "../src/tables/by-hand/ending.ts";
import { removeComputer } from "../src/tables/lobby.ts";
import { CASUAL_POLICY, STAKED_POLICY } from "../src/tables/policy.ts";
import { dispute } from "./dispute.ts";
import { computerOption, guestsOption, openFor } from "./opening.ts";

const MAX_STAKE = 1_000_000;

const open = command({
  name: ["new", "új"],
  about: ["Open a table of Negyvenes", "Új Negyvenes-asztal nyitása"],
  options: {
    with: guestsOption(7),
    kind: optional(
      choice("fajta", ["Which cards may be played", "Milyen lapokkal lehet játszani"], {
        base: ["base: everyone plays the base deck (default)", "alap: mindenki az alappaklival (alapértelmezett)"],
        friendly: ["friendly: any legal deck and ranks", "baráti: bármilyen szabályos pakli és rang"],
        official: ["official: owned cards only, with stakes", "hivatalos: csak saját lapokkal, téttel"],
      }),
    ),

    stake: optional(
      integer(
        "tét",
        ["Gold that each loser pays, at an official table", "Hivatalos asztalnál ennyi aranyat fizet minden vesztes"],
        0,
        MAX_STAKE,
      ),
    ),
    ...sceneOptions,
    pace: paceOption,
    character: playingAsOption,
    teams: optional(
      integer("csapatok", ["The number of teams, for a team match", "Csapatjátékban a csapatok száma"], 2, 4),
    ),
    mode: optional(
      choice("mód", ["Who runs the game", "Ki vezeti a játékot"], {
        bot: [
          "bot: it deals, counts and checks each move (default)",
          "a bot: oszt, számol, ellenőriz (alapértelmezett)",
        ],
        hand: [
          "by hand: it keeps only the orders and the dice",
          "kézzel: a bot csak a sorrendeket és a dobásokat őrzi",
        ],
      }),
    ),
    hints: flag("tippek", [
      "Odds and hints for everyone; the game does not count",
      "Esélyek és tippek mindenkinek; a játék nem számít a ranglistába",
    ]),
    ...firstOptions,
    judge: judgeOption,
    computer: computerOption,
  },
  run(request, { kind = "base", mode, hints, teams = 0, stake = 0, ...opening }) {
    const policy = kind === "official" ? STAKED_POLICY : CASUAL_POLICY;
    return openFor(request, { game: "negyvenes", kind, policy, mode, hints, teams, stake }, opening);
  },
});

export const game: Group = {
  name: ["game", "játék"],
  about: ["Tables", "Asztalok"],
  inDms: true,
  subcommands: [
    open,
    command({
      name: ["join", "beül"],
      about: ["Sit down; the bot shuffles for you", "Beülsz; a paklidat a bot keveri"],
      options: {
        team: optional(integer("csapat", ["Your team, in a team match", "Csapatjátékban a csapatod"], 1, 4)),
        character: playingAsOption,
      },
      run(request, { team, character }) {
        const [table, person] = [tableHere(request), playingAs(request, character)];
        return team === undefined ? joinTable(request, table, person) : joinTeam(request, table, team - 1, person);
      },
    }),
    command({
      name: ["leave", "feláll"],
      about: ["Get up before the deal", "Felállsz az osztás előtt"],
      run: (request) => leaveTable(request, tableHere(request)),
    }),
    command({
      name: ["computer", "gép"],
      about: ["Add a computer player", "Gépi játékos leültetése"],
      options: { remove: flag("elküld", ["Take one away instead", "Leültetés helyett elküldesz egyet"]) },
      async run(request, { remove }) {
        if (!remove) return seatComputer(request, tableHere(request));
        const table = removeComputer(request.store, tableHere(request).id, request.person);
        await respondAtTable(request, table, () => ({ text: request.t("table.done.computerGone") }));
      },
    }),
    command({
      name: ["start", "indít"],
      about: ["Deal and start the game", "Osztás, kezdődik a játék"],
      run: (request) => startTable(request, tableHere(request)),
    }),
    command({
      name: ["show", "mutat"],
      about: ["Bring the board to the bottom of the channel", "Az asztal újra a csatorna aljára kerül"],
      async run(request) {
        const table = tableHere(request);
        request.store.outbox.owe({ type: "board", tableId: table.id, repost: true, quiet: true });
        await respondAtTable(request, table, () => ({ text: request.t("table.done.shown") }));
      },
    }),
    command({
      name: ["list", "lista"],
      about: ["What waits for you, and your other tables", "Ami rád vár, és a többi asztalod"],
      run: (request) => request.reply(inboxMessage(request)),
    }),
    command({
      name: ["end", "vége"],
      about: ["End a game that is played by hand", "Lezárod a kézzel játszott partit"],
      options: {
        winner: optional(
          user("győztes", [
            "Who won; leave it out to agree, or for a tie",
            "Ki nyert; üresen: egyetértesz, vagy döntetlen",
          ]),
        ),
        game: gameOption,
      },
      run(request, { winner, game: number }) {
        const table = number === undefined ? tableHere(request) : tableByNumber(request, number);
        return endByHand(request, table, winner && winnerSeat(request.store, table, winner.userId));
      },
    }),
    command({
      name: ["pause", "szünet"],
      about: ["Ask for a pause; it begins when all players have", "Szünetet kérsz; akkor kezdődik, ha mindenki kérte"],
      run: (request) => pauseByAgreement(request, tableHere(request)),
    }),
    command({
      name: ["resume", "folytat"],
      about: ["End the players’ pause, or stop asking for one", "Véget vetsz a szünetnek, vagy visszavonod a kérésed"],
      run: (request) =>
        resumeByPlayer(
          request,
          tableHere(request, ({ paused, pauseLapsesAt }) => paused || pauseLapsesAt !== null),
        ),
    }),
    command({
      name: ["resign", "felad"],
      about: ["Give up the game", "Feladod a játékot"],
      run: (request) => resignFrom(request, tableHere(request)),
    }),
    dispute,
  ],
};
