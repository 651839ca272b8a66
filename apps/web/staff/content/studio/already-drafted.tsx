import { LinkButton, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/use-language-name";
import { draftPath } from "./paths";

type Listed = Outputs["studio"]["overview"]["drafts"][number];

export const useOpenDrafts = (): readonly Listed[] =>
  useQuery(useTRPC().studio.overview.queryOptions()).data?.drafts ?? [];

/** Offers the open draft that a new one would clash with. */
export function AlreadyDrafted({ draft: { id, kind, key, label } }: { draft: Listed }) {
  const t = useTranslations("studio.alreadyDrafted");
  const languageName = useLanguageName();
  return (
    <Notice
      tone="attention"
      action={
        <LinkButton size="small" href={draftPath(id)}>
          {t("open")}
        </LinkButton>
      }
    >
      {t("body", { kind, name: kind === "locale" ? languageName(key) : label })}
    </Notice>
  );
}
