import type { AuditLine } from "@playpath/clinic";
import { isView, shortId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Cell, Disclosure, Table, TableHead } from "@playpath/ui";
import clsx from "clsx";
import { useMessages, useTranslations } from "next-intl";
import { useProfile } from "@/shared/staff-pages/profile";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { actionInWords, actorInWords, type Run, runsOf } from "./lines";

function What({ run }: { run: Run }) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const [{ action: code, colleague, content }] = run;
  const done = [...new Set(run.toReversed().map(({ action }) => actionInWords(words, action)))];
  const [action = code, ...others] = done;
  if (others.length > 0) {
    return (
      <Disclosure
        title={t("andViews", { action, count: others.length })}
        className="*:first:min-h-0! *:first:font-normal *:first:text-muted"
      >
        <ul className="ps-6 text-muted text-sm">
          {others.map((other) => (
            <li key={other}>{other}</li>
          ))}
        </ul>
      </Disclosure>
    );
  }
  return (
    <>
      <span className={isView(code) ? "text-muted" : "font-semibold"}>
        {run.length > 1 ? t("times", { action, count: run.length }) : action}
      </span>
      {colleague && <bdi className="block text-muted text-sm">{colleague}</bdi>}
      {content && <span className="block text-muted text-sm">{content}</span>}
    </>
  );
}

interface AuditTableProps {
  lines: readonly AuditLine[];
  onLearner(learnerId: string): void;
}

/** On a phone each row becomes a few lines, since four columns would hide the last two. */
const STACKED = "max-sm:block max-sm:px-4! max-sm:py-0";

export function AuditTable({ lines, onLearner }: AuditTableProps) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const { date, time } = usePlayTime(useProfile().clinic.timeZone);

  function learnerOf({ id, name, erased }: NonNullable<AuditLine["learner"]>) {
    if (erased) return <span className="text-muted">{t("erased")}</span>;
    const learner = name ?? t("unnamed", { id: shortId(id) });
    return (
      <Button
        variant="quiet"
        size="small"
        aria-label={t("onlyLearner", { learner: isolate(learner) })}
        className="-mx-3 text-start! sm:-my-2"
        onPress={() => onLearner(id)}
      >
        <bdi>{learner}</bdi>
      </Button>
    );
  }

  return (
    <Table label={t("title")}>
      <TableHead
        className="max-sm:sr-only"
        columns={[t("when"), t("who"), t("what"), t("learner")]}
      />
      <tbody>
        {runsOf(lines).map((run) => {
          const [{ id, at, actor, learner }] = run;
          return (
            <tr key={id} className="align-baseline max-sm:block max-sm:py-3">
              <Cell className={clsx(STACKED, "whitespace-nowrap text-muted text-sm tabular-nums")}>
                {date(at)}, {time(at)}
              </Cell>
              <Cell className={STACKED}>
                <bdi>{actorInWords(words, actor)}</bdi>
              </Cell>
              <Cell className={STACKED}>
                <What run={run} />
              </Cell>
              <Cell className={STACKED}>{learner && learnerOf(learner)}</Cell>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
