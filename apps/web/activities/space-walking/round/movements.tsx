import { Card, Cell, Disclosure, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useWalkWording } from "../assign/use-wording";
import type { Sitting } from "./sitting";

export function Movements({ moves }: Pick<Sitting, "moves">) {
  const t = useTranslations("walkResults.session");
  const round = useTranslations("walkResults.round");
  const words = useWalkWording();
  return (
    <Card title={t("moves")} description={t("movesLead")}>
      <Disclosure title={t("showMoves", { count: moves.length })}>
        <Table label={t("movesLabel")} className="rounded-base border text-sm">
          <thead>
            <tr>
              <HeaderCell>{t("movement")}</HeaderCell>
              <HeaderCell>{round("input")}</HeaderCell>
              {(["at", "out", "back"] as const).map((name) => (
                <HeaderCell key={name} numeric>
                  {t(name)}
                </HeaderCell>
              ))}
            </tr>
          </thead>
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
