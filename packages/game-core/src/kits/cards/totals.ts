import { ATTRIBUTES, type Attribute } from "./card";

export const byAttribute = <T>(value: (attribute: Attribute) => T) =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, value(name)])) as Record<Attribute, T>;
