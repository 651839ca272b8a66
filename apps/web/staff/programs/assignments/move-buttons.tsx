import { IconButton } from "@playpath/ui";
import { useIsMutating, useMutation, useQueryClient } from "@tanstack/react-query";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";

interface MoveButtonsProps {
  learnerId: string;
  id: string;
  name: string;
  order: string[];
}

const MOVES = [
  { direction: "up", by: -1, icon: ArrowUp },
  { direction: "down", by: 1, icon: ArrowDown },
] as const;

export function MoveButtons({ learnerId, id, name, order }: MoveButtonsProps) {
  const t = useTranslations("programs");
  const { programs } = useTRPC();
  const client = useQueryClient();
  const showFailure = useFailureToast();
  const reorder = useMutation(
    programs.reorder.mutationOptions({
      onError(error) {
        showFailure(error);
        // The usual cause is a colleague's change, which the next try must start from.
        client.invalidateQueries(programs.get.queryFilter());
      },
    }),
  );
  // A second move would be worked out from an order that the first is about to replace.
  const busy = useIsMutating({ mutationKey: programs.reorder.mutationKey() }) > 0;
  const place = order.indexOf(id);
  const askedPlace = reorder.variables?.order.indexOf(id);

  return (
    <>
      {MOVES.map(({ direction, by, icon }) => {
        const possible = order[place + by] !== undefined;
        return (
          <IconButton
            key={direction}
            icon={icon}
            label={t(`actions.${direction}`, { name })}
            isPending={reorder.isPending && askedPlace === place + by}
            // A disabled button would drop the focus when its row reaches the end.
            aria-disabled={!possible}
            className={possible ? undefined : "pointer-events-none opacity-30"}
            onPress={() => {
              if (!possible || busy) return;
              reorder.mutate({
                learnerId,
                from: order,
                order: order.toSpliced(place, 1).toSpliced(place + by, 0, id),
              });
            }}
          />
        );
      })}
      <span role="status" className="sr-only">
        {reorder.isSuccess &&
          askedPlace === place &&
          t("done.moved", { name, place: place + 1, count: order.length })}
      </span>
    </>
  );
}
