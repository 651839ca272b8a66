import { Lightbulb, Menu, Pause, SkipForward } from "lucide-react";
import { Control } from "@/shared/access/control";
import { useSetStrings } from "../board/card-name";
import styles from "./match.module.css";
import type { MatchScreenProps } from "./props";

export function Actions({ view, send, online }: MatchScreenProps) {
  const t = useSetStrings();
  const { actor, rules } = view;
  const count = actor === null ? null : (view.players[actor]?.hintsLeft ?? null);
  const act = (type: "hint" | "pass") => () => actor !== null && send({ type, player: actor });
  return (
    <div className={styles.actions}>
      {rules.claiming === "turns" && (
        <Control
          disabled={
            view.phase === "valid" || view.phase === "invalid" || view.phase === "refilling"
          }
          onActivate={act("pass")}
        >
          <SkipForward aria-hidden className="rtl:-scale-x-100" />
          {t("set.match.pass")}
        </Control>
      )}
      {rules.hintLimit !== 0 && (
        <Control
          quick
          disabled={!view.canHint}
          aria-label={count === null ? undefined : t("set.match.hints_left", { count })}
          onActivate={act("hint")}
        >
          <Lightbulb aria-hidden />
          {t("set.match.hint")}
          {count !== null && <b>{count}</b>}
        </Control>
      )}
      <Control urgent aria-keyshortcuts="Escape" onActivate={() => send({ type: "pause" })}>
        {online ? <Menu aria-hidden /> : <Pause aria-hidden />}
        {t(online ? "set.room.menu" : "set.match.pause")}
      </Control>
    </div>
  );
}
