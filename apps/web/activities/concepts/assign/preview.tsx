import type { TemplateName } from "@playpath/game-core/language";
import { Badge, Button, Dialog } from "@playpath/ui";
import { ZoomIn } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Concept } from "@/shared/content/library";
import { TeachingPictures } from "@/shared/content/picture";

export function Preview({ concepts, games }: { concepts: Concept[]; games: TemplateName[] }) {
  const t = useTranslations("assignConcepts");
  const [enlarged, setEnlarged] = useState(false);
  if (concepts.length === 0) {
    return (
      <p className="rounded-base border border-line-strong/60 border-dashed px-4 py-8 text-center text-muted text-sm">
        {t("preview.empty")}
      </p>
    );
  }

  const pictures = (
    <div className="flex flex-col gap-3">
      {concepts.map((concept) => (
        <div key={concept.key}>
          <h3 className="mb-1 font-semibold text-sm">{concept.label}</h3>
          <TeachingPictures concept={concept} />
        </div>
      ))}
    </div>
  );
  return (
    <div>
      <div className="mb-3 flex flex-wrap gap-1.5">
        {games.map((game) => (
          <Badge key={game} tone="primary">
            {t(`games.${game}.name`)}
          </Badge>
        ))}
      </div>
      {pictures}
      <Button
        variant="quiet"
        size="small"
        icon={ZoomIn}
        onPress={() => setEnlarged(true)}
        className="-ms-3 mt-2 -mb-2"
      >
        {t("preview.enlarge")}
      </Button>
      {enlarged && (
        <Dialog
          size="large"
          isDismissable
          title={t("preview.pictures")}
          description={t("preview.hidden")}
          onClose={() => setEnlarged(false)}
        >
          {pictures}
        </Dialog>
      )}
    </div>
  );
}
