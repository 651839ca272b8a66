import { useTranslations } from "next-intl";
import { DEFAULT_APPEARANCE } from "@/kits/cards/board/appearance";
import { tableStyle } from "@/kits/cards/board/looks/tables";
import { CardFan } from "./card-fan";

export function Splash() {
  const t = useTranslations("club.common");
  return (
    <main
      style={tableStyle(DEFAULT_APPEARANCE.table)}
      className="flex min-h-dvh flex-col items-center justify-center gap-4 text-card"
    >
      <CardFan className="w-64" />
      <h1 className="font-extrabold text-4xl tracking-tight">{t("name")}</h1>
      <p role="status">{t("loading")}</p>
    </main>
  );
}
