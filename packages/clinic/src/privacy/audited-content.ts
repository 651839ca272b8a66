import type { AuditEntry } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { releasesOf } from "../content/catalogue";
import { activityAuditId, RULES_SUBJECTS } from "../content/reviews/sign-offs";

const CHECKSUM_SHOWN = 8;

const nameOf = ({ key, checksum }: { key: string; checksum: string }) =>
  `${key} ${checksum.slice(0, CHECKSUM_SHOWN)}`;

/** Names the releases, sign-offs and activities that these rows are about, by their ids. */
export async function auditedContent(actor: StaffActor, rows: readonly AuditEntry[]) {
  const ids = rows
    .filter(({ action }) => /^(release|review)\./.test(action))
    .flatMap(({ subjectId }) => subjectId ?? []);
  const { db } = backendOf(actor);
  const releases = await db.release.findMany({ where: { ...releasesOf(actor), id: { in: ids } } });
  const signOffs = await db.signOff.findMany({
    where: { clinicId: actor.clinicId, id: { in: ids } },
    include: { release: true },
  });
  return new Map<string, string>([
    ...RULES_SUBJECTS.map(({ key }) => [activityAuditId(key), key] as const),
    ...releases.map((release) => [release.id, nameOf(release)] as const),
    ...signOffs.map(({ id, release, activity, rulesVersion, discipline }) => {
      const subject = release ? nameOf(release) : `${activity} v${rulesVersion}`;
      return [id, `${subject} (${discipline})`] as const;
    }),
  ]);
}
