import { CloudOff, Eye, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { ClubDialog } from "@/club/frame/dialog";
import { Panel } from "@/club/frame/page";
import { NO_SPACE, refusalOf } from "./api";
import { asPlayer } from "./identity";
import { Notice } from "./notice";
import { SaveNotice } from "./save-notice";
import { syncNow } from "./sync";
import { useCloudStatus } from "./use-cloud";

/** Hidden until it is asked for, since the screen may be in a classroom. */
export function OwnCode() {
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
        <Notice icon={CloudOff} tone="attention">
          {t(phase)}
        </Notice>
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
