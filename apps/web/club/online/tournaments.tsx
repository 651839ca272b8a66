import {
  championOf,
  type Fixture,
  PAIRED_RULES,
  type Place,
  SHOW_UP_MS,
  type TournamentView,
} from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { Check, Network, Plus, Trophy, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useId } from "react";
import { ClubButton, ClubLink } from "@/club/frame/controls";
import { Panel } from "@/club/frame/page";
import { ONLINE_PATHS, tournamentPath } from "@/club/paths";
import { usePolled, useRequest } from "./connection";
import { Notice, OnlinePage, useRuleWords } from "./online-page";

function Listing({ tournament, refresh }: { tournament: TournamentView; refresh(): void }) {
  const t = useTranslations("club.online");
  const { startsAt, status, entered, bracket } = tournament;
  const [startWords, standingWords] = [useStartWords(), useStandingWords()];
  const { ready, refusal, request } = useRequest({
    conflict: t("tournaments.conflict"),
    throttled: t("tournaments.throttled"),
  });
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
      {refusal && <Notice>{refusal}</Notice>}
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

const useTournaments = () => usePolled((socket) => socket.emitWithAck("tournament:list", null));

/** In the browser's own time zone, and in its way of writing the Club's language. */
function useStartWords(): (startsAt: number) => string {
  const locale = useLocale();
  const { format } = new Intl.DateTimeFormat(
    navigator.languages.find((tag) => tag.startsWith(locale)) ?? locale,
    { weekday: "long", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
  );
  return format;
}

/** How a tournament stands, for this player. */
function useStandingWords(): (tournament: TournamentView) => string {
  const t = useTranslations("club.online.tournaments.standing");
  return ({ status, entrants: count, entered, bracket, seeds, ownSeed }) => {
    if (status === "open") return t(entered ? "entered" : "open", { count });
    if (status === "too_few" || status === "missed") return t(status);
    if (status === "running") {
      const last = bracket.flat().findLast(({ sides }) => sides.some((side) => side === ownSeed));
      if (!last) return t("running", { count });
      return t(last.winner === "undecided" ? "stillIn" : "knockedOut");
    }
    const champion = championOf(bracket);
    if (typeof champion !== "number") return t("noChampion");
    return champion === ownSeed
      ? t("youWon")
      : t("champion", { name: seeds[champion - 1]?.name ?? "" });
  };
}
