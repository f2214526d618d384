import { Net } from "../ui";
import "./practice.css";

interface Props {
  /** A label and a score for each side. */
  scores: [string, number][];
  verdict?: string;
}

/** Scores side by side, and a few words on how they compare. */
export function Comparison({ scores, verdict }: Props) {
  return (
    <div class="comparison">
      <dl>
        {scores.map(([label, net]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Net class="comparison-net" chips={net} />
            </dd>
          </div>
        ))}
      </dl>
      {verdict && <p>{verdict}</p>}
    </div>
  );
}
