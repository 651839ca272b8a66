"use client";

import { DEFAULT_WALK_SETTINGS, type WalkSettings } from "@playpath/game-core/space-walking";
import { Button, Card, Notice, PageHeader, Skeleton } from "@playpath/ui";
import { Play } from "lucide-react";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { DirectionFields } from "../assign/direction-fields";
import { ReachFields } from "../assign/reach-fields";
import { FormField, LevelField } from "../assign/round-card";
import { useWalkDraft } from "../assign/use-walk-draft";
import { settingsAskedFor } from "./address";
import { FreeTracking } from "./free-tracking";
import { createWatch } from "./watch";

const GameMode = dynamic(async () => (await import("./game-mode")).GameMode, {
  ssr: false,
  loading: () => <Skeleton className="h-96" />,
});

/** A tester may try any level, whatever the assignment's highest. */
const withRoom = (values: WalkSettings) => ({
  ...values,
  ceiling: Math.max(values.ceiling, values.startLevel),
});

export function PlayTestScreen() {
  const t = useTranslations("playTest");
  const content = useTranslations("content");
  const asked = settingsAskedFor(useSearchParams().get("settings"));
  const draft = useWalkDraft(asked ?? DEFAULT_WALK_SETTINGS, withRoom);
  const [watch] = useState(createWatch);
  const [game, setGame] = useState<WalkSettings | null>(null);
  // While the distances contradict each other, the detector keeps the last that did not.
  const [reach, setReach] = useState(draft.values.reach);
  if (!draft.errorAt("reach") && reach !== draft.values.reach) setReach(draft.values.reach);

  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        back={{ href: "/content", label: content("title") }}
        actions={
          <Button icon={Play} isDisabled={!draft.settings} onPress={() => setGame(draft.settings)}>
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
        {game ? (
          <GameMode settings={game} watch={watch} onLeave={() => setGame(null)} />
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
              <LevelField draft={draft} name="startLevel" label={t("game.level")} />
              <FormField draft={draft} />
              <DirectionFields draft={draft} />
              <ReachFields draft={draft} names={["smallestPercent", "largestPercent"]} />
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}
