import enCards from "../../../assets/locales/en/cards.json" with { type: "json" };
import enChecker from "../../../assets/locales/en/checker.json" with { type: "json" };
import enCoach from "../../../assets/locales/en/coach.json" with { type: "json" };
import enForm from "../../../assets/locales/en/form.json" with { type: "json" };
import enHand from "../../../assets/locales/en/hand.json" with { type: "json" };
import enHelp from "../../../assets/locales/en/help.json" with { type: "json" };
import enKatica from "../../../assets/locales/en/katica.json" with { type: "json" };
import enPlay from "../../../assets/locales/en/play.json" with { type: "json" };
import enRecord from "../../../assets/locales/en/record.json" with { type: "json" };
import enReport from "../../../assets/locales/en/report.json" with { type: "json" };
import enScene from "../../../assets/locales/en/scene.json" with { type: "json" };
import enSetup from "../../../assets/locales/en/setup.json" with { type: "json" };
import enTable from "../../../assets/locales/en/table.json" with { type: "json" };
import huCards from "../../../assets/locales/hu/cards.json" with { type: "json" };
import huChecker from "../../../assets/locales/hu/checker.json" with { type: "json" };
import huCoach from "../../../assets/locales/hu/coach.json" with { type: "json" };
import huForm from "../../../assets/locales/hu/form.json" with { type: "json" };
import huHand from "../../../assets/locales/hu/hand.json" with { type: "json" };
import huHelp from "../../../assets/locales/hu/help.json" with { type: "json" };
import huKatica from "../../../assets/locales/hu/katica.json" with { type: "json" };
import huPlay from "../../../assets/locales/hu/play.json" with { type: "json" };
import huRecord from "../../../assets/locales/hu/record.json" with { type: "json" };
import huReport from "../../../assets/locales/hu/report.json" with { type: "json" };
import huScene from "../../../assets/locales/hu/scene.json" with { type: "json" };
import huSetup from "../../../assets/locales/hu/setup.json" with { type: "json" };
import huTable from "../../../assets/locales/hu/table.json" with { type: "json" };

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
