"use client";

import { Button, Card, PageHeader, Switch } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { LearnerGate } from "@/shared/learners/learner";
import { ReachWarning } from "@/shared/links/reach-warning";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/loaded";
import { LinkCard } from "./link-card";
import { NoLink } from "./no-link";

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
