import type { ConceptContent, ConceptView } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { contentFileUrl } from "@/shared/content/file-url";
import type { LiveCardProps, LiveStatusProps } from "@/shared/staff-activity";
import { AnswerMark } from "@/shared/staff-pages/answer-mark";

export function ConceptLiveStatus({ view }: LiveStatusProps) {
  const t = useTranslations("concepts.live");
  const { trialsDone, trialsInAll: total } = view as ConceptView;
  return t("status", { done: trialsDone, total });
}

export function ConceptLiveCard({ index, view, loaded }: LiveCardProps) {
  const t = useTranslations("live");
  const { trial } = view as ConceptView;
  const { pictures, strings } = loaded.content as ConceptContent;
  const card = trial?.cards[index];
  const sha256 = card && pictures[card.assetKey];
  return (
    <span className="size-14">
      <span className="sr-only">{t("card", { number: index + 1 })} </span>
      {sha256 && (
        <img
          src={contentFileUrl(sha256)}
          alt={strings[card.labelKey]}
          className="size-full rounded-md object-contain"
        />
      )}
      {trial?.targetIndex === index && <AnswerMark />}
    </span>
  );
}
