import { GAMES } from "../games/index.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { translators } from "../lib/text/translate.ts";
import { decodeUtf8 } from "../lib/text/typing.ts";
import { checkRecord, checkRecordSize } from "../record/check.ts";
import type { Audited } from "../record/page/parts.ts";
import { unopenedReport } from "../record/verdict.ts";
import { answerFor } from "./answer.ts";
import type { Question } from "./messages.ts";

async function audit({ record }: Question): Promise<Audited> {
  const [title, file] = typeof record === "string" ? ["", new Blob([record])] : [record.name, record];
  try {
    checkRecordSize(file.size);
    const text = typeof record === "string" ? record : decodeUtf8(new Uint8Array(await file.arrayBuffer()));
    return { title, text, report: checkRecord(text, Object.values(GAMES)) };
  } catch (error) {
    if (!(error instanceof Refusal) && !(error instanceof DOMException)) throw error;
    const cause = error instanceof Refusal ? error.phrase : phrase("record.cannotOpen", { why: error.message });
    return { title, text: "", report: unopenedReport(cause) };
  }
}

addEventListener("message", ({ data: question }: MessageEvent<Question>) => {
  // The page would hear nothing of a rejected promise.
  audit(question)
    .then((audited) => postMessage(answerFor(translators[question.language], audited)))
    .catch(reportError);
});
