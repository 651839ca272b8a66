import type { OpenRelease } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { contentFileUrl } from "@/shared/content/file-url";
import { Picture } from "@/shared/content/library";
import { shortChecksum } from "@/shared/plans/review-words";
import { type Difference, differencesBetween, placeName } from "./differences";

export function Recording({ sha256, label }: { sha256: string; label: string }) {
  return (
    // biome-ignore lint/a11y/useMediaCaption: it reads out a string that the page shows
    <audio
      controls
      preload="none"
      src={contentFileUrl(sha256)}
      aria-label={label}
      className="mt-1 h-9 w-56 max-w-full"
    />
  );
}

const text = (value: string) => <p dir="auto">{value}</p>;

const PARTS = [
  [
    "pictures",
    (sha256, label) => (
      <Picture sha256={sha256} alt={label} className="w-40 max-w-full border bg-card" />
    ),
  ],
  ["strings", text],
  ["recordings", (sha256, label) => <Recording sha256={sha256} label={label} />],
  ["settings", text],
  ["files", (sha256) => text(shortChecksum(sha256))],
] as const satisfies [string, (value: string, label: string) => ReactNode][];

/** A string, and a recording of it, is named by its language and its key. */
const nameOf = (part: (typeof PARTS)[number][0], { name }: Difference) =>
  part === "strings" || part === "recordings" ? placeName(name.split(/[./]/)) : name;

const SIDES = [
  { side: "before", background: "bg-sunken" },
  { side: "after", background: "bg-primary-soft" },
] as const;

export function DifferencesView({ before, after }: { before: OpenRelease; after: OpenRelease }) {
  const t = useTranslations("releases.differences");
  const differences = differencesBetween(before, after);
  const differing = PARTS.filter(([part]) => differences[part].length > 0);
  if (differing.length === 0) {
    return (
      <p className="text-muted">{t(before.checksum === after.checksum ? "same" : "layoutOnly")}</p>
    );
  }
  return (
    <div className="flex flex-col gap-6">
      {differing.map(([part, show]) => (
        <section key={part} aria-label={t(`parts.${part}`, { count: differences[part].length })}>
          <p className="mb-2 font-bold">
            {t(`parts.${part}`, { count: differences[part].length })}
          </p>
          <ul className="wrap-anywhere space-y-3">
            {differences[part].map((difference) => (
              <li key={difference.name} className="grid grid-cols-2 gap-x-2 gap-y-1">
                <p className="col-span-2 text-muted text-sm">{nameOf(part, difference)}</p>
                {SIDES.map(({ side, background }) => {
                  const value = difference[side];
                  return (
                    <div key={side} className={`min-w-0 rounded-md px-3 py-2 ${background}`}>
                      <p className="font-semibold text-muted text-xs">{t(side)}</p>
                      {value === undefined ? (
                        <p className="text-muted italic">{t("absent")}</p>
                      ) : (
                        show(value, `${t(side)}: ${nameOf(part, difference)}`)
                      )}
                    </div>
                  );
                })}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
