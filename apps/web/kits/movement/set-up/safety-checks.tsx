import { type MovementCommand, RATINGS, type Rating } from "@playpath/game-core/movement";
import { Check, CircleHelp } from "lucide-react";
import { Action } from "@/shared/access/action";
import { DizzinessPicture } from "../art/movement-pictures";
import { SetUpPicture } from "../art/set-up-pictures";
import { Sky } from "../art/sky";
import { byAdult, Guide, Lead, PictureChoice } from "../parts/sheet";
import { useMovementStrings } from "../parts/strings";
import styles from "./dizziness.module.css";

const CHECKS = {
  space: { scene: "clear_space", answer: "space_cleared" },
  adult: { scene: "adult_near", answer: "adult_present" },
} as const;

interface SafetyCheckProps {
  check: keyof typeof CHECKS;
  send(command: MovementCommand): void;
}

export function SafetyCheck({ check, send }: SafetyCheckProps) {
  const t = useMovementStrings();
  const { scene, answer } = CHECKS[check];
  return (
    <Guide
      picture={<SetUpPicture scene={scene} />}
      title={t(`space.${check}.title`)}
      body={t(`space.${check}.body`)}
    >
      <Action
        icon={Check}
        tone="primary"
        shape="wide"
        scanFirst
        supporter={check === "adult"}
        onActivate={() => send({ type: answer })}
      >
        {t(`space.${check}.done`)}
      </Action>
    </Guide>
  );
}

interface DizzinessProps {
  phase: "rating_before" | "rating_after";
  /** The player could not say. */
  askingAdult: boolean;
  send(command: MovementCommand): void;
}

export function Dizziness({ phase, askingAdult, send }: DizzinessProps) {
  const t = useMovementStrings();
  const title = t(askingAdult ? "space.rating.adult" : `space.${phase}`);
  function answer(rating: Rating | null) {
    const onActivate = () => send({ type: "rate", rating });
    return askingAdult ? byAdult(onActivate) : { onActivate };
  }
  return (
    <div data-stage className={styles.room}>
      <Sky />
      <div
        key={title}
        data-adult={askingAdult || undefined}
        className={`${styles.sheet} animate-fade-in`}
      >
        <Lead title={title} />
        <div className={styles.answers}>
          {RATINGS.map((rating) => (
            <PictureChoice
              key={rating}
              picture={<DizzinessPicture rating={rating} className="aspect-132/156" />}
              label={t(`space.rating.${rating}`)}
              {...answer(rating)}
            />
          ))}
          <PictureChoice
            picture={<CircleHelp strokeWidth={1.25} className="w-3/5 text-muted" />}
            label={t(askingAdult ? "space.rating.adult.unsure" : "space.rating.unsure")}
            {...answer(null)}
          />
        </div>
      </div>
    </div>
  );
}
