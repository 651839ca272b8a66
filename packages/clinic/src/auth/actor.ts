import type { Client, ExpressLine } from "@playpath/db";
import type { OpenRelease } from "@playpath/game-core";
import type { Who } from "@playpath/game-core/cards/online";
import type { RateLimiterMemory } from "rate-limiter-flexible";
import type { ClubLimits } from "../base/club-limits";
import type { Mailer } from "../base/mailer";
import { forbidden } from "../base/refusal";
import type { Keys } from "./keys";
import type { Quota, Throttle } from "./throttle";

export interface Backend {
  readonly db: Client;
  /** For the rooms' log. */
  readonly express: ExpressLine;
  readonly keys: Keys;
  readonly throttle: Throttle;
  readonly club: ClubLimits;
  readonly newPlayers: Quota;
  /** The results that each address has added to the Club's saves today. */
  readonly newResults: RateLimiterMemory;
  readonly resetRequests: { readonly byAccount: Quota; readonly byAddress: Quota };
  /** Uploads queue here, not at the database, where a clinician's page would wait behind them all. */
  readonly inUploadTurn: <T>(work: () => Promise<T>) => Promise<T>;
  readonly mailer: Mailer | undefined;
  /** Whether staff can sign in through an OpenID Connect provider. */
  readonly hasProvider: boolean;
  readonly setupToken: string | undefined;
  /** By id. A release never changes, so it is parsed once. */
  readonly openReleases: Map<string, OpenRelease>;
  now(): Date;
}

/** Not exported from the package: an actor opens the database to this package's functions only. */
export const BACKEND: unique symbol = Symbol.for("playpath.backend");

interface Bound<Kind extends string> {
  readonly kind: Kind;
  readonly [BACKEND]: Backend;
}

/** The command line and the realtime service. */
export type Operator = Bound<"operator">;

export interface Visitor extends Bound<"visitor"> {
  readonly address: string;
}

interface SignedIn {
  readonly id: string;
  readonly clinicId: string;
  readonly signInId: string;
  readonly isAdmin: boolean;
  readonly isClinician: boolean;
}

export interface StaffActor extends Bound<"staff">, SignedIn {}

/** A sign-in that can only give what it awaits, or sign out. */
export interface LockedStaff extends Bound<"locked_staff">, SignedIn {
  /** A password after a learner has had the device; an authenticator app's code, or its set-up. */
  readonly awaits: "password" | "code" | "enrolment";
}

interface Paired {
  readonly id: string;
  readonly clinicId: string;
  readonly learnerId: string;
}

export interface DeviceActor extends Bound<"device">, Paired {}

/** A device whose link was revoked. It reads nothing, and its uploads are held. */
export interface RevokedDevice extends Bound<"revoked_device">, Paired {}

/** A pseudonymous member of the Club, who belongs to no clinic. */
export interface PlayerActor extends Bound<"player"> {
  readonly id: string;
}

export type ClinicActor = StaffActor | LockedStaff | DeviceActor | RevokedDevice;

/** Enough to read a clinic's content. */
export type InClinic = Bound<string> & { readonly clinicId: string };

export const backendOf = (actor: Bound<string>): Backend => actor[BACKEND];

/** Whoever can take a seat in a room. */
export type Participant = PlayerActor | DeviceActor | StaffActor;

export const whoOf = (actor: Participant): Who =>
  actor.kind === "device" ? `learner:${actor.learnerId}` : `${actor.kind}:${actor.id}`;

export const idOf = (who: Who) => who.slice(who.indexOf(":") + 1);

export function requireAdmin(actor: StaffActor): void {
  if (!actor.isAdmin) throw forbidden("Only an admin can do this.");
}
