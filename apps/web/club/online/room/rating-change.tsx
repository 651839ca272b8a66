import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { usePolled } from "../asking";

/** The rating is settled a moment after the match ends. */
export function RatingChange({ roomId }: { roomId: string }) {
  const t = useTranslations("club.online.result");
  const format = useFormatter();
  const [known, setKnown] = useState(false);
  const { value } = usePolled((socket) => socket.emitWithAck("rating:change", { roomId }), !known);
  if (value && !known) setKnown(true);
  return (
    <p role="status" className="rounded-base bg-starlight p-3 text-center font-extrabold text-xl">
      {value
        ? t("rating", {
            after: String(value.after),
            change: format.number(value.after - value.before, { signDisplay: "exceptZero" }),
          })
        : t("ratingToCome")}
    </p>
  );
}
