"use client";

import { isolate } from "@playpath/game-core";
import { Button, Card, Mark, PageHeader, Switch } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { LearnerGate } from "@/shared/learners/learner";
import { QrCode, ReachWarning } from "@/shared/links/link-address";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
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
                    <Button variant="primary" icon={Printer} onPress={() => window.print()}>
                      {t("print")}
                    </Button>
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

export interface LinkCardProps {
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
