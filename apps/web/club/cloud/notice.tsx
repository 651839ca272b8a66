import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  plain: "bg-sunken",
  good: "bg-success-soft text-success",
  attention: "bg-attention-soft text-attention",
};

interface NoticeProps {
  icon: LucideIcon;
  tone?: keyof typeof TONES;
  children: ReactNode;
}

/** A line of news from the server, on paper. */
export function Notice({ icon: Icon, tone = "plain", children }: NoticeProps) {
  return (
    <p
      role="status"
      className={clsx("flex items-center gap-3 rounded-base p-3 text-start", TONES[tone])}
    >
      <Icon aria-hidden className="shrink-0" />
      <span>{children}</span>
    </p>
  );
}
