import { DoorOpen, LogIn } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/button";
import { CodeField, charactersOf } from "@/club/frame/code-field";
import { Panel } from "@/club/frame/page";
import { replacePage, roomPath } from "@/club/paths";
import { RuleChoices, useOptions } from "@/club/setup/rule-choices";
import { SetupLayout } from "@/club/setup/setup-layout";
import { useOnChange } from "@/shared/browser/effects";
import { useConnection, useRequest } from "./connection";
import { Notice, OnlinePage } from "./online-page";

export function CreateScreen() {
  const t = useTranslations("club.online");
  const rules = useOptions();
  const { ready, problem, request } = useRequest();
  const { boardSize, penalty, timeLimitMs, targetScore } = rules.options;
  const open = () =>
    request(
      (socket) =>
        socket.emitWithAck("private:open", { boardSize, penalty, timeLimitMs, targetScore }),
      ({ roomId }) => replacePage(roomPath(roomId)),
    );

  return (
    <OnlinePage title={t("create.title")} lead={t("create.lead")}>
      {problem && (
        <Notice>{t(problem === "throttled" ? "create.tooMany" : "connection.failed")}</Notice>
      )}
      <SetupLayout
        boardSize={boardSize}
        action={
          <ClubButton
            tone="brass"
            icon={DoorOpen}
            disabled={!ready}
            onActivate={open}
            className="min-h-20"
          >
            <span className="text-2xl">{t("create.open")}</span>
          </ClubButton>
        }
      >
        <RuleChoices {...rules} />
      </SetupLayout>
    </OnlinePage>
  );
}

export function JoinScreen() {
  const t = useTranslations("club.online");
  const linked = useSearchParams().get("code") ?? "";
  const [code, setCode] = useState(linked);
  const { ready, waiting, problem, request } = useRequest();
  const [isMissing, setMissing] = useState(false);
  const hasCode = charactersOf(code) !== "";

  function join(): void {
    setMissing(!hasCode);
    if (!hasCode || waiting) return;
    void request(
      (socket) => socket.emitWithAck("private:find", { code }),
      ({ roomId }) => replacePage(roomPath(roomId)),
    );
  }

  const connected = useConnection().state === "connected";
  useOnChange(connected, () => connected && hasCode && code === linked && join());

  return (
    <OnlinePage title={t("join.title")} lead={t("join.lead")}>
      <Panel className="mx-auto flex w-full max-w-2xl flex-col gap-4">
        <CodeField label={t("private.code")} value={code} onChange={setCode} onSubmit={join} />
        {isMissing && !hasCode && <Notice>{t("join.missing")}</Notice>}
        {problem && (
          <Notice>
            {t(
              problem === "not_found" || problem === "throttled"
                ? `join.${problem}`
                : "connection.failed",
            )}
          </Notice>
        )}
        <ClubButton tone="brass" icon={LogIn} disabled={!ready} onActivate={join}>
          {t("join.join")}
        </ClubButton>
      </Panel>
    </OnlinePage>
  );
}
