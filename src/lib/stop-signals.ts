/** These tell the program to stop. Ctrl+C and systemd send them to its child processes too. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] = ["SIGTERM", "SIGINT", "SIGHUP"];
