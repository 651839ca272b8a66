import type { NoteVersion, Transaction } from "@playpath/db";
import { guaranteed, isolate } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { changeRecord, readRecord } from "../../auth/learner-scope";
import { conflict, notFound } from "../../base/refusal";
import type { NoteInput, NoteVersionsInput } from "../inputs";

const PAGE_SIZE = 20;
const VERSIONS_PAGE_SIZE = 5;

const VERSIONS = {
  orderBy: { number: "desc" },
  include: { staff: { select: { name: true } } },
} as const;

const describeVersion = (version: NoteVersion & { staff: { name: string } }) => ({
  number: version.number,
  text: version.text,
  withdrawn: version.withdrawn,
  by: version.staff.name,
  at: version.writtenAt.toISOString(),
});

/** Newest first, each as it stands. `cursor` is the page before's `nextCursor`. */
export const listNotes = (actor: StaffActor, learnerId: string, cursor?: string | null) =>
  readRecord(actor, { learnerId }, "notes.read", async (tx) => {
    const rows = await tx.note.findMany({
      where: { learnerId },
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      include: { versions: { where: { number: 1 }, select: VERSIONS.include } },
      take: PAGE_SIZE + 1,
      ...(cursor ? { cursor: { id: cursor, learnerId } } : {}),
    });
    const page = rows.slice(0, PAGE_SIZE);
    // Asked for one version of each of several notes, Prisma would read every version.
    const numbers = await tx.noteVersion.groupBy({
      by: ["noteId"],
      where: { noteId: { in: page.map(({ id }) => id) } },
      _max: { number: true },
    });
    const latest = await tx.noteVersion.findMany({
      where: { OR: numbers.map(({ noteId, _max }) => ({ noteId, number: _max.number ?? 1 })) },
      include: VERSIONS.include,
    });
    const versionOf = new Map(latest.map((version) => [version.noteId, version]));
    const notes = page.map(({ id, createdAt, versions: [first] }) => ({
      id,
      createdAt: createdAt.toISOString(),
      author: guaranteed(first, "a note's author").staff.name,
      current: describeVersion(guaranteed(versionOf.get(id), "a note's text")),
    }));
    return { notes, nextCursor: rows[PAGE_SIZE]?.id ?? null };
  });

/** Those numbered below `before`, newest first. `cursor` is the page before's `nextCursor`. */
export const listNoteVersions = (
  actor: StaffActor,
  { learnerId, noteId, before, cursor }: NoteVersionsInput,
) =>
  readRecord(actor, { learnerId }, "notes.read", async (tx) => {
    const rows = await tx.noteVersion.findMany({
      ...VERSIONS,
      where: { noteId, note: { learnerId }, number: { lt: cursor ?? before } },
      take: VERSIONS_PAGE_SIZE,
    });
    const oldest = rows.at(-1)?.number ?? 1;
    return { versions: rows.map(describeVersion), nextCursor: oldest > 1 ? oldest : null };
  });

/** Adds a note or a version of one. Nothing is overwritten, and saving twice is saving once. */
export function saveNote(actor: StaffActor, input: NoteInput) {
  const { learnerId, noteId, basedOn, text, withdrawn, draftedAt = null } = input;
  const action = basedOn === 0 ? "note.added" : withdrawn ? "note.withdrawn" : "note.edited";
  return changeRecord(actor, { learnerId }, action, async (tx) => {
    const now = backendOf(actor).now();
    const note = await tx.note.findUnique({
      where: { id: noteId },
      include: { versions: { ...VERSIONS, take: 1 } },
    });
    if (note ? note.learnerId !== learnerId.toLowerCase() : basedOn > 0) throw notFound("Note");
    if (!note) await tx.note.create({ data: { id: noteId, learnerId, createdAt: now, draftedAt } });

    const [latest] = note?.versions ?? [];
    if (latest?.text === text && latest.withdrawn === withdrawn) return { number: latest.number };
    // The answer to a first save was lost, and its writer has typed on.
    const resent = basedOn === 0 && latest?.number === 1 && latest.staffId === actor.id;
    if (latest && latest.number !== basedOn && !resent) {
      throw conflict(`${isolate(latest.staff.name)} changed this note after you opened it.`);
    }
    const number = (latest?.number ?? 0) + 1;
    await tx.noteVersion.create({
      data: { noteId, number, text, withdrawn, staffId: actor.id, writtenAt: now },
    });
    return { number };
  });
}

/** When the latest note that still stands was first written, and up to when it knew of play. */
export async function lastNote(tx: Transaction, learnerId: string) {
  const notes = await tx.note.findMany({
    where: { learnerId },
    orderBy: { createdAt: "desc" },
    select: {
      createdAt: true,
      draftedAt: true,
      versions: { orderBy: VERSIONS.orderBy, take: 1, select: { withdrawn: true } },
    },
  });
  const note = notes.find(({ versions }) => !versions[0]?.withdrawn);
  if (!note) return null;
  const { createdAt, draftedAt } = note;
  return { createdAt, coversUntil: draftedAt && draftedAt < createdAt ? draftedAt : createdAt };
}
