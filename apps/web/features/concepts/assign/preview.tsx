import { useTranslations } from "next-intl";
import type { Concept } from "@/features/content/library";
import { TeachingPictures } from "@/features/content/picture";

export function Preview({ concepts }: { concepts: Concept[] }) {
  const t = useTranslations("assignConcepts.preview");
  if (concepts.length === 0) {
    return (
      <p className="rounded-base border border-dashed border-line-strong/60 px-4 py-8 text-center text-muted text-sm">
        {t("empty")}
      </p>
    );
  }
  return (
    <div className="flex flex-col gap-3">
      {concepts.map((concept) => (
        <div key={concept.key}>
          <h3 className="mb-1 font-semibold text-sm first-letter:uppercase">{concept.label}</h3>
          <TeachingPictures concept={concept} />
        </div>
      ))}
      <p className="text-muted text-sm">{t("hidden")}</p>
    </div>
  );
}
