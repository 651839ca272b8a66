import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClubButton } from "@/club/frame/button";
import { Room } from "@/club/frame/page";
import { Heading } from "@/shared/access/heading";
import { ConnectionNotice } from "../notice";
import { useRuleWords } from "../use-rule-words";
import type { Seated } from "./seated";

/** A room before its deal. It has no Back, since going gives up a seat. */
export function RoomPage({ view, leave, children }: Seated & { children: ReactNode }) {
  const t = useTranslations("club.online.room");
  const ruleWords = useRuleWords();
  return (
    <Room>
      <header className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <ClubButton icon={LogOut} tone="felt" onActivate={leave}>
          <span className="max-sm:sr-only">{t("leave")}</span>
        </ClubButton>
        <div className="min-w-0 grow basis-[12em]">
          <Heading className="font-extrabold text-3xl tracking-tight">
            {t(`kind.${view.kind}`)}
          </Heading>
          <p>{ruleWords(view.rules)}</p>
        </div>
      </header>
      <ConnectionNotice />
      {children}
    </Room>
  );
}
