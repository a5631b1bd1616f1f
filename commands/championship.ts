import { command, type Group } from "../src/discord/interactions/command.ts";
import { type Bilingual, choice, flag, integer, optional, text } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { lines } from "../src/discord/messages/markdown.ts";
import { missingPermissions } from "../src/discord/setup/permissions.ts";
import { hasThreads, insistOnPostingHere, neededForThread, threadParentOf } from "../src/discord/setup/places.ts";
import { defaultPace, paceOption, reasonOption } from "../src/discord/table/table-options.ts";
import {
  contestHere,
  matchOf,
  showInFull,
  signOff,
  signUp,
  suggestEntrants,
} from "../src/features/championships/discord/actions.ts";
import { refereesRuling } from "../src/features/championships/discord/rulings.ts";
import { exportJson, exportStandingsCsv } from "../src/features/championships/export.ts";
import {
  announceChampionship,
  MAX_ENTRANTS,
  MAX_TITLE_LENGTH,
  readShares,
  setComputers,
} from "../src/features/championships/signup.ts";
import { startChampionship } from "../src/features/championships/start.ts";
import { bringRatingsUpToDate } from "../src/features/ratings/discord/leaderboard.ts";
import { goldOption } from "../src/features/registry/discord/options.ts";
import { readPerson } from "../src/lib/text/names.ts";
import { BYTE_ORDER_MARK } from "../src/lib/text/spreadsheet.ts";

const numberOption = optional(
  integer("szám", ["Its number; by default this channel’s", "A sorszáma; alapból ezé a csatornáé"], 1, 1_000_000),
);
const roundsOption = optional(
  integer(
    "fordulók",
    ["Of a Swiss; by default enough to find a winner", "Svájci rendszerben; alapból amennyi a győzteshez kell"],
    1,
    MAX_ENTRANTS - 1,
  ),
);
const cutOption = optional(
  integer(
    "rájátszás",
    [
      "A Swiss ends with a knockout of the best 2, 4 or 8",
      "A svájci rendszer végén a legjobb 2, 4 vagy 8 kiesésre játszik",
    ],
    0,
    MAX_ENTRANTS,
  ),
);
const entrantOption = (hungarian: string, about: Bilingual) =>
  text(hungarian, about, { most: 100, suggest: suggestEntrants });

/** The referee's right is checked before anything that they typed is read. */
function rulingOf(request: Request, { number, reason }: { number?: number; reason: string }) {
  request.insistOnReferee();
  const contest = contestHere(request, number);
  return { contest, championshipId: contest.championship.id, reason };
}

const open = command({
  name: ["new", "új"],
  about: ["Announce a championship here", "Bajnokságot hirdetsz ebben a csatornában"],
  options: {
    name: text("név", ["What it is called", "A bajnokság neve"], { most: MAX_TITLE_LENGTH }),
    format: optional(
      choice("rendszer", ["How it is paired", "Hogyan alakulnak a párok"], {
        swiss: ["Swiss: equals meet, and nobody goes out (default)", "svájci: senki nem esik ki (alapértelmezett)"],
        knockout: ["knockout", "egyenes kiesés"],
        league: ["league: everyone meets everyone", "körmérkőzés: mindenki mindenkivel"],
      }),
    ),
    kind: optional(
      choice("fajta", ["Which cards may be played", "Milyen lapokkal lehet játszani"], {
        official: ["official: owned cards only (default)", "hivatalos: csak saját lapokkal (alapértelmezett)"],
        friendly: ["friendly: any legal deck and ranks", "baráti: bármilyen szabályos pakli és rang"],
        base: ["base: everyone plays the base deck", "alap: mindenki az alappaklival"],
      }),
    ),
    pace: paceOption,
    rounds: roundsOption,
    best_of: optional(
      integer(
        "játszmák",
        [
          "A match is the best of 1 (default), 3 or 5 games",
          "Legfeljebb hány játszma egy mérkőzés: 1 (alapból), 3 vagy 5",
        ],
        1,
        5,
      ),
    ),
    cut: cutOption,
    fee: goldOption("nevezési_díj", ["Gold that each entrant pays into the pot", "Ennyi aranyat fizet minden nevező"]),
    purse: goldOption("díjalap", ["Gold that the academy adds to the pot", "Ennyi aranyat tesz hozzá az akadémia"]),
    shares: optional(
      text("felosztás", ["Percentages by place, such as 50,30,20", "Százalékok helyezésenként, például 50,30,20"], {
        most: 200,
      }),
    ),
  },
  async run(request, { name, format = "swiss", kind = "official", pace = defaultPace(request), ...given }) {
    const { app, store, channelId, t } = request;
    request.insistOnReferee();
    const { rounds = null, best_of: bestOf = 1, fee = 0, purse = 0 } = given;
    const threadsIn = threadParentOf(request);
    const shares = readShares(given.shares ?? "100");
    const terms = { name, format, kind, pace, rounds, bestOf, cut: given.cut || null, fee, purse, shares };
    await insistOnPostingHere(request);
    const { number } = announceChampionship(store, request.asker, { ...terms, channelId, threadsIn });
    const names = missingPermissions(request, neededForThread(request));
    const warning = hasThreads(app, threadsIn)
      ? names && t("championship.done.noThreads", { names })
      : t("setup.place.voiceTakesTurns");
    await request.reply({ text: lines(t("championship.done.announced", { number }), warning || null) });
  },
});

