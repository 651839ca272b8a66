import type { DeviceProgram } from "@playpath/clinic";
import type { Api } from "@/learner/api";
import type { ReadFile } from "@/learner/content/files";
import { stockUp } from "@/learner/content/shelf";
import { contentOf } from "@/learner/storage/store";

/** The fingerprint that the server last acknowledged, by credential. */
const confirmed = new Map<string, string>();

/**
 * Brings all of a program's content to the device, and only then tells the clinic that it has. Says
 * whether every game can be played: one whose content the clinic lacks has arrived, but cannot.
 */
export async function receiveProgram(
  api: Api,
  credential: string,
  program: DeviceProgram,
  read: ReadFile,
): Promise<boolean> {
  const { assignments, fingerprint } = program;
  const stocked = await stockUp(contentOf(program), read);
  if (stocked && confirmed.get(credential) !== fingerprint) {
    await api.received(credential, fingerprint).then(
      () => confirmed.set(credential, fingerprint),
      // With no network, home's next look tries again.
      () => null,
    );
  }
  return stocked && assignments.every(({ manifest }) => manifest);
}
