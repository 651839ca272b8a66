import { DEFAULT_WALK_SETTINGS } from "@playpath/game-core/space-walking";
import { walkSettingsSchema } from "@playpath/game-core/space-walking/contract";
import { useTranslations } from "next-intl";
import { PlayTest } from "@/kits/movement/play-test/screen";
import { DirectionFields, FormField, LevelField } from "./assign/walk-editor";
import { playableSpaceWalking } from "./play/playable";

export function WalkPlayTest() {
  const t = useTranslations();
  return (
    <PlayTest
      name={t("space_walking.name")}
      game={playableSpaceWalking}
      schema={walkSettingsSchema}
      defaults={DEFAULT_WALK_SETTINGS}
    >
      {(draft) => (
        <>
          <LevelField draft={draft} name="startLevel" label={t("playTest.game.level")} />
          <FormField draft={draft} />
          <DirectionFields draft={draft} />
        </>
      )}
    </PlayTest>
  );
}
