import { calendarDay, MINUTE_MS } from "@playpath/game-core";
import {
  type ClubRecord,
  type Cosmetic,
  clubRecordOf,
  DEFAULT_MATCH_OPTIONS,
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
import { type ClubSettings, type Saved, save } from "./save";

type Club = ReturnType<typeof useOpenClub>;

const ClubContext = createContext<Club | null>(null);

const ifUnlocked = <Key extends string>(key: Key, cosmetics: readonly Cosmetic<Key>[]) =>
  cosmetics.find((cosmetic) => cosmetic.key === key && cosmetic.unlocked)?.key;

function appearanceOf(settings: ClubSettings, record: ClubRecord): BoardAppearance {
  const { colourBlind, shapeAssist, highContrast, cardSize, reducedMotion, flat } = settings;
  const back = ifUnlocked(settings.back, record.cardBacks) ?? DEFAULT_APPEARANCE.back;
  const table = ifUnlocked(settings.table, record.tables) ?? DEFAULT_APPEARANCE.table;
  return { colourBlind, shapeAssist, highContrast, cardSize, reducedMotion, flat, back, table };
}

function useOpenClub(saved: Saved) {
  const where = useWhereabouts();
  const [trial, setTrial] = useState<Partial<ClubSettings> | null>(null);
  const record = useMemo(() => clubRecordOf(saved.results, where), [saved.results, where]);
  return useMemo(() => {
    const settings = { ...saved.settings, ...trial };
    const { boardSize, penalty, pace } = settings;
    return {
      ...saved,
      settings,
      appearance: appearanceOf(settings, record),
      /** The player's defaults, which a set-up screen may vary. */
      matchOptions: { ...DEFAULT_MATCH_OPTIONS, boardSize, penalty, pace },
      record,
      timeZone: where.timeZone,
      /** Settings that are in force but not stored, until the player keeps them. */
      trial,
      change: save.change,
      setTrial,
      addResult: save.addResult,
    };
  }, [saved, trial, record, where]);
}

function OpenClub({ saved, children }: { saved: Saved; children: ReactNode }) {
  return <ClubContext value={useOpenClub(saved)}>{children}</ClubContext>;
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
