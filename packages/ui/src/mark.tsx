/** The Playpath mark: a path that winds up to a light. Decorative, so set the name beside it. */
export function Mark({ size = 32 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden="true" className="shrink-0">
      <rect width="32" height="32" rx="9" className="fill-primary" />
      <path
        d="M8 24h9.5a3.75 3.75 0 0 0 0-7.5h-4a3.75 3.75 0 0 1 0-7.5H17"
        strokeWidth="2.75"
        strokeLinecap="round"
        className="fill-none stroke-card"
      />
      <circle cx="23" cy="9" r="2.75" className="fill-starlight" />
    </svg>
  );
}
