"use client";

import { PAIRED_RULES, SHOW_UP_MS, type TournamentView } from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { Network, Plus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { Panel } from "@/club/frame/page";
import { useRequest } from "../asking";
import { Notice } from "../notice";
import { OnlinePage } from "../online-page";
import { tournamentPath } from "../paths";
import { useRuleWords } from "../use-rule-words";
import { useStandingWords, useStartWords, useTournaments } from "./use-tournaments";

function Listing({ tournament, refresh }: { tournament: TournamentView; refresh(): void }) {
  const t = useTranslations("club.online");
  const { startsAt, status, entered, bracket } = tournament;
  const [startWords, standingWords] = [useStartWords(), useStandingWords()];
  const { ready, problem, request } = useRequest();
  const heading = useId();
  const toggle = () =>
    request(
      (socket) => socket.emitWithAck("tournament:entry", { startsAt, entered: !entered }),
      refresh,
    );
  return (
    <li
      className={clsx(
        "flex flex-wrap items-center gap-x-6 gap-y-3 rounded-base p-4",
        entered ? "bg-primary-soft" : "bg-sunken",
      )}
    >
      <div className="grow basis-[14em]">
        <h2 id={heading} className="font-extrabold text-xl">
          {startWords(startsAt)}
        </h2>
        <p aria-live={entered ? "polite" : "off"}>{standingWords(tournament)}</p>
      </div>
      {status === "open" && (
        <ClubButton
          tone={entered ? "paper" : "brass"}
          icon={entered ? X : Plus}
          disabled={!ready}
          aria-describedby={heading}
          onActivate={toggle}
          className="min-w-44 max-sm:grow"
        >
          {t(entered ? "tournaments.withdraw" : "tournaments.enter")}
        </ClubButton>
      )}
      {bracket.length > 0 && (
        <ClubLink
          to={tournamentPath(startsAt)}
          icon={Network}
          aria-describedby={heading}
          className="min-w-44 max-sm:grow"
        >
          {t("tournaments.bracket")}
        </ClubLink>
      )}
      {problem && (
        <Notice>
          {t(
            problem === "conflict" || problem === "throttled"
              ? `tournaments.${problem}`
              : "connection.failed",
          )}
        </Notice>
      )}
    </li>
  );
}

const ORDER = { running: 0, open: 1, finished: 2, too_few: 2, missed: 2 };

export function TournamentsScreen() {
  const t = useTranslations("club.online.tournaments");
  const ruleWords = useRuleWords();
  const { value, refresh } = useTournaments();
  const tournaments = value && [...value].sort((a, b) => ORDER[a.status] - ORDER[b.status]);
  return (
    <OnlinePage title={t("title")} lead={ruleWords(PAIRED_RULES.tournament)}>
      <Panel className="mx-auto flex w-full max-w-3xl flex-col gap-4">
        <p>{t("how", { minutes: SHOW_UP_MS.tournament / 60_000 })}</p>
        {tournaments?.length ? (
          <ul className="grid grid-cols-1 gap-3">
            {tournaments.map((tournament) => (
              <Listing key={tournament.startsAt} tournament={tournament} refresh={refresh} />
            ))}
          </ul>
        ) : (
          <p role="status" className="font-bold text-lg">
            {t(tournaments ? "none" : "loading")}
          </p>
        )}
      </Panel>
    </OnlinePage>
  );
}
