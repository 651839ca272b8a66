import { ATTRIBUTES, type Attribute } from "./card";

export const sumOf = <T>(items: readonly T[], amount: (item: T) => number) =>
  items.reduce((total, item) => total + amount(item), 0);

export const byAttribute = <T>(value: (attribute: Attribute) => T) =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, value(name)])) as Record<Attribute, T>;
