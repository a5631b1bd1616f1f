import enCards from "../../../data/locales/en/cards.json" with { type: "json" };
import enChecker from "../../../data/locales/en/checker.json" with { type: "json" };
import enCoach from "../../../data/locales/en/coach.json" with { type: "json" };
import enForm from "../../../data/locales/en/form.json" with { type: "json" };
import enHand from "../../../data/locales/en/hand.json" with { type: "json" };
import enHelp from "../../../data/locales/en/help.json" with { type: "json" };
import enKatica from "../../../data/locales/en/katica.json" with { type: "json" };
import enPlay from "../../../data/locales/en/play.json" with { type: "json" };
import enRecord from "../../../data/locales/en/record.json" with { type: "json" };
import enReport from "../../../data/locales/en/report.json" with { type: "json" };
import enScene from "../../../data/locales/en/scene.json" with { type: "json" };
import enSetup from "../../../data/locales/en/setup.json" with { type: "json" };
import enTable from "../../../data/locales/en/table.json" with { type: "json" };
import huCards from "../../../data/locales/hu/cards.json" with { type: "json" };
import huChecker from "../../../data/locales/hu/checker.json" with { type: "json" };
import huCoach from "../../../data/locales/hu/coach.json" with { type: "json" };
import huForm from "../../../data/locales/hu/form.json" with { type: "json" };
import huHand from "../../../data/locales/hu/hand.json" with { type: "json" };
import huHelp from "../../../data/locales/hu/help.json" with { type: "json" };
import huKatica from "../../../data/locales/hu/katica.json" with { type: "json" };
import huPlay from "../../../data/locales/hu/play.json" with { type: "json" };
import huRecord from "../../../data/locales/hu/record.json" with { type: "json" };
import huReport from "../../../data/locales/hu/report.json" with { type: "json" };
import huScene from "../../../data/locales/hu/scene.json" with { type: "json" };
import huSetup from "../../../data/locales/hu/setup.json" with { type: "json" };
import huTable from "../../../data/locales/hu/table.json" with { type: "json" };

export const hu = {
  cards: huCards,
  checker: huChecker,
  coach: huCoach,
  form: huForm,
  hand: huHand,
  help: huHelp,
  play: huPlay,
  record: huRecord,
  katica: huKatica,
  report: huReport,
  scene: huScene,
  setup: huSetup,
  table: huTable,
};

export const en: typeof hu = {
  cards: enCards,
  checker: enChecker,
  coach: enCoach,
  form: enForm,
  hand: enHand,
  help: enHelp,
  play: enPlay,
  record: enRecord,
  katica: enKatica,
  report: enReport,
  scene: enScene,
  setup: enSetup,
  table: enTable,
};
