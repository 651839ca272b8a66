import { Play } from "lucide-react";
import { useEffect, useId, useState } from "react";
import { Action } from "@/shared/access/action";
import { useSetStrings } from "../board/card-name";
import type { MatchScreenProps } from "./props";

/** It takes the table's place: nobody may study the cards while the clock is stopped. */
export function PauseMenu({ title, menu, menuNote, online, send }: MatchScreenProps) {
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
