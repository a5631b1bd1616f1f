export type Child = Node | string | null | undefined | false;

type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML" | "style">
>;

/** Strings become text nodes. Nothing on the page is parsed as HTML, so people's words stay words. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return el("div", { className }, ...children);
}

export function span(className: string, ...children: Child[]): HTMLSpanElement {
  return el("span", { className }, ...children);
}

export function button(properties: Properties<"button">, ...children: Child[]): HTMLButtonElement {
  return el("button", { type: "button", ...properties }, ...children);
}

export function avatar(name: string): HTMLElement {
  const circle = el("span", { className: "avatar", ariaHidden: "true" }, [...name][0]);
  const hue = [...name].reduce((sum, letter) => (sum * 7 + letter.charCodeAt(0)) % 360, 0);
  circle.style.background = `oklch(0.55 0.15 ${hue})`;
  return circle;
}

/** Redraws only the children whose key changed, so that the others keep their focus, pictures and open menus. */
export function keyedChildren(parent: HTMLElement): (items: { key: string; draw: () => HTMLElement }[]) => void {
  let drawn = new Map<string, HTMLElement>();
  return (items) => {
    const next = new Map(items.map(({ key, draw }) => [key, drawn.get(key) ?? draw()]));
    for (const [key, element] of drawn) if (!next.has(key)) element.remove();
    let following = parent.firstChild;
    for (const element of next.values()) {
      if (element === following) following = element.nextSibling;
      else parent.insertBefore(element, following);
    }
    drawn = next;
  };
}
