import type { Thresholds } from "@playpath/game-core/movement";
import type { WalkPlaySession as Own, WalkCondition } from "@playpath/game-core/space-walking";
import { Card, Cell, Disclosure, HeaderCell, Table, TableHead } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { CircumstanceTiles } from "@/kits/movement/staff/results";
import { inOneLine } from "@/shared/outcomes/wording";
import {
  type PlaySessionResults,
  playSessionView,
  Tile,
  Tiles,
} from "@/shared/results/play-session";
import { FigureList } from "@/shared/staff-pages/facts";
import { useRoundFacets, useWalkWording } from "../wording";
import type { Point } from "./figures";
import { RoundFigures } from "./steps-panel";
import { anyMade, DirectionTimes, TimesMeaning } from "./times-panel";

type Results = PlaySessionResults<object, Point, Own>;

export const WalkPlaySession = playSessionView(RoundCard, ByDirection, Movements);

function RoundCard({ own, points: [round] }: Results) {
  const t = useTranslations("walkResults");
  const facets = useRoundFacets()(own);
  const { begun, condition, thresholds } = own;
  return (
    <Card
      title={t("session.title")}
      description={begun ? inOneLine(facets) : t("session.notBegun")}
    >
      <Tiles>
        {round && (
          <Tile title={t("tabs.steps")}>
            <RoundFigures round={round} />
          </Tile>
        )}
        <CircumstanceTiles of={own} />
        {thresholds && (
          <Tile title={t("session.thresholds")}>
            <ThresholdFacts thresholds={thresholds} {...condition.directions} />
          </Tile>
        )}
      </Tiles>
      {condition.inputs.includes("camera") && (
        <p className="mt-3 text-muted text-sm">{t("inferred")}</p>
      )}
    </Card>
  );
}

/** Only for the directions that the round asked for. */
function ThresholdFacts(props: { thresholds: Thresholds } & WalkCondition["directions"]) {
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

function ByDirection({ own: { condition, times, moves } }: Results) {
  const t = useTranslations("walkResults");
  if (moves.length === 0) return null;
  const kinds = (["step", "head_turn"] as const)
    .map((kind) => ({ title: t(`times.${kind}.title`), times: times[kind] }))
    .filter(({ times }) => anyMade(times));
  return (
    <Card title={t("tabs.step")}>
      <div className="mb-3 grid gap-6 lg:grid-cols-2">
        {kinds.map(({ title, times }) => (
          <div key={title} className="min-w-0">
            <h3 className="mb-2 font-bold">{title}</h3>
            <DirectionTimes label={title} times={times} condition={condition} />
          </div>
        ))}
      </div>
      <TimesMeaning conditions={[condition]} />
    </Card>
  );
}

function Movements({ own: { moves } }: Results) {
  const t = useTranslations("walkResults.session");
  const round = useTranslations("walkResults.round");
  const words = useWalkWording();
  if (moves.length === 0) return null;
  const timeColumns = (["at", "out", "back"] as const).map((name) => ({
    label: t(name),
    numeric: true,
  }));
  return (
    <Card title={t("moves")} description={t("movesLead")}>
      <Disclosure title={t("showMoves", { count: moves.length })}>
        <Table label={t("movesLabel")} className="rounded-base border text-sm">
          <TableHead columns={[t("movement"), round("input"), ...timeColumns]} />
          <tbody className="whitespace-nowrap">
            {moves.map((move, index) => (
              <tr key={index}>
                <HeaderCell scope="row">{words.movement(move)}</HeaderCell>
                <Cell className="text-muted">{words.inputs([move.input])}</Cell>
                <Cell numeric>{words.clock(move.clockMs)}</Cell>
                {move.unbroken ? (
                  <>
                    <Cell numeric>{move.outMs === null ? "–" : words.seconds(move.outMs)}</Cell>
                    <Cell numeric>{words.seconds(move.totalMs)}</Cell>
                  </>
                ) : (
                  <Cell numeric colSpan={2} className="text-muted">
                    {t("broken")}
                  </Cell>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      </Disclosure>
    </Card>
  );
}
