import { Flag, House, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { openPage } from "@/club/navigation";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import { MatchScreen } from "@/kits/cards/match/match-screen";
import type { MenuAction } from "@/kits/cards/match/props";
import { GiveUpDialog, type GivingUp } from "./give-up-dialog";
import { viewerOf } from "./local-match";
import { Displaced } from "./no-match";
import { ResultsScreen } from "./results/results-screen";
import type { Save } from "./save-format";
import { beginMatch, isMatchStored, savedMatchSummary } from "./saved-match";
import { useLocalMatch } from "./use-local-match";
import { useMatchWords } from "./use-match-words";

/** `reopen` loads whichever match is stored by then. */
export function ClubMatch({ save, reopen }: { save: Save; reopen(): void }) {
  const t = useTranslations("club.play");
  const { settings, appearance, onboarding, setOnboarding } = useClub();
  const { view, result, displaced, listen, send } = useLocalMatch(save);
  const { mode } = save;
  const words = useMatchWords(mode, view);
  const openMenu = () => openPage(CLUB_PATHS.menu);
  const [asking, ask] = useState<GivingUp | null>(null);

  const [newcomer] = useState(onboarding === "practice" && mode.kind === "practice");
  useEffect(() => {
    if (newcomer && result) setOnboarding("done");
  }, [newcomer, result, setOnboarding]);

  function playAgain(): void {
    beginMatch(mode, save.options);
    reopen();
  }

  function endMatch(): void {
    ask(null);
    send({ type: "stop" });
  }

  function quit(): void {
    if (newcomer) setOnboarding("done");
    openMenu();
  }

  const question = asking && (
    <GiveUpDialog
      how={asking}
      keep={() => ask(null)}
      giveUp={asking === "end" ? endMatch : playAgain}
    />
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
