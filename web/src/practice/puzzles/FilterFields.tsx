import { useRoom } from "../../session";
import { Choices } from "../../ui";
import type { PuzzleCount } from "../../wire";
import { ANY, DIFFICULTIES, type Filter, MISTAKES, tally, themesOf } from "./filter";
import { t } from "./texts";
import "./chooser.css";

interface Props {
  filter: Filter;
  /** Missing until those of the filter's game have come. */
  counts?: readonly PuzzleCount[];
  onChange: (filter: Filter) => void;
}

export function FilterFields({ filter, counts, onChange }: Props) {
  const { games } = useRoom();
  const { game, difficulty } = filter;
  return (
    <>
      <Choices
        label={t().games}
        options={games.map(({ name }) => name)}
        value={game}
        wordFor={(name) => games.find((each) => each.name === name)?.title ?? name}
        onChange={(name) =>
          onChange({ game: name, theme: filter.theme === MISTAKES ? MISTAKES : ANY, difficulty })
        }
      />
      <fieldset class="field puzzle-themes">
        <legend class="field-label">{t().theme}</legend>
        {Object.entries(themesOf(game)).map(([theme, name]) => {
          const { solved, puzzles } = tally(counts ?? [], theme, difficulty);
          return (
            <label key={theme} style={{ "--solved": `${(100 * solved) / (puzzles || 1)}%` }}>
              <input
                type="radio"
                name="puzzle-theme"
                checked={theme === filter.theme}
                onChange={() => onChange({ ...filter, theme })}
              />
              <b>{name}</b>
              <small role="img" aria-label={counts && t().solvedOf(solved, puzzles)}>
                {counts ? `${solved}/${puzzles}` : "…"}
              </small>
            </label>
          );
        })}
      </fieldset>
      {filter.theme !== MISTAKES && (
        <Choices
          label={t().difficulty}
          options={DIFFICULTIES}
          value={difficulty}
          wordFor={(each) => t().difficulties[each]}
          onChange={(each) => onChange({ ...filter, difficulty: each })}
        />
      )}
    </>
  );
}
