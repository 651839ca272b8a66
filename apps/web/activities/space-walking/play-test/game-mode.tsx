import { thresholdsOf } from "@playpath/game-core/movement";
import type { WalkSettings } from "@playpath/game-core/space-walking";
import { Button } from "@playpath/ui";
import { ChevronLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { WalkObserverContext } from "../play/observer";
import { CameraPicture } from "./camera-picture";
import { PoseMaps } from "./pose-maps";
import { MovementLog, Readings } from "./readings";
import { RehearsedGame } from "./rehearsed-game";
import { TraceRecorder } from "./trace-recorder";
import type { Watch } from "./watch";

interface GameModeProps {
  settings: WalkSettings;
  watch: Watch;
  onLeave: () => void;
}

/** Puts the page beneath out of reach, since the game steers the focus with the arrow keys. */
function useWholeWindow() {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const beneath = [...document.body.children].filter((child) => child !== cover.current);
    for (const child of beneath) child.toggleAttribute("inert", true);
    return () => {
      for (const child of beneath) child.toggleAttribute("inert", false);
    };
  }, []);
  return cover;
}

/** The learner's game, with what the camera makes of them beside it. */
export function GameMode({ settings, watch, onLeave }: GameModeProps) {
  const t = useTranslations("playTest");
  const [attempt, setAttempt] = useState(0);
  return createPortal(
    <div
      ref={useWholeWindow()}
      className="fixed inset-0 z-50 grid grid-cols-1 overflow-y-auto overscroll-contain bg-card lg:grid-cols-[minmax(0,1fr)_19rem]"
    >
      <div className="contain-layout">
        <WalkObserverContext value={watch}>
          <RehearsedGame
            key={attempt}
            settings={settings}
            againLabel={t("game.again")}
            onAgain={() => setAttempt(attempt + 1)}
          />
        </WalkObserverContext>
      </div>
      <aside aria-label={t("monitor.title")} className="space-y-4 p-4 lg:h-dvh lg:overflow-y-auto">
        <Button size="small" icon={ChevronLeft} onPress={onLeave}>
          {t("game.leave")}
        </Button>
        <CameraPicture watch={watch} />
        <PoseMaps watch={watch} idle={thresholdsOf(settings.reach)} />
        <Readings watch={watch} />
        <MovementLog watch={watch} />
        <TraceRecorder watch={watch} reach={settings.reach} />
      </aside>
    </div>,
    document.body,
  );
}
