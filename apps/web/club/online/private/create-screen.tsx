"use client";

import { DoorOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "@/club/frame/button";
import { replacePage } from "@/club/navigation";
import {
  BoardSizeChoice,
  LengthChoice,
  PenaltyChoice,
  TimeLimitChoice,
} from "@/club/setup/rule-choices";
import { SetupLayout } from "@/club/setup/setup-layout";
import { useOptions } from "@/club/setup/use-options";
import { useRequest } from "../asking";
import { Notice } from "../notice";
import { OnlinePage } from "../online-page";
import { roomPath } from "../paths";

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
        <LengthChoice {...rules} />
        <BoardSizeChoice {...rules} />
        <PenaltyChoice {...rules} />
        <TimeLimitChoice {...rules} />
      </SetupLayout>
    </OnlinePage>
  );
}
