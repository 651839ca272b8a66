export interface NumberRule {
  readonly min: number;
  readonly max: number;
  /** Without one, any number of up to three decimal places will do. */
  readonly step?: number | undefined;
}

const FINEST_STEP = 0.001;

/** Drops the dust that binary arithmetic leaves, as in 0.07 × 100. */
export const tidy = (value: number) => Number(value.toFixed(9));

/** Some keypads have only a comma. Before three digits it could mark thousands, so that is refused. */
const PLAIN_NUMBER = /^(\d+\.?\d*|\.\d+|\d*,\d{1,2})$/;

/** NaN unless the text is one number, and can be read in only one way. */
export function numberIn(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return PLAIN_NUMBER.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}

export const obeys = (value: number, { min, max, step = FINEST_STEP }: NumberRule) =>
  value >= min && value <= max && Number.isInteger(tidy(value / step));

/** The next step up or down that is within the limits. */
export function stepped(value: number, by: 1 | -1, { min, max, step = 1 }: NumberRule): number {
  const steps = tidy(value / step);
  const next = (by > 0 ? Math.floor(steps) : Math.ceil(steps)) + by;
  return Math.min(max, Math.max(min, tidy(next * step)));
}
