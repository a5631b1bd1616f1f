// One job in a process of its own. Ctrl+C and systemd signal it too, but it is for the bot to say when it ends.
import runJob from "./start-worker.js";

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

// Sending fails only when the bot has gone.
process.on("error", () => process.exit());

process.once("message", (order) => {
  try {
    process.send({ done: runJob(order) });
  } catch (error) {
    process.send({ error });
  }
});
