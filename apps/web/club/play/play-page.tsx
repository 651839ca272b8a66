import { Flag, House, Play, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ClubButton, ClubLink } from "@/club/frame/controls";
import { GiveUpDialog, Panel, Room } from "@/club/frame/page";
import { CLUB_PATHS, openPage } from "@/club/paths";
import { useClub } from "@/club/store/club";
import {
  beginMatch,
  isMatchStored,
  loadMatch,
  type Save,
  savedMatchSummary,
  storeMatch,
  type Unusable,
} from "@/club/store/saved-match";
import { MatchScreen } from "@/kits/cards/match/match-screen";
import type { MenuAction } from "@/kits/cards/match/props";
import { Heading } from "@/shared/access/heading";
import { useOnChange } from "@/shared/browser/effects";
import { type GivingUp, useLocalMatch, viewerOf } from "./local-match";
import { useMatchWords } from "./match-words";
import { ResultsScreen } from "./results-screen";

export function PlayPage() {
  const [{ save, opening }, setOpened] = useState(() => ({ save: loadMatch(), opening: 0 }));
  const reopen = () => setOpened({ save: loadMatch(), opening: opening + 1 });
  if (save === null || typeof save === "string") return <NoMatch reason={save ?? "none"} />;
  return <ClubMatch key={opening} save={save} reopen={reopen} />;
}

/** `reopen` loads whichever match is stored by then. */
function ClubMatch({ save, reopen }: { save: Save; reopen(): void }) {
  const t = useTranslations("club.play");
  const { settings, appearance, change } = useClub();
  const { view, result, displaced, listen, send } = useLocalMatch(save);
  const { mode } = save;
  const words = useMatchWords(mode, view);
  const openMenu = () => openPage(CLUB_PATHS.menu);
  const [asking, ask] = useState<GivingUp | null>(null);

  const [newcomer] = useState(settings.onboarding === "practice" && mode.kind === "practice");
  useOnChange(result, () => newcomer && result && change({ onboarding: "done" }));

  function playAgain(): void {
    beginMatch(mode, save.options);
    reopen();
  }

  function endMatch(): void {
    ask(null);
    send({ type: "stop" });
  }

  function quit(): void {
    if (newcomer) change({ onboarding: "done" });
    openMenu();
  }

  const question = asking && (
    <GiveUpDialog
      title={t(`givingUp.${asking}.title`)}
      body={t(`givingUp.${asking}.body`)}
      keep={t("givingUp.keep")}
      onKeep={() => ask(null)}
    >
      <ClubButton onActivate={asking === "end" ? endMatch : playAgain}>
        {t(`givingUp.${asking}.confirm`)}
      </ClubButton>
    </GiveUpDialog>
  );

  if (displaced) return <Displaced reopen={reopen} />;
  if (result && view.outcome) {
    const shown = { ...words, result, outcome: view.outcome, newcomer };
    const again = () => (savedMatchSummary() ? ask("replace") : playAgain());
    return (
      <>
        <ResultsScreen {...shown} playAgain={again} />
        {question}
      </>
    );
  }

  const daily = mode.kind === "daily";
  // Against the computer, ending early would count as a loss.
  const mayEnd = !newcomer && (mode.kind === "practice" || mode.kind === "pass_and_play");
  const menu: (MenuAction | false)[] = [
    !daily && { label: t("restart"), icon: RotateCcw, onActivate: () => ask("restart") },
    mayEnd && { label: t("end"), icon: Flag, onActivate: () => ask("end") },
    { label: t("quit"), icon: House, onActivate: quit },
  ];
  return (
    <>
      <MatchScreen
        {...words}
        goal={newcomer ? t("goal.newcomer", { goal: words.goal }) : words.goal}
        view={view}
        viewer={viewerOf(mode)}
        preferences={{ ...settings, appearance }}
        menu={menu.filter((action) => action !== false)}
        menuNote={t(isMatchStored() ? (daily ? "note.daily" : "note.kept") : "note.notKept")}
        listen={listen}
        send={send}
      />
      {question}
    </>
  );
}

interface NoticeProps {
  reason: Unusable | "none" | "displaced";
  children: ReactNode;
}

function Notice({ reason, children }: NoticeProps) {
  const t = useTranslations("club.play");
  return (
    <Room className="items-center justify-center">
      <Panel className="grid w-full max-w-md gap-4 text-center">
        <Heading className="font-extrabold text-2xl">{t(`absent.${reason}.title`)}</Heading>
        <p>{t(`absent.${reason}.body`)}</p>
        {children}
        <ClubLink to={CLUB_PATHS.menu} icon={House}>
          {t("menu")}
        </ClubLink>
      </Panel>
    </Room>
  );
}

function NoMatch({ reason }: { reason: Unusable | "none" }) {
  const t = useTranslations("club.play");
  useOnChange(reason, () => reason !== "none" && storeMatch(null));
  return (
    <Notice reason={reason}>
      <ClubLink to={CLUB_PATHS.modes} icon={Play} tone="brass">
        {t("newMatch")}
      </ClubLink>
    </Notice>
  );
}

function Displaced({ reopen }: { reopen(): void }) {
  const t = useTranslations("club.play");
  return (
    <Notice reason="displaced">
      <ClubButton icon={Play} tone="brass" onActivate={reopen}>
        {t("playHere")}
      </ClubButton>
    </Notice>
  );
}
