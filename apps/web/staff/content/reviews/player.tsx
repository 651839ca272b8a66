import {
  type ReviewSubject,
  subjectId,
  TRYOUT_GAMES,
  type TryoutGame,
} from "@playpath/clinic/inputs";
import { type AccessProfile, DEFAULT_ACCESS_PROFILE, type OpenRelease } from "@playpath/game-core";
import { briefIn, templateOf } from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { Button, LinkButton, Select } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Camera } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { playTestPath } from "@/kits/movement/play-test/address";
import { useTRPC } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/library";
import { levelOptions, PreviewFrame } from "@/shared/preview/frame";
import { Loaded } from "@/shared/staff-pages/load-states";
import { stringsOf } from "../releases/differences";

const PROFILES = {
  usual: {},
  silent: { muted: true },
  low_vision: { highContrast: true, largeCards: true, textScale: 200, reducedMotion: true },
  auto_scan: { method: "auto_scan" },
  step_scan: { method: "step_scan" },
  dwell: { method: "dwell" },
  aac: { method: "aac" },
} as const satisfies Record<string, Partial<AccessProfile>>;
type ProfileName = keyof typeof PROFILES;

interface PlayerProps {
  subject: ReviewSubject;
  release: OpenRelease | null;
  /** The clinic's. */
  languages: readonly string[];
}

function choicesFor({ subject, release, languages }: PlayerProps) {
  if (!release) return { games: TRYOUT_GAMES.filter((game) => game === subject.key), languages };
  if (release.kind === "locale") return { games: TRYOUT_GAMES, languages: [release.key] };
  return {
    games: briefIn(release).games.map((game) => templateOf(game).name),
    languages: languages.filter((language) => stringsOf(release).has(language)),
  };
}

const isActivity = (game: string): game is ActivityKey => game in ACTIVITIES;

/** The wanted one if this subject has it, or else the first. */
const among = <T,>(offered: readonly T[], wanted: T) =>
  offered.includes(wanted) ? wanted : (offered[0] ?? wanted);

export function Player(props: PlayerProps) {
  const t = useTranslations("reviews");
  const all = useTranslations();
  const languageName = useLanguageName();
  const { subject } = props;
  const [wanted, setWanted] = useState({
    game: TRYOUT_GAMES[0] as TryoutGame,
    language: "en",
    profile: "usual" as ProfileName,
    level: 1,
  });
  const want = (change: Partial<typeof wanted>) => setWanted({ ...wanted, ...change });
  const { games, languages } = choicesFor(props);
  const [game, language] = [among(games, wanted.game), among(languages, wanted.language)];
  const profile = useMemo(
    () => ({ ...DEFAULT_ACCESS_PROFILE, ...PROFILES[wanted.profile] }),
    [wanted.profile],
  );

  const hasCamera = isActivity(game) && ACTIVITIES[game].PlayTest !== undefined;
  const nameOf = (one: TryoutGame) =>
    all(isActivity(one) ? `${one}.name` : `gameTemplates.${one}.name`);

  const tryout = useQuery(useTRPC().reviews.tryout.queryOptions({ subject, game, language }));
  const topLevel = tryout.data?.topLevel ?? 1;
  const level = Math.min(wanted.level, topLevel);

  return (
    <div className="flex flex-col gap-3">
      {games.length > 1 && (
        <div className="flex flex-wrap gap-1.5">
          {games.map((one) => (
            <Button
              key={one}
              size="small"
              variant={one === game ? "primary" : "secondary"}
              aria-pressed={one === game}
              onPress={() => want({ game: one, level: 1 })}
            >
              {nameOf(one)}
            </Button>
          ))}
        </div>
      )}
      <Loaded query={tryout} skeleton="aspect-[10/7] h-auto">
        {(loaded) => (
          <PreviewFrame
            key={[subjectId(subject), game, language, level].join()}
            title={t("player.frame")}
            game={loaded}
            {...{ level, profile }}
          />
        )}
      </Loaded>
      <div className="grid gap-3 sm:grid-cols-3">
        {languages.length > 1 && (
          <Select
            label={t("player.language")}
            value={language}
            options={languages.map((value) => ({ value, label: languageName(value) }))}
            onChange={(language) => want({ language })}
          />
        )}
        <Select
          label={t("player.access")}
          value={wanted.profile}
          options={(Object.keys(PROFILES) as ProfileName[]).map((value) => ({
            value,
            label: t(`player.profiles.${value}`),
          }))}
          onChange={(profile) => want({ profile })}
        />
        {topLevel > 1 && (
          <Select
            label={t("player.level")}
            value={level}
            options={levelOptions(topLevel)}
            onChange={(level) => want({ level })}
          />
        )}
      </div>
      <p className="text-muted text-sm">{t(hasCamera ? "player.keysHint" : "player.hint")}</p>
      {subject.kind === "activity" && isActivity(game) && hasCamera && (
        <LinkButton href={playTestPath(game)} target="_blank" icon={Camera} className="w-fit">
          {t("player.camera")}
        </LinkButton>
      )}
    </div>
  );
}