export const championship: Group = {
  name: ["championship", "bajnokság"],
  about: ["Championships", "Bajnokságok"],
  subcommands: [
    open,
    command({
      name: ["join", "nevezés"],
      about: ["Enter this channel’s championship", "Benevezel a csatorna bajnokságára"],
      options: { number: numberOption },
      run: (request, { number }) => signUp(request, contestHere(request, number)),
    }),
    command({
      name: ["leave", "visszalépés"],
      about: ["Withdraw; after the start there is no refund", "Visszalépsz; a kezdés után a díj nem jár vissza"],
      options: { number: numberOption },
      run: (request, { number }) => signOff(request, contestHere(request, number)),
    }),
    command({
      name: ["computers", "gépek"],
      about: ["Fill places with computer players", "Gépi játékosokkal töltöd fel a mezőnyt"],
      options: {
        count: integer("darab", ["How many in all", "Összesen hány legyen"], 0, MAX_ENTRANTS),
        number: numberOption,
      },
      run(request, { count, number }) {
        setComputers(request.store, contestHere(request, number).championship.id, request.asker, count);
        return request.reply({ text: request.t("table.desk.done") });
      },
    }),
    command({
      name: ["start", "indítás"],
      about: ["Close the sign-up and pair round 1", "Lezárod a nevezést, és indul az első forduló"],
      options: { rounds: roundsOption, cut: cutOption, number: numberOption },
      async run(request, { number, ...changes }) {
        request.insistOnReferee();
        const { id, format } = contestHere(request, number).championship;
        if (format === "knockout") await bringRatingsUpToDate(request);
        startChampionship(request.store, id, request.asker, changes);
        await request.reply({ text: request.t("championship.done.started") });
      },
    }),
    command({
      name: ["show", "mutat"],
      about: ["The standings and all pairings", "Az állás és az összes párosítás"],
      options: { number: numberOption },
      run: (request, { number }) => showInFull(request, contestHere(request, number)),
    }),
    command({
      name: ["export", "exportálás"],
      about: ["The standings and pairings as files", "Az állás és a párosítások fájlban"],
      options: { number: numberOption },
      run(request, { number }) {
        const contest = contestHere(request, number);
        const stem = `${request.t("championship.fileName")}-${contest.championship.number}`;
        return request.reply({
          text: request.t("championship.done.exported"),
          files: [
            { name: `${stem}.json`, data: exportJson(contest) },
            { name: `${stem}.csv`, data: BYTE_ORDER_MARK + exportStandingsCsv(contest) },
          ],
        });
      },
    }),
    command({
      name: ["result", "eredmény"],
      about: ["Decide or correct a match", "Eldöntöd vagy kijavítod egy mérkőzés eredményét"],
      options: {
        winner: entrantOption("győztes", ["Who wins it", "Aki megnyeri"]),
        reason: reasonOption,
        round: optional(
          integer(
            "forduló",
            [
              "By default this thread’s match, or their latest",
              "Alapból ennek a gondolatmenetnek a mérkőzése, vagy a legutóbbi",
            ],
            1,
            200,
          ),
        ),
        both_lose: flag("mindkettő_veszít", [
          "Neither wins; name either as the winner",
          "Egyik sem nyer; győztesnek bármelyiket írhatod",
        ]),
        number: numberOption,
      },
      run(request, args) {
        const { contest, ...ruling } = rulingOf(request, args);
        const named = readPerson(contest.field, args.winner);
        const { id: matchId } = matchOf(request, contest, named, args.round);
        return refereesRuling.ask(request, {
          ...ruling,
          action: "result",
          matchId,
          winnerId: args.both_lose ? null : named.id,
        });
      },
    }),
    command({
      name: ["drop", "kizárás"],
      about: [
        "Disqualify an entrant, or bring back a dropped one",
        "Kizársz egy nevezőt, vagy visszahozod, aki kiszállt",
      ],
      options: {
        player: entrantOption("játékos", ["Whom", "Kit"]),
        reason: reasonOption,
        undo: flag("visszahozás", ["Bring them back instead", "Kizárás helyett visszahozod"]),
        number: numberOption,
      },
      run(request, args) {
        const { contest, ...ruling } = rulingOf(request, args);
        const { id: entrantId } = readPerson(contest.field, args.player);
        return refereesRuling.ask(request, { ...ruling, action: args.undo ? "undo" : "drop", entrantId });
      },
    }),
    command({
      name: ["cancel", "lemondás"],
      about: ["End it with no result, and refund the fees", "Eredmény nélkül lezárod; a nevezési díjak visszajárnak"],
      options: { reason: reasonOption, number: numberOption },
      run(request, args) {
        const { championshipId, reason } = rulingOf(request, args);
        return refereesRuling.ask(request, { championshipId, reason, action: "cancel" });
      },
    }),
  ],
};
