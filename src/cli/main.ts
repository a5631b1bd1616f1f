import { Option, program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { StartupError } from "../startup-error.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../text/translate.ts";
import type { AuditOptions } from "./audit.ts";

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
  .addOption(new Option("--lang <language>", "the report's language").choices(LANGUAGES).default(DEFAULT_LANGUAGE))
  .action(async (paths: string[], options: AuditOptions) => {
    process.exitCode = (await import("./audit.ts")).audit(paths, options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
