import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { chunks } from "../lib/lists.ts";
import { clip } from "../lib/text/typing.ts";

export const MAX_OPTIONS = 25;
export const BUTTONS_A_ROW = 5;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  grave: ButtonStyle.Danger,
} as const;

/** Labels are shown as they are, so they take plain text. */
export interface Button {
  id: string;
  label: string;
  style?: keyof typeof STYLES;
  disabled?: boolean;
}

export interface MenuOption {
  label: string;
  value: string;
  description?: string;
  default?: boolean;
}

/** More than 25 options become several menus, each of which sends its own choice. */
export interface Menu {
  id: string;
  placeholder: string;
  options: MenuOption[];
  least?: number;
  most?: number;
}

/** Buttons that belong together, or a menu. */
export type Row = Button[] | Menu;

/** A control's id names its route and that route's arguments. */
export const controlId = (route: string, ...args: (string | number)[]): string => [route, ...args].join(":");

export function readControlId(id: string): { route: string; args: string[] } {
  const [route = "", ...args] = id.replace(/#\d+$/, "").split(":");
  return { route, args };
}

function buttonRows(buttons: Button[]): APIComponentInMessageActionRow[][] {
  return chunks(buttons, BUTTONS_A_ROW).map((row) =>
    row.map(({ id, label, style = "plain", disabled }) => ({
      type: ComponentType.Button,
      custom_id: id,
      label: clip(label, 80),
      style: STYLES[style],
      disabled,
    })),
  );
}

function menuRows({ id, placeholder, options, least = 1, most = 1 }: Menu): APIComponentInMessageActionRow[][] {
  const pages = chunks(options, Math.ceil(options.length / Math.ceil(options.length / MAX_OPTIONS)));
  return pages.map((page, index) => [
    {
      type: ComponentType.StringSelect,
      custom_id: index === 0 ? id : `${id}#${index}`,
      placeholder: clip(
        pages.length > 1 ? `${placeholder} (${page[0]?.label} – ${page.at(-1)?.label})` : placeholder,
        150,
      ),
      min_values: least,
      max_values: Math.min(most, page.length),
      options: page.map((option) => ({
        ...option,
        label: clip(option.label, 100),
        description: option.description && clip(option.description, 100),
      })),
    },
  ]);
}

export function componentsOf(rows: readonly Row[]): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  return rows
    .flatMap((row) => (Array.isArray(row) ? buttonRows(row) : menuRows(row)))
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** One page of a list, with the buttons that turn it. A list that fits has none. */
export function pageOf<Item>(
  all: readonly Item[],
  asked: number,
  idOf: (page: number) => string,
  size: number = MAX_OPTIONS,
): { items: Item[]; page: number; buttons: Button[] } {
  const pages = Math.ceil(all.length / size);
  const page = Math.max(0, Math.min(asked || 0, pages - 1));
  const turn = (step: number, label: string): Button => ({ id: idOf((page + step + pages) % pages), label });
  const [back, on] = [turn(-1, "◀"), turn(1, `▶ (${page + 1}/${pages})`)];
  return {
    items: all.slice(page * size, (page + 1) * size),
    page,
    buttons: pages > 2 ? [back, on] : pages === 2 ? [on] : [],
  };
}
