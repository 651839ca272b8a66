import type { recordUpload } from "@playpath/clinic";
import { counter } from "@playpath/clinic/telemetry";

const OUTCOMES = ["stored", "repeated", "held", "quarantined"] as const;

const events = counter({
  name: "playpath_events_total",
  help: "Events that devices have uploaded, by what became of them",
  labelNames: ["outcome"],
});

// A series that starts at zero lets Prometheus see its first rise.
for (const outcome of OUTCOMES) events.inc({ outcome }, 0);

export function countEvents(receipt: Awaited<ReturnType<typeof recordUpload>>) {
  for (const outcome of OUTCOMES) events.inc({ outcome }, receipt[outcome]);
  return receipt;
}
