import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import * as z from "zod";
import { guildJson } from "../world/guild.ts";
import { userJson } from "../world/wire.ts";
import type { World } from "../world/world.ts";
import { gatewayUrl } from "./application-routes.ts";

export interface DropOptions {
  /** When false, the bot has to log in afresh, and what it missed is lost. */
  resumable?: boolean;
  /** Keep the bot from resuming until `restoreGateway()`. */
  hold?: boolean;
  /** On resuming, also send again this many events that the bot already had. */
  repeat?: number;
}

interface Session {
  id: string;
  intents: number;
  socket: WebSocket | null;
  sequence: number;
  backlog: Map<number, string>;
}

const BACKLOG_SIZE = 2000;
const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const identifyData = z.object({ token: z.string(), intents: z.int() });
const resumeData = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const packet = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Identify), d: identifyData }),
  z.object({ op: z.literal(Op.Resume), d: resumeData }),
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
]);

export class Gateway {
  private readonly sessions = new Map<string, Session>();
  private readonly sockets: WebSocketServer;
  private heldResumes: (() => void)[] | null = null;
  private repeat = 0;

  constructor(
    private readonly world: World,
    server: Server,
  ) {
    // Browsers send an Origin and bots do not, so no web page can listen in.
    this.sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.sockets.on("connection", (socket) => this.greet(socket));
    world.on("dispatch", (name, intent, payload) => this.broadcast(name, intent, payload));
  }

  get connected(): boolean {
    return [...this.sessions.values()].some(({ socket }) => socket !== null);
  }

  get holdsAResume(): boolean {
    return Boolean(this.heldResumes?.length);
  }

  drop({ resumable = true, hold = false, repeat = 0 }: DropOptions): void {
    this.repeat = repeat;
    if (hold) this.heldResumes ??= [];
    for (const session of this.sessions.values()) {
      session.socket?.close(GatewayCloseCodes.UnknownError);
      session.socket = null;
    }
    if (!resumable) this.sessions.clear();
    this.world.emit("change", { kind: "gateway" });
  }

  restore(): void {
    const held = this.heldResumes ?? [];
    this.heldResumes = null;
    for (const resume of held) resume();
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private greet(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => this.detach(socket, code));
    socket.on("message", (data) => this.receive(socket, String(data)));
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  private receive(socket: WebSocket, text: string): void {
    const received = parsePacket(text);
    if (!received) socket.close(GatewayCloseCodes.DecodeError);
    else if ("d" in received && received.d.token !== this.world.settings.token) {
      socket.close(GatewayCloseCodes.AuthenticationFailed);
    } else if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (received.op === Op.Identify) this.identify(socket, received.d.intents);
    else if (received.op === Op.Resume) {
      const resume = () => this.resume(socket, received.d);
      if (this.heldResumes) this.heldResumes.push(resume);
      else resume();
      this.world.emit("change", { kind: "gateway" });
    }
  }

  private identify(socket: WebSocket, intents: number): void {
    const { world } = this;
    if (intents & PRIVILEGED && !world.settings.privilegedIntents) {
      socket.close(GatewayCloseCodes.DisallowedIntents);
      return;
    }
    for (const [id, old] of this.sessions) if (!old.socket) this.sessions.delete(id);
    const session: Session = { id: randomUUID(), intents, socket, sequence: 0, backlog: new Map() };
    this.sessions.set(session.id, session);

    const guilds = [...world.guilds.values()].filter(({ hasBot }) => hasBot);
    this.send(session, "READY", {
      v: 10,
      user: userJson(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl(world),
    });
    if (intents & GatewayIntentBits.Guilds) {
      for (const guild of guilds) this.send(session, "GUILD_CREATE", guildJson(world, guild));
    }
    world.stats.logins++;
    world.emit("change", { kind: "gateway" });
  }

  private resume(socket: WebSocket, { session_id, seq }: z.output<typeof resumeData>): void {
    if (socket.readyState !== socket.OPEN) return;
    const session = this.sessions.get(session_id);
    if (!session || session.sequence - seq > BACKLOG_SIZE) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const [sequence, event] of session.backlog) if (sequence > seq - this.repeat) socket.send(event);
    this.repeat = 0;
    this.send(session, "RESUMED", {});
    this.world.stats.resumes++;
    this.world.emit("change", { kind: "gateway" });
  }

  private detach(socket: WebSocket, code: number): void {
    for (const session of this.sessions.values()) {
      if (session.socket !== socket) continue;
      session.socket = null;
      if (code === 1000 || code === 1001) this.sessions.delete(session.id);
    }
    this.world.emit("change", { kind: "gateway" });
  }

  private broadcast(name: string, intent: number, payload: (intents: number) => object): void {
    for (const session of this.sessions.values()) {
      if ((session.intents & intent) === intent) this.send(session, name, payload(session.intents));
    }
  }

  private send(session: Session, name: string, data: object): void {
    const event = JSON.stringify({ op: Op.Dispatch, t: name, s: ++session.sequence, d: data });
    if (name !== "READY" && name !== "RESUMED") session.backlog.set(session.sequence, event);
    session.backlog.delete(session.sequence - BACKLOG_SIZE);
    session.socket?.send(event);
  }
}

function parsePacket(text: string): z.output<typeof packet> | undefined {
  try {
    return packet.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
