import type { WalkCommand } from "@playpath/game-core/space-walking";
import { ArrowLeft } from "lucide-react";
import { Action } from "@/features/play/screens/action";
import { SetUpPicture } from "../art/set-up-pictures";
import { Guide } from "./sheet";
import { useWalkStrings } from "./strings";

interface IncidentProps {
  send(command: WalkCommand): void;
  onBack(): void;
}

export function Incident({ send, onBack }: IncidentProps) {
  const t = useWalkStrings();
  return (
    <Guide
      picture={<SetUpPicture scene="sit_and_rest" />}
      title={t("space.incident.title")}
      body={t("space.incident.body")}
    >
      {(["fall", "near_fall"] as const).map((concern) => (
        <Action
          key={concern}
          supporter
          tone="primary"
          className="basis-32 text-xl"
          onActivate={() => send({ type: "incident", concern })}
        >
          {t(`space.incident.${concern}`)}
        </Action>
      ))}
      <Action icon={ArrowLeft} onActivate={onBack}>
        {t("app.back")}
      </Action>
    </Guide>
  );
}
