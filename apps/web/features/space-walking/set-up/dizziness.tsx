import { RATINGS, type WalkCommand } from "@playpath/game-core/space-walking";
import { CircleHelp } from "lucide-react";
import { DizzinessPicture } from "../art/dizziness-picture";
import { Lead, Sheet } from "../play/sheet";
import { useWalkStrings } from "../play/strings";
import { PictureChoice } from "./picture-choice";

interface DizzinessProps {
  phase: "rating_before" | "rating_after";
  send(command: WalkCommand): void;
}

const PICTURE = "mb-1 aspect-132/156 w-full max-w-36 max-sm:max-w-20 enlarged:max-w-20";

export function Dizziness({ phase, send }: DizzinessProps) {
  const t = useWalkStrings();
  return (
    <Sheet className="flex flex-col gap-4 text-center sm:gap-8">
      <Lead title={t(`space.${phase}`)} />
      <div className="grid grid-cols-2 gap-6 max-sm:enlarged:grid-cols-1 sm:grid-cols-3 lg:not-enlarged:grid-cols-6">
        {RATINGS.map((rating) => (
          <PictureChoice
            key={rating}
            picture={<DizzinessPicture rating={rating} className={PICTURE} />}
            label={t(`space.rating.${rating}`)}
            onChoose={() => send({ type: "rate", rating })}
          />
        ))}
        <PictureChoice
          picture={
            <span className={`${PICTURE} grid place-items-center rounded-[20px] bg-sunken`}>
              <CircleHelp strokeWidth={1.5} className="size-3/5 text-muted" />
            </span>
          }
          label={t("space.rating.unsure")}
          onChoose={() => send({ type: "rate", rating: null })}
        />
      </div>
    </Sheet>
  );
}
