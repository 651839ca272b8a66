import { calendarDay, MINUTE_MS } from "@playpath/game-core";
import {
  type ClubRecord,
  type Cosmetic,
  clubRecordOf,
  DEFAULT_MATCH_OPTIONS,
  type MatchOptions,
  type MatchResult,
  type Whereabouts,
} from "@playpath/game-core/club";
import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { type BoardAppearance, DEFAULT_APPEARANCE } from "@/kits/cards/board/props";
import { useListener } from "@/shared/browser/effects";
import { type Saved, save } from "./save";
import type { ClubSettings } from "./settings";

interface Club extends Saved {
  readonly appearance: BoardAppearance;
  /** The player's defaults, which a set-up screen may vary. */
  readonly matchOptions: MatchOptions;
  readonly record: ClubRecord;
  readonly timeZone: string;

  /** Settings that are in force but not stored, until the player keeps them. */
  readonly trial: Partial<ClubSettings> | null;
  change(changes: Partial<ClubSettings>): void;
  setTrial(trial: Partial<ClubSettings> | null): void;
  addResult(result: MatchResult): void;
}

const ClubContext = createContext<Club | null>(null);

const ifUnlocked = <Key extends string>(key: Key, cosmetics: readonly Cosmetic<Key>[]) =>
  cosmetics.find((cosmetic) => cosmetic.key === key && cosmetic.unlocked)?.key;

function appearanceOf(settings: ClubSettings, record: ClubRecord): BoardAppearance {
  const { colourBlind, shapeAssist, highContrast, cardSize, reducedMotion, flat } = settings;
  const back = ifUnlocked(settings.back, record.cardBacks) ?? DEFAULT_APPEARANCE.back;
  const table = ifUnlocked(settings.table, record.tables) ?? DEFAULT_APPEARANCE.table;
  return { colourBlind, shapeAssist, highContrast, cardSize, reducedMotion, flat, back, table };
}

function OpenClub({ saved, children }: { saved: Saved; children: ReactNode }) {
  const where = useWhereabouts();
  const [trial, setTrial] = useState<Club["trial"]>(null);
  const record = useMemo(() => clubRecordOf(saved.results, where), [saved.results, where]);
  const club = useMemo((): Club => {
    const settings = { ...saved.settings, ...trial };
    const { boardSize, penalty, pace } = settings;
    return {
      ...saved,
      settings,
      appearance: appearanceOf(settings, record),
      matchOptions: { ...DEFAULT_MATCH_OPTIONS, boardSize, penalty, pace },
      record,
      timeZone: where.timeZone,
      trial,
      change: save.change,
      setTrial,
      addResult: save.addResult,
    };
  }, [saved, trial, record, where]);
  return <ClubContext value={club}>{children}</ClubContext>;
}

/** The save is in the browser, so the server renders `loading`. */
export function ClubStore({ loading, children }: { loading: ReactNode; children: ReactNode }) {
  const saved = useSyncExternalStore(save.subscribe, save.read, () => null);
  useListener("window", "storage", ({ key }) => save.notice(key));
  return saved ? <OpenClub saved={saved}>{children}</OpenClub> : loading;
}

export function useClub(): Club {
  const club = useContext(ClubContext);
  if (!club) throw new Error("useClub needs a ClubStore around it");
  return club;
}

const hereAndNow = (): Whereabouts => ({
  now: Date.now(),
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

const dayAndZone = ({ now, timeZone }: Whereabouts) => `${calendarDay(now, timeZone)} ${timeZone}`;

/** Changes with the date or the zone. It looks on the minute, since days differ in length. */
function useWhereabouts(): Whereabouts {
  const [where, setWhere] = useState(hereAndNow);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      const present = hereAndNow();
      setWhere((last) => (dayAndZone(last) === dayAndZone(present) ? last : present));
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (present.now % MINUTE_MS));
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return where;
}
