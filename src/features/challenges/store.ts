import type { SQL } from "drizzle-orm";
import { and, eq, lt, sql } from "drizzle-orm";
import type { Store } from "../../store/store.ts";
import { tables } from "../../tables/schema.ts";
import { type Invitation, invitations } from "./schema.ts";

export function challengeQueries({ db }: Store) {
  const where = (condition: SQL): Invitation[] => db.select().from(invitations).where(condition).all();
  return {
    invitations: {
      at: (tableId: number): Invitation[] => where(eq(invitations.tableId, tableId)),
      to: (userId: string): Invitation[] => where(eq(invitations.userId, userId)),
      from: (userId: string): Invitation[] => where(eq(invitations.fromId, userId)),
      add(invitation: Invitation): void {
        db.insert(invitations).values(invitation).run();
      },
      decline({ tableId, userId }: Invitation): void {
        db.update(invitations)
          .set({ isDeclined: true })
          .where(and(eq(invitations.tableId, tableId), eq(invitations.userId, userId)))
          .run();
      },
      /** Those of lobbies stay. */
      forgetOlderThan(at: number): void {
        const isSpent = sql`(select ${tables.status} from ${tables} where ${tables.id} = ${invitations.tableId}) <> 'lobby'`;
        db.delete(invitations)
          .where(and(lt(invitations.at, at), isSpent))
          .run();
      },
    },
  };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof challengeQueries> {}
}
