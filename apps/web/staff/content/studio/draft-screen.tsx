"use client";

import { stringKey } from "@playpath/game-core/language";
import { Badge, LinkButton, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/library";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { CONTENT_PATH, releasesPath } from "../paths";
import { ConceptEditor } from "./concept/editor";
import { createAutosave, type Draft } from "./draft/autosave";
import { DiscardButton } from "./draft/checklist";
import { DraftContext, useDraftState, useOpenDraft } from "./draft/open-draft";
import { ReadOnlyDraft, SaveStatus, Workspace } from "./draft/workspace";
import { LanguageEditor } from "./language/editor";

export function DraftScreen({ draftId }: { draftId: string }) {
  const t = useTranslations("content");
  // An editor that began from a cached copy would begin in conflict.
  const draft = useQuery(useTRPC().studio.draft.queryOptions({ draftId }, { gcTime: 0 }));
  const back = { href: CONTENT_PATH, label: t("title") };
  return (
    <>
      {!draft.data && draft.isError && <PageHeader title={t("title")} back={back} />}
      <Loaded query={draft} skeleton="h-96">
        {(loaded) => <OpenDraft key={loaded.id} draft={loaded} />}
      </Loaded>
    </>
  );
}

function OpenDraft({ draft }: { draft: Draft }) {
  const { studio } = useTRPCClient();
  const { isAdmin } = useProfile();
  // Not a mutation, which would fetch every query again at each pause in typing.
  const [autosave] = useState(() =>
    createAutosave(draft, (change) => studio.save.mutate({ draftId: draft.id, ...change })),
  );
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => autosave.state().unsaved && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      autosave.saveNow();
    };
  }, [autosave]);

  const Editor = draft.document.kind === "concept" ? ConceptEditor : LanguageEditor;
  return (
    <DraftContext value={useMemo(() => ({ draft, autosave }), [draft, autosave])}>
      <Header isAdmin={isAdmin} />
      {isAdmin ? <Workspace Editor={Editor} /> : <ReadOnlyDraft />}
    </DraftContext>
  );
}

function Header({ isAdmin }: { isAdmin: boolean }) {
  const t = useTranslations();
  const languageName = useLanguageName();
  const { key, isNew, document } = useOpenDraft().draft;
  const label = useDraftState((state) => state.document.words.en?.[stringKey.label(key)]?.text);
  return (
    <PageHeader
      back={{ href: CONTENT_PATH, label: t("content.title") }}
      title={document.kind === "locale" ? languageName(key) : label || key}
      description={
        <span className="flex flex-wrap items-center gap-2">
          <Badge tone="info">{t("studio.draft")}</Badge>
          {isAdmin && <SaveStatus />}
        </span>
      }
      actions={
        <>
          {!isNew && (
            <LinkButton variant="plain" icon={History} href={releasesPath({ ...document, key })}>
              {t("studio.history")}
            </LinkButton>
          )}
          {isAdmin && <DiscardButton />}
        </>
      }
    />
  );
}
