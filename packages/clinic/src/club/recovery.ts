import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { backendOf, type PlayerActor, type Visitor } from "../auth/actor";
import { newCode } from "../auth/code";
import { notFound } from "../base/refusal";
import { lockPlayer } from "./lock";
import { mergePlayers } from "./merge";
import { requireSpace } from "./storage";

/** 80 bits. */
const CODE_LENGTH = 16;

const shown = (code: string) => ({ code: code.replace(/(.{4})(?=.)/g, "$1-") });

async function issue(tx: Transaction, player: PlayerActor, playerId: string) {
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
    return shown(code ?? (await issue(tx, player, playerId)));
  });

/** Every earlier code stops working. Devices that are linked stay so. */
export const replaceRecoveryCode = (player: PlayerActor) =>
  backendOf(player).db.$transaction(async (tx) =>
    shown(await issue(tx, player, await lockPlayer(tx, player.id))),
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
  if (merged) await mergePlayers(player, found.playerId);
  return { name: found.player.name, merged };
}
