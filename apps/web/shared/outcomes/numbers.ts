import { useFormatter } from "next-intl";

/** To the nearest whole percent, except that 0% is only ever none and 100% only ever all. */
function roundedShare(share: number): number {
  const rounded = Math.round(share * 100 + 1e-9) / 100;
  return share > 0 && share < 1 ? Math.min(Math.max(rounded, 0.01), 0.99) : rounded;
}

/** The one rounding of every figure on a page or on paper. */
export function useNumbers() {
  const format = useFormatter();
  return {
    percent: (share: number) => format.number(roundedShare(share), { style: "percent" }),
    rate: (rate: number) => format.number(rate, { maximumFractionDigits: 1 }),
  };
}
