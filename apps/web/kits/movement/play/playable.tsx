import type { Activity } from "@playpath/game-core";
import type { GameTypes, MovementActivity } from "@playpath/game-core/movement";
import { Undo2 } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { Emblem, Message } from "@/shared/play/message";
import type { EndingProps, Playable } from "@/shared/play/playable";
import { SetUpPicture } from "../art/set-up-pictures";
import { type MovementString, useMovementStrings } from "../parts/strings";
import { stockTracker } from "../tracking/files";
import { Rest } from "./incident";
import type { Scene } from "./round";
import { MovementScreen } from "./screen";

interface MovementPlay<G extends GameTypes> {
  readonly rules: Activity<MovementActivity<G>>;
  /** In English, with any of its own. */
  readonly strings: Readonly<Record<MovementString, string>>;
  /** Its picture in a menu. */
  readonly art: ReactNode;
  readonly scene: Scene<G>;
  /** The ending of a round that was played, with no concern and no distress. */
  readonly Report: ComponentType<EndingProps<MovementActivity<G>>>;
}

export const movementPlayable = <G extends GameTypes>({
  rules,
  strings,
  art,
  scene,
  Report,
}: MovementPlay<G>): Playable<MovementActivity<G>> => ({
  rules,
  strings,
  cover: async () => ({ art, caption: "" }),
  begin: () => ({ type: "begin" }),
  Screen: ({ view, send }) => <MovementScreen {...{ scene, view, send }} />,
  interruption: ({ phase, reporting, askingAdult }) => {
    if (reporting) return null;
    if (askingAdult) return "asking_adult";
    return phase === "paused" || phase === "rating_after" ? phase : null;
  },
  openReport: { type: "incident_opened" },
  Ending: (props) => <Ending {...props} report={<Report {...props} />} />,
  Held: ({ settings, back }) => <Rest settings={settings} way={back} />,
  offlineDays: ({ offlineDays }) => offlineDays,
  stock: stockTracker,
});

function Ending(props: EndingProps<MovementActivity> & { report: ReactNode }) {
  const { summary, header, home, footer, reportFall } = props;
  const t = useMovementStrings();
  if (summary.concern) {
    return (
      <Rest settings={header.settings} way={home}>
        {footer}
        {summary.concern !== "fall" && reportFall}
      </Rest>
    );
  }
  if (summary.reportOnly) {
    return (
      <Message emblem={<Emblem icon={Undo2} />} title={t("space.withdraw.done")} footer={footer}>
        {home}
      </Message>
    );
  }
  // Nobody in distress wants a celebration.
  if (!summary.begun || summary.stopReason === "distress") {
    return (
      <Message
        emblem={<SetUpPicture scene="sit_and_rest" className="w-56" />}
        title={t("end.stopped.title")}
        body={t("end.stopped.body")}
        footer={footer}
      >
        {home}
        {reportFall}
      </Message>
    );
  }
  return props.report;
}
