import enAcademy from "../../../data/locales/en/academy.json" with { type: "json" };
import enCards from "../../../data/locales/en/cards.json" with { type: "json" };
import enChampionship from "../../../data/locales/en/championship.json" with { type: "json" };
import enCoach from "../../../data/locales/en/coach.json" with { type: "json" };
import enCsv from "../../../data/locales/en/csv.json" with { type: "json" };
import enDeck from "../../../data/locales/en/deck.json" with { type: "json" };
import enHand from "../../../data/locales/en/hand.json" with { type: "json" };
import enHelp from "../../../data/locales/en/help.json" with { type: "json" };
import enKatica from "../../../data/locales/en/katica.json" with { type: "json" };
import enPlay from "../../../data/locales/en/play.json" with { type: "json" };
import enPrivacy from "../../../data/locales/en/privacy.json" with { type: "json" };
import enRecord from "../../../data/locales/en/record.json" with { type: "json" };
import enRegistry from "../../../data/locales/en/registry.json" with { type: "json" };
import enReport from "../../../data/locales/en/report.json" with { type: "json" };
import enSetup from "../../../data/locales/en/setup.json" with { type: "json" };
import enTable from "../../../data/locales/en/table.json" with { type: "json" };
import huAcademy from "../../../data/locales/hu/academy.json" with { type: "json" };
import huCards from "../../../data/locales/hu/cards.json" with { type: "json" };
import huChampionship from "../../../data/locales/hu/championship.json" with { type: "json" };
import huCoach from "../../../data/locales/hu/coach.json" with { type: "json" };
import huCsv from "../../../data/locales/hu/csv.json" with { type: "json" };
import huDeck from "../../../data/locales/hu/deck.json" with { type: "json" };
import huHand from "../../../data/locales/hu/hand.json" with { type: "json" };
import huHelp from "../../../data/locales/hu/help.json" with { type: "json" };
import huKatica from "../../../data/locales/hu/katica.json" with { type: "json" };
import huPlay from "../../../data/locales/hu/play.json" with { type: "json" };
import huPrivacy from "../../../data/locales/hu/privacy.json" with { type: "json" };
import huRecord from "../../../data/locales/hu/record.json" with { type: "json" };
import huRegistry from "../../../data/locales/hu/registry.json" with { type: "json" };
import huReport from "../../../data/locales/hu/report.json" with { type: "json" };
import huSetup from "../../../data/locales/hu/setup.json" with { type: "json" };
import huTable from "../../../data/locales/hu/table.json" with { type: "json" };

export const hu = {
  academy: huAcademy,
  cards: huCards,
  championship: huChampionship,
  coach: huCoach,
  csv: huCsv,
  deck: huDeck,
  hand: huHand,
  help: huHelp,
  play: huPlay,
  record: huRecord,
  katica: huKatica,
  registry: huRegistry,
  report: huReport,
  privacy: huPrivacy,
  setup: huSetup,
  table: huTable,
};

export const en: typeof hu = {
  academy: enAcademy,
  cards: enCards,
  championship: enChampionship,
  coach: enCoach,
  csv: enCsv,
  deck: enDeck,
  hand: enHand,
  help: enHelp,
  play: enPlay,
  record: enRecord,
  katica: enKatica,
  registry: enRegistry,
  report: enReport,
  privacy: enPrivacy,
  setup: enSetup,
  table: enTable,
};
