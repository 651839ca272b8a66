import { GRACE_MS } from "@playpath/game-core/cards/online";
import { useEffect } from "react";
import * as z from "zod/mini";
import { entryAt } from "@/club/cloud/identity";
import { replacePage, roomPath } from "@/club/paths";
import { ROOM_KEY } from "@/club/store/save";

const NOTE_EVERY_MS = 5_000;
/** Longer than the grace period, which a restart of the server renews. */
const WORTH_RETURNING_MS = 4 * GRACE_MS;

const noteSchema = z.nullable(z.object({ roomId: z.string(), at: z.number() }));
const note = entryAt(ROOM_KEY, noteSchema, null);

export function forgetMatch(roomId: string): void {
  if (note.read()?.roomId === roomId) note.write(null);
}

/** Keeps a note that outlasts the tab. `atStake` is null until the room has been heard from. */
export function useRememberMatch(roomId: string, atStake: boolean | null): void {
  useEffect(() => {
    if (atStake === false) forgetMatch(roomId);
    if (!atStake) return;
    const write = () => note.write({ roomId, at: Date.now() });
    write();
    const timer = setInterval(write, NOTE_EVERY_MS);
    return () => clearInterval(timer);
  }, [roomId, atStake]);
}

/** A dropped player has only seconds to come back, so they are not left to find the way. */
export function useReturnToMatch(): void {
  useEffect(() => {
    const last = note.read();
    if (last && Date.now() - last.at < WORTH_RETURNING_MS) replacePage(roomPath(last.roomId));
  }, []);
}
