import { useTranslations } from "next-intl";
import type { Communication } from "./figures";
import { useWording } from "./use-wording";

export const ACTS = ["askedForTarget", "askedForOther", "refused", "noResponse"] as const;

export function ActsByMode({ communication }: { communication: Communication }) {
  const t = useTranslations("results");
  const words = useWording();
  if (communication.acts === 0) return <p className="text-muted">{t("use.noActs")}</p>;
  return (
    <ul>
      {communication.byModeAndPrompt.map(({ mode, promptLevel, aids, acts }) => (
        <li key={[mode, promptLevel, ...words.aids(aids)].join()} className="whitespace-nowrap">
          <strong className="tabular-nums">{acts}</strong> {t(`mode.${mode}`)}
          <span className="text-muted"> · {t(`promptLevel.${promptLevel}`)}</span>
          <span className="block text-muted">{words.aids(aids).join(" · ")}</span>
        </li>
      ))}
    </ul>
  );
}

/** Decorative: it repeats the counts beside it. */
export function ActsBar({
  communication: { acts, opportunities },
}: {
  communication: Communication;
}) {
  return (
    <span className="mt-1 flex h-2 w-24 overflow-clip rounded-full bg-line">
      <span className="bg-info" style={{ flexGrow: acts }} />
      <span style={{ flexGrow: opportunities - acts }} />
    </span>
  );
}
