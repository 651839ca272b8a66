"use client";

import type { Fixture, Place, TournamentView } from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { Check, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { Panel } from "@/club/frame/page";
import { OnlinePage } from "../online-page";
import { ONLINE_PATHS } from "../paths";
import { useStandingWords, useStartWords, useTournaments } from "./use-tournaments";

interface SideProps {
  place: Place;
  fixture: Fixture;
  tournament: TournamentView;
}

function Side({ place, fixture: { winner, round }, tournament }: SideProps) {
  const t = useTranslations("club.online.tournaments.side");
  const row = "flex min-h-11 items-center gap-2 px-3 py-1";
  if (typeof place !== "number") {
    return (
      <p className={clsx(row, "text-muted")}>
        {t(place === "nobody" && round === 0 ? "bye" : place)}
      </p>
    );
  }
  const name = tournament.seeds[place - 1]?.name ?? "";
  const own = place === tournament.ownSeed;
  return (
    <p className={clsx(row, own && "bg-starlight", winner === place && "font-bold")}>
      <span className="min-w-[2ch] text-sm tabular-nums">
        <span className="sr-only">{t("seed")} </span>
        {place}
      </span>{" "}
      <span className="grow">{own ? t("you", { name }) : name}</span>
      {winner === place && (
        <Check role="img" aria-label={t("through")} className="shrink-0 text-success" />
      )}
      {winner === "nobody" && <span className="text-sm">{t("absent")}</span>}
    </p>
  );
}

function Bracket({ tournament }: { tournament: TournamentView }) {
  const t = useTranslations("club.online.tournaments");
  const { bracket } = tournament;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,14em),1fr))] gap-6">
      {bracket.map((fixtures, round) => (
        <section key={fixtures.length} className="flex flex-col gap-2">
          <h2 className="font-bold text-lg">
            {t("round", { matches: fixtures.length, number: round + 1 })}
          </h2>
          <ol className="flex grow flex-col justify-around gap-3">
            {fixtures.map((fixture) => (
              <li
                key={fixture.slot}
                className="divide-y overflow-clip rounded-base border-2 border-line-strong bg-card"
              >
                <Side place={fixture.sides[0]} fixture={fixture} tournament={tournament} />
                <Side place={fixture.sides[1]} fixture={fixture} tournament={tournament} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function BracketScreen({ startsAt }: { startsAt: number }) {
  const t = useTranslations("club.online.tournaments");
  const [startWords, standingWords] = [useStartWords(), useStandingWords()];
  const { value } = useTournaments();
  const tournament = value?.find((one) => one.startsAt === startsAt);
  return (
    <OnlinePage
      reading
      title={t("bracket")}
      lead={tournament && startWords(startsAt)}
      back={ONLINE_PATHS.tournaments}
    >
      <Panel className="flex flex-col gap-5">
        <p role="status" className="flex items-center gap-3 font-extrabold text-xl">
          <Trophy aria-hidden size={32} className="shrink-0 fill-starlight text-ochre" />
          {tournament ? standingWords(tournament) : t(value ? "unknown" : "loading")}
        </p>
        {tournament && <Bracket tournament={tournament} />}
      </Panel>
    </OnlinePage>
  );
}
