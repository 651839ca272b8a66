import { Button } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";

interface ShowMoreProps {
  shown: number;
  total: number;
  onPress: () => void;
  /** What is being counted, where a page has several such lists. */
  of?: string;
  isPending?: boolean;
  className?: string;
}

/** Ends a list that has more to it, and says how much. */
export function ShowMore({ shown, total, of, className, ...button }: ShowMoreProps) {
  const t = useTranslations("common.more");
  if (shown >= total) return null;
  return (
    <div className={clsx("flex flex-wrap items-center justify-between gap-x-4 text-sm", className)}>
      <p className="text-muted">
        {of ? t("countOf", { of, shown, total }) : t("count", { shown, total })}
      </p>
      <Button size="small" variant="quiet" aria-label={of && t("actionFor", { of })} {...button}>
        {t("action")}
      </Button>
    </div>
  );
}

/** Pads `ShowMore` as the last row of a flush card. */
export const LAST_ROW = "border-t px-4 py-2 sm:px-6";

interface FoldedProps<Item> {
  items: readonly Item[];
  /** How many at first, and how many more at each press. */
  step?: number;
  moreClassName?: string;
  children: (shown: Item[]) => ReactNode;
}

/** Draws the start of a list that is all at hand, and more of it when asked. */
export function Folded<Item>({
  items,
  step = 25,
  moreClassName = "",
  children,
}: FoldedProps<Item>) {
  const [shown, setShown] = useState(step);
  return (
    <>
      {children(items.slice(0, shown))}
      <ShowMore
        shown={shown}
        total={items.length}
        className={moreClassName}
        onPress={() => setShown(shown + step)}
      />
    </>
  );
}

interface FoldedListProps<Item> extends Omit<FoldedProps<Item>, "children"> {
  className?: string;
  /** An item's `li`, with its key. */
  children: (item: Item, index: number) => ReactNode;
}

export function FoldedList<Item>({ className, children, ...props }: FoldedListProps<Item>) {
  return (
    <Folded {...props}>{(shown) => <ul className={className}>{shown.map(children)}</ul>}</Folded>
  );
}
