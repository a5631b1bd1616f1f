import * as z from "zod";
import { Given } from "./given.ts";

/** One use of a command, typed or by its form. It is stored while it waits for more options, or for another try. */
export const Call = z.object({
  /** Its default names, such as `game new`. */
  path: z.string(),
  /** What its form and its button are called. */
  title: z.string(),
  given: Given,
  /** The options that its button has settled, which no form asks for. */
  settled: z.array(z.string()),
  /** An option that its form insists on, though the command does not. */
  needs: z.string().optional(),
  /** The table that it is about, if that need not be this channel's. */
  tableId: z.number().optional(),
  /** A command acts on its channel, so a stored call works nowhere else. */
  channelId: z.string(),
});
export type Call = z.infer<typeof Call>;
