import { Button } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";

/** This asks first because the board is deleted outright, with every correction made to it. */
export function RemoveBoardButton({ learnerId }: { learnerId: string }) {
  const t = useTranslations("ownContent.board");
  const [asking, setAsking] = useState(false);
  const remove = useSave(useTRPC().ownContent.removeBoard, {
    done: t("removed"),
    onSuccess: () => requestAnimationFrame(() => focusSection("access")),
  });
  return (
    <>
      <Button variant="plain" onPress={() => setAsking(true)}>
        {t("remove")}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t("removeTitle")}
          submitLabel={t("remove")}
          saving={remove}
          onConfirm={() => remove.mutate({ learnerId })}
          onClose={() => setAsking(false)}
        >
          <p>{t("removeBody")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
