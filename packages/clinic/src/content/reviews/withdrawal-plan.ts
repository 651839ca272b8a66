import { Refusal } from "../../base/refusal";
import { playingOf, type Standing } from "../lineage";
import type { ReleaseChange } from "./inputs";

const newerThan = (releases: readonly Standing[], release: Standing) =>
  releases.slice(0, releases.indexOf(release)).filter(({ withdrawn }) => !withdrawn);

/** A rollback never sets a pilot in the place of an approved release that is older still. */
export const canRollBackTo = (releases: readonly Standing[], release: Standing) =>
  release !== playingOf(releases) &&
  release === playingOf(releases.slice(releases.indexOf(release)));

/** The releases that a change withdraws, or reinstates. */
export function releasesChangedBy(
  action: ReleaseChange["action"],
  releases: readonly Standing[],
  release: Standing,
): Standing[] {
  if (action === "reinstate") return [release];
  if (release.withdrawn) throw new Refusal("conflict", "This release is already withdrawn.");
  if (action === "withdraw") return [release];
  if (canRollBackTo(releases, release)) return newerThan(releases, release);
  throw new Refusal(
    "conflict",
    release === playingOf(releases)
      ? "This release is already the one that plays."
      : "An older release is approved, and would play instead of this one.",
  );
}
