import { Badge, Card } from "@playpath/ui";
import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Frame, Replay } from "./replay";
import { type Facts, useFacts } from "./use-facts";

/** What the record holds of the trial on the screen. */
export function FactsCard({ replay, frame }: { replay: Replay; frame: Frame }) {
  const t = useTranslations();
  const factsOf = useFacts(replay);
  const answer = replay.answers.find(({ seq }) => seq === frame.answer);
  const facts = answer && factsOf(answer);
  const rows = Object.entries(facts?.rows ?? {}) as [keyof Facts["rows"], string | false][];
  return (
    <Card className="p-4! lg:min-h-68">
      <h2 className="font-bold text-lg">{facts?.title ?? t("replay.facts.none")}</h2>
      {facts ? (
        <>
          <p className={answer.takenBack ? "text-muted line-through" : "font-semibold"}>
            {facts.outcome}
          </p>
          {answer.takenBack && <Badge icon={Undo2}>{t("trials.corrected")}</Badge>}
          <dl className="mt-3 grid grid-cols-2 gap-x-4 gap-y-2 text-sm tabular-nums">
            {rows
              .filter(([, value]) => value)
              .map(([name, value]) => (
                <div key={name}>
                  <dt className="text-muted text-xs">{t(`replay.facts.names.${name}`)}</dt>
                  <dd className="wrap-anywhere">{value}</dd>
                </div>
              ))}
          </dl>
        </>
      ) : (
        <p className="text-muted text-sm">{t("replay.facts.noneBody")}</p>
      )}
    </Card>
  );
}
