import { calendarDay } from "@playpath/game-core";
import { Badge, Button, Card, Cell, EmptyState, HeaderCell, Table, TextField } from "@playpath/ui";
import { ChevronRight, SearchX } from "lucide-react";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import type { Outputs } from "@/features/api/trpc";
import { Avatar } from "@/features/avatars/avatar";
import { findLearners } from "./find-learners";
import { learnerPath } from "./paths";

type Listed = Outputs["learners"]["list"][number];

/** A caseload up to this size fits on a screen, and needs no filter. */
const AT_A_GLANCE = 8;

export function Caseload({ learners }: { learners: Listed[] }) {
  const t = useTranslations("learners");
  const [filter, setFilter] = useState("");
  const shown = findLearners(learners, filter);
  return (
    <Card flush>
      {learners.length > AT_A_GLANCE && (
        <div className="border-b p-4 sm:px-6">
          <TextField
            label={t("filter")}
            type="search"
            value={filter}
            onChange={setFilter}
            className="max-w-sm"
          />
        </div>
      )}
      {shown.length > 0 ? (
        <Table label={t("title")}>
          <thead>
            <tr>
              <HeaderCell>{t("columns.learner")}</HeaderCell>
              <HeaderCell className="max-sm:hidden">{t("columns.program")}</HeaderCell>
              <HeaderCell className="whitespace-nowrap">{t("columns.lastPlayed")}</HeaderCell>
            </tr>
          </thead>
          <tbody>
            {shown.map((learner) => (
              <Row key={learner.id} learner={learner} />
            ))}
          </tbody>
        </Table>
      ) : (
        <EmptyState
          icon={SearchX}
          title={t("noMatch.title")}
          action={<Button onPress={() => setFilter("")}>{t("noMatch.clear")}</Button>}
        >
          {t("noMatch.body")}
        </EmptyState>
      )}
    </Card>
  );
}

function Row({ learner }: { learner: Listed }) {
  const t = useTranslations("learners");
  const format = useFormatter();
  const { id, name, avatar, reference, assignments, lastPlayedAt, timeZone } = learner;
  const program =
    assignments > 0 ? (
      t("assignments", { count: assignments })
    ) : (
      <Badge tone="attention">{t("noProgram")}</Badge>
    );
  const dayOf = (instant: string) =>
    calendarDay(instant, timeZone) === calendarDay(Date.now(), timeZone)
      ? t("today")
      : format.dateTime(new Date(instant), { dateStyle: "medium", timeZone });

  return (
    <tr className="relative transition-colors hover:bg-paper">
      <HeaderCell scope="row">
        <div className="flex items-center gap-3">
          <Avatar name={avatar} />
          <div className="wrap-anywhere min-w-0">
            <Link
              href={learnerPath(id)}
              prefetch={false}
              className="rounded-sm after:absolute after:inset-0"
            >
              <bdi>{name}</bdi>
            </Link>
            <div className="font-normal text-muted text-sm">
              {reference && <p>{t("reference", { reference })}</p>}
              <p className="sm:hidden">{program}</p>
            </div>
          </div>
        </div>
      </HeaderCell>
      <Cell className="whitespace-nowrap max-sm:hidden">{program}</Cell>
      <Cell>
        <div className="flex items-center justify-between gap-2 whitespace-nowrap">
          {lastPlayedAt ? (
            dayOf(lastPlayedAt)
          ) : (
            <span className="text-muted">{t("neverPlayed")}</span>
          )}
          <ChevronRight size={18} className="shrink-0 text-muted rtl:rotate-180" />
        </div>
      </Cell>
    </tr>
  );
}
