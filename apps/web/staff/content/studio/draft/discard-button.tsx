import { Button, Dialog, DialogActions } from "@playpath/ui";
import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useDraftActions } from "./use-draft-actions";

/** It asks first, because the draft's photographs are deleted for good. */
export function DiscardButton() {
  const t = useTranslations("studio.discard");
  const [asking, setAsking] = useState(false);
  const { discard } = useDraftActions();
  const close = () => setAsking(false);
  return (
    <>
      <Button variant="plain" icon={Trash2} onPress={() => setAsking(true)}>
        {t("action")}
      </Button>
      {asking && (
        <Dialog size="small" title={t("title")} onClose={close}>
          <p>{t("body")}</p>
          <DialogActions>
            <FailureNotice error={discard.error} className="w-full" />
            <Button onPress={close}>{t("keep")}</Button>
            <Button
              variant="danger"
              isPending={discard.isPending || discard.isSuccess}
              onPress={() => discard.mutate()}
            >
              {t("action")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
