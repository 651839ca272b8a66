import type { GameTypes, MovementActivity } from "@playpath/game-core/movement";
import { Button, Card, Notice, PageHeader } from "@playpath/ui";
import { Play } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { z } from "zod";
import type { Playable } from "@/shared/play/playable";
import { ReachFields, type SettingsDraft, useSettingsDraft } from "../staff/settings-fields";
import { settingsIn } from "./address";
import { FreeTracking } from "./free-tracking";
import { GameMode } from "./game-mode";
import { createWatch } from "./watch";

interface PlayTestProps<G extends GameTypes> {
  name: string;
  game: Playable<MovementActivity<G>>;
  schema: z.ZodType<G["settings"]>;
  defaults: G["settings"];
  /** The fields of the game's own settings. */
  children(draft: SettingsDraft<G["settings"]>): ReactNode;
}

/** A tester may try any level, whatever the assignment's highest. */
const withRoom = <Settings extends GameTypes["settings"]>(values: Settings) => ({
  ...values,
  ceiling: Math.max(values.ceiling, values.startLevel),
});

/** Staff try the tracking and a game with their own camera. */
export function PlayTest<G extends GameTypes>({
  name,
  game,
  schema,
  defaults,
  children,
}: PlayTestProps<G>) {
  const t = useTranslations("playTest");
  const content = useTranslations("content");
  const parameter = useSearchParams().get("settings");
  const asked = parameter === null ? defaults : settingsIn(parameter, schema);
  const draft = useSettingsDraft(schema, asked ?? defaults, withRoom);
  const [watch] = useState(createWatch);
  const [playing, setPlaying] = useState<G["settings"] | null>(null);
  // While the distances contradict each other, the detector keeps the last that did not.
  const [reach, setReach] = useState(draft.values.reach);
  if (!draft.errorAt("reach") && reach !== draft.values.reach) setReach(draft.values.reach);

  return (
    <>
      <PageHeader
        title={t("title", { name })}
        description={t("lead")}
        back={{ href: "/content", label: content("title") }}
        actions={
          <Button
            icon={Play}
            isDisabled={!draft.settings}
            onPress={() => setPlaying(draft.settings)}
          >
            {t("game.play")}
          </Button>
        }
      />
      {!asked && (
        <Notice tone="attention" className="mb-6">
          {t("unreadable")}
        </Notice>
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
        {playing ? (
          <GameMode
            game={game as Playable<MovementActivity>}
            settings={playing}
            watch={watch}
            onLeave={() => setPlaying(null)}
          />
        ) : (
          <FreeTracking watch={watch} reach={reach} />
        )}
        <div className="space-y-6">
          <Card
            title={t("variables.title")}
            description={t("variables.lead")}
            className="@container"
          >
            <ReachFields
              draft={draft}
              names={["stepMm", "backMm", "sideTurnDeg", "verticalTurnDeg"]}
            />
          </Card>
          <Card title={t("game.title")} description={t("game.lead")} className="@container">
            <div className="space-y-4">
              {children(draft)}
              <ReachFields draft={draft} names={["smallestPercent", "largestPercent"]} />
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}
