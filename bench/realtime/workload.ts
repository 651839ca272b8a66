import { setTimeout as delay } from "node:timers/promises";
import { type Board, cardsAt, findSets, type Trio } from "@playpath/game-core/cards";
import { percentile } from "../percentile";
import { cpuMsOf } from "../usage";

const OPENED_AT_ONCE = 20;
const CLAIM_EVERY_MS = 2_000;
/** About one round. Matches begin over this long, so that they end at all times too. */
const STAGGER_MS = 24_000;

export interface Player {
  /** Undefined between rounds. */
  board(): Board | undefined;
  /** Resolves when the server has answered, with whether the set was won. */
  claim(cards: Trio): Promise<boolean>;
  close(): void;
}

export interface GameServer {
  /** The process that runs the matches. */
  readonly pid: number;
  openMatch(): Promise<Player[]>;
  stop(): Promise<unknown>;
}

/** Two-player matches in which each player claims a set every two seconds, while it is running. */
export async function openWorkload(server: GameServer, matches: number) {
  const players: { player: Player; place: number; joinsAfterMs: number }[] = [];
  const opened: Player[][] = [];
  while (opened.length < matches) {
    opened.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, server.openMatch))));
  }
  for (const [match, seats] of opened.entries()) {
    for (const [seat, player] of seats.entries()) {
      const joinsAfterMs = ((match % 12) / 12) * STAGGER_MS;
      players.push({ player, place: (seat + match / matches) / 2, joinsAfterMs });
    }
  }

  async function run(durationMs: number, { staggered = false } = {}) {
    const trips: number[] = [];
    let lost = 0;
    const [began, cpuBefore] = [performance.now(), cpuMsOf(server.pid)];
    await Promise.all(
      players.map(async ({ player, place, joinsAfterMs }) => {
        const first = place * CLAIM_EVERY_MS + (staggered ? joinsAfterMs : 0);
        for (let due = first; due < durationMs; due += CLAIM_EVERY_MS) {
          await delay(Math.max(0, began + due - performance.now()));
          const board = player.board() ?? [];
          const [set] = findSets(board);
          if (!set) continue;
          const sentAt = performance.now();
          if (!(await player.claim(cardsAt(board, set)))) lost += 1;
          trips.push(performance.now() - sentAt);
        }
      }),
    );
    return {
      claims: trips.length,
      lost,
      cpuMsPerClaim: (cpuMsOf(server.pid) - cpuBefore) / trips.length,
      medianMs: percentile(trips, 0.5),
      p95Ms: percentile(trips, 0.95),
    };
  }

  return {
    run,
    warmUp: () => run(STAGGER_MS + 6_000, { staggered: true }),
    close(): void {
      for (const { player } of players) player.close();
    },
  };
}
