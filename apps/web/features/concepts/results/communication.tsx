import { useTranslations } from "next-intl";
import type { Communication } from "./figures";

export const ACTS = ["askedForTarget", "askedForOther", "refused", "noResponse"] as const;

export function ActsByMode({ communication }: { communication: Communication }) {
  const t = useTranslations("results");
  if (communication.acts === 0) return <p className="text-muted">{t("use.noActs")}</p>;
  return (
    <ul>
      {communication.byModeAndPrompt.map(({ mode, promptLevel, acts }) => (
        <li key={mode + promptLevel} className="whitespace-nowrap">
          <strong className="tabular-nums">{acts}</strong> {t(`mode.${mode}`)}
          <span className="text-muted"> · {t(`promptLevel.${promptLevel}`)}</span>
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
