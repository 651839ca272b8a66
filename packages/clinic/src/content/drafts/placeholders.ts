const placeholdersIn = (text: string) => [...new Set(text.match(/\{[^{}]*\}/g))];

/** A placeholder, such as {count}, is filled in by name: a translation has the English's own. */
export function placeholderFaults(english: string, translation: string) {
  const [wanted, found] = [placeholdersIn(english), placeholdersIn(translation)];
  const missing = wanted.filter((one) => !found.includes(one));
  const unknown = found.filter((one) => !wanted.includes(one));
  return translation.trim() && missing.length + unknown.length > 0 ? { missing, unknown } : null;
}
