"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ListBox, ListBoxItem } from "react-aria-components/ListBox";
import { Popover } from "react-aria-components/Popover";
import { Text } from "react-aria-components/Text";

export interface Option<Value extends string | number = string> {
  value: Value;
  label: string;
  hint?: string;
  /** An icon or small picture before the label. */
  adornment?: ReactNode;
}

export const popoverStyle = "animate-fade-in overflow-auto rounded-base border bg-card shadow-soft";

export const optionStyle =
  "flex min-h-10 cursor-pointer items-center gap-2.5 rounded-md px-3 py-1.5 pointer-coarse:min-h-11 data-focus-visible:focus-ring-inset data-disabled:cursor-default data-focused:bg-primary-soft data-disabled:opacity-45";

interface OptionListProps<Value extends string | number> {
  options: readonly Option<Value>[];
  emptyMessage?: string;
}

/** The pop-up list of a select, a combo box or a search box. */
export function OptionList<Value extends string | number>({
  options,
  emptyMessage,
}: OptionListProps<Value>) {
  return (
    <Popover className={clsx(popoverStyle, "w-(--trigger-width) min-w-48")}>
      <ListBox
        className="max-h-80 overflow-auto p-1.5 outline-none"
        renderEmptyState={() => <p className="px-3 py-2 text-muted">{emptyMessage}</p>}
      >
        {options.map(({ value, label, hint, adornment }) => (
          <ListBoxItem key={value} id={value} textValue={label} className={optionStyle}>
            {({ isSelected }) => (
              <>
                {adornment}
                <span className="wrap-anywhere flex min-w-0 flex-1 flex-col">
                  <Text slot="label">{label}</Text>
                  {hint && (
                    <Text slot="description" className="text-muted text-sm">
                      {hint}
                    </Text>
                  )}
                </span>
                {isSelected && <Check size={18} className="shrink-0 text-primary" />}
              </>
            )}
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}
