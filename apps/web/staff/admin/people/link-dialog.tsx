import { isolate } from "@playpath/game-core";
import { Button, Dialog, DialogActions, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { LinkAddress } from "@/shared/links/link-address";
import { ReachWarning } from "@/shared/links/reach-warning";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import type { MadeLink } from "./person";

interface LinkDialogProps {
  link: MadeLink;
  url: string;
  onClose: () => void;
}

export function LinkDialog({ link, url, onClose }: LinkDialogProps) {
  const t = useTranslations("people.link");
  const { name, isInvitation, mailFailed, reach } = link;
  const expires = useClinicTime().moment(link.expiresAt, "long");
  return (
    <Dialog
      title={t(isInvitation ? "invitation" : "reset", { name: isolate(name) })}
      description={t("body", { name: isolate(name), expires })}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {mailFailed && (
          <Notice tone="attention" title={t("mailFailed")}>
            {t("mailFailedBody")}
          </Notice>
        )}
        <LinkAddress url={url} />
        <ReachWarning reach={reach} />
      </div>
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
