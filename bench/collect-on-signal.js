// Loaded into a bot under load, so that its memory can be read without the garbage.
process.on("SIGUSR2", () => globalThis.gc());
