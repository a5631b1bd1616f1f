import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";

/** A burst opens more than Node's default of 511, and one that is turned away waits a second to try again. */
const PENDING_CONNECTIONS = 4096;

/** Listens on 127.0.0.1 only, and gives the port, which is a free one if 0 was asked for. */
export async function listenOnLoopback(server: Server, port: number): Promise<number> {
  await once(server.listen(port, "127.0.0.1", PENDING_CONNECTIONS), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  return address.port;
}

export async function stopListening(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** False when a web page has pointed a name of its own at this machine. Any port passes, for tunnels. */
export function isAddressedToLoopback({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
}
