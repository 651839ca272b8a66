import { TEMPLATE_NAMES, type TemplateName } from "@playpath/game-core/language";
import { Button, Card, Tile, TileGroup } from "@playpath/ui";
import {
  Copy,
  LayoutGrid,
  type LucideIcon,
  MessageCircleMore,
  Search,
  Sparkles,
} from "lucide-react";
import { useTranslations } from "next-intl";

const ICONS: Record<TemplateName, LucideIcon> = {
  single_choice: Search,
  image_match: Copy,
  discrimination: LayoutGrid,
  natural_routine: MessageCircleMore,
  probe: Sparkles,
};

interface GamePickerProps {
  value: TemplateName[];
  onChange: (templates: TemplateName[]) => void;
  /** An assignment that exists cannot change its game. */
  isFixed: boolean;
  error?: string;
}

export function GamePicker({ value, onChange, isFixed, error }: GamePickerProps) {
  const t = useTranslations("assignConcepts.picker");
  if (isFixed) {
    return (
      <Card title={t("fixedTitle")} description={t("fixed")}>
        {value.map((template) => (
          <Game key={template} template={template} />
        ))}
      </Card>
    );
  }
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <Button size="small" onPress={() => onChange([...TEMPLATE_NAMES])}>
          {t("all")}
        </Button>
      }
    >
      <TileGroup
        aria-label={t("title")}
        value={value}
        onChange={(ticked) =>
          onChange(TEMPLATE_NAMES.filter((template) => ticked.includes(template)))
        }
        error={error}
        className="@xl:grid-cols-2 @xl:*:last:col-span-2"
      >
        {TEMPLATE_NAMES.map((template) => (
          <Tile key={template} value={template} className="p-3 pe-10">
            <Game template={template} />
          </Tile>
        ))}
      </TileGroup>
    </Card>
  );
}

function Game({ template }: { template: TemplateName }) {
  const t = useTranslations("assignConcepts.games");
  const Icon = ICONS[template];
  return (
    <span className="flex items-start gap-3">
      <span className="grid size-10 shrink-0 place-items-center rounded-md bg-primary-soft text-primary">
        <Icon size={20} />
      </span>
      <span>
        <span className="block font-semibold leading-5">{t(`${template}.name`)}</span>{" "}
        <span className="block text-muted text-sm">{t(`${template}.purpose`)}</span>
      </span>
    </span>
  );
}
