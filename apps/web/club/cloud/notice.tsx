import clsx from "clsx";
import {
  Cloud,
  CloudAlert,
  CloudCheck,
  CloudOff,
  CloudUpload,
  type LucideIcon,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLoaded } from "@/shared/play/use-loaded";
import type { CloudStatus } from "./sync";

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

export function Unreachable({ children }: { children: ReactNode }) {
  return (
    <Notice icon={CloudOff} tone="attention">
      {children}
    </Notice>
  );
}

const LOOKS = {
  unused: { icon: Cloud, tone: "plain" },
  saving: { icon: CloudUpload, tone: "plain" },
  saved: { icon: CloudCheck, tone: "good" },
  unreachable: { icon: CloudOff, tone: "attention" },
  no_space: { icon: CloudAlert, tone: "attention" },
} as const;

export function SaveNotice({ status: { state, problems } }: { status: CloudStatus }) {
  const t = useTranslations("club.cloud.state");
  const [problem] = problems;
  return state === "saved" && problem ? (
    <Notice icon={CloudAlert} tone="attention">
      {t("refused", { count: problems.length, problem })}
    </Notice>
  ) : (
    <Notice {...LOOKS[state]}>{t(state)}</Notice>
  );
}

/** Asks the server, and again whenever `key` changes. An answer to an earlier key is never shown. */
export function useAnswer<Answer>(key: string, ask: () => Promise<Answer>) {
  const [tries, setTries] = useState(0);
  const question = `${key} ${tries}`;
  const { value: heard } = useLoaded(question, async () => ({
    question,
    answer: await ask().catch(() => "unreachable" as const),
  }));
  const answer = heard?.question === question ? heard.answer : ("waiting" as const);
  return [answer, () => setTries((count) => count + 1)] as const;
}
