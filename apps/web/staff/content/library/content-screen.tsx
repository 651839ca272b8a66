"use client";

import { isolate, type ReleaseKind } from "@playpath/game-core";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { Badge, Card, EmptyCard, LinkButton, Notice, PageHeader } from "@playpath/ui";
import {
  ChevronRight,
  CircleCheck,
  CircleDashed,
  Footprints,
  ImagePlus,
  Languages,
  PackageOpen,
} from "lucide-react";
import Image from "next/image";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { playTestPath } from "@/kits/movement/play-test/address";
import { draftFileUrl } from "@/shared/content/file-url";
import {
  type Concept,
  type Library,
  TeachingPictures,
  useLanguageName,
  useLibrary,
} from "@/shared/content/library";
import { Loaded } from "@/shared/staff-pages/load-states";
import { draftPath } from "../paths";
import { NewButtons, ReleaseActions, useDraftName, useStudio } from "./actions";
import { ProblemsNotice } from "./problems-notice";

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
        <EmptyCard icon={PackageOpen} headingLevel={3} title={emptyTitle}>
          {t("emptyBody")}
        </EmptyCard>
      )}
    </section>
  );
}

const ROW = "flex items-center gap-3 px-4 py-3 sm:px-6";

/** What the library leaves out because it does not play: drafts, missing strings and withdrawals. */
function NotInPlay() {
  const t = useTranslations("studio");
  const format = useFormatter();
  const languageName = useLanguageName();
  const { drafts = [], withdrawn = [], lacking = [] } = useStudio() ?? {};
  const nameOf = useDraftName();
  return (
    <>
      {lacking.map(({ key, count }) => (
        <Notice
          key={key}
          tone="attention"
          title={t("lacking.title", { language: languageName(key), count })}
        >
          {t("lacking.body")}
        </Notice>
      ))}
      {drafts.length > 0 && (
        <Card flush title={t("drafts.title")} description={t("drafts.lead")}>
          <ul>
            {drafts.map((draft) => (
              <li key={draft.id} className="border-t">
                <Link
                  href={draftPath(draft.id)}
                  className={`${ROW} focus-visible:focus-ring-inset transition-colors hover:bg-paper`}
                >
                  <span className="relative grid size-12 shrink-0 place-items-center overflow-clip rounded-md bg-primary-soft text-primary">
                    {draft.picture && (
                      <Image fill alt="" src={draftFileUrl(draft.id, draft.picture)} />
                    )}
                    {!draft.picture && (draft.kind === "locale" ? <Languages /> : <ImagePlus />)}
                  </span>
                  <span className="wrap-anywhere min-w-0 flex-1">
                    <span className="block font-semibold">{nameOf(draft)}</span>
                    <span className="text-muted text-sm">
                      {t("drafts.saved", {
                        name: isolate(draft.savedBy),
                        when: format.dateTime(new Date(draft.savedAt), {
                          dateStyle: "medium",
                          timeStyle: "short",
                        }),
                      })}
                    </span>
                  </span>
                  <ChevronRight size={18} className="shrink-0 text-muted rtl:rotate-180" />
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {withdrawn.length > 0 && (
        <Card flush title={t("withdrawn.title")} description={t("withdrawn.lead")}>
          <ul>
            {withdrawn.map((one) => (
              <li
                key={`${one.kind} ${one.key}`}
                className={`${ROW} flex-wrap justify-between border-t`}
              >
                <span className="font-semibold">{nameOf(one)}</span>
                <ReleaseActions of={one} name={nameOf(one)} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

interface ReleaseCardProps {
  kind: ReleaseKind;
  title: string;
  release: Pick<Concept, "key" | "checksum" | "missingSignOffs">;
  credit?: string;
  children?: ReactNode;
}

function ReleaseCard({
  kind,
  title,
  release: { key, checksum, missingSignOffs },
  credit,
  children,
}: ReleaseCardProps) {
  const t = useTranslations("content");
  const disciplines = useTranslations("reviews.disciplines");
  const format = useFormatter();
  const unreviewed = missingSignOffs.length > 0;
  return (
    <Card
      headingLevel={3}
      title={title}
      actions={
        unreviewed ? (
          <Badge tone="attention" icon={CircleDashed}>
            {t("unreviewed")}
          </Badge>
        ) : (
          <Badge tone="success" icon={CircleCheck}>
            {t("signedOff")}
          </Badge>
        )
      }
    >
      <div className="flex flex-col gap-4">
        {children}
        <dl className="flex flex-col gap-2 text-sm">
          {unreviewed && (
            <Fact term={t("missing")}>
              {format.list(
                missingSignOffs.map((discipline) => disciplines(discipline)),
                { type: "unit" },
              )}
            </Fact>
          )}
          {credit && <Fact term={t("credit")}>{credit}</Fact>}
          <Fact term={t("checksum")}>
            <code className="select-all break-all text-xs">{checksum}</code>
          </Fact>
        </dl>
        <ReleaseActions of={{ kind, key }} name={title} />
      </div>
    </Card>
  );
}

function Fact({ term, children }: { term: string; children: ReactNode }) {
  return (
    <div>
      <dt className="font-semibold">{term}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
}
