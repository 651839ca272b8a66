import { Button, Dialog, DialogActions, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { focusSection } from "@/shared/learners/sections";
import { FailureNotice } from "@/shared/staff-pages/failure";

/** This asks first because the board is deleted outright, with every correction made to it. */
export function RemoveBoardButton({ learnerId }: { learnerId: string }) {
  const t = useTranslations("ownContent.board");
  const common = useTranslations("common");
  const toast = useToast();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const remove = useMutation(
    useTRPC().ownContent.removeBoard.mutationOptions({
      onSuccess() {
        toast({ message: t("removed") });
        requestAnimationFrame(() => focusSection("access"));
      },
    }),
  );
  return (
    <>
      <Button variant="plain" onPress={() => setAsking(true)}>
        {t("remove")}
      </Button>
      {asking && (
        <Dialog size="small" isDismissable title={t("removeTitle")} onClose={close}>
          <p>{t("removeBody")}</p>
          <DialogActions>
            <FailureNotice error={remove.error} className="w-full" />
            <Button onPress={close}>{common("cancel")}</Button>
            <Button
              variant="danger"
              isPending={remove.isPending}
              onPress={() => remove.mutate({ learnerId })}
            >
              {t("remove")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
