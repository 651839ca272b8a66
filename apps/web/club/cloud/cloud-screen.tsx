import { CircleCheck, Eye, Merge, RefreshCw, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton, CodeField, charactersOf } from "@/club/frame/controls";
import { ClubDialog, ClubPage, Panel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { asPlayer, ensurePlayer, NO_SPACE, refusalOf } from "./identity";
import { Notice, SaveNotice, Unreachable } from "./notice";
import { syncNow, useCloudStatus } from "./sync";

export function CloudScreen() {
  const t = useTranslations("club.cloud");
  const [merges, setMerges] = useState(0);
  return (
    <ClubPage title={t("title")} lead={t("lead")} back={CLUB_PATHS.profile}>
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[2fr_3fr]">
        <OwnCode key={merges} />
        <RecoveryForm onMerged={() => setMerges(merges + 1)} />
      </div>
    </ClubPage>
  );
}

/** Hidden until it is asked for, since the screen may be in a classroom. */
function OwnCode() {
  const t = useTranslations("club.cloud.own");
  const status = useCloudStatus();
  const [code, setCode] = useState<string | null>(null);
  const [phase, setPhase] = useState<"idle" | "confirming" | "asking" | "failed" | "no_space">(
    "idle",
  );

  async function ask(procedure: "recoveryCode" | "replaceRecoveryCode"): Promise<void> {
    setPhase("asking");
    try {
      setCode((await asPlayer((api) => api.club[procedure].mutate())).code);
      setPhase("idle");
    } catch (error) {
      // The code that was showing may have been replaced all the same.
      setCode(null);
      setPhase(refusalOf(error) === NO_SPACE ? "no_space" : "failed");
    }
    void syncNow();
  }

  return (
    <Panel className="flex flex-col gap-4">
      <h2 className="font-extrabold text-2xl">{t("title")}</h2>
      <p>{t("body")}</p>
      <output
        aria-label={t("title")}
        className="rounded-base border-2 border-line-strong border-dashed bg-card p-4 text-center font-bold font-mono text-xl"
      >
        {code ?? "····-····-····-····"}
      </output>
      <ClubButton
        icon={code ? RefreshCw : Eye}
        tone={code ? "paper" : "brass"}
        disabled={phase === "asking"}
        onActivate={() => (code ? setPhase("confirming") : ask("recoveryCode"))}
      >
        {t(code ? "replace" : "show")}
      </ClubButton>
      {phase === "failed" || phase === "no_space" ? (
        <Unreachable>{t(phase)}</Unreachable>
      ) : (
        <SaveNotice status={status} />
      )}
      {phase === "confirming" && (
        <ClubDialog title={t("confirm.title")} onCancel={() => setPhase("idle")}>
          <p>{t("confirm.body")}</p>
          <ClubButton tone="brass" onActivate={() => ask("replaceRecoveryCode")}>
            {t("confirm.yes")}
          </ClubButton>
          <ClubButton onActivate={() => setPhase("idle")}>{t("confirm.no")}</ClubButton>
        </ClubDialog>
      )}
    </Panel>
  );
}

const CODE_LENGTH = 16;

function problemOf(error: unknown) {
  const refusal = refusalOf(error);
  if (refusal === "NOT_FOUND") return "unknown";
  if (refusal === "CONFLICT") return "competing";
  if (refusal === NO_SPACE) return "no_space";
  return refusal === "TOO_MANY_REQUESTS" ? "throttled" : "unreachable";
}

function RecoveryForm({ onMerged }: { onMerged(): void }) {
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
