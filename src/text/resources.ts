import enCards from "../../data/locales/en/cards.json" with { type: "json" };
import enDeck from "../../data/locales/en/deck.json" with { type: "json" };
import enHelp from "../../data/locales/en/help.json" with { type: "json" };
import enPlay from "../../data/locales/en/play.json" with { type: "json" };
import enRecord from "../../data/locales/en/record.json" with { type: "json" };
import enTable from "../../data/locales/en/table.json" with { type: "json" };
import huCards from "../../data/locales/hu/cards.json" with { type: "json" };
import huDeck from "../../data/locales/hu/deck.json" with { type: "json" };
import huHelp from "../../data/locales/hu/help.json" with { type: "json" };
import huPlay from "../../data/locales/hu/play.json" with { type: "json" };
import huRecord from "../../data/locales/hu/record.json" with { type: "json" };
import huTable from "../../data/locales/hu/table.json" with { type: "json" };

export const hu = {
  cards: huCards,
  deck: huDeck,
  help: huHelp,
  play: huPlay,
  record: huRecord,
  table: huTable,
};

export const en: typeof hu = {
  cards: enCards,
  deck: enDeck,
  help: enHelp,
  play: enPlay,
  record: enRecord,
  table: enTable,
};
