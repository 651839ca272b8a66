import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

interface HeadlineProps {
  figure: string;
  unit?: string;
  note: string;
  /** From too few trials to go by. */
  isShort?: boolean;
}

export function Headline({ figure, unit, note, isShort }: HeadlineProps) {
  const t = useTranslations("results.headline");
  return (
    <>
      <span className="block text-ink">
        <span className="font-bold text-xl">{figure}</span>{" "}
        <span className="font-normal text-sm">{unit}</span>
      </span>{" "}
      <span className="block font-normal text-muted text-xs">
        {isShort ? t("short", { note }) : note}
      </span>
    </>
  );
}

interface AssignmentTabProps {
  title: string;
  subject: string;
  removed: boolean;
  /** The latest figure, if there is one. */
  children?: ReactNode;
}

export function AssignmentTab({ title, subject, removed, children }: AssignmentTabProps) {
  const t = useTranslations("results");
  return (
    <span className="self-start py-2">
      <span className="block">
        {title} {removed && t("removed")}
      </span>{" "}
      <span className="mb-1 block max-w-44 truncate font-normal text-muted text-sm">{subject}</span>{" "}
      {children || <span className="block py-1 font-normal text-sm">{t("headline.none")}</span>}
    </span>
  );
}
