export async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but can still copy a selection.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}
