import type { Action, Locale, Result, View } from "../protocol.ts";
import { Composer } from "./composer.ts";
import type { Context } from "./context.ts";
import { el } from "./dom.ts";
import { showForm } from "./form-dialog.ts";
import { Sidebar } from "./sidebar.ts";
import { refreshRelativeTimes } from "./time.ts";
import { Timeline } from "./timeline.ts";
import { WORDS } from "./words.ts";

const WARNING_MS = 6000;

const sidebar = new Sidebar();
const timeline = new Timeline();
const composer = new Composer();
const warning = el("p", { className: "warning", role: "alert" });
const main = el("main", {}, timeline.element, warning, composer.element);

// The choices are kept for each tab, so that two tabs can be two people.
let locale: Locale = sessionStorage.getItem("locale") === "en-US" ? "en-US" : "hu";
let personId = sessionStorage.getItem("person") ?? "";
let channelId = sessionStorage.getItem("channel") ?? "";
let context: Context | null = null;
let events: EventSource | null = null;
let warningTimer = 0;

function connect(): void {
  events?.close();
  // Until the new view arrives, what is on screen belongs to someone else.
  main.inert = true;
  events = new EventSource(`/events?${new URLSearchParams({ person: personId, locale })}`);
  events.onopen = () => warn("");
  events.onerror = () => warn(WORDS[locale].offline);
  events.onmessage = ({ data }) => {
    main.inert = false;
    draw(JSON.parse(data));
  };
}

function draw(view: View): void {
  const [first] = view.channels;
  const channel = view.channels.find(({ id, kind }) => id === channelId || kind === channelId) ?? first;
  if (!channel) return;
  personId = view.me.id;
  // Each person's DMs have another id, and switching people should stay in them.
  channelId = channel.kind === "dm" ? "dm" : channel.id;
  for (const [key, value] of Object.entries({ locale, person: personId, channel: channelId })) {
    sessionStorage.setItem(key, value);
  }

  const words = WORDS[locale];
  context = { view, channel, locale, words, act, warn, openChannel, openCommand, become, switchLanguage };
  document.documentElement.lang = locale;
  document.title = `${view.me.name} · ${view.bot.name} · ${words.title}`;
  for (const part of [sidebar, timeline, composer]) part.update(context);
}

async function act(action: Action): Promise<Result> {
  const words = WORDS[locale];
  const actor = personId;
  const result = await post(action).catch((): Result => ({ kind: "refused", reason: words.offline }));
  if (action.kind === "suggest" || actor !== personId) return result;

  if (result.kind === "form" && context) showForm(context, result.form);
  if (result.kind === "timeout") warn(words.noAnswer);
  if (result.kind === "refused") warn(`${words.failed}: ${result.reason}`);
  if (result.kind === "done" && action.kind !== "dismiss") timeline.reveal();
  return result;
}

async function post(action: Action): Promise<Result> {
  const body = JSON.stringify({ personId, locale, action });
  const response = await fetch("/act", { method: "POST", headers: { "content-type": "application/json" }, body });
  return response.ok ? response.json() : { kind: "refused", reason: await response.text() };
}

function warn(text: string): void {
  warning.textContent = text;
  clearTimeout(warningTimer);
  warningTimer = setTimeout(() => warning.replaceChildren(), WARNING_MS);
}

function openChannel(id: string, messageId?: string): void {
  if (!context?.view.channels.some((channel) => channel.id === id)) return;
  channelId = id;
  draw(context.view);
  timeline.reveal(messageId);
}

function openCommand(path: string): void {
  if (context) composer.openCommand(context, path);
}

function become(id: string): void {
  personId = id;
  connect();
}

function switchLanguage(): void {
  locale = locale === "hu" ? "en-US" : "hu";
  connect();
}

document.body.append(sidebar.banner, sidebar.element, main);
setInterval(() => refreshRelativeTimes(locale), 1000);
connect();
