import { TriangleAlert } from "lucide-react";
import { useStrings } from "@/shared/speech/strings";

/** The clinician's warning to the supporter, such as an allergy. It comes before all else. */
export function Precaution({ text }: { text: string }) {
  const t = useStrings();
  return (
    <div
      role="alert"
      data-text-scale={100}
      className="rounded-base border-2 border-attention bg-attention-soft px-5 py-3"
    >
      <p className="flex items-center gap-2 font-bold text-attention text-lg">
        <TriangleAlert className="shrink-0" />
        {t("ready.precaution")}
      </p>
      <p dir="auto" className="wrap-anywhere whitespace-pre-line text-lg">
        {text}
      </p>
    </div>
  );
}
