import type { Event, Learner, PlaySession, Prisma, Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../../auth/actor";
import { requireLearner } from "../../auth/learner-scope";
import { rowsBy } from "../../base/rows";
import { type FirstShown, IN_START_ORDER, readFirstShown } from "../../play/observations";
import type { ExportInput } from "../inputs";
import type { Span } from "../reports/periods";

/** About as much as is ever in memory: this many play sessions, and their events. */
export const PAGE_SIZE = 100;

export type StoredEvent = Pick<Event, "seq" | "kind" | "deviceTime" | "payload" | "detail">;

export interface Page {
  readonly play: readonly PlaySession[];
  readonly firstShown: FirstShown;
  /** In order. Empty unless events were asked for. */
  eventsOf(play: PlaySession): readonly StoredEvent[];
}

async function eventsIn(tx: Transaction, play: readonly PlaySession[]) {
  const events = await tx.event.findMany({
    where: { playSessionId: { in: play.map(({ id }) => id) } },
    omit: { inputs: true, receivedAt: true, version: true },
    orderBy: [{ playSessionId: "asc" }, { seq: "asc" }],
  });
  return rowsBy(events, ({ playSessionId }) => playSessionId);
}

/**
 * A learner's play in start order. Each page is a short transaction of its own, so a slow client
 * holds up nobody, and each checks again that the learner is still the actor's.
 */
export async function* pagesOf(
  actor: StaffActor,
  { id: learnerId }: Learner,
  where: Prisma.PlaySessionWhereInput,
  withEvents: boolean,
): AsyncGenerator<Page> {
  const read = (last: PlaySession | undefined) =>
    backendOf(actor).db.$transaction(async (tx) => {
      await requireLearner(tx, actor, { learnerId });
      const play = await tx.playSession.findMany({
        where: { AND: [where, { learnerId }, last ? { startedAt: { gte: last.startedAt } } : {}] },
        orderBy: IN_START_ORDER,
        take: PAGE_SIZE,
        ...(last && { cursor: { id: last.id }, skip: 1 }),
      });
      return {
        play,
        firstShown: await readFirstShown(tx, learnerId, play),
        events: withEvents && play.length > 0 ? await eventsIn(tx, play) : undefined,
      };
    });

  let last: PlaySession | undefined;
  do {
    const { play, firstShown, events } = await read(last);
    yield { play, firstShown, eventsOf: ({ id }) => events?.(id) ?? [] };
    last = play[PAGE_SIZE - 1];
  } while (last);
}

export interface ExportOptions extends Pick<ExportInput, "names" | "separator"> {
  readonly simulated: boolean;
  readonly now: Date;
}

export interface Turn {
  readonly learner: Learner;
  /** Among the learners in the file, from 0. */
  readonly index: number;
  readonly span: Span;
}

/** One kind of export. Its text is the opening, each learner and their pages, then the closing. */
export interface FileFormat {
  readonly extension: string;
  readonly mediaType: string;
  /** The play that it holds, if not all. */
  readonly holds?: Prisma.PlaySessionWhereInput;
  readonly needsEvents: boolean;
  opening?(options: ExportOptions): string;
  learner?(tx: Transaction, turn: Turn, options: ExportOptions): Promise<string>;
  page(page: Page, learner: Learner, options: ExportOptions): string;
  closing?(learners: number): string;
}
