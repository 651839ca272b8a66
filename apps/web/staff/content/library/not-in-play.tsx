import Image from "next/image";
import Link from "next/link";
import { isolate } from "@playpath/game-core";
import { Card, Notice } from "@playpath/ui";
import { ChevronRight, ImagePlus, Languages } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { draftFileUrl } from "@/shared/content/file-url";
import { useLanguageName } from "@/shared/content/library";
import { draftPath } from "../paths";
import { useDraftName, useStudio } from "./drafts";
import { ReleaseActions } from "./release-card";

const ROW = "flex items-center gap-3 px-4 py-3 sm:px-6";

/** What the library leaves out because it does not play: drafts, missing strings and withdrawals. */
export function NotInPlay() {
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
