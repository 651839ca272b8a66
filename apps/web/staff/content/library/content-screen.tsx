"use client";

import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { Card, EmptyState, LinkButton, Notice, PageHeader } from "@playpath/ui";
import { Footprints, PackageOpen } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { playTestPath } from "@/kits/movement/play-test/address";
import { type Library, useLanguageName, useLibrary } from "@/shared/content/library";
import { TeachingPictures } from "@/shared/content/picture";
import { Loaded } from "@/shared/staff-pages/loaded";
import { NewButtons } from "./new-buttons";
import { NotInPlay } from "./not-in-play";
import { ProblemsNotice } from "./problems-notice";
import { ReleaseCard } from "./release-card";

export function ContentScreen() {
  const t = useTranslations("content");
  const words = useTranslations();
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        actions={
          <>
            {ACTIVITY_KEYS.filter((key) => ACTIVITIES[key].PlayTest).map((key) => (
              <LinkButton key={key} href={playTestPath(key)} variant="plain" icon={Footprints}>
                {words("playTest.title", { name: words(`${key}.name`) })}
              </LinkButton>
            ))}
            <NewButtons />
          </>
        }
      />
      <Loaded query={useLibrary()} skeleton="h-96">
        {(library) => <Releases {...library} />}
      </Loaded>
    </>
  );
}

function Releases({ concepts, languages }: Library) {
  const t = useTranslations("content");
  const format = useFormatter();
  const languageName = useLanguageName();
  const count = [...concepts, ...languages].filter(
    ({ missingSignOffs }) => missingSignOffs.length > 0,
  ).length;
  const unplayableFirst = concepts.toSorted((a, b) => b.problems.length - a.problems.length);
  return (
    <div className="flex flex-col gap-6">
      <NotInPlay />
      {count > 0 && (
        <Notice tone="attention" title={t("pilotTitle", { count })}>
          {t("pilotBody")}
        </Notice>
      )}
      <CardSection title={t("conceptsTitle")} emptyTitle={t("noConcepts")}>
        {unplayableFirst.map((concept) => (
          <ReleaseCard
            key={concept.checksum}
            kind="concept"
            title={concept.label}
            release={concept}
            credit={t("licence", concept.licence)}
          >
            <ProblemsNotice problems={concept.problems} />
            <TeachingPictures concept={concept} />
            {concept.problems.length === 0 && concept.languages.length < languages.length && (
              <p className="text-muted text-sm">
                {t("playsIn", { languages: format.list(concept.languages.map(languageName)) })}
              </p>
            )}
          </ReleaseCard>
        ))}
      </CardSection>
      <CardSection title={t("languages")} emptyTitle={t("noLanguages")}>
        {languages.map((language) => (
          <ReleaseCard
            key={language.checksum}
            kind="locale"
            title={languageName(language.key)}
            release={language}
          >
            {language.source && <Notice tone="attention">{language.source}</Notice>}
          </ReleaseCard>
        ))}
      </CardSection>
    </div>
  );
}

interface CardSectionProps {
  title: string;
  emptyTitle: string;
  children: ReactNode[];
}

function CardSection({ title, emptyTitle, children }: CardSectionProps) {
  const t = useTranslations("content");
  return (
    <section>
      <h2 className="mb-3 font-bold text-xl">{title}</h2>
      {children.length > 0 ? (
        <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">{children}</div>
      ) : (
        <Card>
          <EmptyState icon={PackageOpen} headingLevel={3} title={emptyTitle}>
            {t("emptyBody")}
          </EmptyState>
        </Card>
      )}
    </section>
  );
}
