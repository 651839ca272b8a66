import { Button, Dialog, DialogActions } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { Board } from "./board-grid";

/** The buttons that a clinician has matched or hidden. */
export const handMadeMatches = ({ pages }: Board) =>
  pages.flatMap(({ cells }) => cells).filter((button) => button && button.meaning !== "by_label")
    .length;

interface ReplaceBoardDialogProps {
  board: Board;
  onReplace: () => void;
  onClose: () => void;
}

export function ReplaceBoardDialog({ board, onReplace, onClose }: ReplaceBoardDialogProps) {
  const t = useTranslations("ownContent.board");
  const common = useTranslations("common");
  return (
    <Dialog size="small" isDismissable title={t("replaceTitle")} onClose={onClose}>
      <p>{t("replaceBody", { count: handMadeMatches(board) })}</p>
      <DialogActions>
        <Button onPress={onClose}>{common("cancel")}</Button>
        <Button
          variant="danger"
          onPress={() => {
            onClose();
            onReplace();
          }}
        >
          {t("replaceAnyway")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
