import { type MovementCommand, RATINGS, type Rating } from "@playpath/game-core/movement";
import { CircleHelp } from "lucide-react";
import { DizzinessPicture } from "@/activities/space-walking/art/dizziness-picture";
import { byAdult } from "@/activities/space-walking/play/by-adult";
import { Lead } from "@/activities/space-walking/play/sheet";
import { useWalkStrings } from "@/activities/space-walking/play/strings";
import { Sky } from "@/activities/space-walking/scene/sky";
import { useAccessProfile } from "@/shared/access/profile";
import styles from "./dizziness.module.css";
import { PictureChoice } from "./picture-choice";

interface DizzinessProps {
  phase: "rating_before" | "rating_after";
  /** The player could not say. */
  askingAdult: boolean;
  send(command: MovementCommand): void;
}

export function Dizziness({ phase, askingAdult, send }: DizzinessProps) {
  const t = useWalkStrings();
  const { highContrast } = useAccessProfile();
  const title = t(askingAdult ? "space.rating.adult" : `space.${phase}`);
  function answer(rating: Rating | null) {
    const onActivate = () => send({ type: "rate", rating });
    return askingAdult ? byAdult(onActivate) : { onActivate };
  }
  return (
    <div data-stage className={styles.room}>
      {!highContrast && <Sky />}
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
