import { InvalidArgumentError, Option, program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { StartupError } from "../lib/startup-error.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../lib/text/translate.ts";
import type { AuditOptions } from "./audit.ts";
import type { EraseOptions } from "./erase.ts";

import type { SimulateOptions } from "./simulate.ts";

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError("It must be a whole number, in digits alone.");
  return Number(text);
}

// Each command loads its own code, so that checking a record needs neither Discord nor SQLite.
program.name("negyvenes").description(manifest.description).version(manifest.version);

program
  .command("start")
  .description("run the bot; with no DISCORD_TOKEN, in a sandbox that you play in a browser")
  .action(async () => {
    await (await import("./start.ts")).start();
    // A request that Discord never answers must not keep a stopped bot alive.
    process.exit();
  });

program
  .command("audit")
  .description("check game records; exits with 1 for an illegal one and 2 for an unreadable one")
  .argument("<FILE...>")
  .option("--json", "print one JSON object a file")
  .option("--html <FILE>", "also write the audit, move by move, as one web page")
  .addOption(new Option("--lang <language>", "the report's language").choices(LANGUAGES).default(DEFAULT_LANGUAGE))
  .action(async (paths: string[], options: AuditOptions) => {
    process.exitCode = (await import("./audit.ts")).audit(paths, options);
  });

program
  .command("checker")
  .description("write the checker as one web page, which works offline, also on a phone")
  .argument("<FILE.html>")
  .action(async (path: string) => (await import("./checker.ts")).checker(path));

program
  .command("simulate")
  .description("let computer players play each other, and print win rates and game lengths")
  .argument("<GAME>", "negyvenes or katica")
  .option("--games <N>", "how many games to play", wholeNumber, 1000)
  .option("--out <DIR>", "write each game's record into this folder")
  .option("--seed <TEXT>", "the same seed gives the same games (default: a random one, which is printed)")
  .option("--players <N>", "seats at the table (default: the fewest possible)", wholeNumber)
  .option("--teams <N>", "play team matches", wholeNumber)
  .option("--specials <N>", "random special cards in each deck", wholeNumber)
  .option("--ranks <N>", "random ranks for each player", wholeNumber)
  .option("--rules <FILE>", "house rules, as a record's set-up lines; the first seat or team brings what they invent")
  .addOption(
    new Option(
      "--opponent <PLAYER>",
      "who plays against the first seat or team (default: baseline in two-player base Negyvenes, or else computer)",
    ).choices(["baseline", "computer"]),
  )
  .option("--json", "print the statistics as JSON")
  .action(async (game: string, options: SimulateOptions) => (await import("./simulate.ts")).simulate(game, options));

const registry = program.command("registry").description("a server's card collections as CSV");

registry
  .command("import")
  .description("add the characters, purses and cards of an .xlsx or CSV file, all or nothing")
  .argument("<FILE>")
  .requiredOption("--guild <ID>", "the server's id")
  .action(async (path: string, { guild }: { guild: string }) => {
    process.exitCode = (await import("./registry.ts")).importRegistry(path, guild);
  });

registry
  .command("export")
  .description("print every owned card as CSV")
  .requiredOption("--guild <ID>", "the server's id")
  .option("--full", "also every character, with its purse")
  .action(async ({ guild, full }: { guild: string; full?: boolean }) => {
    process.exitCode = (await import("./registry.ts")).exportRegistry(guild, full);
  });

program
  .command("backup")
  .description("write a consistent copy of the database, also while the bot runs")
  .argument("<FILE>")
  .action(async (path: string) => (await import("./backup.ts")).backup(path));

program
  .command("restore")
  .description("put a backup in the database's place; its lobbies and offers close, and its games are paused")
  .argument("<FILE>")
  .action(async (path: string) => (await import("./restore.ts")).restore(path));

program
  .command("erase")
  .description("erase a person's data on a server, or with no --user all of the server's; it cannot be undone")
  .requiredOption("--guild <ID>", "the server's id")
  .option("--user <ID>", "the person's id")
  .option("--force", "erase a server even with running games, live contests and unpaid stakes")
  .action(async (options: EraseOptions) => {
    process.exitCode = (await import("./erase.ts")).erase(options);
  });

program
  .command("doctor")
  .description("check the settings, the token, the database and the books")
  .option("--running", "only check, quickly, that a bot on this database is alive and connected")
  .action(async ({ running }: { running?: boolean }) => {
    process.exitCode = running
      ? (await import("./health.ts")).checkRunning()
      : await (await import("./doctor.ts")).doctor();
  });

export async function main(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
