/** Arabic-Indic and Persian digits as 0 to 9. */
export const westernDigits = (text: string) =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Text as it is compared: words in lower case, without accents, punctuation or Arabic's variants. */
export const fold = (text: string) =>
  westernDigits(text.normalize("NFKD"))
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u065f]|[ـ'’]/g, "")
    .replace(/ة/g, "ه")
    .replace(/ى/g, "ي")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A cell's value, short enough for a message. */
export const quoted = (value: string) =>
  `“${value.replace(/\p{Cc}/gu, "�").slice(0, 60)}${value.length > 60 ? "…" : ""}”`;
