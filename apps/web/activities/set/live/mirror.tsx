import type { SetTherapy } from "@playpath/game-core/set";
import { type MirrorProps, shifted } from "@/shared/preview/channel";
import { SetScreen } from "../play/screen";

/** Drawn flat, since a page may hold many mirrors and few WebGL contexts. */
export function SetMirror({ view, shiftMs, ...rest }: MirrorProps<SetTherapy>) {
  const clock = { ...view.clock, runningSince: shifted(view.clock.runningSince, shiftMs) };
  const appearance = { ...view.appearance, flat: true };
  return <SetScreen {...rest} view={{ ...view, clock, appearance }} />;
}
