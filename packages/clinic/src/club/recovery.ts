import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import { backendOf, type PlayerActor, type Visitor, whoOf } from "../auth/actor";
import { newCode } from "../auth/keys";
import { conflict, notFound, Refusal } from "../base/refusal";
import { lockRows } from "../base/rows";
import { lockPlayer } from "./players";
import { countResults } from "./saves";
import { requireSpace } from "./storage";

/** A long save takes more than the usual five seconds. */
const TIMEOUT_MS = 60_000;

/** They are numbered on from the heir's own, and get new ids, since an id is a place in one save. */
async function moveResults(tx: Transaction, from: string, into: string, most: number) {
  await tx.$executeRaw`
    DELETE FROM "PlayerResult" WHERE "playerId" = ${from}::uuid
      AND "matchId" IN (SELECT "matchId" FROM "PlayerResult" WHERE "playerId" = ${into}::uuid)`;
  const held = await countResults(tx, into);
  const moving = await tx.playerResult.count({ where: { playerId: from } });
  if (moving > 0 && held + moving > most) {
    throw new Refusal("no_space", `Together these saves hold over ${most} results.`);
  }
  await tx.$executeRaw`
    UPDATE "PlayerResult" own
    SET id = gen_random_uuid(), "playerId" = ${into}::uuid, seq = ${held} + moved.place
    FROM (SELECT seq, row_number() OVER (ORDER BY seq) AS place
      FROM "PlayerResult" WHERE "playerId" = ${from}::uuid) moved
    WHERE own."playerId" = ${from}::uuid AND own.seq = moved.seq`;
}

/** Where both tried on one day, the later try was a second one. */
async function moveDailyAttempts(tx: Transaction, from: string, into: string) {
  const both = [from, into];
  await tx.$executeRaw`
    DELETE FROM "DailyAttempt" later USING "DailyAttempt" first
    WHERE later."playerId" = ANY(${both}::uuid[]) AND first."playerId" = ANY(${both}::uuid[])
      AND later.date = first.date
      AND (later."startedAt", later."playerId") > (first."startedAt", first."playerId")`;
  await tx.dailyAttempt.updateMany({ where: { playerId: from }, data: { playerId: into } });
}

async function moveTournamentEntries(tx: Transaction, from: string, into: string) {
  const where = { playerId: from, tournament: { status: "open" } };
  const entries = await tx.tournamentEntry.findMany({ where });
  const data = entries.map((entry) => ({ ...entry, playerId: into }));
  await tx.tournamentEntry.createMany({ data, skipDuplicates: true });
  await tx.tournamentEntry.deleteMany({ where });
}

/** Rooms and brackets name the player as they were, and a merge must be no way out of a defeat. */
async function refuseIfCompeting(tx: Transaction, player: PlayerActor) {
  const competing =
    (await tx.room.findFirst({
      where: {
        kind: "ranked",
        closedAt: null,
        version: MATCH_VERSION,
        guests: { has: whoOf(player) },
      },
    })) ??
    (await tx.tournamentEntry.findFirst({
      where: { playerId: player.id, tournament: { status: "running" } },
    }));
  if (competing) throw conflict("Finish your ranked match or tournament first.");
}

/** Ratings cannot be added, so the one that rests on more matches stands. */
async function mergePlayers(tx: Transaction, player: PlayerActor, intoId: string) {
  const ids = [player.id, intoId];
  await lockRows(tx, "Player", ids);
  const from = await tx.player.findUniqueOrThrow({ where: { id: player.id } });
  const into = await tx.player.findUniqueOrThrow({ where: { id: intoId } });
  if (from.mergedIntoId === into.id || into.mergedIntoId === from.id) return;
  if (from.mergedIntoId || into.mergedIntoId) {
    throw conflict("Another device was being linked just then. Try again.");
  }
  await refuseIfCompeting(tx, player);

  await moveResults(tx, from.id, into.id, backendOf(player).club.saveResults);
  await moveDailyAttempts(tx, from.id, into.id);
  await moveTournamentEntries(tx, from.id, into.id);
  const where = { playerId: from.id };
  await tx.playerDevice.updateMany({ where, data: { playerId: into.id } });
  await tx.recoveryCode.updateMany({ where, data: { playerId: into.id, sealed: null } });
  await tx.player.update({ where: { id: from.id }, data: { mergedIntoId: into.id } });
  await tx.player.update({
    where: { id: into.id },
    data: {
      rating: (from.rankedMatches > into.rankedMatches ? from : into).rating,
      rankedMatches: from.rankedMatches + into.rankedMatches,
      seenAt: backendOf(player).now(),
      back: into.back ?? from.back,
      table: into.table ?? from.table,
    },
  });
}

/** 80 bits. */
const CODE_LENGTH = 16;

const shown = (code: string) => ({ code: code.replace(/(.{4})(?=.)/g, "$1-") });

async function issueCode(tx: Transaction, player: PlayerActor, playerId: string) {
  const { keys } = backendOf(player);
  await requireSpace(backendOf(player), "players", tx);
  const code = newCode(CODE_LENGTH);
  await tx.recoveryCode.deleteMany({ where: { playerId } });
  await tx.recoveryCode.create({
    data: { playerId, codeHash: keys.fingerprint(code), sealed: keys.seal(code) },
  });
  return code;
}

/** Made when it is first asked for. */
export const readRecoveryCode = (player: PlayerActor) =>
  backendOf(player).db.$transaction(async (tx) => {
    const playerId = await lockPlayer(tx, player.id);
    const kept = await tx.recoveryCode.findFirst({ where: { playerId, sealed: { not: null } } });
    const code = kept?.sealed ? backendOf(player).keys.unseal(kept.sealed) : null;
    return shown(code ?? (await issueCode(tx, player, playerId)));
  });

/** Every earlier code stops working. Devices that are linked stay so. */
export const replaceRecoveryCode = (player: PlayerActor) =>
  backendOf(player).db.$transaction(async (tx) =>
    shown(await issueCode(tx, player, await lockPlayer(tx, player.id))),
  );

/** Folds this device's player into the code's. Its credential stays, and now stands for both. */
export async function recoverPlayer(player: PlayerActor, { address }: Visitor, typed: string) {
  const { db, keys, throttle } = backendOf(player);
  // Each answer leaves a receipt.
  await requireSpace(backendOf(player), "underWay");
  const codeHash = keys.fingerprint(normaliseCode(typed));
  const found = await throttle({ account: `player ${player.id}`, address: `save ${address}` }, () =>
    db.recoveryCode.findUnique({ where: { codeHash }, include: { player: true } }),
  );
  if (!found) throw notFound("Recovery code");
  const merged = found.playerId !== player.id;
  const merge = (tx: Transaction) => mergePlayers(tx, player, found.playerId);
  if (merged) await db.$transaction(merge, { timeout: TIMEOUT_MS });
  return { name: found.player.name, merged };
}
