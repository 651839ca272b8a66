import { Button, Dialog, DialogActions, Tile, TileGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Picture } from "@/shared/content/picture";
import { useOpenDraft } from "../draft/context";

interface ConceptsDialogProps {
  title: string;
  description: string;
  value: string[];
  onChange: (keys: string[]) => void;
  /** Called before `onClose`, unless the dialog was dismissed. */
  onDone?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Any of the other concepts. One that has been withdrawn stays listed until it is unticked. */
export function ConceptsDialog({
  value,
  onChange,
  onDone,
  children,
  ...dialog
}: ConceptsDialogProps) {
  const t = useTranslations();
  const { draft } = useOpenDraft();
  const others = draft.concepts.filter(({ key }) => key !== draft.key);
  const lost = value
    .filter((key) => others.every((one) => one.key !== key))
    .map((key) => ({ key, label: key, picture: undefined }));
  return (
    <Dialog {...dialog} size="large" isDismissable>
      <TileGroup
        aria-label={dialog.title}
        {...{ value, onChange }}
        className="grid-cols-3 pt-2 sm:grid-cols-6"
      >
        {[...lost, ...others].map(({ key, label, picture }) => (
          <Tile key={key} value={key} look="picture" className="flex-col items-center p-1.5">
            <Picture sha256={picture} className="w-full" />
            <span className="wrap-anywhere text-center font-semibold text-sm">{label}</span>
          </Tile>
        ))}
      </TileGroup>
      {children}
      <DialogActions>
        <Button
          variant="primary"
          onPress={() => {
            onDone?.();
            dialog.onClose();
          }}
        >
          {t("studio.done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
