export interface Figure {
  readonly label: string;
  readonly value: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8.5em),1fr))] gap-2">
      {figures.map(({ label, value }) => (
        <div key={label} className="rounded-base bg-sunken px-3 py-2.5">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="font-extrabold text-2xl tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
