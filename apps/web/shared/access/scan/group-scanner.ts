import { createRepeatGuard } from "../repeat-guard";
import { createScanner, type Scannable, type ScannerOptions } from "./scanner";

/** Controls whose groups have the same name are one group. Both names are spoken. */
export interface ScanGroup {
  readonly name: string;
  /** Names the way back out. */
  readonly exit: string;
}

interface Groupable<T> extends Scannable<T> {
  readonly group?: ScanGroup | undefined;
}

export interface Highlight<T> {
  readonly kind: "control" | "group" | "exit";
  /** Empty while nothing is lit. */
  readonly lit: readonly T[];
  /** The members of the group that the scan has entered. */
  readonly within: readonly T[];
  /** A control has its own name. */
  readonly name?: string;
}

interface GroupScannerOptions<T> extends Omit<ScannerOptions<T>, "onHighlight"> {
  onHighlight(highlight: Highlight<T>): void;
}

/** With one switch, a group entered by mistake is left after this many rounds without a press. */
const IDLE_ROUNDS = 2;

const EXIT = Symbol("exit");

/**
 * Scans groups, then the members of the chosen one, then its way out and Stop. Choosing a member
 * returns to the groups. Controls in no group are scanned as they would be without this.
 */
export function createGroupScanner<T extends object>(options: GroupScannerOptions<T>) {
  /** A control, a group by its name, or the way out. */
  type Step = T | string | typeof EXIT;
  const admits = createRepeatGuard();
  const automatic = options.intervalMs !== null;
  let offered: readonly Groupable<T>[] = [];
  let open: string | null = null;
  let lit: Step | null = null;
  let rounds = 0;

  const membersOf = (name: string | null) => offered.filter(({ group }) => group?.name === name);
  const targetsOf = (name: string | null) => membersOf(name).map(({ target }) => target);

  /** A group of one, or the only group, would cost a press and save none. */
  const isWorthEntering = (name: string) =>
    membersOf(name).length > 1 && offered.some(({ group }) => group && group.name !== name);

  function steps(): Scannable<Step>[] {
    if (open !== null) {
      const exit: Scannable<Step> = { target: EXIT, choice: false, urgent: false };
      return [...membersOf(open), exit, ...offered.filter(({ urgent }) => urgent)];
    }
    return offered.flatMap((item): Scannable<Step>[] => {
      const name = item.group?.name;
      if (name === undefined || !isWorthEntering(name)) return [item];
      return membersOf(name)[0] === item ? [{ ...item, target: name }] : [];
    });
  }

  function highlight(): Highlight<T> {
    const within = targetsOf(open);
    if (typeof lit === "string") return { kind: "group", lit: targetsOf(lit), within, name: lit };
    if (lit !== EXIT) return { kind: "control", lit: lit ? [lit] : [], within };
    return { kind: "exit", lit: within, within, name: membersOf(open)[0]?.group?.exit ?? "" };
  }

  const scanner = createScanner<Step>({
    ...options,
    onHighlight(step) {
      lit = step;
      if (automatic && step === targetsOf(open)[0] && ++rounds > IDLE_ROUNDS) {
        open = null;
        scanner.turnTo(steps(), { lightFirst: true });
      } else {
        options.onHighlight(highlight());
      }
    },
    activate(step) {
      const isControl = typeof step === "object";
      const urgent = offered.some((item) => item.target === step && item.urgent);
      // A bounce must not enter a group and then choose its first member.
      if ((open !== null || !isControl) && !admits(performance.now(), { urgent })) return false;
      if (isControl && !options.activate(step)) return false;
      open = typeof step === "string" ? step : null;
      rounds = 0;
      return true;
    },
  });

  return {
    offer(items: readonly Groupable<T>[]): void {
      const before = highlight();
      offered = items;
      if (targetsOf(open).length === 0) open = null;
      scanner.offer(steps());
      const now = highlight();
      if (!same(before.lit, now.lit) || !same(before.within, now.within)) options.onHighlight(now);
    },

    choose(): void {
      const before = open;
      scanner.choose();
      if (open !== before) scanner.turnTo(steps(), { lightFirst: !automatic && open !== null });
    },

    step: scanner.step,
    pause: scanner.pause,
    resume: scanner.resume,
    rewind: scanner.rewind,

    dispose(): void {
      offered = [];
      scanner.dispose();
    },
  };
}

const same = <T>(a: readonly T[], b: readonly T[]) =>
  a.length === b.length && a.every((item, index) => item === b[index]);
