"use client";

import clsx from "clsx";
import { Search } from "lucide-react";
import type { Ref } from "react";
import { ComboBox } from "react-aria-components/ComboBox";
import { Input } from "react-aria-components/Input";
import { controlStyle } from "./field";
import { type Option, OptionList } from "./option-list";

interface SearchBoxProps {
  label: string;
  query: string;
  onQueryChange: (query: string) => void;
  /** Already narrowed to the query. */
  results: readonly Option[];
  emptyMessage: string;
  onPick: (value: string) => void;
  inputRef?: Ref<HTMLInputElement>;
  className?: string;
}

export function SearchBox({
  label,
  query,
  onQueryChange,
  results,
  emptyMessage,
  onPick,
  inputRef,
  className,
}: SearchBoxProps) {
  return (
    <ComboBox
      aria-label={label}
      items={results}
      value={null}
      inputValue={query}
      onInputChange={onQueryChange}
      onChange={(key) => key !== null && onPick(String(key))}
      allowsEmptyCollection
      allowsCustomValue
      className={clsx("relative", className)}
    >
      <Search size={18} className="pointer-events-none absolute start-3 top-3.25 text-muted" />
      <Input
        ref={inputRef}
        placeholder={label}
        onKeyDown={(event) => {
          // Enter takes the best match, unless the arrow keys have moved to another.
          const [best] = results;
          const moved = event.currentTarget.hasAttribute("aria-activedescendant");
          if (event.key === "Enter" && query && best && !moved) onPick(best.value);
        }}
        className={clsx(controlStyle, "ps-9.5")}
      />
      <OptionList options={results} emptyMessage={emptyMessage} />
    </ComboBox>
  );
}
