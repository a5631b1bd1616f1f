import { controlsOf, textOf } from "./world.ts";

/** Types `/home`, and then presses these buttons or picks these options, each in the answer to the one before. */
export async function door(w, person, ...labels) {
  return follow(w, person, await w.run(person, "home"), ...labels);
}

export async function follow(w, person, first, ...labels) {
  let answer = first;
  for (const label of labels) {
    const options = controlsOf(answer.reply).flatMap(({ options = [] }) => options);
    const isOption = options.some((option) => option.label === label);
    answer = await (isOption ? w.pick(person, answer.reply, label) : w.press(person, label, answer.reply));
  }
  return answer;
}

/** Sends a command's form, by the options' default names. */
export function send(w, person, answer, fields = {}) {
  if (!answer.modal) throw new Error(`no form, but: ${answer.reply && textOf(answer.reply)}`);
  return w.settled(person.submit(answer.modal, fields));
}
