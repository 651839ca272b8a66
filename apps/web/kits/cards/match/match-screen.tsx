import { Lightbulb, Menu, Pause, Play, SkipForward } from "lucide-react";
import { useContext, useEffect, useId, useState } from "react";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { Heading } from "@/shared/access/heading";
import { useListener } from "@/shared/browser/effects";
import { useBackButton } from "@/shared/play/use-back-button";
import { keepAwake } from "@/shared/play/wake-lock";
import { useSetStrings } from "../board/card-name";
import { useSetSound } from "../sound";
import styles from "./match.module.css";
import { useNews } from "./news";
import type { MatchScreenProps } from "./props";
import { Figures, Scores } from "./scores";
import { Strip } from "./strip";
import { Table } from "./table";
import { Zones } from "./zones";

/** Shows a match and sends its inputs, wherever it runs. Give each match its own `key`. */
export function MatchScreen(props: MatchScreenProps) {
  const { title, view, preferences } = props;
  const play = useSetSound(preferences);
  const toast = useNews(props, play);
  usePausing(props);
  const zoned = view.rules.claiming === "tap_zones";
  const dwelling = useContext(AccessPlanContext).dwellMs !== null;

  return (
    <main className={styles.screen} data-phase={view.phase} data-dwelling={dwelling || undefined}>
      {/* Mounted anew on resuming, so that it takes the focus that the pause menu held. */}
      <Heading key={String(view.paused)} className="sr-only">
        {title}
      </Heading>
      {/* Hidden rather than removed, so that resuming needs no new deal and no new scene. */}
      <div inert={view.paused} data-zoned={zoned || undefined} className={styles.match}>
        {!zoned && <Scores {...props} />}
        <Figures {...props} />
        <div className={styles.arena}>
          {zoned && <Zones {...props} />}
          <Table {...props} play={play} />
        </div>
        <Strip {...props} toast={toast} />
        <Actions {...props} />
      </div>
      {view.paused && <PauseMenu {...props} />}
    </main>
  );
}

/** Escape opens and closes the menu, Back and a hidden tab pause, and thinking keeps the screen on. */
function usePausing({ view, send, online }: MatchScreenProps): void {
  useListener("window", "keydown", ({ key, repeat }) => {
    if (key === "Escape" && !repeat) send({ type: view.paused ? "resume" : "pause" });
  });
  useListener(
    "document",
    "visibilitychange",
    () => document.hidden && !online && send({ type: "pause" }),
  );

  useBackButton(() => send({ type: "pause" }));
  useEffect(() => (view.paused ? undefined : keepAwake()), [view.paused]);
}

function Actions({ view, send, online }: MatchScreenProps) {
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

/** It takes the table's place: nobody may study the cards while the clock is stopped. */
function PauseMenu({ title, menu, menuNote, online, send }: MatchScreenProps) {
  const t = useSetStrings();
  const heading = useId();
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  return (
    <div
      role="dialog"
      aria-labelledby={heading}
      className="absolute inset-0 z-10 grid overflow-y-auto bg-paper p-5"
    >
      <div className="m-auto grid w-full max-w-md animate-fade-in gap-6 text-center">
        <div>
          <h2 id={heading} className="font-bold text-3xl">
            {t(online === "running" ? "set.room.goes_on" : "set.match.paused")}
          </h2>
          <p className="text-lg text-muted">{title}</p>
        </div>
        {online !== "held" && (
          <Action
            autoFocus
            scanFirst
            icon={Play}
            tone="primary"
            shape="wide"
            onActivate={() => send({ type: "resume" })}
          >
            {t(online ? "set.room.back" : "set.match.resume")}
          </Action>
        )}
        <div className="flex flex-wrap gap-6">
          {menu.map(({ label, icon, onActivate }) => (
            <Action key={label} icon={icon} className="grow basis-[5em]" onActivate={onActivate}>
              {label}
            </Action>
          ))}
        </div>
        {menuNote && <p className="text-muted">{menuNote}</p>}
      </div>
    </div>
  );
}
