import { isolate } from "@playpath/game-core";
import { Button, Dialog, DialogActions, Notice } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { LinkAddress } from "@/shared/links/link-address";
import { ReachWarning } from "@/shared/links/reach-warning";
import { useProfile } from "@/shared/staff-pages/profile";
import type { MadeLink } from "./person";

interface LinkDialogProps {
  link: MadeLink;
  url: string;
  onClose: () => void;
}

export function LinkDialog({ link, url, onClose }: LinkDialogProps) {
  const t = useTranslations("people.link");
  const { name, isInvitation, mailFailed, reach } = link;
  const expires = useFormatter().dateTime(new Date(link.expiresAt), {
    dateStyle: "long",
    timeStyle: "short",
    timeZone: useProfile().clinic.timeZone,
  });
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
