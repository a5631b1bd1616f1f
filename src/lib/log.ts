import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** An error's message and fields can quote a token, a request body or a stored hand, so only its kind and place are logged. */
function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    status: "status" in error ? error.status : undefined,
    at: error.stack
      ?.replace(error.message, "")
      .split("\n")
      .filter((line) => /^\s+at /.test(line))
      .slice(0, 6)
      .map((line) => line.trim()),
  };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino({ level, base: null, serializers: { error: withoutSecrets } }, destination);
}
