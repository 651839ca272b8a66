import { Check, Hand, Hourglass, Layers, Lightbulb, Lock, X } from "lucide-react";
import { Avatar } from "@/shared/avatars/avatar";
import { useSetStrings } from "../board/card-name";
import { Countdown } from "./countdown";
import match from "./match.module.css";
import { type Toast, wordsOf } from "./news";
import { type MatchScreenProps, playerStyle } from "./props";
import styles from "./signs.module.css";

const ICONS = { set: Check, no_set: X, taken: Hand, hint: Lightbulb, notice: Layers };

/** Its room is reserved, so that news never covers a card or moves one. */
export function Strip({ toast, ...props }: MatchScreenProps & { toast: Toast | null }) {
  const Icon = toast && toast.kind !== "floor" && ICONS[toast.kind];
  return (
    <div className={match.strip}>
      <p role="status" className="sr-only">
        {toast && <span key={toast.id}>{wordsOf(toast)}</span>}
      </p>
      {Icon ? (
        <p key={toast.id} aria-hidden data-kind={toast.kind} className={styles.sign}>
          <Icon strokeWidth={2.75} />
          <span>
            <b>{toast.title}</b> <span>{toast.details.join(" · ")}</span>
          </span>
        </p>
      ) : (
        <Situation {...props} />
      )}
    </div>
  );
}

/** What holds while there is no news: who may play, or else the goal. */
function Situation({ view, viewer, players, goal, notice }: MatchScreenProps) {
  const t = useSetStrings();
  const { floor, clock, rules } = view;
  const holder = floor && players[floor.player];
  if (holder) {
    const key = rules.claiming === "turns" ? "set.match.turn" : "set.match.floor";
    return (
      <p data-kind="floor" className={styles.sign} style={playerStyle(holder)}>
        <Avatar name={holder.emblem} size={30} />
        <b>{t(key, { name: holder.name })}</b>
        {floor.until !== null && <Countdown icon={Hourglass} clock={clock} until={floor.until} />}
      </p>
    );
  }
  const lockedOutUntil = viewer === null ? null : view.players[viewer]?.lockedOutUntil;
  if (lockedOutUntil) {
    return (
      <p data-kind="no_set" className={styles.sign}>
        <b>{t("set.match.wait")}</b>
        <Countdown icon={Lock} clock={clock} until={lockedOutUntil} />
      </p>
    );
  }
  if (notice) return notice;
  return (
    <p className={styles.goal}>
      {rules.claiming === "tap_zones" && `${t("set.match.tap_your_zone")} `}
      {goal}
    </p>
  );
}
