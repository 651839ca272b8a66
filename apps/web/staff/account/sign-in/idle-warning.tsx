import { Button, Dialog, DialogActions } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { noteUse, takeUse, useNoteInput } from "@/shared/staff-pages/page-use";
import { SignOutButton } from "./entry-page";

const WARNING_MS = 120_000;
const CHECK_MS = 30_000;
const COUNTDOWN_MS = 5_000;

const isNear = (remainingMs: number | null | undefined): remainingMs is number =>
  typeof remainingMs === "number" && remainingMs <= WARNING_MS;

/**
 * The server keeps the time, so work in another tab counts and this device's clock does not. Once
 * it has run out the check is refused, which takes the page to the sign-in form.
 */
export function IdleWarning() {
  const t = useTranslations();
  const { signIn } = useTRPCClient();
  useNoteInput();
  const { data, refetch } = useQuery({
    queryKey: ["idle time"],
    queryFn: () => (takeUse() ? signIn.stay.mutate() : signIn.idleTime.query()),
    refetchInterval: ({ state }) => (isNear(state.data?.remainingMs) ? COUNTDOWN_MS : CHECK_MS),
    refetchIntervalInBackground: true,
    // Loading the page has just counted as use.
    initialData: { remainingMs: null },
    refetchOnMount: false,
    retry: false,
  });
  if (!isNear(data.remainingMs)) return null;

  function stay() {
    noteUse();
    void refetch();
  }
  return (
    <Dialog
      size="small"
      title={t("signIn.idle.title")}
      description={t("signIn.idle.body", { seconds: Math.ceil(data.remainingMs / 1000) })}
      onClose={stay}
    >
      <DialogActions>
        <SignOutButton />
        <Button variant="primary" autoFocus onPress={stay}>
          {t("signIn.idle.stay")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
