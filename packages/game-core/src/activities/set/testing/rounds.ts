import type { Input } from "../../../engine/activity";
import { derivedId } from "../../../engine/derived-id";
import type { ResponseMode } from "../../../engine/play/responses";
import type { RecordedEvent, RunStart } from "../../../engine/play/run";
import { type Run, startRun, stepRun } from "../../../engine/play/run";
import { simulatedPlaySessionId } from "../../../engine/play/simulate";
import { guaranteed } from "../../../engine/result";
import type { Choice, CommandInput } from "../../../engine/supervision";
import { isSet } from "../../../kits/cards/board";
import { claimedBy } from "../puzzle";
import { type SetTherapy, setTherapy } from "../rules";
import type { SetSettings } from "../schemas";
import { DEFAULT_SET_SETTINGS } from "../settings";

export const headerWith = (
  settings: Partial<SetSettings> = {},
  progress = setTherapy.initialProgress,
  seed = 7,
): RunStart<SetTherapy> => ({
  id: simulatedPlaySessionId(seed),
  seed,
  settings: { ...DEFAULT_SET_SETTINGS, ...settings },
  progress,
  startedAt: "2026-01-01T09:00:00.000Z",
});

/** A therapy round under test, already begun, on a clock that moves only when told to. */
export class TestRound {
  readonly header: RunStart<SetTherapy>;
  run: Run<SetTherapy>;
  events: RecordedEvent<SetTherapy>[] = [];
  at = 500.3;

  constructor(...header: Parameters<typeof headerWith>) {
    this.header = headerWith(...header);
    this.run = startRun(setTherapy, this.header, null);
    this.send({ type: "begin", mode: "touch" });
  }

  get view() {
    return setTherapy.view(this.run.state, "supervisor");
  }

  get puzzle() {
    return guaranteed(this.view.puzzle ?? undefined, "a puzzle");
  }

  get summary() {
    return setTherapy.summarise(this.events);
  }

  /** Says whether the input was heeded. */
  send(input: Input<SetTherapy> | CommandInput, afterMs = 0): boolean {
    this.at += afterMs;
    const before = this.run;
    const { run, events } = stepRun(setTherapy, before, { ...input, at: this.at, wall: 0 });
    this.run = run;
    this.events.push(...events);
    return run !== before;
  }

  press(type: "hint" | "continue", afterMs = 0) {
    return this.send({ type, presentation: this.puzzle.presentation }, afterMs);
  }

  /** A supervising clinician's, a second after whatever came before. */
  order(name: string, ...chosen: Choice[]) {
    const presentation = setTherapy.supervision.trial(this.run.state)?.presentation ?? null;
    const [id, by] = [derivedId(`command ${this.at}`), derivedId("clinician")];
    return this.send({ type: "command", id, by, presentation, order: { name, chosen } }, 1_000);
  }

  select(slot: number, mode: ResponseMode = "touch") {
    return this.send({ type: "select", slot, mode, presentation: this.puzzle.presentation });
  }

  waitForDeadline() {
    this.at = guaranteed(setTherapy.nextDeadline(this.run.state) ?? undefined, "a deadline");
    this.send({ type: "tick" });
  }

  /** Claims after two seconds. */
  claim(right: boolean, mode?: ResponseMode) {
    const { puzzle } = this;
    const start = puzzle.answer?.slice(0, -1) ?? [];
    const last = puzzle.cards.findIndex((_, slot) => {
      const trio = claimedBy(puzzle, [...start, slot]);
      return trio && isSet(trio) === right && !puzzle.ruledOut.includes(slot);
    });
    this.at += 2_000;
    for (const slot of [...start, last]) this.select(slot, mode);
  }

  /** A letter a board: independent, hinted, or wrong and then right. */
  play(boards: string) {
    for (const board of boards) {
      if (board === "h") this.press("hint");
      if (board === "w") {
        this.claim(false);
        this.press("continue", 1_000);
      }
      if (this.view.phase === "searching") this.claim(true);
      this.waitForDeadline();
    }
    return this;
  }
}
