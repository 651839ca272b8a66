import { CircleCheck, Merge, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { CodeField, charactersOf } from "@/club/frame/code-field";
import { Panel } from "@/club/frame/page";
import { NO_SPACE, refusalOf } from "./api";
import { asPlayer, ensurePlayer } from "./identity";
import { Notice } from "./notice";
import { syncNow } from "./sync";

const CODE_LENGTH = 16;

function problemOf(error: unknown) {
  const refusal = refusalOf(error);
  if (refusal === "NOT_FOUND") return "unknown";
  if (refusal === "CONFLICT") return "competing";
  if (refusal === NO_SPACE) return "no_space";
  return refusal === "TOO_MANY_REQUESTS" ? "throttled" : "unreachable";
}

export function RecoveryForm({ onMerged }: { onMerged(): void }) {
  const t = useTranslations("club.cloud.recover");
  const [typed, setTyped] = useState("");
  const [pending, setPending] = useState(false);
  const [news, setNews] = useState<{ good: boolean; text: string } | null>(null);

  async function submit(): Promise<void> {
    if (pending) return;
    const code = charactersOf(typed);
    // Wrong codes are throttled, so a slip should not use up a try.
    if (code.length !== CODE_LENGTH) {
      return setNews({ good: false, text: t("incomplete", { count: CODE_LENGTH }) });
    }
    setNews(null);
    setPending(true);
    try {
      // First, or a name that was drawn here and not yet sent would replace the other device's.
      await ensurePlayer();
      if (!(await syncNow())) throw new Error("The save is not up to date");
      const { name, merged } = await asPlayer((api) => api.club.recover.mutate({ code }));
      await syncNow();
      setNews({ good: true, text: t(merged ? "merged" : "same", { name }) });
      setTyped("");
      onMerged();
    } catch (error) {
      setNews({ good: false, text: t(problemOf(error)) });
    }
    setPending(false);
  }

  return (
    <Panel className="flex flex-col gap-4">
      <h2 className="font-extrabold text-2xl">{t("title")}</h2>
      <p>{t("body")}</p>
      <CodeField label={t("label")} value={typed} onChange={setTyped} onSubmit={submit} />
      {news && (
        <Notice
          icon={news.good ? CircleCheck : TriangleAlert}
          tone={news.good ? "good" : "attention"}
        >
          {news.text}
        </Notice>
      )}
      <ClubButton icon={Merge} tone="brass" disabled={pending} onActivate={submit}>
        {t("submit")}
      </ClubButton>
    </Panel>
  );
}
