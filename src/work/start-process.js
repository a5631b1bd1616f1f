// One job in a process of its own.
import runJob from "./start-worker.js";

// Sending fails only when the bot has gone.
process.on("error", () => process.exit());

process.once("message", (order) => {
  try {
    process.send({ done: runJob(order) });
  } catch ({ name, message, code, stack }) {
    // An error that is sent whole loses its code, which tells the host the cause.
    process.send({ error: { name, message, code, stack } });
  }
});
