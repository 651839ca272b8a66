import { categoriesOver, isExcluded } from "@playpath/game-core/language";
import { Tile, TileGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { categoryName } from "@/shared/content/category-name";
import type { Concept } from "@/shared/content/library";
import { Picture } from "@/shared/content/picture";

interface Keys {
  value: string[];
  onChange: (keys: string[]) => void;
}

interface ExclusionGalleryProps {
  library: Concept[];
  categories: Keys;
  concepts: Keys;
}

export function ExclusionGallery({ library, categories, concepts }: ExclusionGalleryProps) {
  const t = useTranslations("needs.safeguards");
  // One that has left the library stays on offer, or it could never be unticked.
  const offered = new Set([
    ...library.flatMap(({ category }) => categoriesOver(category)),
    ...categories.value,
  ]);
  const byCategory = { excludedConcepts: [], excludedCategories: categories.value };
  const covered = library.filter((each) => isExcluded(byCategory, each)).map(({ key }) => key);

  return (
    <>
      <Part title={t("categories")} hint={t("categoriesHint")}>
        <TileGroup
          aria-label={t("categories")}
          {...categories}
          className="grid-cols-2 sm:grid-cols-4"
        >
          {[...offered].sort().map((category) => (
            <Tile key={category} value={category} className="py-2 ps-3 pe-9 font-semibold">
              {categoryName(category)}
            </Tile>
          ))}
        </TileGroup>
      </Part>
      <Part title={t("concepts")} hint={t("conceptsHint")}>
        <TileGroup
          aria-label={t("concepts")}
          value={[...new Set([...concepts.value, ...covered])]}
          onChange={(ticked) =>
            concepts.onChange(
              ticked.filter((key) => concepts.value.includes(key) || !covered.includes(key)),
            )
          }
          className="grid-cols-3 sm:grid-cols-6 md:grid-cols-8"
        >
          {library
            .toSorted((a, b) => a.category.localeCompare(b.category))
            .map(({ key, label, pictures }) => (
              <Tile
                key={key}
                value={key}
                look="picture"
                isDisabled={covered.includes(key)}
                className="flex-col items-center px-1 py-2 text-center"
              >
                <Picture sha256={pictures[0]?.sha256} className="w-full max-w-16" />
                <span className="wrap-anywhere font-semibold text-sm">{label}</span>
                {covered.includes(key) && <span className="text-xs">{t("byCategory")}</span>}
              </Tile>
            ))}
        </TileGroup>
      </Part>
    </>
  );
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="font-semibold">{title}</h3>
      <p className="mb-3 text-muted text-sm">{hint}</p>
      {children}
    </div>
  );
}
