"use client";

import { selectionInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, EmptyCard, LinkButton, Notice, PageHeader, Switch } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Printer, QrCode } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { ReachWarning } from "@/shared/links/reach-warning";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useFragment } from "@/shared/staff-pages/use-arrival";
import { SheetCard } from "./sheet-card";

export function CardSheetScreen() {
  const t = useTranslations("caseload.cards");
  const all = useTranslations();
  const fragment = useFragment();
  const chosen = selectionInput.safeParse({ learnerIds: fragment?.split(",") }).data;
  const sheet = useQuery(
    useTRPC().links.cards.queryOptions(chosen ?? { learnerIds: [] }, { enabled: Boolean(chosen) }),
  );
  return (
    <>
      <div className="print:hidden">
        <PageHeader
          title={t("title")}
          description={t("lead")}
          back={{ href: "/learners", label: all("learners.title") }}
        />
      </div>
      {fragment === null || chosen ? (
        <Loaded query={sheet} skeleton="h-96">
          {(loaded) => <Sheet {...loaded} />}
        </Loaded>
      ) : (
        <EmptyCard
          icon={QrCode}
          title={t("empty")}
          action={<LinkButton href="/learners">{t("choose")}</LinkButton>}
        >
          {t("emptyBody")}
        </EmptyCard>
      )}
    </>
  );
}

function Sheet({ cards, reach, codePage }: Outputs["links"]["cards"]) {
  const t = useTranslations("caseload.cards");
  const format = useFormatter();
  // A card can be lost, so it names nobody unless the clinician asks.
  const [showName, setShowName] = useState(false);
  const printed = cards.flatMap(({ learner, link }) => (link ? { learner, link } : []));
  const leftOut = {
    archived: cards.filter(({ archived }) => archived),
    noLink: cards.filter(({ archived, link }) => !archived && !link),
  };
  return (
    <>
      <div className="mb-6 flex max-w-[190mm] flex-wrap items-center justify-between gap-4 print:hidden">
        <ReachWarning reach={reach} className="w-full" />
        {(["noLink", "archived"] as const).map((cause) => {
          const names = leftOut[cause].map(({ learner }) => learner.name);
          return (
            names.length > 0 && (
              <Notice key={cause} tone="attention" className="w-full">
                {t(cause, { names: format.list(names.map(isolate)), count: names.length })}
              </Notice>
            )
          );
        })}
        <Switch label={t("showName")} isSelected={showName} onChange={setShowName} />
        <Button
          variant="primary"
          icon={Printer}
          isDisabled={printed.length === 0}
          onPress={() => window.print()}
        >
          {t("print", { count: printed.length })}
        </Button>
      </div>
      <ul className="grid max-w-[190mm] gap-x-[6mm] sm:grid-cols-2 print:mx-auto print:grid-cols-2">
        {printed.map((card) => (
          <SheetCard key={card.learner.id} {...card} showName={showName} codePage={codePage} />
        ))}
      </ul>
    </>
  );
}
