import { Refusal } from "../lib/text/phrase.ts";
import type { SeatRow } from "./schema.ts";

type Picker = Pick<SeatRow, "team">;

/** Each seat's team, from 0. Those who picked none fill up the smallest, in seat order. */
export function teamsOf(seated: readonly Picker[], count: number): number[] {
  const sizes = Array.from({ length: count }, (_, team) => seated.filter((seat) => seat.team === team).length);
  return seated.map(({ team }) => {
    if (team !== null) return team;
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest] = Math.min(...sizes) + 1;
    return smallest;
  });
}

/** The rules seat teams in rotation. Whether so many people make teams at all is for them to say. */
export function inRotation<Seated extends Picker>(seated: readonly Seated[], count: number): Seated[] {
  if (count === 0 || seated.length % count !== 0) return [...seated];
  const teams = teamsOf(seated, count);
  const members = Array.from({ length: count }, (_, team) => seated.filter((_, seat) => teams[seat] === team));
  if (members.some(({ length }) => length !== seated.length / count))
    throw new Refusal("table.refuse.unevenTeams", { sizes: members.map(({ length }) => length).join(" + ") });
  return seated.flatMap((_, place) => members[place % count]?.[Math.floor(place / count)] ?? []);
}
