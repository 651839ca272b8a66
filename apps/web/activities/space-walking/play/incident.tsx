import type { CommonInput } from "@playpath/game-core";
import type { MovementCommand } from "@playpath/game-core/movement";
import { Square } from "lucide-react";
import { useState } from "react";
import { Action } from "@/shared/play/action";
import { byAdult } from "./by-adult";
import { NoticePage } from "./notice-page";
import { useWalkStrings } from "./strings";

interface IncidentProps {
  /** False for a report from home, where there is nothing to stop. */
  inGame: boolean;
  send(input: MovementCommand | CommonInput): void;
}

/**
 * The report of a fall, which is saved already. Withdrawing it takes two presses in two places,
 * and the adult's slide where the whole screen is a switch.
 */
export function Incident({ inGame, send }: IncidentProps) {
  const t = useWalkStrings();
  const [withdrawing, setWithdrawing] = useState(false);
  const page = withdrawing ? "withdraw" : "incident";

  const answers = (["fall", "near_fall"] as const).map((concern) => (
    <Action
      key={concern}
      tone="primary"
      className="not-enlarged:text-xl"
      {...byAdult(() => send({ type: "incident", concern }))}
    >
      {t(`space.incident.${concern}`)}
    </Action>
  ));
  // A keyboard and a screen reader need no slide.
  const slideFirst = (
    <span aria-hidden className="in-data-screen-switch:block hidden font-normal text-sm">
      {t("space.withdraw.slide")}
    </span>
  );
  const withdrawal = (
    <Action
      data-needs-slide
      className="col-span-2"
      {...byAdult(() => send({ type: "incident_closed" }))}
    >
      {t("space.withdraw.yes")}
      {slideFirst}
    </Action>
  );
  return (
    <NoticePage
      key={page}
      forAdult
      title={t(`space.${page}.title`)}
      body={t(`space.${page}.body`)}
      controls={
        <>
          {withdrawing ? withdrawal : answers}
          <Action
            data-text-scale={100}
            data-needs-slide={!withdrawing || undefined}
            className="last:col-span-2"
            {...byAdult(() => setWithdrawing(!withdrawing))}
          >
            {t(withdrawing ? "space.withdraw.no" : "space.incident.withdraw")}
            {!withdrawing && slideFirst}
          </Action>
          {inGame && (
            <Action
              icon={Square}
              urgent
              onActivate={() => send({ type: "stop", reason: "learner_stop" })}
            >
              {t("game.stop")}
            </Action>
          )}
        </>
      }
    />
  );
}
