import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { chunks } from "../../lib/lists.ts";
import { translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { clip } from "../../lib/text/typing.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";

export const MAX_OPTIONS = 25;
export const BUTTONS_A_ROW = 5;
export const MOST_ROWS = 5;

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

export const translateButtons = (t: Translate, owed: readonly OwedButton[]): Button[] =>
  owed.map(({ id, label, isMain }) => ({ id, label: translate(t, label), style: isMain ? "good" : "plain" }));
