import { PAUSE_CAUSES, type Thresholds } from "@playpath/game-core/movement";
import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FigureList } from "@/shared/staff-pages/figure-list";
import { useWalkWording } from "../assign/use-wording";
import type { Condition } from "../results/figures";
import { RoundFigures } from "../results/round-figures";
import { Rating } from "../results/symptoms-panel";
import { inOneLine, useFacets } from "../results/use-facets";
import type { Sitting } from "./sitting";

export function RoundCard({ sitting }: { sitting: Sitting }) {
  const t = useTranslations("walkResults");
  const words = useWalkWording();
  const facets = useFacets()(sitting);
  const { begun, condition, pauses, tracking, thresholds, symptomLimit: limit } = sitting;
  return (
    <Card
      title={t("session.title")}
      description={begun ? inOneLine(facets) : t("session.notBegun")}
    >
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
        {begun && (
          <Tile title={t("tabs.steps")}>
            <RoundFigures round={sitting} />
          </Tile>
        )}
        <Tile title={t("session.safety")}>
          <FigureList
            rows={[
              [t("session.adult"), t(sitting.adultPresent ? "session.yes" : "session.no")],
              [t("session.before"), <Rating key="before" of={sitting} when="before" />],
              [t("session.after"), <Rating key="after" of={sitting} when="after" />],
              [t("session.limit"), limit],
            ]}
          />
        </Tile>
        {pauses && (
          <Tile title={t("session.pauses")}>
            <FigureList
              rows={PAUSE_CAUSES.map((one) => [t(`session.pause.${one}`), pauses[one]])}
            />
          </Tile>
        )}
        {tracking && (
          <Tile title={t("session.tracking")}>
            <FigureList
              rows={[
                [t("tracking.share"), words.share(tracking.share)],
                [t("tracking.losses"), tracking.losses],
                [t("tracking.lost"), words.seconds(tracking.lostMs)],
              ]}
            />
          </Tile>
        )}
        {thresholds && (
          <Tile title={t("session.thresholds")}>
            <ThresholdFacts thresholds={thresholds} {...condition.directions} />
          </Tile>
        )}
      </div>
      {condition.inputs.includes("camera") && (
        <p className="mt-3 text-muted text-sm">{t("inferred")}</p>
      )}
    </Card>
  );
}

const Tile = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="space-y-2 rounded-base bg-paper p-4">
    <h3 className="font-bold">{title}</h3>
    {children}
  </div>
);

/** Only for the directions that the round asked for. */
function ThresholdFacts(props: { thresholds: Thresholds } & Condition["directions"]) {
  const t = useTranslations("walkResults.session");
  const words = useWalkWording();
  const { outMm, backMm, turnDeg } = props.thresholds;
  const steps = props.steps.map((direction): [string, string] => [
    words.movement({ kind: "step", direction }),
    t("outBack", { out: outMm[direction], back: backMm[direction] }),
  ]);
  const turns = props.turns.map((direction): [string, string] => [
    words.movement({ kind: "head_turn", direction }),
    t("degrees", { degrees: turnDeg[direction] }),
  ]);
  return <FigureList rows={[...steps, ...turns]} />;
}
