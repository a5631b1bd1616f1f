import { button, el, span } from "./dom.ts";

export interface Pick {
  name: string;
  detail?: string;
  choose(): void;
}

/** A list under or over a text input, worked by the pointer or by the input's arrow keys, Tab and Enter. */
export class PickList {
  readonly element = el("div", { className: "picks", role: "listbox", hidden: true });
  private picks: Pick[] = [];
  private highlighted = -1;

  show(label: string, picks: Pick[]): void {
    this.picks = picks;
    this.highlighted = -1;
    this.element.ariaLabel = label;
    this.element.hidden = picks.length === 0;
    // Pressing must not take the focus from the input.
    const onmousedown = (event: Event) => event.preventDefault();
    this.element.replaceChildren(
      ...picks.map(({ name, detail, choose }) =>
        button(
          { role: "option", ariaLabel: name, tabIndex: -1, onclick: choose, onmousedown },
          span("name", name),
          detail && span("detail", detail),
        ),
      ),
    );
  }

  hide(): void {
    this.show("", []);
  }

  handleKey(event: KeyboardEvent): void {
    const { length } = this.picks;
    if (length === 0) return;
    if (event.key === "ArrowDown") this.highlight((this.highlighted + 1) % length);
    else if (event.key === "ArrowUp") this.highlight((this.highlighted <= 0 ? length : this.highlighted) - 1);
    else if (event.key === "Escape") this.hide();
    else if (["Enter", "Tab"].includes(event.key) && this.highlighted >= 0) this.picks[this.highlighted]?.choose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private highlight(index: number): void {
    this.highlighted = index;
    for (const [position, item] of [...this.element.children].entries()) item.ariaSelected = String(position === index);
    this.element.children[index]?.scrollIntoView({ block: "nearest" });
  }
}
