import type { StopReason } from "@playpath/game-core";
import { Badge, type Tone } from "@playpath/ui";
import {
  Ban,
  CalendarClock,
  Check,
  CircleHelp,
  CircleStop,
  FlaskConical,
  type LucideIcon,
  Radio,
  TriangleAlert,
  Unplug,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { usePlayingNow } from "@/shared/staff-pages/playing-now";

export type PlaySession = Outputs["history"]["get"]["playSession"];

type Ending = StopReason | "none" | "playing";

/** Only a completed play session gets the tick. */
const LOOKS: Record<Ending, { tone: Tone; icon: LucideIcon }> = {
  completed: { tone: "success", icon: Check },
  learner_stop: { tone: "neutral", icon: CircleStop },
  clinician_stop: { tone: "neutral", icon: CircleStop },
  fatigue: { tone: "attention", icon: CircleStop },
  distress: { tone: "danger", icon: TriangleAlert },
  interrupted: { tone: "neutral", icon: Unplug },
  none: { tone: "attention", icon: CircleHelp },
  playing: { tone: "primary", icon: Radio },
};

export function useEnding({ id, stopReason }: PlaySession): Ending {
  const { data = [] } = usePlayingNow();
  return stopReason ?? (data.some((row) => row.playSessionId === id) ? "playing" : "none");
}

export function EndingBadge({ playSession }: { playSession: PlaySession }) {
  const t = useTranslations("history.ending");
  const ending = useEnding(playSession);
  if (playSession.reportOnly) return <Badge>{t("reportOnly")}</Badge>;
  return <Badge {...LOOKS[ending]}>{t(ending)}</Badge>;
}

export function PilotBadge() {
  const t = useTranslations("history.marks");
  return <Badge icon={FlaskConical}>{t("pilot")}</Badge>;
}

export function ConcernBadge({ concern }: Pick<PlaySession, "concern">) {
  const t = useTranslations("history.concern.badge");
  if (!concern) return null;
  return (
    <Badge tone="danger" icon={TriangleAlert}>
      {t(concern)}
    </Badge>
  );
}

function MissingBadge({ count }: { count: number }) {
  const t = useTranslations("history.marks");
  if (count === 0) return null;
  return (
    <Badge tone="attention" icon={TriangleAlert}>
      {t("missing", { count })}
    </Badge>
  );
}

interface CaveatsProps {
  of: { pilot: boolean; missingEvents?: number };
  /** Further badges. */
  children?: ReactNode;
}

/** What a reader must know before taking a figure at its word. */
export const Caveats = ({ of: { pilot, missingEvents = 0 }, children }: CaveatsProps) => (
  <span className="flex flex-wrap gap-1 empty:hidden">
    {children}
    <MissingBadge count={missingEvents} />
    {pilot && <PilotBadge />}
  </span>
);

export function Marks({ playSession }: { playSession: PlaySession }) {
  const t = useTranslations("history.marks");
  const { pilot, justTrying, exclusionReason, missingEvents, concern, reportOnly } = playSession;
  return (
    <>
      <ConcernBadge concern={concern} />
      {playSession.dateUncertain && (
        <Badge tone="attention" icon={CalendarClock}>
          {t("dateUncertain")}
        </Badge>
      )}
      {pilot && !reportOnly && <PilotBadge />}
      {justTrying && !reportOnly && <Badge tone="info">{t("justTrying")}</Badge>}
      {exclusionReason !== null && (
        <Badge tone="attention" icon={Ban}>
          {t("excluded")}
        </Badge>
      )}
      <MissingBadge count={missingEvents} />
    </>
  );
}
