"use client";

import { selectionInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Card, EmptyCard, LinkButton, Mark, Notice, PageHeader, Switch } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { QrCodeIcon, Scissors } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { LearnerGate } from "@/shared/learners/learner";
import { QrCode, ReachWarning } from "@/shared/links/link-address";
import { useFragment } from "@/shared/staff-pages/arrival";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { PrintButton } from "@/shared/staff-pages/print-button";
import { useProfile } from "@/shared/staff-pages/profile";
import { NoLink } from "./link-section";

export function LinkCardScreen({ learnerId }: { learnerId: string }) {
  const t = useTranslations("links.card");
  const query = useQuery(useTRPC().links.get.queryOptions({ learnerId }));
  // A card can be lost, so it names nobody unless the clinician asks.
  const [showName, setShowName] = useState(false);

  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => (
        <>
          <div className="print:hidden">
            <PageHeader
              title={t("title")}
              description={t("lead")}
              back={{ href: learnerPath(learnerId, "link"), label: learner.name }}
            />
          </div>
          <Loaded query={query} skeleton="h-96">
            {({ link, reach, codePage }) =>
              link ? (
                <>
                  <div className="mb-6 flex max-w-[170mm] flex-wrap items-center justify-between gap-4 print:hidden">
                    <ReachWarning reach={reach} className="w-full" />
                    <Switch label={t("showName")} isSelected={showName} onChange={setShowName} />
                    <PrintButton>{t("print")}</PrintButton>
                  </div>
                  <LinkCard learner={learner} showName={showName} link={link} codePage={codePage} />
                </>
              ) : (
                <Card>
                  <NoLink learnerId={learnerId} headingLevel={2} />
                </Card>
              )
            }
          </Loaded>
        </>
      )}
    </LearnerGate>
  );
}

interface LinkCardProps {
  learner: Outputs["links"]["cards"]["cards"][number]["learner"];
  showName: boolean;
  link: { url: string; code: string };
  codePage: string;
}

/** Fits within half a sheet of A4 or Letter. */
function LinkCard({ learner, showName, link, codePage }: LinkCardProps) {
  const t = useTranslations("links.card");
  const all = useTranslations();
  const { clinic } = useProfile();
  return (
    <article className="wrap-anywhere max-w-[170mm] break-inside-avoid rounded-picture border border-line-strong border-dashed bg-card p-6 [print-color-adjust:exact] sm:p-8 print:mx-auto print:mt-[15mm]">
      <div className="flex items-center gap-4">
        <Avatar name={learner.avatar} size={72} />
        <div className="min-w-0">
          <h2 className="font-bold text-2xl">
            {showName ? t("headingFor", { name: isolate(learner.firstName) }) : t("heading")}
          </h2>
          <p className="text-muted">
            {t("avatar", { avatar: all(`learners.avatars.${learner.avatar}`) })}
          </p>
        </div>
      </div>
      <div className="my-6 flex items-center gap-x-8 gap-y-6 not-print:max-sm:flex-col">
        <div className="w-[52mm] shrink-0 text-center text-sm">
          <QrCode text={link.url} label={all("links.qr")} />
          {t("scan")}
        </div>
        <dl className="min-w-0">
          <dt className="text-muted">{t("type")}</dt>
          <dd className="mb-4 font-semibold text-lg">{codePage}</dd>
          <dt className="text-muted">{t("enter")}</dt>
          <dd className="font-bold text-3xl tracking-wider">{link.code}</dd>
        </dl>
      </div>
      <p className="flex items-center gap-3 border-t pt-4 text-muted text-sm">
        <Mark size={28} />
        {t("keep", { clinic: isolate(clinic.name) })}
      </p>
    </article>
  );
}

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
          icon={QrCodeIcon}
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
        <PrintButton isDisabled={printed.length === 0}>
          {t("print", { count: printed.length })}
        </PrintButton>
      </div>
      <ul className="grid max-w-[190mm] gap-x-[6mm] sm:grid-cols-2 print:mx-auto print:grid-cols-2">
        {printed.map((card) => (
          <SheetCard key={card.learner.id} {...card} showName={showName} codePage={codePage} />
        ))}
      </ul>
    </>
  );
}

/** Six fit on A4 or Letter. The full name stands outside the cut. */
function SheetCard({ learner, showName, link, codePage }: LinkCardProps) {
  const t = useTranslations("links.card");
  const all = useTranslations();
  const { clinic } = useProfile();
  return (
    <li className="wrap-anywhere flex min-h-[80mm] min-w-0 break-inside-avoid flex-col pb-[6mm] [print-color-adjust:exact]">
      <h2 className="mb-[0.5mm] flex items-center gap-1.5 text-muted text-sm">
        <Scissors size={14} className="shrink-0" />
        <span>{[learner.name, learner.reference].filter(Boolean).map(isolate).join(" · ")}</span>
      </h2>
      <div className="flex flex-1 flex-col justify-between rounded-base border border-line-strong border-dashed bg-card p-[3mm]">
        <div className="flex items-center gap-2.5">
          <Avatar name={learner.avatar} size={40} />
          <div className="min-w-0 leading-tight">
            <p className="font-bold">
              {showName ? t("headingFor", { name: isolate(learner.firstName) }) : t("heading")}
            </p>
            <p className="text-muted text-xs">
              {t("avatar", { avatar: all(`learners.avatars.${learner.avatar}`) })}
            </p>
          </div>
        </div>
        <div className="flex items-center gap-[2mm]">
          <QrCode text={link.url} label={all("links.qr")} className="w-[38mm] shrink-0" />
          <dl className="min-w-0 text-xs">
            <dt className="text-muted">{all("caseload.cards.scanOrOpen")}</dt>
            <dd className="mb-2 font-semibold">{codePage}</dd>
            <dt className="text-muted">{t("enter")}</dt>
            <dd className="font-bold text-lg leading-tight tracking-wide">{link.code}</dd>
          </dl>
        </div>
        <p className="text-muted text-xs leading-tight">
          {t("keep", { clinic: isolate(clinic.name) })}
        </p>
      </div>
    </li>
  );
}
