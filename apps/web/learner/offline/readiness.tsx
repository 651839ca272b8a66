import type { DeviceProgram } from "@playpath/clinic";
import { CloudCheck, Info } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";
import { ACTIVITIES } from "@/activities/playables";
import type { Api } from "@/learner/api";
import type { ReadFile } from "@/learner/content/files";
import { stockUp } from "@/learner/content/releases";
import type { Device } from "@/learner/device";
import type { Assignment } from "@/learner/program/agenda";
import { askToPersist } from "@/learner/storage/room";
import { contentOf } from "@/learner/storage/store";
import { useLoaded } from "@/shared/play/use-loaded";
import { useStrings } from "@/shared/speech/strings";
import { shellState, watchShell } from "./shell-worker";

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

interface ReadinessProps {
  device: Device;
  credential: string;
  program: DeviceProgram;
  /** When home last had reason to look again. */
  lookedAt: number;
}

const stockActivity = async ({ activity }: Assignment) =>
  (await ACTIVITIES[activity].load()).stock?.() ?? true;

/** Stocks the device, and tells the supporter whether it can now do without a network. */
export function Readiness({ device, credential, program, lookedAt }: ReadinessProps) {
  const t = useStrings();
  const shell = useSyncExternalStore(watchShell, shellState);
  const { fingerprint } = program;
  const { value: held } = useLoaded(`${credential} ${fingerprint} ${lookedAt}`, async () => {
    const stocked = await Promise.all([
      receiveProgram(device.api, credential, program, device.files(credential)),
      ...program.assignments.map(stockActivity),
    ]);
    return stocked.every(Boolean) ? fingerprint : null;
  });
  useEffect(askToPersist, []);

  const ready = shell === "kept" && held === fingerprint && "ready";
  const news = shell === "insecure" || shell === "unsupported" ? shell : ready;
  const Icon = ready ? CloudCheck : Info;
  return (
    <p className="flex min-h-5 items-center justify-center gap-2 text-muted text-sm">
      {news && (
        <>
          <Icon size={16} className="shrink-0" />
          {t(`offline.${news}`)}
        </>
      )}
    </p>
  );
}
